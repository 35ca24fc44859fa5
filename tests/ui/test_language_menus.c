/* Choosing a language, what it changes, and typing a name in it. */
#include "ui/rig.h"

static const char XX[] =
    "language: {name: Xish, notice: Made by a machine}\n"
    "title: {play: Xplay}\n"
    "options: {language: Xlanguage, system: 'Xsystem ({language})'}\n"
    "name: {letters: アБc}\n"
    "message: {newer: Xnewer, not_a_replay: Xreplay, not_written: 'Xwritten {cause}',\n"
    "  damaged_reset: 'Xdamaged {cause} X{file}', missing: 'Xmissing {file}'}\n";

static Rig *with_xx(void **state)
{
    Rig *rig = *state;

    scratch_file(rig->scratch, "mod/text/xx.yaml", XX);
    return rig;
}

static void the_system_chooses_until_the_player_does(void **state)
{
    Rig *rig = with_xx(state);

    rig->launch.system_languages = (Names){(const char *[]){"zz", "xx-YY"}, 2};
    rig_start(rig);
    assert_true(rig_shows(rig, "Xplay"));
    rig_choose(rig, "Options");
    rig_go_to(rig, "Xlanguage");
    assert_true(rig_shows(rig, "Xsystem (Xish)") && rig_shows(rig, "Made by a machine"));
    rig_set(rig, "Xlanguage", "English");
    assert_false(rig_shows(rig, "Xlanguage"));

    rig_start(rig);
    assert_false(rig_shows(rig, "Xplay"));
    rig_choose(rig, "Options");
    rig_set(rig, "Language", "Xsystem (Xish)");
    rig_start(rig);
    assert_true(rig_shows(rig, "Xplay"));
}

static void the_flag_wins_and_is_not_saved(void **state)
{
    Rig *rig = with_xx(state);

    rig_write(rig, "settings.yaml", "language: en\nversion: 4");
    rig->launch.language = "XX_yy";
    rig_start(rig);
    assert_true(rig_shows(rig, "Xplay"));
    rig->launch.language = NULL;
    assert_string_equal(rig_start(rig)->profile.settings.language, "en");
}

static void a_saved_file_shows_at_once_and_a_broken_one_leaves_english(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", "language: xx\nversion: 4");
    App *app = rig_start(rig);
    assert_false(rig_shows(rig, "Xplay"));
    with_xx(state);
    app_files_changed(app);
    assert_true(rig_shows(rig, "Xplay"));
    scratch_file(rig->scratch, "mod/text/xx.yaml", "title: {play: Xplay");
    app_files_changed(app);
    assert_true(rig_shows(rig, "Play") && rig_shows(rig, "xx.yaml:"));
}

static void a_change_in_mid_run_reaches_the_run_and_its_replay(void **state)
{
    Rig *rig = with_xx(state);

    scratch_file(rig->scratch, "mod/text/xx.yaml", "data: {Rig: Xstage}");
    App *app = rig_start(rig);
    rig_play(rig);
    rig_ticks(rig, 40);
    rig_tap(rig, KEY_ESCAPE);
    rig_choose(rig, "Options");
    rig_set(rig, "Language", "xx");
    assert_int_equal(run_tick(app->session.run), 40);
    assert_string_equal(tr_data(&app->session.run->content->strings, "Rig"), "Xstage");
    app = rig_start(rig);
    app_drop(app, rig_path(rig, "replays/last.replay"));
    assert_non_null(app->content.replay);
    assert_string_equal(tr_data(ui_strings(&app->ui), "Rig"), "Xstage");
}

static void faults_with_saves_are_told_in_the_language(void **state)
{
    Rig *rig = with_xx(state);

    rig->launch.language = "xx";
    rig_write(rig, "settings.yaml", "[");
    rig_write(rig, "scores.yaml", "version: 99");
    App *app = rig_start(rig);
    assert_true(rig_shows(rig, "Xsettings.yaml.damaged") && rig_shows(rig, "Xnewer"));
    app_drop(app, rig_path(rig, "scores.yaml"));
    assert_true(rig_shows(rig, "scores.yaml: Xreplay"));
    file_write(rig_path(rig, "no/folder"), "", 0, &app->ui.problems);
    assert_true(rig_shows(rig, "Xwritten"));
}

