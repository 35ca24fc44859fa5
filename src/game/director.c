#include "game/director.h"

#include <string.h>

#include "game/boss.h"
#include "game/choice.h"
#include "game/damage.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/radio.h"
#include "game/score.h"
#include "game/stage.h"
#include "game/wave.h"
#include "game/wreck.h"

static void begin(Game *game, Act act, int32_t step)
{
    Director *director = &game->play.director;

    director->act = (int32_t)act;
    director->step = step;
    director->step_ticks = 0;
    director->idle_ticks = 0;
    director->clock = 0;
    director->boss = (SpriteRef){0};
    memset(director->spawned, 0, sizeof director->spawned);
    if (is_fighting(game)) {
        radio_call(game, step);
    }
}

static void begin_stage(Game *game, int32_t number, int32_t step)
{
    game->play.director = (Director){.stage = number, .waves_flown = step};
    game->play.stage_tally = (Tally){0};
    game->scenery.scroll = 0;
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        engine_retire(enemy_is_target(enemy_def(game, enemy)) ? NULL : enemy);
    }

    const StageDef *stage = current_stage(game);
    if (stage->boss) {
        game->play.director.boss_at = stage->boss->at;
    }
    if (step >= stage->waves.count) {
        begin(game, ACT_BOSS, step);
    } else {
        begin(game, ACT_WAVES, step == 0 && game_mode(game)->shuffle > 0 ? wave_draw(game) : step);
    }
}

void director_start(Game *game)
{
    begin_stage(game, game->play.setup.stage, game->play.setup.step);
}

void director_end_run(Game *game, Result result)
{
    const PacingDef *pacing = &game->defs->pacing;

    game->play.result = (int32_t)result;
    if (result == RESULT_CLEARED) {
        clear_field(game);
    } else {
        effect_sound(game, pacing->game_over_sound, FIELD_MIDDLE);
    }
}

static void begin_results(Game *game)
{
    clear_field(game);
    score_stage(game);
    effect_sound(game, game->defs->pacing.clear_sound, FIELD_MIDDLE);
    begin(game, ACT_RESULTS, game->play.director.step);
}

static void after_wave(Game *game)
{
    Director *director = &game->play.director;
    const StageDef *stage = current_stage(game);
    int32_t shuffle = game_mode(game)->shuffle;

    if (++director->waves_flown < (shuffle > 0 ? shuffle : stage->waves.count)) {
        begin(game, ACT_WAVES, shuffle > 0 ? wave_draw(game) : director->step + 1);
    } else if (stage->boss) {
        effect_sound(game, game->defs->pacing.warning_sound, FIELD_MIDDLE);
        begin(game, ACT_WARNING, stage->waves.count);
    } else {
        begin_results(game);
    }
}

static void run_wave(Game *game, const WaveDef *wave)
{
    Director *director = &game->play.director;

    if (wave_think(game, wave)) {
        Fixed over = int_clamp(director->clock - FIXED(wave->ticks), 0, stage_tempo(game));

        after_wave(game);
        /* Carry the time over, so that there is no gap in what stands on the ground. */
        director->clock = current_stage(game)->ground_speed > 0 ? over : 0;
    }
}

static void run_phase(Game *game, const PhaseDef *phase)
{
    Director *director = &game->play.director;
    const StageDef *stage = current_stage(game);
    PhaseResult result = boss_think(game, phase);

    if (result == PHASE_ON) {
        return;
    }
    if (director->step + 1 < stage_step_count(stage)) {
        begin(game, ACT_BOSS, director->step + 1);
        return;
    }
    director->boss_escaped =
        result == PHASE_TIMED_OUT && game_has(game, REVISION_ESCAPED_BOSS_PAYS_NOTHING);
    if (result == PHASE_BEATEN) {
        radio_call(game, stage_step_count(stage));
    }
    if (stage->boss->death) {
        begin(game, result == PHASE_BEATEN ? ACT_DYING : ACT_ESCAPE, director->step);
    } else {
        begin_results(game);
    }
}

static void begin_jump(Game *game)
{
    effect_sound(game, game->defs->pacing.jump_sound, FIELD_MIDDLE);
    begin(game, ACT_JUMP, game->play.director.step);
}

static bool has_next_stage(const Game *game)
{
    const ModeDef *mode = game_mode(game);
    bool earned = game->play.continues_used == 0 && !setup_is_practice(game->play.setup);

    return mode->loop ||
           game->play.director.stage + 1 < (earned ? mode_stage_count(mode) : mode->stages.count);
}

/* Beating a boss earns a round, if there is a stage left to use it in. */
static void after_results(Game *game)
{
    if (game_mode(game)->offers.count > 0 && current_stage(game)->boss &&
        !game->play.director.boss_escaped && has_next_stage(game)) {
        choice_begin(game);
        begin(game, ACT_CHOICE, game->play.director.step);
    } else {
        begin_jump(game);
    }
}

static void after_jump(Game *game)
{
    if (has_next_stage(game)) {
        begin_stage(game, game->play.director.stage + 1, 0);
    } else {
        director_end_run(game, RESULT_CLEARED);
    }
}

static void run_act(Game *game)
{
    const PacingDef *pacing = &game->defs->pacing;
    const Director *director = &game->play.director;

    switch ((Act)director->act) {
    case ACT_WAVES:
        run_wave(game, current_wave(game));
        break;
    case ACT_WARNING:
        if (director->step_ticks >= pacing->warning) {
            begin(game, ACT_BOSS, director->step);
        }
        break;
    case ACT_BOSS:
        run_phase(game, current_phase(game));
        break;
    case ACT_DYING:
    case ACT_ESCAPE:
        clear_field(game); /* Scenery may still be firing. */
        if (director->step_ticks >= wreck_ticks(game)) {
            begin_results(game);
        }
        break;
    case ACT_RESULTS:
        if (director->step_ticks >= pacing->results) {
            after_results(game);
        }
        break;
    case ACT_CHOICE:
        if (choice_think(game)) {
            begin_jump(game);
        }
        break;
    case ACT_JUMP:
        if (director->step_ticks >= pacing->jump) {
            after_jump(game);
        }
        break;
    }
}

void director_think(Game *game)
{
    int32_t time_limit = game_mode(game)->time_limit;

    if (game->play.result != RESULT_PLAYING) {
        return;
    }
    game->play.director.stage_ticks++;
    game->play.director.step_ticks++;
    if (time_limit > 0 && game->engine.tick + 1 >= time_limit) {
        director_end_run(game, RESULT_CLEARED);
    } else if (game->defs->start.waves) {
        wreck_think(game);
        run_act(game);
    }
}
