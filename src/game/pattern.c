#include "game/pattern.h"

#include "game/bullet.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/players.h"
#include "game/stage.h"

/* The difficulty thins or thickens fans and rings. A fan changes by twos, since
 * an odd one hits a ship that stands still and an even one misses it. */
static int shots_in(const Game *game, const PatternDef *pattern)
{
    if (!pattern->bullet || pattern->bullet->beam || pattern->count == 1) {
        return pattern->count;
    }
    Fixed density = fixed_mul(game_difficulty(game)->density, stage_pressure(game));
    int change = fixed_mul(pattern->count, density - FIXED_ONE);
    if (pattern->spread < ANGLE_TURN) {
        change = (change + (change > 0 ? 1 : -1)) / 2 * 2;
    }
    return int_max(pattern->count + change, 2 - pattern->count % 2);
}

static Angle shot_angle(const PatternDef *pattern, int shot, int shots)
{
    if (pattern->spread >= ANGLE_TURN) {
        return (Angle)((int64_t)shot * ANGLE_TURN / shots);
    }
    return shots > 1
               ? (Angle)((int64_t)pattern->spread * (2 * shot - (shots - 1)) / (2 * (shots - 1)))
               : 0;
}

bool pattern_is_too_close(const Game *game, const PatternDef *pattern, Vec from)
{
    const Sprite *ship = ship_nearest(game, from);

    return pattern->bullet && ship && vec_within(ship->pos, from, ship_def(game)->sanctuary);
}

static bool may_fire(const Game *game, const PatternDef *pattern, Vec from)
{
    return game->play.result == RESULT_PLAYING && field_holds(from, 0) &&
           !pattern_is_too_close(game, pattern, from);
}

/* Returns false if the magazine is empty. */
static bool launch(Game *game, const PatternDef *pattern, Muzzle muzzle, Angle heading, Fixed speed)
{
    muzzle.at = vec_add(muzzle.at, vec_from_angle(heading, pattern->offset));
    if (pattern->bullet) {
        if (!pattern->bullet->beam && !may_fire(game, pattern, muzzle.at)) {
            return true; /* The offset has put this one too near, or off the field. */
        }
        Fixed factor =
            fixed_mul(game_difficulty(game)->bullet_speed, warp_level(game)->bullet_speed);
        muzzle.heading = heading;
        return bullet_spawn(game, pattern->bullet, muzzle,
                            fixed_mul(speed, fixed_mul(factor, stage_speed_ramp(game))));
    }
    const Sprite *sprite = enemy_spawn(game, pattern->enemy, muzzle.at, muzzle.side, NULL);
    if (sprite) { /* Its path starts from this course, unless it sets its own. */
        Enemy *enemy = &game->data[sprite->ref.channel].enemy;
        enemy->flight.heading = heading;
        enemy->flight.speed = speed;
        enemy->seen = true; /* If the offset put it outside, it is leaving, not arriving. */
    }
    return sprite != NULL;
}

void pattern_fire(Game *game, const PatternDef *pattern, Muzzle muzzle)
{
    if (!game_spend_work(game, 1) || !may_fire(game, pattern, muzzle.at)) {
        return;
    }
    Angle base = pattern->aim ? ship_bearing(game, muzzle.at) : muzzle.heading;
    Angle turned = angle_wrap(pattern->heading + (int64_t)pattern->spin * muzzle.volley);
    int shots = shots_in(game, pattern);

    effect_play(game, pattern->effect, muzzle.at);
    for (int shot = 0; shot < shots; shot++) {
        Angle jitter = pattern->jitter > 0 ? random_spread(&game->play.random, pattern->jitter) : 0;
        Angle heading =
            angle_wrap(base + (turned + shot_angle(pattern, shot, shots) + jitter) * muzzle.side);
        for (int layer = 0; layer < pattern->layers; layer++) {
            if (!game_spend_work(game, 1) ||
                !launch(game, pattern, muzzle, heading,
                        pattern->speed + layer * pattern->speed_step)) {
                return;
            }
        }
    }
}
