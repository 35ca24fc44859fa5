#include "trial.h"

#include <stdlib.h>

#include "game/enemy.h"
#include "game/stage.h"
#include "run/run.h"

/* The warning, the results and the jump are rests too. */
static bool is_lull(const Game *game)
{
    const WaveDef *wave = current_wave(game);

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        if (enemy_is_vulnerable(game, enemy)) {
            return false;
        }
    }
    return wave ? !wave->rest : current_phase(game) != NULL;
}

void trial_fly(Trial *trial, const Content *content, Setup setup, PilotKind pilot)
{
    Run *run = run_new(content, setup);
    Autopilot *autopilot = memory_new(1, sizeof(Autopilot));
    const PlayState *play = &run->game->play;
    int64_t score_before_stage = 0;
    int lull = 0;

    autopilot_start(autopilot, pilot, setup.seed);
    while (play->result == RESULT_PLAYING) {
        Director was = play->director;
        int stage = int_min(was.stage, TRIAL_STAGES - 1);
        int step = int_min(was.step, TRIAL_STEPS - 1);
        bool was_struck = play->players[0].grace > 0;
        int deaths_before = play->run_tally.deaths;
        Input inputs[PLAYER_MAX] = {{.buttons = BUTTON_FIRE}};

        autopilot_fly(autopilot, run->game, inputs);
        run_record(run, inputs);

        trial->deaths[stage][step] += play->run_tally.deaths - deaths_before;
        trial->hits += !was_struck && play->players[0].grace > 0;
        if (was.act == ACT_BOSS &&
            (play->director.act != ACT_BOSS || play->director.step != was.step)) {
            trial->phase_ends[stage][step]++;
            trial->phase_ticks[stage][step] += was.step_ticks;
        }
        if (play->director.act == ACT_RESULTS && was.act != ACT_RESULTS) {
            trial->stage_clears[stage]++;
            trial->stage_ticks[stage] += play->director.stage_ticks;
            trial->stage_score[stage] += play->score - score_before_stage;
            score_before_stage = play->score;
        }
        lull = is_lull(run->game) ? lull + 1 : 0;
        if (lull > trial->lull_ticks) {
            trial->lull_ticks = lull;
            trial->lull_wave = stage_step_name(current_stage(run->game), play->director.step);
        }
    }
    trial->runs++;
    trial->clears += play->result == RESULT_CLEARED;
    trial->score += play->score;
    trial->ticks += run_tick(run);
    free(autopilot);
    run_free(run);
}
