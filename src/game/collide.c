#include "game/collide.h"

#include "game/bullet.h"
#include "game/enemy.h"
#include "game/pickup.h"
#include "game/players.h"
#include "game/ship.h"
#include "game/torpedo.h"
#include "game/torpedo_flight.h"

/* A torpedo is tested along all of its last move, so that it cannot jump over a
 * thin target, and it hits the first enemy that was in its way. */
static void collide_torpedo(Game *game, Sprite *torpedo)
{
    const Torpedo *state = torpedo_of(game, torpedo);
    Vec move = torpedo->age > 0 ? torpedo->vel : (Vec){0, 0};
    Vec from = vec_sub(torpedo_centre(game, torpedo), move);
    Vec middle = vec_add(from, vec_scale(move, FIXED_ONE / 2));
    Vec reach = {int_abs(move.x) / 2 + torpedo_reach(game, torpedo),
                 int_abs(move.y) / 2 + torpedo_def(game)->radius};
    const Sprite *pierced = engine_resolve(&game->engine, state->victim);
    Sprite *first = NULL;
    Vec first_at = {0, 0};

    if (!game_spend_work(game, magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]) / 8)) {
        return;
    }
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        Vec box = enemy_def(game, enemy)->hit_box;
        if (int_abs(enemy->pos.x - middle.x) > reach.x + box.x / 2 ||
            int_abs(enemy->pos.y - middle.y) > reach.y + box.y / 2 || enemy == pierced ||
            enemy_def(game, enemy)->body == BODY_SCENERY) {
            continue;
        }
        Vec at = box_nearest(enemy->pos, box, from);
        if (field_holds(at, 0) &&
            (!first || !vec_within(first_at, from, vec_length(vec_sub(at, from)) + 1))) {
            first = enemy;
            first_at = at;
        }
    }
    if (first) {
        torpedo_hit(game, torpedo, first, first_at);
    }
}

static bool is_hit(const Game *game, const Sprite *ship)
{
    const ShipDef *def = ship_def(game);

    FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
        if (bullet_touches(game, bullet, ship->pos, def->radius)) {
            return true;
        }
    }
    /* Only the middle of an enemy's hit box harms the ship. */
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        Vec body = vec_scale(enemy_def(game, enemy)->hit_box, def->ram);
        if (enemy_rams(enemy_def(game, enemy)) &&
            vec_within(box_nearest(enemy->pos, body, ship->pos), ship->pos, def->radius)) {
            return true;
        }
    }
    return false;
}

static void collide_player(Game *game, int player)
{
    const Sprite *ship = ship_of(game, player);

    FOR_EACH_TORPEDO (torpedo, game, player) {
        const Torpedo *state = torpedo_of(game, torpedo);
        if (!state->follower && state->held == 0 && state->state <= TORPEDO_LODGING) {
            collide_torpedo(game, torpedo);
        }
    }
    if (!ship) {
        return;
    }
    FOR_EACH_SPRITE (pickup, &game->engine, MAGAZINE_PICKUPS) {
        if (vec_within(pickup->pos, ship->pos, pickup_def(game, pickup)->radius)) {
            pickup_collect(game, pickup, player);
        }
    }
    if (is_hit(game, ship)) {
        ship_strike(game, player);
    }
}

void collide_all(Game *game)
{
    for (int player = 0; player < game->play.setup.players; player++) {
        collide_player(game, player);
    }
}
