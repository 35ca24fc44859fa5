/* settings.yaml and scores.yaml: whatever happens, nothing is lost. */
#include <stdio.h>

#include "io/text.h"
#include "ui/rig.h"

static const ScoreTable TABLE = {"campaign", DIFFICULTY_NORMAL, 1};

static const StageDef STAGE = {"rings", .waves = {(const WaveDef[]){{"a"}, {"b"}, {"c"}}, 3}};

static void put(Scoreboard *scoreboard, const char *name, int64_t points)
{
    Score score = {TABLE, points, .date = "2026-01-02", .stage = 1};

    text_copy(score.name, sizeof score.name, name);
    snprintf(score.replay, sizeof score.replay, "%d.replay", (int)points);
    high_scores_put(&scoreboard->scores, &score);
}

/* Opens the scores afresh, and returns how many are in the table. */
static int reopen(Rig *rig, Scoreboard *scoreboard, Problems *problems)
{
    const Score *first = NULL;

    scoreboard_free(scoreboard);
    problems_clear(problems);
    scoreboard_sync(scoreboard, rig->user, problems);
    return high_scores_table(&scoreboard->scores, &TABLE, &first);
}

static void any_name_comes_back_as_typed(void **state)
{
    static const char *const NAMES[] = {"Zo\xc3\xab", "\"it's\"", "%s%n%d", "a: b # c",
                                        " lead ",     "null",     "~",      "[x]",
                                        "- y",        "\\",       "007",    "\xf0\x9f\x9a\x80"};
    Rig *rig = *state;
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        put(&scoreboard, NAMES[i], 100 + i);
        scoreboard_sync(&scoreboard, rig->user, &problems);
        reopen(rig, &scoreboard, &problems);
        assert_string_equal(scoreboard.scores.items[0].name, NAMES[i]);
        assert_int_equal(problems.count, 0);
    }
    scoreboard_free(&scoreboard);
}

static void a_table_keeps_ten_and_only_their_replays(void **state)
{
    Rig *rig = *state;
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    rig_write(rig, "replays/1.replay", "worst");
    rig_write(rig, "replays/2.replay", "tenth");
    for (int points = 1; points <= 11; points++) {
        put(&scoreboard, "A", points);
    }
    scoreboard_sync(&scoreboard, rig->user, &problems);
    assert_int_equal(reopen(rig, &scoreboard, &problems), 10);
    assert_int_equal(scoreboard.scores.items[0].score, 11);
    assert_int_equal(high_scores_rank(&scoreboard.scores, &(Score){TABLE, 2}), 0);
    assert_int_equal(high_scores_rank(&scoreboard.scores, &(Score){TABLE, 11}), 2);
    assert_int_equal(file_info(rig_path(rig, "replays/1.replay")).type, FILE_MISSING);
    assert_int_equal(file_info(rig_path(rig, "replays/2.replay")).type, FILE_REGULAR);
    scoreboard_free(&scoreboard);
}

static void two_copies_keep_each_others_scores_and_progress(void **state)
{
    Rig *rig = *state;
    Scoreboard one = {0};
    Scoreboard other = {0};
    Problems problems = {0};

    scoreboard_sync(&one, rig->user, &problems);
    scoreboard_sync(&other, rig->user, &problems);
    put(&one, "One", 10);
    progress_note(&one.progress, &STAGE, 2);
    put(&other, "Other", 20);
    progress_note(&other.progress, &STAGE, 1);
    scoreboard_sync(&one, rig->user, &problems);
    scoreboard_sync(&other, rig->user, &problems);
    assert_int_equal(reopen(rig, &one, &problems), 2);
    assert_int_equal(progress_furthest(&one.progress, &STAGE), 2);
    scoreboard_free(&one);
    scoreboard_free(&other);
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
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    put(&scoreboard, "A", 10);
    put(&scoreboard, "B", 20);
    scoreboard_sync(&scoreboard, rig->user, &problems);
    const char *whole = rig_read(rig, rig_path(rig, "scores.yaml"));

    for (size_t length = 0; length < strlen(whole) - 1; length += length % 2 ? 12 : 5) {
        const char *part = arena_text(&rig->scratch->arena, whole, length);
        rig_write(rig, "scores.yaml", part);
        assert_int_equal(reopen(rig, &scoreboard, &problems), 2);
        assert_non_null(strstr(problems.lines[0], "its last good copy is in use"));
        assert_string_equal(rig_read(rig, rig_path(rig, "scores.yaml.damaged")), part);
        assert_string_equal(rig_read(rig, rig_path(rig, "scores.yaml")), whole);
        remove(rig_path(rig, "scores.yaml.damaged"));
    }
    scoreboard_free(&scoreboard);
    problems_clear(&problems);
}

