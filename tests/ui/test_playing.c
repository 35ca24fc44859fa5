/* A player's way through the scenes, and what it leaves on the disk. */

#include "engine/loop.h"
#include "ui/rig.h"

/* From the title: shoots the target for 700 points, and waits to be rammed. */
static App *lose_a_run(Rig *rig)
{
    App *app = rig_start(rig);

    rig_play(rig);
    rig_tap(rig, KEY_SPACE);
    for (int i = 0; i < 400 && rig_game(rig)->play.result == RESULT_PLAYING; i++) {
        rig_ticks(rig, 1);
    }
    assert_int_equal(rig_game(rig)->play.result, RESULT_GAME_OVER);
    return app;
}

static bool verifies(Rig *rig, const char *name)
{
    Problems problems = {0};
    Replay *replay = replay_load(path_join(&rig->scratch->arena, rig_path(rig, "replays"), name),
                                 &(ContentSource){0}, &problems);
    bool good = replay && replay_verify(replay, &problems);

    replay_free(replay);
    problems_clear(&problems);
    return good;
}

static void a_score_and_its_replay_are_on_disk_before_any_name_is_typed(void **state)
{
    App *app = lose_a_run(*state);

    assert_int_equal(ui_top(&app->ui), SCENE_PLAY);
    assert_non_null(strstr(rig_read(*state, rig_path(*state, "scores.yaml")), "score: 700"));
    assert_true(verifies(*state, app->profile.scoreboard.scores.items[0].replay));
    assert_true(verifies(*state, "last.replay"));
}

static void an_edit_while_a_name_is_typed_leaves_the_table_whole(void **state)
{
    lose_a_run(*state);
    rig_ticks(*state, 80);
    rig_choose(*state, "High score! Your name?");
    rig_send(*state, EVENT_TEXT, 'Q', 0);
    rig_edit(*state, "ship: {speed: 1}");
    rig_tap(*state, KEY_ENTER);
    assert_false(rig_shows(*state, "cannot be written"));

    const App *app = rig_start(*state);
    assert_int_equal(app->profile.scoreboard.scores.count, 1);
    assert_int_equal(app->profile.scoreboard.scores.items[0].score, 700);
    assert_string_equal(app->profile.settings.name, "Q");
}

static void typing_is_on_only_for_the_name_which_is_kept(void **state)
{
    App *app = lose_a_run(*state);

    rig_ticks(*state, 80);
    assert_false(app_requests(app).typing);
    rig_choose(*state, "High score! Your name?");
    rig_ticks(*state, 0);
    assert_true(app_requests(app).typing);
    for (const char *c = "Zo\xc3\xab \"%s\" 1234567\xc3\xa9\xc3\xa9"; *c; c++) {
        rig_send(*state, EVENT_TEXT, (unsigned char)*c, 0);
    }
    rig_tap(*state, KEY_SPACE);
    rig_tap(*state, KEY_BACKSPACE);
    rig_tap(*state, KEY_ENTER);
    rig_ticks(*state, 0);
    assert_false(app_requests(app).typing);

    app = rig_start(*state);
    assert_int_equal(app->profile.scoreboard.scores.count, 1);
    assert_string_equal(app->profile.scoreboard.scores.items[0].name, "Zo\xc3\xab \"%s\" 123456");
}

static void a_continue_goes_on_and_r_retries_at_once(void **state)
{
    App *app = lose_a_run(*state);

    rig_ticks(*state, 80);
    rig_tap(*state, KEY_SPACE); /* Fire does not choose here. */
    assert_true(rig_shows(*state, "GAME OVER"));
    rig_choose(*state, "Continue");
    rig_ticks(*state, 2);
    assert_int_equal(rig_game(*state)->play.result, RESULT_PLAYING);
    assert_int_equal(rig_game(*state)->play.score, 0);

    rig_tap(*state, KEY_ESCAPE);
    rig_tap(*state, KEY_R);
    assert_int_equal(ui_top(&app->ui), SCENE_PLAY);
    assert_int_equal(run_tick(app->session.run), 0);
    assert_true(verifies(*state, "last.replay"));
}

static void quitting_in_mid_run_keeps_the_score(void **state)
{
    rig_start(*state);
    rig_play(*state);
    rig_tap(*state, KEY_SPACE);
    rig_ticks(*state, 40);
    rig_send(*state, EVENT_QUIT, 0, 0);
    assert_int_equal(rig_start(*state)->profile.scoreboard.scores.items[0].score, 700);
}

