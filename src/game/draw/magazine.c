#include "game/draw/magazine.h"

#include "game/choice.h"
#include "game/players.h"
#include "game/recall.h"
#include "game/rounds.h"
#include "game/torpedo.h"
#include "game/warp.h"

enum { ICON_SPACING = 22, SOCKET_PITCH = 18, SOCKET_DROP = 11, EXTRA_DROP = 28 };

const Sprite *slot_pair(const Game *game, MagazineId magazine, int slot)
{
    const Magazine *mag = &game->engine.magazines[magazine];
    int channel = mag->first + slot * MAGAZINE_PAIR;

    for (int i = channel; i < channel + MAGAZINE_PAIR; i++) {
        if (magazine_is_busy(mag, i)) {
            return &game->engine.sprites[i];
        }
    }
    return NULL;
}

/* Slots alternate left and right, as their pairs do when they lodge. Overdrive's are behind. */
static Vec socket_at(const Frame *frame, int player, int slot, bool extra)
{
    const Game *game = view_game(frame);
    int rank = int_min(slot, SLOT_LIMIT - 1) / 2;
    Fixed out = ship_def(game)->look.size.x / 2 + FIXED(6 + rank * SOCKET_PITCH);
    Vec offset = {slot % 2 == 0 ? -out : out, FIXED(2 + rank * SOCKET_DROP + extra * EXTRA_DROP)};

    return vec_add(frame_position(frame, ship_of(game, player)), offset);
}

Vec draw_socket_of(const Frame *frame, const Sprite *pair)
{
    return socket_at(frame, torpedo_player(pair), torpedo_slot(view_game(frame), pair),
                     pair->magazine >= MAGAZINE_OVERDRIVE);
}

void draw_round_icon(DrawList *list, const WarheadDef *round, Vec at, Fixed scale, Fixed opacity)
{
    for (int side = -1; side <= 1; side += 2) {
        Vec offset = {side * ICON_SPACING * scale / 2, 0};
        draw_quad(list, look_as(&round->look, vec_add(at, offset), scale,
                                colour_fade(round->look.tint, opacity), 0));
    }
}

void draw_marks(DrawList *list, const ThemeDef *theme, Vec at, int marks, int pitch)
{
    for (int i = 0; i < marks; i++) {
        draw_quad(list, (Quad){.centre = vec_add(at, vec_at((2 * i + 1 - marks) * pitch / 2, 0)),
                               .size = vec_at(pitch * 3 / 5, pitch * 3 / 5),
                               .heading = ANGLE_TURN / 8,
                               .tint = colour_fade(theme->text, FIXED_ONE)});
    }
}

bool draw_lodged_pair(DrawList *list, const Game *game, const Sprite *pair, const WarheadDef *round,
                      Vec at, Fixed scale)
{
    const RecallDef *def = recall_def(game);
    bool ripe = torpedo_is_ripe(game, pair);
    Colour colour = ripe ? def->ripe_colour : round->colour;

    if (!ripe && torpedo_of(game, pair)->state != TORPEDO_LODGED) {
        return false;
    }
    Fixed growth =
        ripe ? FIXED_ONE / 2 : fixed_ratio(torpedo_of(game, pair)->timer, def->ripen) / 3;
    Quad core = look_as(&def->flare, at, fixed_mul(growth, scale), colour, 0);

    core.fluid = !ripe;
    draw_quad(list, core);
    draw_quad(list, look_as(&def->socket, at, scale, colour, 0));
    return true;
}

