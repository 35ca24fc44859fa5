#include "game/warp.h"

#include "game/bullet.h"
#include "game/effect.h"
#include "game/score.h"

bool warp_can_climb(const Game *game)
{
    return game->play.warp < game->defs->warp.levels.count &&
           game->play.charge >= warp_level(game)->charge;
}

bool warp_can_drop(const Game *game)
{
    return game->play.warp > 1 || game->play.last_resort;
}

void warp_charge(Game *game, int32_t amount)
{
    bool was_ready = warp_can_climb(game);

    game->play.charge = int_min(game->play.charge + amount, warp_level(game)->charge);
    if (!was_ready && warp_can_climb(game)) {
        FOR_EACH_SPRITE (ship, &game->engine, MAGAZINE_SHIPS) {
            effect_play(game, game->defs->warp.ready, ship->pos);
        }
    }
}

void warp_climb(Game *game, Vec at)
{
    if (warp_can_climb(game)) {
        game->play.warp++;
        game->play.charge = 0;
        effect_play(game, game->defs->warp.climb, at);
    }
}

bool warp_drop(Game *game, Vec at)
{
    const WarpDef *def = &game->defs->warp;
    PlayState *play = &game->play;

    if (!warp_can_drop(game)) {
        return false;
    }
    effect_play(game, def->drop, at);
    score_add(
        game,
        (int64_t)bullets_clear(game, at, def->drop_radius) * game->defs->scoring.bullet_points, at);
    if (play->warp > 1) {
        play->warp--;
    } else {
        play->last_resort = false;
    }
    play->charge = 0;
    return true;
}

void warp_reset(Game *game)
{
    game->play.warp = 1;
    game->play.charge = 0;
    game->play.last_resort = true;
}
