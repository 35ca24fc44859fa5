#include "ui/session.h"

#include <stdlib.h>

#include "game/mission.h"
#include "game/rounds.h"
#include "game/stage.h"
#include "io/text.h"
#include "run/facts.h"
#include "run/replay.h"
#include "ui/best_entry.h"
#include "ui/score_entry.h"
#include "ui/session_save.h"

enum { REWIND_SPEED = 2, SHORT_SEEDS = 100000, FULL_SHAKE = 4, GHOST_CATCH_UP = 600 };

RunRequest session_request(Session *session, const char *mode)
{
    const Launch *launch = session->launch;
    RunRequest request = launch->request;

    text_copy(request.mode, sizeof request.mode, mode);
    request.stage = 0;
    request.wave[0] = '\0';
    request.difficulty =
        launch->difficulty_given ? request.difficulty : session->profile->settings.difficulty;
    request.seed =
        launch->seed_given ? request.seed : random_between(&session->random, 1, SHORT_SEEDS - 1);
    return request;
}

static int32_t daily_date(const Session *session)
{
    return session->launch->date > 0 ? session->launch->date : date_today();
}

ScoreTable session_table(const Session *session, const char *mode)
{
    const ModeDef *def = defs_mode(&session->content->content->defs, mode);
    ScoreTable table = live_content_score_table(session->content, mode);

    table.day = def && def->daily ? daily_date(session) : 0;
    return table;
}

/* With no ship asked for, the player flies the one that they chose last, unless the mode has its
 * own. A daily run and a mission have the same seed for everyone. */
static RunRequest completed(const Session *session, RunRequest request)
{
    const Defs *defs = &session->content->content->defs;
    const ModeDef *mode = defs_mode(defs, request.mode);
    const char *chosen = session->profile->settings.ship;

    if (!request.ship[0] && mode && !mode->one_ship && !mode->start.ship &&
        defs_ship(defs, chosen)) {
        text_copy(request.ship, sizeof request.ship, chosen);
    }
    if (mode && (mode->daily || mode->kind != MODE_RUN)) {
        request.seed = mode->daily ? daily_date(session) : request_default().seed;
    }
    return request;
}

static int mode_step_count(const ModeDef *mode)
{
    int count = 0;

    for (int i = 0; i < mode_stage_count(mode); i++) {
        count += stage_step_count(mode_stage(mode, i));
    }
    return count;
}

static bool races_ghost(const Session *session)
{
    const Game *game = session->run->game;

    return session->ranked && (is_mission(game) || game_mode(game)->time_limit > 0);
}

bool session_has_ghost(const Session *session)
{
    return session->ghost.replay && races_ghost(session);
}

/* A long run's best is loaded only for the results. */
static void choose_ghost(Session *session)
{
    const Scoreboard *scoreboard = &session->profile->scoreboard;
    Ghost *ghost = &session->ghost;
    BestKey trial = mission_trial(game_mode(session->run->game), session_is_stock(session));
    const Best *best = bests_find(&scoreboard->bests, &trial);
    const Score *top = NULL;

    if (best && is_mission(session->run->game)) {
        ghost->result = best->result;
        best_name_replay(best, ghost->name);
    } else if (high_scores_table(&scoreboard->scores, &session->score.table, &top) > 0) {
        ghost->result = top->score;
        text_copy(ghost->name, sizeof ghost->name, top->replay);
    }
    if (races_ghost(session)) {
        ghost_load(ghost, session->profile->folder);
    }
}

static bool can_be_ranked(const Session *session, PilotKind pilot)
{
    const Game *game = session->run->game;
    const ModeDef *mode = game_mode(game);
    Setup setup = session->run->setup;
    bool as_meant =
        is_mission(game)
            ? setup.stage == 0 && setup.step == 0 && setup.invincible == mode->start.invincible
            : mode->kind == MODE_RUN && !setup.invincible && !setup_is_practice(setup);

    return as_meant && pilot == PILOT_NONE && !session->workbench;
}

bool session_begin(Session *session, RunRequest request, PilotKind pilot, Problems *problems)
{
    LiveContent *live = session->content;
    Setup setup;

    session_end(session);
    live_content_use_mode(live, request.mode);
    RunRequest loaded = completed(session, request);

    if (!setup_resolve(&live->content->defs, &loaded, &setup, "warpmag", problems)) {
        return false;
    }
    session->run = run_new(live->content, setup);
    session->request = request;
    session->ranked = can_be_ranked(session, pilot);
    session->rewinding = session->wants_continue = false;
    session->score =
        score_entry_new(session->run, session_table(session, game_mode(session->run->game)->name));
    session->slowdown = (Slowdown){0};
    session->chart = (Chart){0};
    if (session->ranked) {
        choose_ghost(session);
    }
    if (session->ranked && !is_mission(session->run->game)) {
        rivals_choose(&session->rivals, live, &session->score.table);
    }
    progress_reserve(&session->profile->scoreboard.progress,
                     mode_step_count(game_mode(session->run->game)));
    autopilot_start(&session->autopilot, pilot, setup.seed);
    return true;
}

bool session_retry(Session *session)
{
    bool ranked = session->ranked;
    bool begun = session_begin(session, session->request, session->launch->autopilot,
                               &session->ui->problems);

    session->ranked = session->ranked && ranked;
    return begun;
}

/* The first player's, up to the last slot that has one of its own. */
static RoundNames rounds_loaded(const Game *game)
{
    RoundNames names = {0};

    for (int slot = 0; slot < SLOT_LIMIT; slot++) {
        text_copy(names.items[slot], NAME_SIZE, slot_round(game, 0, slot)->name);
        names.count = game->play.builds[0].rounds[slot] > 0 ? slot + 1 : names.count;
    }
    return names;
}