static void autopilot_invincible_and_practice_runs_enter_no_table(void **state)
{
    Rig *rig = *state;

    for (int kind = 0; kind < 3; kind++) {
        rig->launch.skip_title = true;
        rig->launch.autopilot = kind == 0 ? PILOT_ACE : PILOT_NONE;
        rig->launch.request.invincible = kind == 1;
        rig->launch.workbench = kind == 2;
        assert_int_equal(rig_start(rig)->profile.scoreboard.scores.count, 0);
        rig_tap(rig, KEY_SPACE);
        rig_ticks(rig, 60);
        assert_int_equal(rig_game(rig)->play.score, 700);
    }
    assert_int_equal(rig_start(rig)->profile.scoreboard.scores.count, 0);
}

static void a_slowed_run_is_marked_and_a_faster_one_is_not(void **state)
{
    Rig *rig = *state;

    rig->launch.wait_ns = 5 * NS_PER_MS;
    assert_false(lose_a_run(rig)->session.score.assisted);
    rig->launch.wait_ns = 20 * NS_PER_MS;
    assert_true(lose_a_run(rig)->session.score.assisted);
    rig->launch.wait_ns = 0;
    rig->app->profile.settings.game_speed = 50;
    assert_true(lose_a_run(rig)->session.score.assisted);
    assert_int_equal(app_requests(rig->app).wait_ns / NS_PER_MS, 33);
}

static void rewind_is_an_assist_that_can_undo_a_game_over(void **state)
{
    Rig *rig = *state;
    App *app = lose_a_run(rig);

    rig_send(rig, EVENT_KEY, KEY_BACKSPACE, FIXED_ONE);
    rig_ticks(rig, 10);
    assert_false(app->session.run->assisted);

    app->profile.settings.rewind_assist = true;
    app = lose_a_run(rig);
    rig_ticks(rig, 80);
    rig_send(rig, EVENT_KEY, KEY_BACKSPACE, FIXED_ONE);
    rig_ticks(rig, 70);
    rig_send(rig, EVENT_KEY, KEY_BACKSPACE, 0);
    rig_ticks(rig, 5);
    assert_int_equal(ui_top(&app->ui), SCENE_PLAY);
    assert_int_equal(rig_game(rig)->play.lives, 1);
    assert_true(rig_shows(rig, "ASSISTED"));
    app_finish(app);
    assert_true(verifies(rig, "last.replay"));
}

static void flags_are_never_saved(void **state)
{
    Rig *rig = *state;

    rig->launch.fullscreen = rig->launch.mute = true;
    App *app = rig_start(rig);
    assert_true(app_requests(app).fullscreen && app_requests(app).mute);
    rig_choose(rig, "Options");
    rig_choose(rig, "Display");
    rig_choose(rig, "Show frame rate");
    rig->launch.fullscreen = rig->launch.mute = false;
    app = rig_start(rig);
    assert_true(app->profile.settings.show_fps);
    assert_false(app_requests(app).fullscreen || app_requests(app).mute);
}

static void menus_answer_a_pad_and_a_mouse(void **state)
{
    App *app = rig_start(*state);

    rig_send(*state, EVENT_PAD, PAD_STICK_DOWN, FIXED_ONE);
    rig_send(*state, EVENT_PAD, PAD_STICK_DOWN, 0);
    rig_send(*state, EVENT_PAD, PAD_A, FIXED_ONE);
    assert_int_equal(ui_top(&app->ui), SCENE_MISSIONS);
    assert_true(rig_shows(*state, "B: back"));
    rig_send(*state, EVENT_PAD, PAD_B, FIXED_ONE);
    app_event(app, (Event){EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, FIXED_ONE, vec_at(330, 530)});
    assert_int_equal(ui_top(&app->ui), SCENE_OPTIONS);
    rig_send(*state, EVENT_MOUSE_BUTTON, MOUSE_RIGHT, FIXED_ONE);
    assert_int_equal(ui_top(&app->ui), SCENE_TITLE);
}

static void a_pointer_that_only_rests_on_a_row_does_not_choose_it(void **state)
{
    App *app = rig_start(*state);

    app_event(app, (Event){EVENT_MOUSE_MOVE, .at = vec_at(330, 530)});
    app_event(app, (Event){EVENT_MOUSE_MOVE, .at = vec_at(330, 530)});
    assert_int_equal(app->ui.stack[0].cursor.row, 0);
    app_event(app, (Event){EVENT_MOUSE_MOVE, .at = vec_at(331, 530)});
    rig_tap(*state, KEY_ENTER);
    assert_int_equal(ui_top(&app->ui), SCENE_OPTIONS);
}

