/* The rules that a run is played by: its revision, mode, ship, difficulty and warp level. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "game/state.h"

/* True if the run is played with this fix to the rules. */
static inline bool game_has(const Game *game, Revision fix)
{
    return game->play.setup.revision >= (int32_t)fix;
}

/* Counts shots tried, and sprites tested against a torpedo or a blast. Returns false, and the
 * caller leaves the work undone, once a tick has had WORK_LIMIT. So no data can stall the game. */
static inline bool game_spend_work(Game *game, int32_t amount)
{
    game->play.work = int_min(game->play.work + amount, WORK_LIMIT + 1);
    return game->play.work <= WORK_LIMIT || !game_has(game, REVISION_WORK_LIMIT);
}

/* The ship that a run is flown with, or NULL if the data has no table of ships. */
static inline const ShipType *setup_ship_type(const Defs *defs, const Setup *setup)
{
    return setup->ship > 0 ? &defs->ships.items[setup->ship - 1] : defs->start.ship;
}

/* The pairs in a ship's magazine. `type` may be NULL. */
static inline int ship_pairs(const Defs *defs, const ShipType *type)
{
    return type && type->pairs > 0 ? type->pairs : defs->magazines.torpedoes / MAGAZINE_PAIR;
}

static inline const ShipType *game_ship_type(const Game *game)
{
    return setup_ship_type(game->defs, &game->play.setup);
}

/* These four give the ship's own section, or else the top-level one. */
static inline const ShipDef *ship_def(const Game *game)
{
    const ShipType *type = game_ship_type(game);

    return type ? &type->ship : &game->defs->ship;
}

static inline const TorpedoDef *torpedo_def(const Game *game)
{
    const ShipType *type = game_ship_type(game);

    return type ? &type->torpedo : &game->defs->torpedo;
}

static inline const RecallDef *recall_def(const Game *game)
{
    const ShipType *type = game_ship_type(game);

    return type ? &type->recall : &game->defs->recall;
}

static inline const WarpDef *warp_def(const Game *game)
{
    const ShipType *type = game_ship_type(game);

    return type ? &type->warp : &game->defs->warp;
}

static inline const ModeDef *game_mode(const Game *game)
{
    return &game->defs->modes.items[game->play.setup.mode];
}

static inline const DifficultyDef *game_difficulty(const Game *game)
{
    const Difficulties *all = &game->defs->difficulties;

    return (const DifficultyDef *[]){&all->easy, &all->normal,
                                     &all->hard}[game->play.setup.difficulty];
}

static inline const WarpLevelDef *warp_level(const Game *game)
{
    return &warp_def(game)->levels.items[game->play.warp - 1];
}

/* True if the run's difficulty is in the range that a gun or a spawn is for. */
static inline bool game_difficulty_within(const Game *game, int32_t from, int32_t until)
{
    return game->play.setup.difficulty >= from && game->play.setup.difficulty <= until;
}

#endif