bool session_restart_wave(Session *session, int offset)
{
    const Game *game = session->run->game;
    const ModeDef *mode = game_mode(game);
    int32_t stage = game->play.director.stage % mode_stage_count(mode);
    int32_t step = game->play.director.step + offset;
    RunRequest request = session->request;
    PilotKind pilot = session->autopilot.kind;
    Problems ignored = {0};

    if (step < 0) {
        stage = (stage + mode_stage_count(mode) - 1) % mode_stage_count(mode);
        step = stage_step_count(mode_stage(mode, stage)) - 1;
    } else if (step >= stage_step_count(mode_stage(mode, stage))) {
        stage = (stage + 1) % mode_stage_count(mode);
        step = 0;
    }
    request.stage = stage + 1;
    text_copy(request.wave, sizeof request.wave, stage_step_name(mode_stage(mode, stage), step));

    request.rounds = rounds_loaded(game);

    /* After an edit a round may be gone, or the wave, or its stage too. */
    if (session_begin(session, request, pilot, &ignored)) {
        return true;
    }
    request.rounds.count = 0;
    if (!session_begin(session, request, pilot, &ignored)) {
        request.wave[0] = '\0';
        if (!session_begin(session, request, pilot, &ignored)) {
            request.stage = 0;
            session_begin(session, request, pilot, &session->ui->problems);
        }
    }
    problems_clear(&ignored);
    return session->run != NULL;
}

static Trophy trophy_so_far(const Game *game)
{
    return is_mission(game) ? goal_trophy(&game_mode(game)->goal, mission_result(game))
                            : TROPHY_NONE;
}

static void advance(Session *session)
{
    Game *game = session->run->game;
    PlayState before = game->play;
    Fixed shake = game->scenery.shake;
    Trophy trophy = trophy_so_far(game);
    Input inputs[PLAYER_MAX] = {0};

    if (game->play.result == RESULT_PLAYING) {
        controls_take(&session->ui->controls, game, field_box(session->ui->picture), inputs);
        autopilot_fly(&session->autopilot, game, inputs);
    } else if (session->wants_continue) {
        inputs[0].buttons = BUTTON_CONTINUE;
        session->wants_continue = false;
    }
    run_record(session->run, inputs);
    run_take_cues(session->run, &session->ui->cues);
    if (before.result == RESULT_PLAYING) {
        chart_note(&session->chart, game);
    }
    if (session->autopilot.kind == PILOT_NONE) {
        settings_note_learnt(&session->profile->settings, game);
    }
    if (trophy_so_far(game) > trophy) {
        cues_add(&session->ui->cues, game->defs->awards.trophy_sound, 0);
    }
    session->ticks++;
    if (game->scenery.shake > shake) {
        session->rumble = game->scenery.shake / FULL_SHAKE;
    }
    session_save_as_due(session, &before);
}

/* Goes back, and returns true, if rewind is allowed and held. */
static bool try_rewind(Session *session)
{
    Controls *controls = &session->ui->controls;
    bool allowed = session->autopilot.kind == PILOT_NONE &&
                   (!session->ranked || session->profile->settings.rewind_assist);

    session->rewinding =
        allowed && controls_holding(controls, ACTION_REWIND, session->run->setup.players);
    if (allowed) {
        run_keep_recent(session->run);
    }
    if (session->rewinding) {
        run_rewind(session->run, REWIND_SPEED);
        controls_forget_taps(controls);
    }
    return session->rewinding;
}

void session_tick(Session *session)
{
    session->frame_ticks++;
    if (!try_rewind(session)) {
        advance(session);
    }
    if (session_has_ghost(session)) {
        ghost_follow(&session->ghost, run_tick(session->run), GHOST_CATCH_UP);
    }
}

void session_wait(Session *session)
{
    session->ticks += !try_rewind(session);
}

void session_note_frame(Session *session, int64_t real_ns)
{
    Run *run = session->run;
    int64_t played_ns = session->frame_ticks * content_tick_ns(run->content);

    session->frame_ticks = 0;
    if (session->ranked && !run->assisted &&
        slowdown_note(&session->slowdown, real_ns, played_ns)) {
        run->assisted = true;
        ui_notice(session->ui, tr(ui_strings(session->ui), "notice.slow"));
    }
}

void session_follow_content(Session *session)
{
    const Content *content = session->content->content;

    if (session->run->content->fingerprint == content->fingerprint) {
        run_swap_content(session->run, content);
    } else {
        session_restart_wave(session, 0);
    }
}

int session_rank(const Session *session)
{
    const Rivals *rivals = &session->rivals;
    int rank = high_scores_rank(&session->profile->scoreboard.scores, &session->score);

    for (int i = 0; rank > 0 && i < rivals->count; i++) {
        rank += rivals->scores[i].score > session->score.score;
    }
    return rank;
}

void session_end(Session *session)
{
    Run *run = session->run;

    if (run) {
        if (run_tick(run) > 0) {
            session_save_results(session);
        }
        if (session->launch->record) {
            session->record_failed =
                !replay_save(run, session->launch->record, &session->ui->problems);
        }
        facts_keep_state(run, &session->report);
    }
    ghost_free(&session->ghost);
    run_free(run);
    session->run = NULL;
}

void session_free(Session *session)
{
    run_free(session->run);
    ghost_free(&session->ghost);
    rival_free(&session->rivals.flight);
    free(session->report);
}