static void a_second_damaged_file_does_not_replace_the_first(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", "\xff\xff first");
    assert_int_equal(rig_start(rig)->profile.settings.music_volume, 100);
    assert_true(rig_shows(rig, "damaged"));
    rig_write(rig, "settings.yaml", "music_volume: loud\nversion: 1\n");
    rig_start(rig);
    assert_string_equal(rig_read(rig, rig_path(rig, "settings.yaml.damaged")), "\xff\xff first");
    assert_non_null(strstr(rig_read(rig, rig_path(rig, "settings.yaml.damaged-2")), "loud"));
}

static void files_from_a_newer_release_are_never_written(void **state)
{
    static const char NEWER[] = "version: 99\nsomething: new\n";
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", NEWER);
    rig_write(rig, "scores.yaml", NEWER);
    App *app = rig_start(rig);
    assert_true(rig_shows(rig, "newer release"));
    app->profile.settings.mute = true;
    put(&app->profile.scoreboard, "A", 10);
    app_finish(app);
    assert_string_equal(rig_read(rig, rig_path(rig, "settings.yaml")), NEWER);
    assert_string_equal(rig_read(rig, rig_path(rig, "scores.yaml")), NEWER);
}

static void what_cannot_be_saved_now_is_saved_later(void **state)
{
    Rig *rig = *state;
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    scratch_file(rig->scratch, path_name(rig->user), "a file, where the folder should be");
    put(&scoreboard, "A", 10);
    scoreboard_sync(&scoreboard, rig->user, &problems);
    assert_true(problems.errors > 0);
    remove(rig->user);
    scoreboard_sync(&scoreboard, rig->user, &problems);
    assert_int_equal(reopen(rig, &scoreboard, &problems), 1);
    scoreboard_free(&scoreboard);
}

static void settings_may_be_typed_by_hand(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml",
              "\xef\xbb\xbfVersion: 1\r\n\r\nMute: Yes\r\nkeys:\r\n  Fire: Q\r\n");
    const Settings *settings = &rig_start(rig)->profile.settings;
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
    assert_int_equal(app->ui.notices.items[0].until_ms, 0);

    const Settings *settings = &app->profile.settings;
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

    assert_int_equal(app->profile.scoreboard.scores.count, 3);
    assert_int_equal(high_scores_table(&app->profile.scoreboard.scores, &TABLE, &scores), 2);
    assert_int_equal(scores[0].score, 5000000000);
    assert_true(scores[0].cleared && !scores[0].assisted && scores[1].assisted);
    assert_string_equal(scores[1].date, "2026-12-24");
    assert_int_equal(high_scores_table(
                         &app->profile.scoreboard.scores,
                         &(ScoreTable){"endless", DIFFICULTY_HARD, 2, "0123456789abcdef"}, &scores),
                     1);

    /* Step 7 of the rings was the boulder, wherever a retune puts it. */
    WaveDef waves[12] = {[10] = {"the-boulder"}, [11] = {"ring-gap"}};
    assert_int_equal(progress_furthest(&app->profile.scoreboard.progress,
                                       &(StageDef){"rings", .waves = {waves, 12}}),
                     10);
}

