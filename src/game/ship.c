#include "game/ship.h"

#include <assert.h>

#include "game/bullet.h"
#include "game/director.h"
#include "game/effect.h"
#include "game/players.h"
#include "game/recall.h"
#include "game/score.h"
#include "game/terrain.h"
#include "game/torpedo_fire.h"
#include "game/warp.h"
#include "game/wreck.h"

enum { WINGMAN_GAP = 120 };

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
    Vec at = ship_def(game)->start;

    if (game->play.setup.players > 1) {
        at.x += FIXED(player * WINGMAN_GAP - WINGMAN_GAP / 2);
    }
    at = field_clamp(at, -ship_def(game)->margin);
    const Sprite *ship = engine_spawn(&game->engine, MAGAZINE_SHIPS, KIND_SHIP, at);
    *state = (Player){.ship = ship ? ship->ref : (SpriteRef){0},
                      .input = state->input,
                      .warhead = INDEX_OF(defs->warheads, torpedo_def(game)->warhead)};
}

void ship_strike(Game *game, int player)
{
    Player *state = &game->play.players[player];

    if (state->safe == 0 && state->grace == 0 && !game->play.setup.invincible) {
        state->grace = ship_def(game)->grace + 1; /* This tick's count is still to come. */
        effect_play(game, ship_def(game)->struck, ship_of(game, player)->pos);
    }
}

static void ship_die(Game *game, int player)
{
    const ShipDef *def = ship_def(game);
    PlayState *play = &game->play;
    Sprite *ship = ship_of(game, player);

    effect_play(game, def->death, ship->pos);
    bullets_clear(game, ship->pos, FIXED(FIELD_REACH));
    engine_retire(ship);
    play->players[player].respawn = def->respawn + 1;
    play->hit_stop = def->hit_stop;
    warp_reset(game);
    score_death(game);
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
        state->safe = ship_def(game)->safe;
        if (ship_of(game, player)) {
            effect_play(game, ship_def(game)->arrival, ship_of(game, player)->pos);
        }
    }
}

void ships_think(Game *game)
{
    for (int player = 0; player < game->play.setup.players; player++) {
        player_think(game, player);
    }
}

/* Steer before firing, so that a shot leaves from the new position. */
static void ship_prepare_move(Tick *tick, Sprite *self)
{
    const Game *game = tick->world;
    const ShipDef *def = ship_def(game);
    Vec wanted = walls_push(game, self->pos,
                            ship_velocity(def, game->play.players[player_of(game, self)].input));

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
    bool lodging = recall_is_on(game) && (state->input.buttons & BUTTON_FOCUS);

    if (recall_is_on(game) && !lodging) {
        recall_release(game, player);
    }
    if ((active & BUTTON_FIRE) && state->cooldown == 0 && !wreck_holds_fire(game)) {
        state->cooldown = torpedoes_fire(game, player, vec_add(self->pos, self->vel), lodging);
    }
    if (active & BUTTON_WARP) {
        warp_climb(game, self->pos);
    }
    if ((pressed & BUTTON_DROP) && warp_drop(game, self->pos)) {
        state->grace = 0;
        state->safe = int_max(state->safe, warp_def(game)->drop_safe);
    }
}

const SpriteClass SHIP_CLASS = {.prepare_move = ship_prepare_move, .think = ship_think};
