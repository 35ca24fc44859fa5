#include "trial.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/enemy.h"
#include "game/players.h"
#include "game/stage.h"
#include "game/warp.h"
#include "run/run.h"

enum { THREADS = 4 };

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

static void note_habits(Trial *trial, const Game *game, Input input)
{
    const Sprite *ship = ship_of(game, 0);
    Fixed nearest = INT32_MAX;

    trial->top_warp_ticks += warp_is_at_top(game);
    if (!ship || !is_fighting(game)) {
        return;
    }
    trial->fighting_ticks++;
    trial->focused_ticks += (input.buttons & BUTTON_FOCUS) != 0;
    if (game->engine.tick % 16 != 0) {
        return;
    }
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        nearest = enemy_is_vulnerable(game, enemy)
                      ? int_min(nearest, vec_length(vec_sub(enemy->pos, ship->pos)))
                      : nearest;
    }
    trial->range += nearest < INT32_MAX ? fixed_whole(nearest) : 0;
    trial->range_ticks += nearest < INT32_MAX;
}

static void fly_once(Trial *trial, const Content *content, Setup setup)
{
    Run *run = run_new(content, setup);
    Autopilot *autopilot = memory_new(1, sizeof(Autopilot));
    const PlayState *play = &run->game->play;
    int64_t score_before_stage = 0;
    int lull = 0;

    autopilot_start(autopilot, trial->pilot, setup.seed);
    autopilot->style = trial->style;
    while (play->result == RESULT_PLAYING) {
        Director was = play->director;
        int stage = int_min(was.stage, TRIAL_STAGES - 1);
        int step = int_min(was.step, TRIAL_STEPS - 1);
        bool was_struck = play->players[0].grace > 0;
        int deaths_before = play->run_tally.deaths;
        Input inputs[PLAYER_MAX] = {{.buttons = BUTTON_FIRE}};

        autopilot_fly(autopilot, run->game, inputs);
        run_record(run, inputs);
        note_habits(trial, run->game, inputs[0]);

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
    trial->medals += play->run_tally.medals;
    trial->recalls += play->run_tally.recalls;
    trial->overdrives += play->run_tally.overdrives;
    trial->clears += play->result == RESULT_CLEARED;
    trial->score += play->score;
    trial->ticks += run_tick(run);
    free(autopilot);
    run_free(run);
}

void trial_prepare(Trial *trial, const Course *course, PilotKind pilot)
{
    *trial = (Trial){.setup = course->setup, .pilot = pilot, .style = pilot_style(pilot)};
}

static void fly_every_seed(Trial *trial, const Course *course)
{
    Content content = *course->content;
    Setup setup = trial->setup;
    ModeDef mode = content.defs.modes.items[setup.mode];

    mode.offers.count = trial->no_offers ? 0 : mode.offers.count;
    content.defs.modes.items = &mode;
    content.defs.modes.count = 1;
    content.defs.magazines.torpedoes /= trial->half_pairs ? 2 : 1;
    setup.mode = 0;
    for (setup.seed = 1; setup.seed <= (uint32_t)course->seeds; setup.seed++) {
        fly_once(trial, &content, setup);
    }
}

typedef struct {
    const Course *course;
    Trial *trials;
    int count;
    atomic_int next;
} Queue;

static void *work_through(void *data)
{
    Queue *queue = data;

    for (int i; (i = atomic_fetch_add(&queue->next, 1)) < queue->count;) {
        fly_every_seed(&queue->trials[i], queue->course);
    }
    return NULL;
}

void trials_fly(Trial *trials, int count, const Course *course)
{
    Queue queue = {course, trials, count};
    pthread_t threads[THREADS - 1];
    int started = 0;

    while (started < COUNT_OF(threads) &&
           pthread_create(&threads[started], NULL, work_through, &queue) == 0) {
        started++;
    }
    work_through(&queue);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}

int judge(const char *target, double figure, bool met)
{
    printf("%-6s %6.2f  %s\n", met ? "met" : "MISSED", figure, target);
    fflush(stdout);
    return !met;
}