static void what_would_not_load_again_is_not_written(void **state)
{
    App *app = rig_start(*state);

    put(&app->profile.scoreboard, "Ann", 100);
    scoreboard_sync(&app->profile.scoreboard, app->launch.source.user, &app->ui.problems);
    high_scores_put(&app->profile.scoreboard.scores, &(Score){TABLE, .stage = 0});
    scoreboard_sync(&app->profile.scoreboard, app->launch.source.user, &app->ui.problems);
    assert_int_equal(app->ui.problems.errors, 1);

    app = rig_start(*state);
    assert_int_equal(app->profile.scoreboard.scores.count, 1);
    assert_string_equal(app->profile.scoreboard.scores.items[0].name, "Ann");
}

static void the_copy_stands_in_for_a_missing_file(void **state)
{
    Rig *rig = *state;
    App *app = rig_start(rig);

    app->profile.settings.music_volume = 30;
    put(&app->profile.scoreboard, "A", 10);
    app_finish(app);
    remove(rig_path(rig, "scores.yaml"));
    remove(rig_path(rig, "settings.yaml"));
    app = rig_start(rig);
    assert_true(rig_shows(rig, "scores.yaml: warning: was missing"));
    assert_int_equal(app->profile.settings.music_volume, 30);
    assert_int_equal(app->profile.scoreboard.scores.count, 1);
    assert_non_null(strstr(rig_read(rig, rig_path(rig, "scores.yaml")), "10.replay"));
}

static void a_copy_that_cannot_be_read_is_never_written_over(void **state)
{
    static const char *const FILES[] = {NULL, "", "version: 1\n"};
    static const char *const COPIES[][2] = {{"scores:\n- name: cut", "scores.yaml.bak.damaged"},
                                            {"version: 9\n", "scores.yaml.bak"}};
    Rig *rig = *state;
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    for (int i = 0; i < COUNT_OF(FILES) * COUNT_OF(COPIES); i++) {
        const char *const *copy = COPIES[i % 2];
        rig->user = scratch_path(rig->scratch, arena_format(&rig->scratch->arena, "user%d", i));
        rig_write(rig, "scores.yaml.bak", copy[0]);
        if (FILES[i / 2]) {
            rig_write(rig, "scores.yaml", FILES[i / 2]);
        }
        put(&scoreboard, "A", 10);
        scoreboard_sync(&scoreboard, rig->user, &problems);
        assert_non_null(strstr(problems.lines[problems.count - 1], "scores.yaml.bak: warning"));
        assert_string_equal(rig_read(rig, rig_path(rig, copy[1])), copy[0]);
        assert_int_equal(reopen(rig, &scoreboard, &problems), 1);
        scoreboard_free(&scoreboard);
        problems_clear(&problems);
    }
}

static void a_replay_that_cannot_be_saved_now_is_saved_later(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "replays", "a file, where the folder should be");
    App *app = rig_start(rig);
    rig_play(rig);
    rig_tap(rig, KEY_SPACE);
    rig_ticks(rig, 40);
    ui_open(&app->ui, SCENE_TITLE);
    assert_true(rig_shows(rig, "the folder cannot be made"));
    remove(rig_path(rig, "replays"));
    app = rig_start(rig);
    rig_choose(rig, "Scores");
    rig_choose(rig, "Pilot");
    assert_int_equal(app->viewer.replay->run->recording.length, 40);
}

/* As many tables as filled the first release's one file, and one more score than that could take.
 */
