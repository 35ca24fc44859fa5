#include "ui/session.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "game/stage.h"
#include "io/text.h"
#include "ui/wishes.h"

enum { REWIND_SPEED = 2, SHORT_SEEDS = 100000, FULL_SHAKE = 4 };

Request session_request(App *app, const char *mode)
{
    Request request = app->launch.request;

    text_copy(request.mode, sizeof request.mode, mode);
    request.stage = 0;
    request.wave[0] = '\0';
    request.difficulty =
        app->launch.difficulty_given ? request.difficulty : app->settings.difficulty;
    request.seed =
        app->launch.seed_given ? request.seed : random_between(&app->random, 1, SHORT_SEEDS - 1);
    return request;
}

ScoreTable session_table(const App *app, const char *mode, int32_t difficulty, int32_t players)
{
    const Content *content = app->library.content;
    const ModeDef *def = defs_mode(&content->defs, mode);
    ScoreTable table = {.difficulty = difficulty, .players = players};

    text_copy(table.mode, sizeof table.mode, mode);
    snprintf(table.rules, sizeof table.rules, "%016" PRIx64, content->fingerprint);
    if (def && strcmp(table.rules, def->stock_rules) == 0) {
        table.rules[0] = '\0';
    }
    return table;
}

bool session_begin(App *app, Request request, PilotKind pilot, Problems *problems)
{
    Session *session = &app->session;
    Setup setup;

    session_end(app);
    app_use_mode(app, request.mode);
    if (!setup_resolve(&app->library.content->defs, &request, &setup, "warpmag", problems)) {
        return false;
    }
    session->run = run_new(app->library.content, setup);
    session->request = request;
    session->ranked =
        pilot == PILOT_NONE && !setup.invincible && !setup_is_practice(setup) && !app->workbench.on;
    session->demo = session->rewinding = session->wants_continue = false;
    session->score = (Score){
        session_table(app, game_mode(session->run->game)->name, setup.difficulty, setup.players)};
    session->rank = 0;
    crew_start(&session->crew, pilot, setup.seed);
    return true;
}

static void save_replay(App *app, const char *name)
{
    Arena scratch = {0};
    const char *user = app->launch.recipe.user;

    if (user && folder_make(records_replay_path(&scratch, user, ""), &app->problems)) {
        replay_save(app->session.run, records_replay_path(&scratch, user, name), &app->problems);
    }
    arena_free(&scratch);
}

void session_save_score(App *app)
{
    text_copy(app->session.score.name, sizeof app->session.score.name, app->settings.name);
    records_put(&app->records, &app->session.score);
    records_sync(&app->records, app->launch.recipe.user, &app->problems);
}

/* A run that is rewound and ends again improves its one entry. */
static void enter_score(App *app)
{
    Session *session = &app->session;
    const Play *play = &session->run->game->play;
    Score *score = &session->score;

    if (!session->ranked || play->score <= score->score) {
        return;
    }
    records_sync(&app->records, app->launch.recipe.user, &app->problems);
    session->rank = records_rank(&app->records, &score->table, play->score);
    if (session->rank == 0) {
        return;
    }
    if (!score->replay[0]) {
        time_t now = time(NULL);
        size_t length =
            strftime(score->replay, sizeof score->replay, "%Y-%m-%d-%H%M%S", localtime(&now));
        snprintf(score->replay + length, sizeof score->replay - length, "-%08x.replay",
                 (unsigned)random_next(&app->random));
        strftime(score->date, sizeof score->date, "%Y-%m-%d", localtime(&now));
    }
    score->score = play->score;
    score->stage = play->director.stage + 1;
    score->cleared = play->result == RESULT_CLEARED;
    score->assisted = session->run->assisted;
    save_replay(app, score->replay);
    session_save_score(app);
}

static void keep_results(App *app)
{
    enter_score(app);
    save_replay(app, "last.replay");
    if (app->records.unsaved) {
        records_sync(&app->records, app->launch.recipe.user, &app->problems);
    }
}

