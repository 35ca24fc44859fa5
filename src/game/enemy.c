#include "game/enemy.h"

#include "game/actor.h"
#include "game/effect.h"
#include "game/flight.h"

static void spawn_parts(Game *game, const Sprite *parent)
{
    const EnemyDef *def = enemy_def(game, parent);
    int32_t side = enemy_of(game, parent)->flight.side;

    for (int i = 0; i < def->parts.count; i++) {
        const PartDef *part = &def->parts.items[i];
        for (int n = 0; n < part->count; n++) {
            Angle orbit = part->trail > 0 ? 0 : n * ANGLE_TURN / part->count;
            Vec socket = part_socket(part, orbit, side);
            const Sprite *sprite =
                enemy_spawn(game, part->enemy, vec_add(parent->pos, socket), side, NULL);
            if (!sprite) {
                return;
            }
            enemy_of(game, sprite)->parent = parent->ref;
            enemy_of(game, sprite)->owner = parent->ref;
            enemy_of(game, sprite)->part = i;
            enemy_of(game, sprite)->orbit = orbit;
        }
    }
}

Sprite *enemy_spawn(Game *game, const EnemyDef *def, Vec at, int32_t side, const PathDef *path)
{
    const Defs *defs = game->defs;
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_ENEMIES, KIND_ENEMY,
                                  field_clamp(at, FIXED(FIELD_REACH)));

    if (sprite) {
        int32_t health = int_max(fixed_mul(def->health, game_difficulty(game)->health), 1);
        *enemy_of(game, sprite) = (Enemy){
            .def = INDEX_OF(defs->enemies, def),
            .drop = INDEX_OF(defs->pickups, def->drop),
            .health = health,
            .full_health = health,
            .flight = flight_start(defs, path ? path : def->path, side),
            .hit_at = -HIT_FLASH_TICKS - 1,
            .guarded_until = def->parts.count > 0 ? game->engine.tick + 1 : -1,
        };
        if (def->script.entry) {
            actor_for_enemy(game, def->script.entry, sprite);
        }
        spawn_parts(game, sprite);
    }
    return sprite;
}

bool enemy_is_shielded(const Game *game, const Sprite *sprite)
{
    const Enemy *enemy = enemy_of(game, sprite);
    const LegDef *leg = flight_leg(game->defs, &enemy->flight);

    return enemy->shielded || (leg && leg->shielded) ||
           (enemy_def(game, sprite)->guarded && enemy->guarded_until >= game->engine.tick);
}

bool enemy_is_grounded(const Game *game, const Sprite *sprite)
{
    const Sprite *parent = engine_resolve(&game->engine, enemy_of(game, sprite)->parent);

    return parent ? enemy_is_grounded(game, parent) : enemy_def(game, sprite)->ground;
}

bool enemy_is_vulnerable(const Game *game, const Sprite *enemy)
{
    return enemy_is_target(enemy_def(game, enemy)) &&
           field_holds(
               box_nearest(enemy->pos, enemy_def(game, enemy)->hit_box, field_clamp(enemy->pos, 0)),
               0) &&
           !enemy_is_shielded(game, enemy);
}

bool enemy_within(const Game *game, const Sprite *enemy, Vec point, Fixed distance)
{
    return vec_within(box_nearest(enemy->pos, enemy_def(game, enemy)->hit_box, point), point,
                      distance);
}

void enemy_explode(Game *game, Sprite *enemy)
{
    effect_wreck(game, enemy_def(game, enemy), enemy->pos);
    engine_retire(enemy);
}

void enemies_hold_guards(Game *game)
{
    FOR_EACH_SPRITE (sprite, &game->engine, MAGAZINE_ENEMIES) {
        Enemy *enemy = enemy_of(game, sprite);
        enemy->guarded_until += enemy->guarded_until >= game->engine.tick;
    }
}

Sprite *enemy_nearest(Game *game, Vec point, Fixed range, const Sprite *const *skipped, int count)
{
    Sprite *nearest = NULL;

    if (!game_spend_work(game, magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]))) {
        return NULL;
    }
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        bool wanted = vec_within(point, enemy->pos, range) && enemy_is_vulnerable(game, enemy);
        for (int i = 0; wanted && i < count; i++) {
            wanted = enemy != skipped[i];
        }
        if (wanted) {
            nearest = enemy;
            range = vec_length(vec_sub(enemy->pos, point));
        }
    }
    return nearest;
}
