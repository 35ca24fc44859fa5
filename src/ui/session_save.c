#include "ui/session_save.h"

#include <stdlib.h>

#include "game/draw/goal.h"
#include "game/mission.h"
#include "game/stage.h"
#include "run/replay.h"
#include "ui/best_entry.h"
#include "ui/catalogue.h"
#include "ui/score_entry.h"

/* Keeps the run as the last replay, and as a score or a best if it is one. */
static void save_run(Session *session)
{
    Bytes replay = replay_encode(session->run);

    replay_folder_put(&session->profile->scoreboard.replays, LAST_REPLAY, replay);
    if (session->ranked && is_mission(session->run->game)) {
        mission_entry_save(session->run, replay, session_is_stock(session), session->profile,
                           &session->ui->problems);
    } else if (session->ranked) {
        score_entry_update(&session->score, session->run, replay, session->profile,
                           &session->random, &session->ui->problems);
    }
    free(replay.data);
}

static void save_progress(Session *session)
{
    profile_save_scoreboard(session->profile, &session->ui->problems);
    profile_save_settings(session->profile, &session->ui->problems);
}

void session_save_results(Session *session)
{
    save_run(session);
    save_progress(session);
}

/* True if a player is flying the stages in their order, and so making progress in them. */
static bool makes_progress(const Session *session)
{
    const ModeDef *mode = game_mode(session->run->game);

    return session->autopilot.kind == PILOT_NONE && !session->workbench && mode->kind == MODE_RUN &&
           mode->shuffle == 0;
}

static void note_phase(Session *session, const Director *before)
{
    const Game *game = session->run->game;
    const Strings *strings = ui_strings(session->ui);

    if (makes_progress(session) && !game->play.setup.invincible && game->play.setup.players == 1 &&
        phase_entry_note(session->run, before, session_is_stock(session),
                         &session->profile->scoreboard.bests) &&
        !session->ranked) {
        ui_notice(session->ui,
                  TR_WITH(strings, "notice.phase_best",
                          {"phase", step_title(strings, current_stage(game), before->step).text},
                          {"result", time_text(strings, game->defs, before->step_ticks + 1).text}));
    }
}

/* The disk is written only when there is nothing to dodge. The score is saved at each stage's
 * end too, so that a crash or a power cut loses at most one stage of it. */
static void step_begun(Session *session)
{
    const Game *game = session->run->game;
    const WaveDef *wave = current_wave(game);

    if (makes_progress(session)) {
        progress_note(&session->profile->scoreboard.progress, current_stage(game),
                      game->play.director.step);
    }
    if (game->play.director.act == ACT_JUMP) {
        save_run(session);
    }
    if (run_tick(session->run) > 1 && (!wave || wave->rest)) {
        save_progress(session);
    }
}

void session_save_as_due(Session *session, const PlayState *before)
{
    const PlayState *play = &session->run->game->play;

    note_phase(session, &before->director);
    if (run_tick(session->run) == 1 || play->director.act != before->director.act ||
        play->director.step != before->director.step) {
        step_begun(session);
    }
    if (before->result == RESULT_PLAYING && play->result != RESULT_PLAYING) {
        session_save_results(session);
    }
}
