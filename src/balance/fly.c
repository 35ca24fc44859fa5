#include "balance/fly.h"

#include <stdlib.h>

#include "game/enemy.h"
#include "game/game.h"
#include "game/players.h"
#include "game/warp.h"

typedef struct {
    const Trial *trial;
    Sums sums;
    Game game;
    Autopilot autopilot;
    PlayState before; /* As the tick began. */
    const StepSums *last_step;
    int64_t score_before_stage;
    int lull_ticks;
} TrialRun;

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

static void note_habits(Sums *sums, const Game *game, Input input)
{
    const Sprite *ship = ship_of(game, 0);
    Fixed nearest = INT32_MAX;

    sums->of[SUM_TOP_WARP_TICKS] += warp_is_at_top(game);
    if (!ship || !is_fighting(game)) {
        return;
    }
    sums->of[SUM_FIGHTING_TICKS]++;
    sums->of[SUM_FOCUSED_TICKS] += (input.buttons & BUTTON_FOCUS) != 0;
    if (game->engine.tick % 16 != 0) {
        return;
    }
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        nearest = enemy_is_vulnerable(game, enemy)
                      ? int_min(nearest, vec_length(vec_sub(enemy->pos, ship->pos)))
                      : nearest;
    }
    sums->of[SUM_RANGE] += nearest < INT32_MAX ? fixed_whole(nearest) : 0;
    sums->of[SUM_RANGE_LOOKS] += nearest < INT32_MAX;
}

static void take_census(Census *census, const Game *game)
{
    int enemies = 0;

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        enemies += enemy_is_target(enemy_def(game, enemy)) && field_holds(enemy->pos, 0);
    }
    histogram_add(&census->enemies, enemies);
    histogram_add(&census->bullets, magazine_count(&game->engine.magazines[MAGAZINE_BULLETS]));
}

static void note_player(TrialRun *run, int player, int stage, StepSums *step)
{
    const Game *game = &run->game;
    const Player *before = &run->before.players[player];
    bool hit = before->grace == 0 && game->play.players[player].grace > 0;

    run->sums.of[SUM_HITS] += hit;
    step->hits += hit;
    if (before->grace > 0 && game->play.players[player].respawn > before->respawn) {
        step->deaths++;
        sums_add_death(&run->sums, (Death){game->play.setup.seed, game->engine.tick, stage,
                                           run->before.director.step,
                                           game->engine.sprites[before->ship.channel].pos});
    }
}

static void note_progress(TrialRun *run, StageSums *stage)
{
    const PlayState *play = &run->game.play;
    int32_t tick = run->game.engine.tick - 1;
    SecondSums *second =
        sums_second(&run->sums, (int)((int64_t)tick * FIXED_ONE / run->game.defs->tick_rate));

    second->points += play->score - run->before.score;
    second->warp += play->warp;
    second->ticks++;
    if (play->director.act == ACT_RESULTS && run->before.director.act != ACT_RESULTS) {
        stage->clears++;
        stage->ticks += play->director.stage_ticks;
        stage->score += play->score - run->score_before_stage;
        run->score_before_stage = play->score;
    }
}

static void fly_tick(TrialRun *run)
{
    Game *game = &run->game;
    PlayState *play = &game->play;
    Sums *sums = &run->sums;
    int stage = play->director.stage % sums->stage_count;
    StepSums *step = &sums->stages[stage].steps[play->director.step];
    bool fighting = is_fighting(game);
    Input inputs[PLAYER_MAX] = {{.buttons = BUTTON_FIRE}, {.buttons = BUTTON_FIRE}};

    run->before = *play;
    autopilot_fly(&run->autopilot, game, inputs);
    game_tick(game, inputs);
    play->lives = run->trial->endless_lives ? LIVES_MAX : play->lives;

    note_habits(sums, game, inputs[0]);
    note_progress(run, &sums->stages[stage]);
    for (int player = 0; player < play->setup.players; player++) {
        note_player(run, player, stage, step);
    }
    step->medals += play->run_tally.medals - run->before.run_tally.medals;
    step->ticks += fighting;
    step->visits += step != run->last_step;
    run->last_step = step;
    run->lull_ticks = is_lull(game) ? run->lull_ticks + 1 : 0;
    step->lull_ticks = int_max(step->lull_ticks, run->lull_ticks);
    if (run->trial->census && fighting) {
        take_census(sums_census(sums, step), game);
    }
}

