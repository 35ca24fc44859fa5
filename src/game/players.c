#include "game/players.h"

Sprite *ship_of(const Game *game, int player)
{
    return engine_resolve(&game->engine, game->play.players[player].ship);
}

int player_of(const Game *game, const Sprite *ship)
{
    return ship == ship_of(game, 0) ? 0 : 1;
}

const Sprite *ship_nearest(const Game *game, Vec point)
{
    const Sprite *first = ship_of(game, 0);
    const Sprite *second = ship_of(game, 1);

    if (!first || !second) {
        return first ? first : second;
    }
    return vec_within(first->pos, point, vec_length(vec_sub(second->pos, point))) ? first : second;
}

Angle ship_bearing(const Game *game, Vec from)
{
    const Sprite *ship = ship_nearest(game, from);

    return ship ? angle_toward(from, ship->pos) : ANGLE_DOWN;
}