static void the_title_shows_the_game_playing_and_enter_twice_starts_a_run(void **state)
{
    App *app = rig_start(*state);

    rig_ticks(*state, 90);
    assert_true(app_requests(app).game->play.score >= 700);
    assert_null(app->session.run);
    rig_tap(*state, KEY_ENTER);
    rig_tap(*state, KEY_ENTER);
    assert_int_equal(ui_top(&app->ui), SCENE_PLAY);
    assert_string_equal(game_mode(rig_game(*state))->name, "campaign");
    assert_true(app->session.ranked);
    assert_int_equal(file_info(rig_path(*state, "replays")).type, FILE_MISSING);
}

static void practice_offers_only_what_has_been_reached(void **state)
{
    App *app = rig_start(*state);

    rig_choose(*state, "Practice");
    assert_true(rig_shows(*state, "Calm"));
    assert_false(rig_shows(*state, "Doom"));
    rig_tap(*state, KEY_RIGHT);
    rig_tap(*state, KEY_ENTER);
    assert_int_equal(ui_top(&app->ui), SCENE_PRACTICE);
    lose_a_run(*state);
    rig_start(*state);
    rig_choose(*state, "Practice");
    assert_true(rig_shows(*state, "Doom"));
    rig_tap(*state, KEY_RIGHT);
    rig_tap(*state, KEY_ENTER);
    assert_int_equal(rig_game(*state)->play.director.step, 1);
    assert_true(rig_shows(*state, "PRACTICE"));
}

static void a_replay_can_be_paused_stepped_sped_and_sought(void **state)
{
    lose_a_run(*state);
    App *app = rig_start(*state);
    rig_choose(*state, "Scores");
    rig_choose(*state, "Pilot");
    const Run *run = app->viewer.replay->run;

    rig_ticks(*state, 30);
    rig_tap(*state, KEY_SPACE);
    rig_ticks(*state, 30);
    assert_int_equal(run_tick(run), 30);
    rig_tap(*state, KEY_COMMA);
    assert_int_equal(run_tick(run), 29);
    rig_tap(*state, KEY_RIGHT);
    assert_int_equal(run->game->play.result, RESULT_GAME_OVER);
    rig_tap(*state, KEY_LEFT);
    assert_int_equal(run_tick(run), 0);
    for (int i = 0; i < 5; i++) {
        rig_tap(*state, KEY_UP);
    }
    rig_ticks(*state, 0);
    assert_int_equal(app_requests(app).wait_ns, NS_PER_SECOND / 60 / 8);
    rig_tap(*state, KEY_ESCAPE);
    assert_true(rig_shows(*state, "SCORES"));
}

static void a_dropped_replay_plays_and_loses_no_run(void **state)
{
    App *app = lose_a_run(*state);

    rig_ticks(*state, 80);
    rig_choose(*state, "Retry");
    rig_ticks(*state, 10);
    app_drop(app, rig_path(*state, "settings.yaml"));
    assert_true(rig_shows(*state, "not a Warp Magazine replay"));
    app_drop(app, rig_path(*state, "replays/last.replay"));
    assert_true(rig_shows(*state, "REPLAY"));
    rig_tap(*state, KEY_ESCAPE);
    assert_int_equal(ui_top(&app->ui), SCENE_PAUSE);
    assert_int_equal(run_tick(app->session.run), 10);
}

static void rewinding_across_a_continue_keeps_one_entry(void **state)
{
    Rig *rig = *state;

    rig_start(rig)->profile.settings.rewind_assist = true;
    lose_a_run(rig);
    for (int i = 0; i < 3; i++) {
        rig_ticks(rig, 80);
        rig_choose(rig, "Continue");
        rig_ticks(rig, 5);
        rig_send(rig, EVENT_KEY, KEY_BACKSPACE, FIXED_ONE);
        rig_ticks(rig, 45);
        rig_send(rig, EVENT_KEY, KEY_BACKSPACE, 0);
        assert_int_equal(rig_game(rig)->play.result, RESULT_PLAYING);
        assert_int_equal(rig_game(rig)->play.score, 700);
        rig_ticks(rig, 30);
    }
    App *app = rig_start(rig);
    assert_int_equal(app->profile.scoreboard.scores.count, 1);
    assert_int_equal(app->profile.scoreboard.scores.items[0].score, 700);
    assert_true(verifies(rig, app->profile.scoreboard.scores.items[0].replay));
}

