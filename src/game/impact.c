#include "game/impact.h"

#include "game/damage.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/torpedo.h"

enum { LONGEST_RANGE = 1000, ARC_LIMIT = 8 };

static int impact_damage(const Game *game, const Sprite *torpedo, int damage)
{
    const Torpedo *state = torpedo_of(game, torpedo);
    int64_t ticks = state->state <= TORPEDO_LODGING ? torpedo->age : state->flown;
    int64_t flown = ticks * torpedo_speed(game, torpedo) / FIXED_ONE;
    int64_t gain = torpedo_warhead(game, torpedo)->range_gain *
                   (flown < LONGEST_RANGE ? flown : LONGEST_RANGE) / 100;
    int64_t factor = (FIXED_ONE + state->bonus) * (FIXED_ONE + gain) / FIXED_ONE;

    return int_max((int)((damage * factor + FIXED_ONE / 2) / FIXED_ONE), 1);
}

static void hurt(Game *game, const Sprite *torpedo, Sprite *enemy, int damage)
{
    enemy_hurt(game, enemy, impact_damage(game, torpedo, damage), torpedo_player(torpedo),
               torpedo_of(game, torpedo)->state == TORPEDO_FLYING);
}

/* Only the first `count` enemies: any later ones are what a victim has just split into. */
static void blast_oldest(Game *game, const Sprite *torpedo, const Sprite *spared, Vec at,
                         Fixed radius, int damage, int count)
{
    int place = 0;

    if (radius == 0 || !game_spend_work(game, count)) {
        return;
    }
    for (Sprite *other;
         (other = engine_next(&game->engine, MAGAZINE_ENEMIES, &place)) && place <= count;) {
        if (other != spared && enemy_is_vulnerable(game, other) &&
            enemy_within(game, other, at, radius)) {
            hurt(game, torpedo, other, damage);
        }
    }
}

void impact_blast(Game *game, const Sprite *torpedo, const Sprite *spared, Vec at, Fixed radius,
                  int damage)
{
    blast_oldest(game, torpedo, spared, at, radius, damage,
                 magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]));
}

/* Jumps from enemy to enemy, each time to the nearest that it has not struck. */
static void arc(Game *game, const Sprite *torpedo, const Sprite *first, Vec from, int damage)
{
    const WarheadDef *round = torpedo_warhead(game, torpedo);
    const Sprite *struck[ARC_LIMIT + 1] = {first};

    for (int count = 1; count <= int_min(round->arcs, ARC_LIMIT) && round->arc > 0; count++) {
        Sprite *next = enemy_nearest(game, from, round->arc, struck, count);
        if (!next) {
            return;
        }
        effect_bolt(game, from, next->pos, round->colour);
        struck[count] = next;
        from = next->pos;
        hurt(game, torpedo, next, damage);
    }
}

void impact_strike(Game *game, const Sprite *torpedo, Sprite *enemy, Vec at, int damage)
{
    int count = magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]);

    hurt(game, torpedo, enemy, damage);
    blast_oldest(game, torpedo, enemy, at, torpedo_warhead(game, torpedo)->burst, damage, count);
    arc(game, torpedo, enemy, at, damage);
}
