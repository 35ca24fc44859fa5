/* settings.yaml and scores.yaml: whatever happens, nothing is lost. */
#include <stdio.h>

#include "io/text.h"
#include "ui/rig.h"

static const ScoreTable TABLE = {"campaign", DIFFICULTY_NORMAL, 1};

static void put(Records *records, const char *name, int64_t points)
{
    Score score = {TABLE, points, .date = "2026-01-02", .stage = 1};

    text_copy(score.name, sizeof score.name, name);
    snprintf(score.replay, sizeof score.replay, "%d.replay", (int)points);
    records_put(records, &score);
}

/* Opens the scores afresh, and returns how many are in the table. */
static int reopen(Rig *rig, Records *records, Problems *problems)
{
    const Score *first = NULL;

    records_free(records);
    problems_clear(problems);
    records_sync(records, rig->user, problems);
    return records_table(records, &TABLE, &first);
}

static void any_name_comes_back_as_typed(void **state)
{
    static const char *const NAMES[] = {"Zo\xc3\xab", "\"it's\"", "%s%n%d", "a: b # c",
                                        " lead ",     "null",     "~",      "[x]",
                                        "- y",        "\\",       "007",    "\xf0\x9f\x9a\x80"};
    Rig *rig = *state;
    Records records = {0};
    Problems problems = {0};

    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        put(&records, NAMES[i], 100 + i);
        records_sync(&records, rig->user, &problems);
        reopen(rig, &records, &problems);
        assert_string_equal(records.scores.items[0].name, NAMES[i]);
        assert_int_equal(problems.count, 0);
    }
    records_free(&records);
}

static void a_table_keeps_ten_and_only_their_replays(void **state)
{
    Rig *rig = *state;
    Records records = {0};
    Problems problems = {0};

    rig_write(rig, "replays/1.replay", "worst");
    rig_write(rig, "replays/2.replay", "tenth");
    for (int points = 1; points <= 11; points++) {
        put(&records, "A", points);
    }
    records_sync(&records, rig->user, &problems);
    assert_int_equal(reopen(rig, &records, &problems), 10);
    assert_int_equal(records.scores.items[0].score, 11);
    assert_int_equal(records_rank(&records, &TABLE, 2), 0);
    assert_int_equal(records_rank(&records, &TABLE, 11), 2);
    assert_int_equal(file_info(rig_path(rig, "replays/1.replay")).type, FILE_MISSING);
    assert_int_equal(file_info(rig_path(rig, "replays/2.replay")).type, FILE_REGULAR);
    records_free(&records);
}

static void two_copies_keep_each_others_scores_and_progress(void **state)
{
    Rig *rig = *state;
    Records one = {0};
    Records other = {0};
    Problems problems = {0};

    records_sync(&one, rig->user, &problems);
    records_sync(&other, rig->user, &problems);
    put(&one, "One", 10);
    records_note_reach(&one, "beacon", 9);
    put(&other, "Other", 20);
    records_note_reach(&other, "beacon", 4);
    records_sync(&one, rig->user, &problems);
    records_sync(&other, rig->user, &problems);
    assert_int_equal(reopen(rig, &one, &problems), 2);
    assert_int_equal(records_reach(&one, "beacon"), 9);
    records_free(&one);
    records_free(&other);
}

static void two_copies_keep_each_others_settings(void **state)
{
    Rig *rig = *state;
    Problems problems = {0};
    Settings *copies = arena_alloc(&rig->scratch->arena, 4, sizeof(Settings));

    settings_load(&copies[0], rig->user, &problems);
    copies[1] = copies[2] = copies[3] = copies[0];
    copies[0].music_volume = 30;
    copies[2].mute = true;
    settings_save(&copies[0], &copies[1], rig->user, &problems);
    settings_save(&copies[2], &copies[3], rig->user, &problems);
    settings_load(&copies[0], rig->user, &problems);
    assert_int_equal(copies[0].music_volume, 30);
    assert_true(copies[0].mute);
    assert_int_equal(problems.count, 0);
}

static void a_file_cut_short_anywhere_is_set_aside_for_its_good_copy(void **state)
{
    Rig *rig = *state;
    Records records = {0};
    Problems problems = {0};

    put(&records, "A", 10);
    put(&records, "B", 20);
    records_sync(&records, rig->user, &problems);
    const char *whole = rig_read(rig, rig_path(rig, "scores.yaml"));

    for (size_t length = 0; length < strlen(whole) - 1; length += length % 2 ? 12 : 5) {
        const char *part = arena_text(&rig->scratch->arena, whole, length);
        rig_write(rig, "scores.yaml", part);
        assert_int_equal(reopen(rig, &records, &problems), 2);
        assert_non_null(strstr(problems.lines[0], "its last good copy is in use"));
        assert_string_equal(rig_read(rig, rig_path(rig, "scores.yaml.damaged")), part);
        assert_string_equal(rig_read(rig, rig_path(rig, "scores.yaml")), whole);
        remove(rig_path(rig, "scores.yaml.damaged"));
    }
    records_free(&records);
    problems_clear(&problems);
}

static void a_second_damaged_file_does_not_replace_the_first(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", "\xff\xff first");
    assert_int_equal(rig_start(rig)->settings.music_volume, 100);
    assert_true(rig_shows(rig, "damaged"));
    rig_write(rig, "settings.yaml", "music_volume: loud\nversion: 1\n");
    rig_start(rig);
    assert_string_equal(rig_read(rig, rig_path(rig, "settings.yaml.damaged")), "\xff\xff first");
    assert_non_null(strstr(rig_read(rig, rig_path(rig, "settings.yaml.damaged-2")), "loud"));
}