static void the_sample_of_version_4_opens_whole(void **state)
{
    Rig *rig = *state;

    rig_write(rig, "settings.yaml", rig_read(rig, "tests/saves/version-4/settings.yaml"));
    const Settings *settings = &rig_start(rig)->profile.settings;

    assert_string_equal(settings->name, "ひかり Жанна");
    assert_string_equal(settings->language, "ja");
}

static void send_text(Rig *rig, EventType type, const char *text)
{
    if (type == EVENT_COMPOSING) {
        rig_send(rig, type, 0, 0);
    }
    for (; *text; text++) {
        rig_send(rig, type, (unsigned char)*text, 0);
    }
}

static const char *open_name_box(Rig *rig)
{
    ui_open(&rig_start(rig)->ui, SCENE_NAME);
    return rig->app->scenes.name.name;
}

static void text_shows_while_it_is_composed_and_only_then_joins_the_name(void **state)
{
    Rig *rig = *state;

    open_name_box(rig);
    send_text(rig, EVENT_TEXT, "Ñ");
    send_text(rig, EVENT_COMPOSING, "やm");
    send_text(rig, EVENT_COMPOSING, "やま");
    rig_tap(rig, KEY_BACKSPACE);
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "Ñ[やま]"));
    send_text(rig, EVENT_TEXT, "山");
    assert_true(rig_shows(rig, "Ñ山_"));
    send_text(rig, EVENT_COMPOSING, "た");
    send_text(rig, EVENT_COMPOSING, "");
    rig_tap(rig, KEY_ENTER);
    assert_string_equal(rig_start(rig)->profile.settings.name, "Ñ山");
}

static void a_name_holds_only_whole_letters(void **state)
{
    Rig *rig = *state;
    const char *name = open_name_box(rig);

    send_text(rig, EVENT_TEXT,
              "\xe3\x81"
              "a\x81\x81\x81\x81\x81\t\xed\xa0\x80\xff");
    assert_string_equal(name, "a");
    rig_tap(rig, KEY_BACKSPACE);
    for (int i = 0; i < 20; i++) {
        send_text(rig, EVENT_TEXT, "𠮷");
    }
    send_text(rig, EVENT_TEXT, "山川");
    assert_int_equal(strlen(name), 15 * 4 + 3);
    assert_string_equal(name + 14 * 4, "𠮷山");
}

static void push(Rig *rig, PadControl control, int ticks)
{
    rig_send(rig, EVENT_PAD, (int)control, FIXED_ONE);
    rig_ticks(rig, ticks);
    rig_send(rig, EVENT_PAD, (int)control, 0);
}

static void a_pad_steps_through_the_languages_letters(void **state)
{
    Rig *rig = with_xx(state);

    rig->launch.language = "xx";
    const char *name = open_name_box(rig);
    push(rig, PAD_RIGHT, 1);
    push(rig, PAD_RIGHT, 1);
    push(rig, PAD_DOWN, 1);
    push(rig, PAD_RIGHT, 1);
    push(rig, PAD_UP, 1);
    assert_string_equal(name, "アБc");
    push(rig, PAD_DOWN, 1);
    rig_ticks(rig, 60);
    assert_string_equal(name, "アБア");
    push(rig, PAD_LEFT, 1);
    push(rig, PAD_UP, 24); /* Long enough to turn twice. */
    assert_string_equal(name, "アc");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_system_chooses_until_the_player_does),
        RIG_TEST(the_flag_wins_and_is_not_saved),
        RIG_TEST(a_saved_file_shows_at_once_and_a_broken_one_leaves_english),
        RIG_TEST(a_change_in_mid_run_reaches_the_run_and_its_replay),
        RIG_TEST(faults_with_saves_are_told_in_the_language),
        RIG_TEST(the_sample_of_version_4_opens_whole),
        RIG_TEST(text_shows_while_it_is_composed_and_only_then_joins_the_name),
        RIG_TEST(a_name_holds_only_whole_letters),
        RIG_TEST(a_pad_steps_through_the_languages_letters),
    };
    return cmocka_run_group_tests_name("language menus", tests, NULL, NULL);
}