static bool is_past_span(const Game *game, Span span, const Director *start)
{
    const Director *now = &game->play.director;

    return (span != SPAN_RUN && now->stage != start->stage) ||
           (span == SPAN_WAVE && (now->step != start->step || !is_fighting(game)));
}

static void note_end(Sums *sums, const Game *game, bool past_span)
{
    const PlayState *play = &game->play;
    /* The last fight is an extra, so a run that reaches it has cleared its mode, won or lost. */
    bool reached_last_fight = is_last_fight(game) && play->setup.stage < play->director.stage;
    bool cleared = play->result == RESULT_CLEARED || past_span || reached_last_fight;

    sums->of[SUM_CLEARS] = cleared;
    sums->of[SUM_LOSSES] = play->result == RESULT_GAME_OVER;
    sums->of[SUM_SCORE] = play->score;
    sums->of[SUM_TICKS] = game->engine.tick;
    sums->of[SUM_DROPS] = play->run_tally.drops;
    sums->of[SUM_MEDALS] = play->run_tally.medals;
    sums->of[SUM_RECALLS] = play->run_tally.recalls;
    sums->of[SUM_OVERDRIVES] = play->run_tally.overdrives;
    sums_add_outcome(sums, (Outcome){play->setup.seed, (Result)play->result, cleared,
                                     play->director.stage + 1, game->engine.tick,
                                     play->run_tally.deaths, play->score});
}

static Sums fly_seed(const Trial *trial, const Testbed *testbed, uint32_t seed)
{
    TrialRun *run = memory_new(1, sizeof(TrialRun));
    const Game *game = &run->game;

    run->trial = trial;
    run->sums = sums_new(&trial->mode);
    trial_start_game(&run->game, trial, seed);
    autopilot_start(&run->autopilot, trial->pilot, seed);
    run->autopilot.style = trial->style;
    const Director start = game->play.director;

    while (game->play.result == RESULT_PLAYING && !is_past_span(game, testbed->span, &start) &&
           game->engine.tick < testbed_tick_limit(testbed)) {
        fly_tick(run);
    }
    note_end(&run->sums, game, is_past_span(game, testbed->span, &start));
    Sums sums = run->sums;

    free(run);
    return sums;
}

enum { BATCH_RUNS = 512 };

/* Runs are numbered by trial, then by seed. */
typedef struct {
    const Testbed *testbed;
    const Trial *trials;
    int first;
    Sums sums[BATCH_RUNS];
} Batch;

static void fly_run(void *context, int number)
{
    Batch *batch = context;
    const Testbed *testbed = batch->testbed;
    int run = batch->first + number;

    batch->sums[number] = fly_seed(&batch->trials[run / testbed->seeds], testbed,
                                   testbed->setup.seed + (uint32_t)(run % testbed->seeds));
}

void trials_fly(Trial *trials, int count, const Testbed *testbed)
{
    const JobRunner *runner = &testbed->runner;
    Batch *batch = memory_new(1, sizeof(Batch));
    int total = count * testbed->seeds;

    for (int i = 0; i < count; i++) {
        trial_make_data(&trials[i], testbed);
        trials[i].sums = sums_new(&trials[i].mode);
    }
    batch->testbed = testbed;
    batch->trials = trials;
    runner->expect(runner->self, total);
    for (; batch->first < total; batch->first += BATCH_RUNS) {
        int runs = int_min(total - batch->first, BATCH_RUNS);

        runner->run(runner->self, fly_run, batch, runs);
        for (int i = 0; i < runs; i++) {
            sums_merge(&trials[(batch->first + i) / testbed->seeds].sums, &batch->sums[i]);
            arena_free(&batch->sums[i].arena);
        }
    }
    free(batch);
}
