#include "pilot/sight.h"

#include "game/bullet.h"
#include "game/enemy.h"
#include "game/players.h"
#include "game/warp.h"

enum { ATTENTION = 230, EDGE = 16 };

static void add_threat(Sight *sight, Shape shape)
{
    if (sight->threat_count < SIGHT_THREATS) {
        sight->threats[sight->threat_count++] = shape;
    }
}

void sight_take(Sight *sight, const Game *game, int player)
{
    Vec eye = ship_of(game, player)->pos;

    sight->threat_count = 0;
    sight->target_count = 0;
    sight->has_pickup = false;
    sight->can_climb = warp_can_climb(game);
    sight->struck = game->play.players[player].grace > 0;

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        Vec half = vec_scale(enemy_def(game, enemy)->hit_box, FIXED_ONE / 2);
        if (field_holds(enemy->pos, int_max(half.x, half.y)) &&
            enemy_within(game, enemy, eye, FIXED(ATTENTION))) {
            add_threat(sight,
                       (Shape){enemy->pos, enemy->vel, vec_scale(half, game->defs->ship.ram)});
        }
        if (sight->target_count < SIGHT_TARGETS && enemy_is_vulnerable(game, enemy)) {
            sight->targets[sight->target_count++] = (Shape){enemy->pos, enemy->vel, half};
        }
    }
    FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
        const BulletDef *def = bullet_def(game, bullet);
        if (def->beam || (vec_within(bullet->pos, eye, FIXED(ATTENTION)) &&
                          field_holds(bullet->pos, FIXED(EDGE)))) {
            add_threat(sight, (Shape){bullet->pos,
                                      bullet->vel,
                                      {def->radius, def->radius},
                                      def->beam,
                                      bullet->heading,
                                      bullet_turn(game, bullet)});
        }
    }
    FOR_EACH_SPRITE (pickup, &game->engine, MAGAZINE_PICKUPS) {
        if (!sight->has_pickup) {
            sight->has_pickup = true;
            sight->pickup = pickup->pos;
        }
    }
}
