#include "game/choice.h"

#include "game/effect.h"
#include "game/players.h"
#include "game/rounds.h"

enum { CARD_Y = 250, CARD_PITCH = 172, DOCK_Y = 470, DOCK_PITCH = 104, LINGER_TICKS = 45 };

static Vec centre_in_row(int index, int count, int pitch, int y)
{
    return vec_at(FIELD_WIDTH / 2 + (2 * index + 1 - count) * pitch / 2, y);
}

Vec choice_card_centre(const Game *game, int offer)
{
    return centre_in_row(offer, game->play.choice.offer_count, CARD_PITCH, CARD_Y);
}

Vec choice_dock_centre(const Game *game, int slot)
{
    int count = loadable_slots(game);

    return centre_in_row(slot, count, int_min(DOCK_PITCH, (FIELD_WIDTH - 20) / count), DOCK_Y);
}

const WarheadDef *choice_offer(const Game *game, int offer)
{
    return &game->defs->warheads.items[game->play.choice.offers[offer]];
}

const WarheadDef *choice_held(const Game *game, int player)
{
    const Chooser *chooser = &game->play.choice.choosers[player];

    return chooser->offer > 0 && !chooser->done ? choice_offer(game, chooser->offer - 1) : NULL;
}

Pick choice_best(const Game *game, int player, int only)
{
    Fixed best_gain = INT32_MIN;
    Pick best = {0, 0};

    for (int offer = 0; offer < game->play.choice.offer_count; offer++) {
        for (int slot = 0; slot < loadable_slots(game) && (only < 0 || offer == only); slot++) {
            Fixed gain = slot_power_with(game, player, slot, choice_offer(game, offer)) -
                         slot_power(game, player, slot);
            if (gain > best_gain) {
                best_gain = gain;
                best = (Pick){offer, slot};
            }
        }
    }
    return best;
}

void choice_begin(Game *game)
{
    const ModeDef *mode = game_mode(game);
    Choice *choice = &game->play.choice;
    int wanted = int_min(mode->offers.count, OFFER_COUNT);

    *choice = (Choice){0};
    /* Each of the mode's offers is taken with the chance that leaves exactly `wanted`. */
    for (int i = 0; i < mode->offers.count; i++) {
        if (random_between(&game->play.random, 1, mode->offers.count - i) <=
            wanted - choice->offer_count) {
            choice->offers[choice->offer_count++] =
                INDEX_OF(game->defs->warheads, mode->offers.items[i]);
        }
    }
}

static void load(Game *game, int player, Pick pick)
{
    slot_load(game, player, pick.slot, choice_offer(game, pick.offer));
    game->play.choice.choosers[player] = (Chooser){pick.offer + 1, pick.slot + 1, .done = true};
    effect_play(game, game->defs->choice.load, choice_dock_centre(game, pick.slot));
}

static bool is_over(Vec ship, Vec centre, int width, int height)
{
    return int_abs(ship.x - centre.x) <= FIXED(width) / 2 &&
           int_abs(ship.y - centre.y) <= FIXED(height) / 2;
}

static void follow_ship(Game *game, int player, Vec ship)
{
    Chooser *chooser = &game->play.choice.choosers[player];
    int dock = 0;

    for (int offer = 0; offer < game->play.choice.offer_count; offer++) {
        Vec card = choice_card_centre(game, offer);
        if (chooser->offer != offer + 1 && is_over(ship, card, CARD_WIDTH, CARD_HEIGHT)) {
            chooser->offer = offer + 1;
            effect_play(game, game->defs->choice.take, ship);
        }
    }
    for (int slot = 0; slot < loadable_slots(game) && chooser->offer > 0; slot++) {
        dock = is_over(ship, choice_dock_centre(game, slot), DOCK_WIDTH, DOCK_HEIGHT) ? slot + 1
                                                                                      : dock;
    }
    chooser->dock_ticks = dock > 0 && dock == chooser->dock ? chooser->dock_ticks + 1 : 0;
    chooser->dock = dock;
    if (chooser->dock_ticks >= game->defs->choice.dock_ticks) {
        load(game, player, (Pick){chooser->offer - 1, dock - 1});
    }
}

bool choice_think(Game *game)
{
    Choice *choice = &game->play.choice;
    bool time_up = game->play.director.step_ticks >= game->defs->choice.ticks;
    bool all_done = true;

    for (int player = 0; player < game->play.setup.players; player++) {
        const Sprite *ship = ship_of(game, player);
        if (!choice->choosers[player].done && time_up) {
            load(game, player, choice_best(game, player, choice->choosers[player].offer - 1));
        } else if (!choice->choosers[player].done && ship) {
            follow_ship(game, player, ship->pos);
        }
        all_done = all_done && choice->choosers[player].done;
    }
    choice->done_ticks += all_done;
    if (choice->done_ticks < LINGER_TICKS) {
        return false;
    }
    *choice = (Choice){0};
    return true;
}
