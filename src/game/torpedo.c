#include "game/torpedo.h"

Sprite *torpedo_twin(const Game *game, const Sprite *sprite)
{
    return engine_resolve(&game->engine, torpedo_of(game, sprite)->twin);
}

const WarheadDef *torpedo_warhead(const Game *game, const Sprite *sprite)
{
    return &game->defs->warheads.items[torpedo_of(game, sprite)->warhead];
}

Fixed torpedo_speed(const Game *game, const Sprite *sprite)
{
    return fixed_mul(torpedo_def(game)->speed, torpedo_warhead(game, sprite)->speed);
}

Vec torpedo_centre(const Game *game, const Sprite *torpedo)
{
    const Sprite *twin = torpedo_twin(game, torpedo);

    return twin ? vec_lerp(torpedo->pos, twin->pos, FIXED_ONE / 2) : torpedo->pos;
}

Fixed torpedo_reach(const Game *game, const Sprite *torpedo)
{
    const TorpedoDef *def = torpedo_def(game);
    Fixed between = torpedo_twin(game, torpedo) ? def->spacing : 0;

    return def->radius + (between + torpedo_of(game, torpedo)->widened) / 2;
}

bool torpedo_is_ripe(const Game *game, const Sprite *sprite)
{
    const Torpedo *torpedo = torpedo_of(game, sprite);

    return torpedo->state == TORPEDO_LODGED && torpedo->timer >= recall_def(game)->ripen;
}

void torpedo_retire(Game *game, Sprite *self)
{
    engine_retire(torpedo_twin(game, self));
    engine_retire(self);
}
