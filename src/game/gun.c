#include "game/gun.h"

#include "game/pattern.h"
#include "game/stage.h"

/* The number of the volley that is due at this age, or -1. A gun fires a burst
 * of volleys `gap` ticks apart, and starts another `every` ticks. */
static int32_t volley_due(const Game *game, const GunDef *gun, int32_t age)
{
    const PatternDef *pattern = gun->pattern;
    Fixed reload = fixed_ratio(game_difficulty(game)->reload, stage_pressure(game));
    int32_t every = int_max(fixed_mul(gun->every, reload), pattern->burst * pattern->gap);
    int32_t since = age - gun->first;
    int32_t burst = gun->every > 0 ? since / every : 0;
    int32_t within = since - burst * every;

    if (since < 0 || within % pattern->gap != 0 || within / pattern->gap >= pattern->burst) {
        return -1;
    }
    return (pattern->spin_reset ? 0 : burst * pattern->burst) + within / pattern->gap;
}

void guns_think(Game *game, const Sprite *enemy, const EnemyDef *def, int32_t side)
{
    for (int i = 0; i < def->guns.count; i++) {
        const GunDef *gun = &def->guns.items[i];
        int32_t volley = game_difficulty_within(game, gun->from, gun->until)
                             ? volley_due(game, gun, enemy->age)
                             : -1;

        for (int barrel = 0; volley >= 0 && barrel < (gun->twin ? 2 : 1); barrel++) {
            int32_t facing = barrel == 0 ? side : -side;
            Vec at = vec_add(enemy->pos, offset_mirror(gun->at, facing));
            pattern_fire(game, gun->pattern,
                         (Muzzle){at, enemy->ref, facing,
                                  gun->forward ? enemy->heading : ANGLE_DOWN, volley});
        }
    }
}
