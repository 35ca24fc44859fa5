/* Which stage, wave and boss phase a run is in. */
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include "game/rules.h"

/* A stage's steps are its waves and then its boss's phases. */
int stage_step_count(const StageDef *stage);
const char *stage_step_name(const StageDef *stage, int step);

/* True if the mode has a story, and flies the stages that it was written for once, in order. */
bool mode_tells_story(const ModeDef *mode);

/* A mode's stages, then its story's last fight. `number` counts from 0, and on through loops. */
int mode_stage_count(const ModeDef *mode);
const StageDef *mode_stage(const ModeDef *mode, int number);

const StageDef *current_stage(const Game *game);

static inline bool is_last_fight(const Game *game)
{
    return !game_mode(game)->loop && game->play.director.stage == game_mode(game)->stages.count;
}

/* A start past the first wave, or with its own rounds, warp level or lives, is practice. */
bool setup_is_practice(Setup setup);

/* The wave, or the boss phase, that is on. NULL during any other act. */
const WaveDef *current_wave(const Game *game);
const PhaseDef *current_phase(const Game *game);

/* True in waves and in a boss fight. The chain lapses and overdrive runs down only then. */
static inline bool is_fighting(const Game *game)
{
    return game->play.director.act == ACT_WAVES || game->play.director.act == ACT_BOSS;
}

/* The factor by which the mode's `ramp` has sped waves and bullets up. */
Fixed stage_speed_ramp(const Game *game);

/* How much of a wave's time passes in a tick. */
Fixed stage_tempo(const Game *game);

/* Once that has stopped rising, the factor by which guns fire more often, and more shots. */
Fixed stage_pressure(const Game *game);

#endif
