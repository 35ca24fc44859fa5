#include "game/damage.h"

#include "game/actor.h"
#include "game/bullet.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/pattern.h"
#include "game/pickup.h"
#include "game/players.h"
#include "game/score.h"
#include "game/warp.h"

static void enemy_die(Game *game, Sprite *self, bool close)
{
    const EnemyDef *def = enemy_def(game, self);
    const Enemy *enemy = enemy_of(game, self);

    enemy_explode(game, self);
    score_kill(game, def, self->pos, close);
    if (close) {
        effect_play(game, warp_def(game)->charged, self->pos);
        warp_charge(game, def->charge);
    }
    game->play.hit_stop = int_max(game->play.hit_stop, def->hit_stop);
    pickup_spawn(game, ENTRY_AT(game->defs->pickups, enemy->drop), self->pos);
    if (def->on_death) {
        pattern_fire(game, def->on_death, (Muzzle){.at = self->pos, .side = enemy->flight.side});
    }
    if (game->report.kill_count < REPORTED_KILLS) {
        game->report.kills[game->report.kill_count++] = enemy->def;
    }
}

void enemy_hurt(Game *game, Sprite *enemy, int damage, int player, bool charges)
{
    Enemy *state = enemy_of(game, enemy);
    const Sprite *ship = ship_of(game, player);
    bool close = charges && ship && enemy_within(game, enemy, ship->pos, warp_def(game)->close);

    state->health -= damage;
    state->hit_at = game->engine.tick;
    if (state->health <= 0) {
        enemy_die(game, enemy, close);
        return;
    }
    score_hit(game);
    if (close) {
        warp_charge(game, warp_def(game)->hit_charge);
    }
}

int clear_field(Game *game)
{
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        if (enemy_is_target(enemy_def(game, enemy))) {
            enemy_explode(game, enemy);
        }
    }
    emitters_end(game);
    return bullets_clear(game, FIELD_MIDDLE, FIXED(FIELD_REACH));
}