static void any_number_of_tables_is_kept_and_shown_and_takes_a_new_score(void **state)
{
    enum { TABLES = 4519 };
    Rig *rig = *state;
    TextBuilder file = {&rig->scratch->arena};

    text_append(&file, "version: 1\nscores:\n");
    for (int i = 0; i < TABLES; i++) {
        text_append(&file,
                    arena_format(file.arena,
                                 "- {name: P%d, score: 1, date: 2026-01-01, stage: 1, cleared: no, "
                                 "assisted: no, replay: r%d.replay, table: {mode: campaign, "
                                 "difficulty: normal, players: 1, rules: x%05d}}\n",
                                 i, i, i));
    }
    rig_write(rig, "scores.yaml", file.text);
    put(&rig_start(rig)->profile.scoreboard, "Newest", 10);
    App *app = rig_start(rig);
    assert_int_equal(app->profile.scoreboard.scores.count, TABLES + 1);
    assert_non_null(strstr(rig_read(rig, rig_path(rig, "scores-2.yaml")), "Newest"));
    rig_choose(rig, "Scores");
    assert_true(rig_shows(rig, "Table 1 of 4521") && rig_shows(rig, "Newest"));
    rig_choose(rig, "The first release");
    rig_tap(rig, KEY_LEFT);
    rig_tap(rig, KEY_LEFT); /* Past the current table, which is empty. */
    rig_tap(rig, KEY_LEFT);
    assert_true(rig_shows(rig, "With mods: x04518") && rig_shows(rig, "P4518"));
}

static void a_table_may_span_two_files(void **state)
{
    Rig *rig = *state;
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    for (int points = 1; points <= TABLE_LENGTH; points++) {
        put(&scoreboard, "Old", points);
    }
    scoreboard_sync(&scoreboard, rig->user, &problems);
    assert_true(file_move(rig_path(rig, "scores.yaml"), rig_path(rig, "scores-3.yaml")));
    remove(rig_path(rig, "scores.yaml.bak"));
    reopen(rig, &scoreboard, &problems);
    put(&scoreboard, "New", 50);
    scoreboard_sync(&scoreboard, rig->user, &problems);
    reopen(rig, &scoreboard, &problems);
    assert_int_equal(scoreboard.scores.count, TABLE_LENGTH);
    assert_int_equal(scoreboard.scores.items[0].file, 1);
    assert_int_equal(scoreboard.scores.items[TABLE_LENGTH - 1].score, 2);
    scoreboard_free(&scoreboard);
}

static void a_copy_of_the_file_doubles_no_score_and_costs_no_replay(void **state)
{
    Rig *rig = *state;
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    rig_write(rig, "replays/3.replay", "tenth in the end");
    for (int points = 1; points <= TABLE_LENGTH; points++) {
        put(&scoreboard, "Old", points);
    }
    scoreboard_sync(&scoreboard, rig->user, &problems);
    rig_write(rig, "scores-26.yaml", rig_read(rig, rig_path(rig, "scores.yaml")));
    for (int points = 11; points <= 12; points++) {
        put(&scoreboard, "New", points);
        scoreboard_sync(&scoreboard, rig->user, &problems);
    }
    assert_int_equal(reopen(rig, &scoreboard, &problems), TABLE_LENGTH);
    for (int i = 0; i < TABLE_LENGTH; i++) {
        assert_int_equal(scoreboard.scores.items[i].score, 12 - i);
        assert_int_equal(scoreboard.scores.items[i].file, 1);
    }
    assert_int_equal(file_info(rig_path(rig, "replays/3.replay")).type, FILE_REGULAR);
    assert_non_null(strstr(rig_read(rig, rig_path(rig, "scores-26.yaml")), "10.replay"));
    scoreboard_free(&scoreboard);
}

static void scores_may_be_typed_by_hand_in_any_case_and_twice(void **state)
{
    static const char ENTRY[] =
        "- {name: A, score: %d, date: 2026-01-01, stage: 1, cleared: no, assisted: no, "
        "replay: a.replay, table: {mode: %s, difficulty: normal, players: 1}}\n";
    Rig *rig = *state;
    TextBuilder file = {&rig->scratch->arena};
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    text_append(&file, "version: 2\nscores:\n");
    text_append(&file, arena_format(file.arena, ENTRY, 5, "campaign"));
    text_append(&file, arena_format(file.arena, ENTRY, 7, "CAMPAIGN"));
    text_append(&file, arena_format(file.arena, ENTRY, 5, "Campaign"));
    rig_write(rig, "scores.yaml", file.text);
    assert_int_equal(reopen(rig, &scoreboard, &problems), 2);
    assert_int_equal(scoreboard.scores.count, 2);
    scoreboard_free(&scoreboard);
}

