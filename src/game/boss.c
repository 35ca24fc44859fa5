#include "game/boss.h"

#include "game/damage.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/homing.h"
#include "game/score.h"
#include "game/stage.h"
#include "game/wreck.h"

static void arrive(Game *game, const PhaseDef *phase)
{
    Director *director = &game->play.director;
    const Sprite *boss = enemy_spawn(game, phase->enemy, director->boss_at, 1, NULL);

    director->step_ticks = 0;
    if (boss) {
        director->boss = boss->ref;
        wreck_remember(game, boss);
        effect_sound(game, phase->title[0] ? game->defs->pacing.phase_sound : 0, FIELD_MIDDLE);
    }
}

/* The bullets turn to points, and so does the time that is left. */
static void pay_for_phase(Game *game, const PhaseDef *phase)
{
    const Defs *defs = game->defs;
    const Director *director = &game->play.director;
    int64_t seconds_left =
        int_max(phase->ticks - director->step_ticks, 0) / int_max(fixed_whole(defs->tick_rate), 1);

    if (current_stage(game)->boss->death) {
        FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
            medal_spawn(game, bullet->pos, bullet->ref.channel % game->play.setup.players);
        }
    }
    int64_t bullets = clear_field(game);
    score_add(game,
              bullets * defs->scoring.bullet_points + seconds_left * defs->scoring.second_points,
              vec_add(director->boss_at, vec_at(0, 60)));
}

/* It and its parts go with no explosion, as its wreck takes their place. */
static void slip_away(Game *game, SpriteRef boss)
{
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        bool own = enemy->ref.channel == boss.channel ||
                   enemy_of(game, enemy)->parent.channel == boss.channel;
        engine_retire(own ? enemy : NULL);
    }
}

PhaseResult boss_think(Game *game, const PhaseDef *phase)
{
    Director *director = &game->play.director;
    const StageDef *stage = current_stage(game);
    const Sprite *boss = engine_resolve(&game->engine, director->boss);

    if (director->boss.channel == CHANNEL_NONE) {
        arrive(game, phase);
        return PHASE_ON;
    }
    if (boss && director->step_ticks < phase->ticks) {
        director->boss_at = boss->pos;
        wreck_remember(game, boss);
        return PHASE_ON;
    }
    game->play.hit_stop = int_max(game->play.hit_stop, game->defs->pacing.phase_stop);
    if (stage->boss->death && director->step + 1 == stage_step_count(stage)) {
        slip_away(game, director->boss);
    }
    if (game->data[director->boss.channel].enemy.health <= 0) {
        pay_for_phase(game, phase);
        return PHASE_BEATEN;
    }
    clear_field(game);
    return PHASE_TIMED_OUT;
}
