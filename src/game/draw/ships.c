#include "game/draw/ships.h"

#include "game/draw/view.h"
#include "game/players.h"
#include "game/torpedo.h"
#include "game/warp.h"

enum { BUBBLE_FADE_TICKS = 45 };

static void draw_flame(const Frame *frame, const Sprite *self, Vec at, Fixed tail)
{
    const Game *game = view_game(frame);
    Quad flame = look_quad(&game->defs->ship.flame, at, ANGLE_DOWN, self->age);
    Fixed flicker = angle_sin(self->age % 7 * (ANGLE_TURN / 7) * 3) / 10;
    Fixed thrust =
        FIXED_ONE * 2 / 3 + int_min(game->scenery.rush, FIXED(10)) / 8 - self->vel.y / 24;

    flame.size.y = fixed_mul(flame.size.y, int_max(thrust + flicker, FIXED_ONE / 4));
    flame.centre.y += tail + flame.size.y / 2;
    flame.fluid = true;
    draw_quad(frame->list, flame);
}

void draw_ship(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    const ShipDef *def = &game->defs->ship;
    int player = player_of(game, self);
    const Player *state = &game->play.players[player];
    Vec at = frame_position(frame, self);
    Quad hull = look_quad(player == 0 ? &def->look : &def->second_look, at, ANGLE_DOWN, self->age);

    draw_flame(frame, self, at, hull.size.y / 4);
    if (int_abs(self->vel.x) > def->focus_speed) { /* Banking. */
        hull.size.x -= hull.size.x / 9;
    }
    if (state->grace > 0) {
        hull.tint = colour_fade(game->defs->theme.danger, FIXED_ONE);
    }
    draw_quad(frame->list, hull);
    if (state->safe > 0) {
        Quad bubble = look_quad(&def->bubble, at, ANGLE_DOWN, self->age);
        bubble.tint = colour_fade(bubble.tint, fixed_ratio(state->safe, BUBBLE_FADE_TICKS));
        draw_quad(frame->list, bubble);
    }
}

void draw_torpedo(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    const Sprite *twin = torpedo_twin(game, self);
    Vec at = frame_position(frame, self);

    if (twin && !game->data[self->ref.channel].torpedo.follower) {
        Vec middle = vec_lerp(at, frame_position(frame, twin), FIXED_ONE / 2);
        draw_quad(frame->list,
                  look_quad(&game->defs->torpedo.tether_look, middle, ANGLE_DOWN, self->age));
    }
    /* The player's pictures point up, so they are turned by half a turn less. */
    draw_quad(frame->list, look_quad(&torpedo_warhead(game, self)->look, at,
                                     self->heading - ANGLE_UP, self->age));
}

void draw_hit_points(const Frame *frame)
{
    const Game *game = view_game(frame);
    const ShipDef *def = &game->defs->ship;

    FOR_EACH_SPRITE (ship, frame->engine, MAGAZINE_SHIPS) {
        Vec at = frame_position(frame, ship);
        if (game->play.players[player_of(game, ship)].input.buttons & BUTTON_FOCUS) {
            draw_quad(frame->list, look_quad(&def->focus_ring, at, ANGLE_DOWN, ship->age));
        }
        draw_quad(frame->list, look_quad(&def->hit_point, at, ANGLE_DOWN, ship->age));
    }
}

/* One pip for each pair, under the ship; a lit one is free. */
void draw_magazine_pips(const Frame *frame)
{
    enum { MOST_PIPS = 8, PITCH = 9, BELOW = 40 };
    const Game *game = view_game(frame);
    Colour colour = warp_can_climb(game) ? game->defs->theme.warp : game->defs->theme.accent;

    for (int player = 0; player < game->play.setup.players; player++) {
        const Magazine *mag = &game->engine.magazines[MAGAZINE_TORPEDOES + player];
        const Sprite *ship = ship_of(game, player);
        int pips = int_min(magazine_size(mag) / MAGAZINE_PAIR, MOST_PIPS);

        for (int pip = 0; ship && pip < pips; pip++) {
            int channel = mag->first + pip * MAGAZINE_PAIR;
            bool out = magazine_is_busy(mag, channel) || magazine_is_busy(mag, channel + 1);
            Vec offset = {FIXED((2 * pip + 1 - pips) * PITCH) / 2, FIXED(BELOW)};
            draw_quad(frame->list,
                      (Quad){.centre = vec_add(frame_position(frame, ship), offset),
                             .size = vec_at(PITCH - 3, 3),
                             .tint = colour_fade(colour, out ? FIXED_ONE / 5 : FIXED_ONE)});
        }
    }
}