static void a_score_whose_file_can_no_longer_be_written_moves_to_the_next(void **state)
{
    Rig *rig = *state;
    Scoreboard scoreboard = {0};
    Problems problems = {0};

    put(&scoreboard, "A", 10);
    scoreboard_sync(&scoreboard, rig->user, &problems);
    const char *first = rig_read(rig, rig_path(rig, "scores.yaml"));
    Score score = scoreboard.scores.items[0];

    rig_write(rig, "scores.yaml", "version: 99\n");
    for (int points = 10; points <= 30; points += 10) {
        score.score = points;
        text_copy(score.name, sizeof score.name, "B");
        high_scores_put(&scoreboard.scores, &score);
        scoreboard_sync(&scoreboard, rig->user, &problems);
        assert_false(scoreboard_unsaved(&scoreboard));
        assert_int_equal(reopen(rig, &scoreboard, &problems), 1);
        assert_string_equal(scoreboard.scores.items[0].name, "B");
    }
    rig_write(rig, "scores.yaml", first);
    assert_int_equal(reopen(rig, &scoreboard, &problems), 1);
    assert_int_equal(scoreboard.scores.items[0].score, 30);
    assert_int_equal(scoreboard.scores.items[0].file, 2);
    scoreboard_free(&scoreboard);
}

static void the_first_releases_scores_are_in_the_menu_under_its_name(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "scores.yaml", rig_read(rig, "tests/saves/version-1/scores.yaml"));
    rig_start(rig);
    rig_choose(rig, "Scores");
    assert_true(rig_shows(rig, "The first release") && rig_shows(rig, "5 000 000 000"));
    rig_set(rig, "Mode", "Endless");
    rig_choose(rig, "Difficulty");
    rig_choose(rig, "Players");
    assert_true(rig_shows(rig, "With mods: 0123456789abcdef") && rig_shows(rig, "73 200"));
}

static void the_sample_of_version_2_opens_whole(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", rig_read(rig, "tests/saves/version-2/settings.yaml"));
    rig_write(rig, "scores.yaml", rig_read(rig, "tests/saves/version-2/scores.yaml"));
    rig_write(rig, "scores-2.yaml", rig_read(rig, "tests/saves/version-2/scores-2.yaml"));
    App *app = rig_start(rig);
    assert_int_equal(app->ui.notices.items[0].until_ms, 0);
    assert_int_equal(progress_furthest(&app->profile.scoreboard.progress, &STAGE), 1);
    rig_choose(rig, "Scores");
    assert_true(rig_shows(rig, "An earlier version") && rig_shows(rig, "31 400"));
    assert_true(rig_shows(rig, "Anvil"));
    assert_string_equal(app->profile.settings.ship, "wasp");
    rig_set(rig, "Mode", "lockup");
    assert_true(rig_shows(rig, "lockup") && rig_shows(rig, "With mods: paper, warden") &&
                rig_shows(rig, "2 700"));
}

static void a_mod_whose_name_is_not_utf8_blocks_no_setting(void **state)
{
    Rig *rig = *state;
    App *app = rig_start(rig);

    assert_true(mod_list_toggle(&app->profile.settings.mods, "caf\xe9"));
    assert_true(mod_list_toggle(&app->profile.settings.mods, "\xef\xbf\xbe"));
    app->profile.settings.mute = true;
    const Settings *settings = &rig_start(rig)->profile.settings;
    assert_true(settings->mute);
    assert_string_equal(settings->mods.items[0], "caf\xe9");
    assert_string_equal(settings->mods.items[1], "\xef\xbf\xbe");
}