static void time_in_the_last_menu_is_not_recorded(void **state)
{
    App *app = lose_a_run(*state);

    rig_ticks(*state, 80);
    int32_t length = app->session.run->recording.length;
    rig_ticks(*state, 600);
    assert_true(rig_shows(*state, "GAME OVER"));
    assert_int_equal(app->session.run->recording.length, length);
}

static void the_score_is_on_disk_after_each_stage(void **state)
{
    Rig *rig = *state;

    rig_edit(rig, "stages: {short: {title: S, waves: {name: w, ticks: 1}}}\npacing: {results: 1}");
    scratch_file(rig->scratch, "later/data/a.yaml", "modes: {campaign: {stages: [short, rig]}}");
    names_add(&rig->scratch->arena, &rig->launch.source.mods, scratch_path(rig->scratch, "later"));
    rig_start(rig);
    rig_play(rig);
    rig_ticks(rig, 10);
    assert_non_null(strstr(rig_read(rig, rig_path(rig, "scores.yaml")), "score: 25000"));
}

/* Frames that each take `frame_ms`, and play `ticks` ticks. */
static void play_frames(App *app, int frames, int frame_ms, int ticks)
{
    for (int i = 0; i < frames * ticks; i++) {
        if (i % ticks == 0) {
            app_update(app, app->ui.now_ms + frame_ms);
        }
        app_tick(app);
    }
}

static void a_run_that_falls_behind_is_marked_but_a_hitch_is_not(void **state)
{
    Rig *rig = *state;

    rig->launch.skip_title = true;
    rig->launch.source.mods.count = 0;
    App *app = rig_start(rig);
    for (int i = 0; i < 3; i++) {
        play_frames(app, 1, 5000, 5);
        play_frames(app, 20, 83, 5);
    }
    assert_false(app->session.run->assisted);
    play_frames(app, 20, 208, 5); /* 40% of full speed. */
    assert_true(app->session.run->assisted);
    assert_true(rig_shows(rig, "running slowly"));
}

static void only_a_mods_maker_finds_the_workbench_in_the_pause_menu(void **state)
{
    Rig *rig = *state;

    rig->launch.skip_title = true;
    rig_start(rig);
    rig_tap(rig, KEY_ESCAPE);
    assert_true(rig_shows(rig, "Workbench"));

    rig->launch.source.mods.count = 0;
    rig_start(rig);
    rig_tap(rig, KEY_ESCAPE);
    assert_true(rig_shows(rig, "Resume") && !rig_shows(rig, "orkbench"));
    rig_tap(rig, KEY_ESCAPE);
    rig_tap(rig, KEY_F2);
    rig_tap(rig, KEY_ESCAPE);
    rig_choose(rig, "Close the workbench");
    assert_false(rig->app->session.workbench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_score_and_its_replay_are_on_disk_before_any_name_is_typed),
        RIG_TEST(an_edit_while_a_name_is_typed_leaves_the_table_whole),
        RIG_TEST(typing_is_on_only_for_the_name_which_is_kept),
        RIG_TEST(a_continue_goes_on_and_r_retries_at_once),
        RIG_TEST(quitting_in_mid_run_keeps_the_score),
        RIG_TEST(autopilot_invincible_and_practice_runs_enter_no_table),
        RIG_TEST(a_slowed_run_is_marked_and_a_faster_one_is_not),
        RIG_TEST(rewind_is_an_assist_that_can_undo_a_game_over),
        RIG_TEST(flags_are_never_saved),
        RIG_TEST(menus_answer_a_pad_and_a_mouse),
        RIG_TEST(a_pointer_that_only_rests_on_a_row_does_not_choose_it),
        RIG_TEST(the_title_shows_the_game_playing_and_enter_twice_starts_a_run),
        RIG_TEST(practice_offers_only_what_has_been_reached),
        RIG_TEST(a_replay_can_be_paused_stepped_sped_and_sought),
        RIG_TEST(a_dropped_replay_plays_and_loses_no_run),
        RIG_TEST(rewinding_across_a_continue_keeps_one_entry),
        RIG_TEST(time_in_the_last_menu_is_not_recorded),
        RIG_TEST(the_score_is_on_disk_after_each_stage),
        RIG_TEST(a_run_that_falls_behind_is_marked_but_a_hitch_is_not),
        RIG_TEST(only_a_mods_maker_finds_the_workbench_in_the_pause_menu),
    };
    return cmocka_run_group_tests_name("playing", tests, NULL, NULL);
}