void session_end(App *app)
{
    Run *run = app->session.run;

    if (run && !app->session.demo) {
        if (run_tick(run) > 0) {
            keep_results(app);
        }
        if (app->launch.record) {
            app->record_failed = !replay_save(run, app->launch.record, &app->problems);
        }
        app_note_report(app, run);
    }
    run_free(run);
    app->session.run = NULL;
}

static bool session_can_rewind(const App *app)
{
    const Session *session = &app->session;

    return session->crew.kind == PILOT_NONE && (!session->ranked || app->settings.rewind_assist);
}

/* The disk is written only when there is nothing to dodge. */
static void note_progress(App *app, bool step_changed)
{
    const Game *game = app->session.run->game;
    const WaveDef *wave = current_wave(game);

    if (app->session.crew.kind == PILOT_NONE && !app->workbench.on &&
        game_mode(game)->shuffle == 0) {
        records_note_reach(&app->records, current_stage(game)->name, game->play.director.step);
    }
    if (step_changed && app->records.unsaved && (!wave || wave->rest)) {
        records_sync(&app->records, app->launch.recipe.user, &app->problems);
    }
}

static void advance(App *app)
{
    Session *session = &app->session;
    Game *game = session->run->game;
    Play before = game->play;
    Fixed shake = game->scenery.shake;
    Input inputs[PLAYER_MAX] = {0};

    if (game->play.result == RESULT_PLAYING) {
        controls_take(&app->controls, game, inputs);
        crew_fly(&session->crew, game, inputs);
    } else if (session->wants_continue) { /* The score starts again, and so gets a new entry. */
        inputs[0].buttons = BUTTON_CONTINUE;
        session->score = (Score){session->score.table};
        session->rank = 0;
        session->wants_continue = false;
    }
    run_record(session->run, inputs);
    if (session->demo) {
        game->news.cues.count = 0;
        return;
    }
    wishes_take_cues(app, game);
    if (game->scenery.shake > shake) {
        app->wishes.rumble = game->scenery.shake / FULL_SHAKE;
    }
    note_progress(app, game->play.director.act != before.director.act ||
                           game->play.director.step != before.director.step);
    if (before.result == RESULT_PLAYING && game->play.result != RESULT_PLAYING) {
        keep_results(app);
    }
}

void session_tick(App *app)
{
    Session *session = &app->session;
    Run *run = session->run;

    session->rewinding = session_can_rewind(app) &&
                         controls_holding(&app->controls, ACTION_REWIND, run->setup.players);
    if (session_can_rewind(app)) {
        run_keep_recent(run);
    }
    if (session->rewinding) {
        run_rewind(run, REWIND_SPEED);
        controls_forget_taps(&app->controls);
    } else {
        advance(app);
        app->game_ticks += !session->demo;
    }
}

void session_restart_wave(App *app, int offset)
{
    Session *session = &app->session;
    const Game *game = session->run->game;
    const ModeDef *mode = game_mode(game);
    int32_t stage = game->play.director.stage % mode->stages.count;
    int32_t step = game->play.director.step + offset;
    Request request = session->request;
    PilotKind pilot = session->crew.kind;
    Problems ignored = {0};

    if (step < 0) {
        stage = (stage + mode->stages.count - 1) % mode->stages.count;
        step = stage_step_count(mode->stages.items[stage]) - 1;
    } else if (step >= stage_step_count(mode->stages.items[stage])) {
        stage = (stage + 1) % mode->stages.count;
        step = 0;
    }
    request.stage = stage + 1;
    text_copy(request.wave, sizeof request.wave, stage_step_name(mode->stages.items[stage], step));

    /* After an edit the wave may be gone, or its stage too. */
    if (!session_begin(app, request, pilot, &ignored)) {
        request.wave[0] = '\0';
        if (!session_begin(app, request, pilot, &ignored)) {
            request.stage = 0;
            session_begin(app, request, pilot, &app->problems);
        }
    }
    problems_clear(&ignored);
}

void session_follow_library(App *app)
{
    Session *session = &app->session;
    const Content *content = app->library.content;

    if (session->demo) {
        session_end(app);
    } else if (session->run && session->run->content->fingerprint == content->fingerprint) {
        run_redress(session->run, content);
    } else if (session->run) {
        session_restart_wave(app, 0);
    }
}
