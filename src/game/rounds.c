#include "game/rounds.h"

/* NULL for a plain slot. */
static const WarheadDef *own_round(const Game *game, int player, int slot)
{
    return slot < SLOT_LIMIT
               ? ENTRY_AT(game->defs->warheads, game->play.builds[player].rounds[slot] - 1)
               : NULL;
}

const WarheadDef *slot_round(const Game *game, int player, int slot)
{
    const WarheadDef *round = own_round(game, player, slot);

    return round ? round : &game->defs->warheads.items[game->play.players[player].warhead];
}

Fixed round_power_at(const Game *game, const WarheadDef *round, int slot)
{
    int last_slot = loadable_slots(game) - 1;
    int last = round->power.count - 1;

    if (last < 0) {
        return FIXED_ONE;
    }
    Fixed place = fixed_ratio(slot * last, int_max(last_slot, 1));
    int below = fixed_whole(place);

    return fixed_lerp(round->power.items[below], round->power.items[int_min(below + 1, last)],
                      place % FIXED_ONE);
}

static Fixed power_of(const Game *game, const WarheadDef *round, int slot, int marks)
{
    Fixed power =
        fixed_mul(torpedo_def(game)->power, round ? round_power_at(game, round, slot) : FIXED_ONE);

    return fixed_mul(power, FIXED_ONE + game->defs->choice.mark_gain * int_min(marks, MARK_LIMIT));
}

Fixed slot_power(const Game *game, int player, int slot)
{
    return power_of(game, own_round(game, player, slot), slot,
                    slot < SLOT_LIMIT ? game->play.builds[player].marks[slot] : 0);
}

Fixed slot_power_with(const Game *game, int player, int slot, const WarheadDef *round)
{
    return power_of(game, round, slot, game->play.builds[player].marks[slot] + 1);
}

void slot_load(Game *game, int player, int slot, const WarheadDef *round)
{
    Build *build = &game->play.builds[player];

    build->rounds[slot] = INDEX_OF(game->defs->warheads, round) + 1;
    build->marks[slot] = int_min(build->marks[slot] + 1, MARK_LIMIT);
}