static void files_from_a_newer_release_are_never_written(void **state)
{
    static const char NEWER[] = "version: 2\nsomething: new\n";
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", NEWER);
    rig_write(rig, "scores.yaml", NEWER);
    App *app = rig_start(rig);
    assert_true(rig_shows(rig, "newer release"));
    app->settings.mute = true;
    put(&app->records, "A", 10);
    app_finish(app);
    assert_string_equal(rig_read(rig, rig_path(rig, "settings.yaml")), NEWER);
    assert_string_equal(rig_read(rig, rig_path(rig, "scores.yaml")), NEWER);
}

static void what_cannot_be_saved_now_is_saved_later(void **state)
{
    Rig *rig = *state;
    Records records = {0};
    Problems problems = {0};

    scratch_file(rig->scratch, path_name(rig->user), "a file, where the folder should be");
    put(&records, "A", 10);
    records_sync(&records, rig->user, &problems);
    assert_true(problems.errors > 0);
    remove(rig->user);
    records_sync(&records, rig->user, &problems);
    assert_int_equal(reopen(rig, &records, &problems), 1);
    records_free(&records);
}

static void settings_may_be_typed_by_hand(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml",
              "\xef\xbb\xbfVersion: 1\r\n\r\nMute: Yes\r\nkeys:\r\n  Fire: Q\r\n");
    const Settings *settings = &rig_start(rig)->settings;
    assert_true(settings->mute);
    assert_string_equal(settings->layouts[0][DEVICE_KEYBOARD].actions[ACTION_FIRE].items[0], "Q");
    assert_string_equal(settings->layouts[0][DEVICE_KEYBOARD].actions[ACTION_LEFT].items[0],
                        "Left");
}

/* These samples are frozen: every later release must open them whole. */
static void the_samples_of_version_1_open_whole(void **state)
{
    Rig *rig = *state;
    const Score *scores = NULL;

    rig_write(rig, "settings.yaml", rig_read(rig, "tests/saves/version-1/settings.yaml"));
    rig_write(rig, "scores.yaml", rig_read(rig, "tests/saves/version-1/scores.yaml"));
    App *app = rig_start(rig);
    assert_int_equal(app->notices[0].until_ms, 0);

    const Settings *settings = &app->settings;
    assert_string_equal(settings->name, "Zo\xc3\xab \"%s\"");
    assert_string_equal(settings->mods.items[0], "paper");
    const int32_t numbers[] = {settings->difficulty,     settings->window_width,
                               settings->window_height,  settings->music_volume,
                               settings->effects_volume, settings->game_speed,
                               settings->flash,          settings->shake,
                               settings->streaks,        settings->dead_zone};
    assert_memory_equal(numbers,
                        ((int32_t[]){DIFFICULTY_HARD, 1600, 900, 60, 70, 85, 40, 0, 50, 30}),
                        sizeof numbers);
    assert_true(settings->fullscreen && settings->show_fps && settings->mute &&
                settings->auto_fire && settings->focus_toggle);
    assert_true(settings->high_contrast && settings->rewind_assist && settings->mouse_steering);
    assert_false(settings->vsync || settings->interpolate || settings->rumble);
    assert_string_equal(settings->layouts[0][DEVICE_KEYBOARD].actions[ACTION_FIRE].items[1],
                        "Return");
    assert_string_equal(settings->layouts[1][DEVICE_PAD].actions[ACTION_DROP].items[0], "Y");

    assert_int_equal(app->records.scores.count, 3);
    assert_int_equal(records_table(&app->records, &TABLE, &scores), 2);
    assert_int_equal(scores[0].score, 5000000000);
    assert_true(scores[0].cleared && !scores[0].assisted && scores[1].assisted);
    assert_string_equal(scores[1].date, "2026-12-24");
    assert_int_equal(records_table(&app->records,
                                   &(ScoreTable){"endless", DIFFICULTY_HARD, 2, "0123456789abcdef"},
                                   &scores),
                     1);
    assert_int_equal(records_reach(&app->records, "rings"), 7);
}

static void what_would_not_load_again_is_not_written(void **state)
{
    App *app = rig_start(*state);

    put(&app->records, "Ann", 100);
    records_sync(&app->records, app->launch.recipe.user, &app->problems);
    records_put(&app->records, &(Score){TABLE, .stage = 0});
    records_sync(&app->records, app->launch.recipe.user, &app->problems);
    assert_int_equal(app->problems.errors, 1);

    app = rig_start(*state);
    assert_int_equal(app->records.scores.count, 1);
    assert_string_equal(app->records.scores.items[0].name, "Ann");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_name_comes_back_as_typed),
        RIG_TEST(a_table_keeps_ten_and_only_their_replays),
        RIG_TEST(two_copies_keep_each_others_scores_and_progress),
        RIG_TEST(two_copies_keep_each_others_settings),
        RIG_TEST(a_file_cut_short_anywhere_is_set_aside_for_its_good_copy),
        RIG_TEST(a_second_damaged_file_does_not_replace_the_first),
        RIG_TEST(files_from_a_newer_release_are_never_written),
        RIG_TEST(what_cannot_be_saved_now_is_saved_later),
        RIG_TEST(what_would_not_load_again_is_not_written),
        RIG_TEST(settings_may_be_typed_by_hand),
        RIG_TEST(the_samples_of_version_1_open_whole),
    };
    return cmocka_run_group_tests_name("saves", tests, NULL, NULL);
}