static void draw_socket(const Frame *frame, int player, int slot, bool extra)
{
    const Game *game = view_game(frame);
    const RecallDef *def = recall_def(game);
    const Sprite *pair = slot_pair(
        game, (MagazineId)((extra ? MAGAZINE_OVERDRIVE : MAGAZINE_TORPEDOES) + player), slot);
    const WarheadDef *round =
        choice_held(game, player) ? choice_held(game, player) : slot_round(game, player, slot);
    Vec at = socket_at(frame, player, slot, extra);

    if (!pair && (!extra || game->play.overdrive > 0)) {
        draw_round_icon(frame->list, round, at, FIXED_ONE * 2 / 5, FIXED_ONE);
    } else if (pair && !draw_lodged_pair(frame->list, game, pair, round, at, FIXED_ONE)) {
        draw_quad(frame->list, look_as(&def->socket, at, FIXED_ONE * 3 / 5,
                                       colour_fade(game->defs->theme.dim, FIXED_ONE * 2 / 3), 0));
    }
}

static void draw_pip(const Frame *frame, int player, int slot, int slots)
{
    enum { PITCH = 9, BELOW = 40 };
    const Game *game = view_game(frame);
    Colour colour = warp_can_climb(game) ? game->defs->theme.warp : game->defs->theme.accent;
    bool out = slot_pair(game, (MagazineId)(MAGAZINE_TORPEDOES + player), slot) != NULL;
    Vec offset = {FIXED((2 * slot + 1 - slots) * PITCH) / 2, FIXED(BELOW)};

    draw_quad(frame->list,
              (Quad){.centre = vec_add(frame_position(frame, ship_of(game, player)), offset),
                     .size = vec_at(PITCH - 3, 3),
                     .tint = colour_fade(colour, out ? FIXED_ONE / 5 : FIXED_ONE)});
}

/* A bar under the ship for the drive's charge. It brightens when full, and reddens when low. */
static void draw_charge_bar(const Frame *frame, int player)
{
    enum { WIDTH = 44, BELOW = 44 };
    const Game *game = view_game(frame);
    const ThemeDef *theme = &game->defs->theme;
    Vec at = vec_add(frame_position(frame, ship_of(game, player)), vec_at(0, BELOW));
    Colour colour = warp_is_low(game) ? theme->danger : theme->warp;
    Fixed width = WIDTH * warp_fullness(game);

    draw_quad(frame->list, (Quad){.centre = at,
                                  .size = vec_at(WIDTH + 2, 5),
                                  .tint = colour_fade(theme->shade, FIXED_ONE * 2 / 3)});
    draw_quad(frame->list,
              (Quad){.centre = at,
                     .size = {width, FIXED(3)},
                     .tint = colour_fade(warp_can_climb(game) ? theme->text : colour, FIXED_ONE),
                     .fluid = true});
}

void draw_magazine_at_ship(const Frame *frame, int player)
{
    const Game *game = view_game(frame);
    int slots = loadable_slots(game);

    for (int slot = 0; slot < slots; slot++) {
        if (recall_is_on(game)) {
            draw_socket(frame, player, slot, false);
            draw_socket(frame, player, slot, true);
        } else {
            draw_pip(frame, player, slot, slots);
        }
    }
    if (recall_is_on(game)) {
        draw_charge_bar(frame, player);
    }
}

bool multiplier_place(const Frame *frame, int player, Vec *at)
{
    const Sprite *ship = ship_of(view_game(frame), player);

    if (ship) {
        *at = field_clamp(vec_add(frame_position(frame, ship), vec_at(0, 62)), -FIXED(14));
    }
    return ship && recall_ripe_count(view_game(frame), player) > 0;
}

void draw_recall_multipliers(const Frame *frame)
{
    const View *view = frame->world;
    const Game *game = view->game;

    for (int player = 0; player < game->play.setup.players; player++) {
        int ripe = recall_ripe_count(game, player);
        Vec at;

        if (multiplier_place(frame, player, &at)) {
            draw_text(frame->list, at,
                      (TextStyle){ripe >= slot_count(game) ? 26 : 17, recall_def(game)->ripe_colour,
                                  ALIGN_CENTRE},
                      "%s",
                      TR_WITH(view->strings, "format.times",
                              {"number", .number = recall_multiplier(game, ripe)}));
        }
    }
}