static void the_sample_of_version_3_opens_whole(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", rig_read(rig, "tests/saves/version-3/settings.yaml"));
    rig_write(rig, "scores.yaml", rig_read(rig, "tests/saves/version-3/scores.yaml"));
    rig_write(rig, "bests.yaml", rig_read(rig, "tests/saves/bests-1/bests.yaml"));
    rig->launch.source.mods.count = 0;
    App *app = rig_start(rig);
    const Settings *settings = &app->profile.settings;

    assert_int_equal(app->ui.notices.items[0].until_ms, 0);
    assert_true(settings->players == 2 && settings->name_asked && settings->training_offered);
    assert_string_equal(settings->mode, "endless");
    assert_int_equal(settings_learnt(settings), 1 << MEASURE_RECALLS | 1 << MEASURE_CLIMBS);
    assert_int_equal(app->profile.scoreboard.scores.items[0].table.day, 20270131);
    assert_int_equal(app->profile.scoreboard.bests.count, 2);
    rig_choose(rig, "Missions"); /* It was won under another tuning. */
    rig_go_to(rig, "First Catch");
    assert_true(rig_shows(rig, "Best: 123, assisted"));
}

static void save_best(Rig *rig, Profile *profile, const char *name, int64_t result)
{
    Best best = {{.rules = "r"}, result};

    text_copy(best.trial.name, NAME_SIZE, name);
    bests_put(&profile->scoreboard.bests, &best);
    profile_save_scoreboard(profile, &rig->scratch->problems);
}

static void bests_outlast_a_second_copy_and_damage_and_a_newer_file_is_left_alone(void **state)
{
    Rig *rig = *state;
    Profile *copies = arena_alloc(&rig->scratch->arena, 2, sizeof(Profile));

    profile_open(&copies[0], rig->user, false, &rig->scratch->problems);
    profile_open(&copies[1], rig->user, false, &rig->scratch->problems);
    save_best(rig, &copies[0], "a", 9);
    save_best(rig, &copies[1], "a", 5);
    save_best(rig, &copies[1], "b", 7);
    rig_write(rig, "bests.yaml", "bests: [{trial: ");

    const Bests *bests = &rig_start(rig)->profile.scoreboard.bests;
    assert_true(rig_shows(rig, "damaged"));
    assert_true(bests->count == 2 && bests->items[0].result == 9 && bests->items[1].result == 7);

    rig_write(rig, "bests.yaml", "version: 2\n");
    save_best(rig, &copies[0], "c", 1);
    assert_string_equal(rig_read(rig, rig_path(rig, "bests.yaml")), "version: 2\n");
    assert_true(copies[0].scoreboard.bests.unsaved);
    profile_free(&copies[0]);
    profile_free(&copies[1]);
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
        RIG_TEST(the_copy_stands_in_for_a_missing_file),
        RIG_TEST(a_copy_that_cannot_be_read_is_never_written_over),
        RIG_TEST(a_replay_that_cannot_be_saved_now_is_saved_later),
        RIG_TEST(any_number_of_tables_is_kept_and_shown_and_takes_a_new_score),
        RIG_TEST(a_table_may_span_two_files),
        RIG_TEST(a_copy_of_the_file_doubles_no_score_and_costs_no_replay),
        RIG_TEST(scores_may_be_typed_by_hand_in_any_case_and_twice),
        RIG_TEST(a_score_whose_file_can_no_longer_be_written_moves_to_the_next),
        RIG_TEST(the_first_releases_scores_are_in_the_menu_under_its_name),
        RIG_TEST(the_sample_of_version_2_opens_whole),
        RIG_TEST(the_sample_of_version_3_opens_whole),
        RIG_TEST(bests_outlast_a_second_copy_and_damage_and_a_newer_file_is_left_alone),
        RIG_TEST(a_mod_whose_name_is_not_utf8_blocks_no_setting),
    };
    return cmocka_run_group_tests_name("saves", tests, NULL, NULL);
}
