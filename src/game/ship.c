#include "game/ship.h"

#include <assert.h>

#include "game/bullet.h"
#include "game/director.h"
#include "game/effect.h"
#include "game/score.h"
#include "game/torpedo.h"
#include "game/view.h"
#include "game/warp.h"

enum { WINGMAN_GAP = 120, BUBBLE_FADE_TICKS = 45 };

static const char *const SHIP_NAMES[PLAYER_MAX] = {"ship", "ship2"};

Sprite *ship_of(const Game *game, int player)
{
    return engine_resolve(&game->engine, game->play.players[player].ship);
}

static int player_of(const Game *game, const Sprite *ship)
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

Vec ship_velocity(const ShipDef *def, Input input)
{
    Fixed speed = input.buttons & BUTTON_FOCUS ? int_min(def->focus_speed, def->speed) : def->speed;

    return vec_limit((Vec){speed * input.x / INPUT_TILT, speed * input.y / INPUT_TILT}, speed);
}

void ship_launch(Game *game, int player)
{
    assert(player >= 0 && player < PLAYER_MAX);
    const Defs *defs = game->defs;
    Player *state = &game->play.players[player];
    Vec at = defs->ship.start;

    if (game->play.setup.players > 1) {
        at.x += FIXED(player * WINGMAN_GAP - WINGMAN_GAP / 2);
    }
    at = field_clamp(at, -defs->ship.margin);
    const Sprite *ship =
        engine_spawn_named(&game->engine, MAGAZINE_SHIPS, KIND_SHIP, at, SHIP_NAMES[player]);
    *state = (Player){.ship = ship ? ship->ref : (SpriteRef){0},
                      .input = state->input,
                      .warhead = INDEX_OF(defs->warheads, defs->torpedo.warhead)};
}

void ship_strike(Game *game, int player)
{
    Player *state = &game->play.players[player];

    if (state->safe == 0 && state->grace == 0 && !game->play.setup.invincible) {
        state->grace = game->defs->ship.grace + 1; /* This tick's count is still to come. */
        effect_play(game, game->defs->ship.struck, ship_of(game, player)->pos);
    }
}

static void ship_die(Game *game, int player)
{
    const ShipDef *def = &game->defs->ship;
    Play *play = &game->play;
    Sprite *ship = ship_of(game, player);

    effect_play(game, def->death, ship->pos);
    bullets_clear(game, ship->pos, FIXED(FIELD_REACH));
    engine_retire(ship);
    play->players[player].respawn = def->respawn + 1;
    play->hit_stop = def->hit_stop;
    warp_reset(game);
    score_note_death(game);
    if (--play->lives == 0) {
        director_end_run(game, RESULT_GAME_OVER);
    }
}

static void player_think(Game *game, int player)
{
    Player *state = &game->play.players[player];

    if (ship_of(game, player)) {
        state->safe = int_max(state->safe - 1, 0);
        if (state->grace > 0 && --state->grace == 0) {
            ship_die(game, player);
        }
        return;
    }
    /* Lives are shared, and a ship in flight is using one of them. */
    int in_flight = ship_of(game, 1 - player) ? 1 : 0;
    state->respawn = int_max(state->respawn - 1, 0);
    if (state->respawn == 0 && game->play.lives > in_flight) {
        ship_launch(game, player);
        state->safe = game->defs->ship.safe;
        if (ship_of(game, player)) {
            effect_play(game, game->defs->ship.arrival, ship_of(game, player)->pos);
        }
    }
}

void ships_think(Game *game)
{
    for (int player = 0; player < game->play.setup.players; player++) {
        player_think(game, player);
    }
}

/* The helm comes first, so that think fires from where the ship is going. */
static void ship_prepare_move(Tick *tick, Sprite *self)
{
    const Game *game = tick->world;
    const ShipDef *def = &game->defs->ship;
    Vec wanted = ship_velocity(def, game->play.players[player_of(game, self)].input);

    self->vel = vec_sub(field_clamp(vec_add(self->pos, wanted), -def->margin), self->pos);
}

static void ship_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    int player = player_of(game, self);
    Player *state = &game->play.players[player];
    int pressed = state->pressed; /* Kept through a hit-stop, so that no tap is lost. */
    int active = state->input.buttons | pressed;

    state->pressed = 0;
    state->cooldown = int_max(state->cooldown - 1, 0);
    if (game->play.result != RESULT_PLAYING) {
        return;
    }
    if ((active & BUTTON_FIRE) && state->cooldown == 0) {
        state->cooldown = torpedoes_fire(game, player, vec_add(self->pos, self->vel));
    }
    if (active & BUTTON_WARP) {
        warp_climb(game, self->pos);
    }
    if ((pressed & BUTTON_DROP) && warp_drop(game, self->pos)) {
        state->grace = 0;
        state->safe = int_max(state->safe, game->defs->warp.drop_safe);
    }
}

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

static void ship_draw(const Frame *frame, const Sprite *self)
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
        hull.tint = game->defs->theme.danger;
    }
    draw_quad(frame->list, hull);
    if (state->safe > 0) {
        Quad bubble = look_quad(&def->bubble, at, ANGLE_DOWN, self->age);
        bubble.tint = colour_fade(bubble.tint, fixed_ratio(state->safe, BUBBLE_FADE_TICKS));
        draw_quad(frame->list, bubble);
    }
}

void ships_draw_hit_points(const Frame *frame)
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

const SpriteClass SHIP_CLASS = {
    .prepare_move = ship_prepare_move, .think = ship_think, .draw = ship_draw};
