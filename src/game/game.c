/* Puts the shooter on the engine: its magazines, its sprite classes, its hooks. */
#include "game/game.h"

#include <string.h>

#include "game/actor.h"
#include "game/bullet_flight.h"
#include "game/channels.h"
#include "game/collide.h"
#include "game/director.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/enemy_ai.h"
#include "game/homing.h"
#include "game/lesson.h"
#include "game/mission.h"
#include "game/pattern.h"
#include "game/pickup.h"
#include "game/radio.h"
#include "game/score.h"
#include "game/script.h"
#include "game/ship.h"
#include "game/stage.h"
#include "game/star.h"
#include "game/terrain.h"
#include "game/torpedo_flight.h"
#include "game/warp.h"

const char *const RESULT_NAMES[] = {"playing", "cleared", "game_over", NULL};
const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", NULL};

/* The buttons are in the order of their bits. */
const char *const ACTION_NAMES[] = {"left",  "right", "up",   "down",     "fire",
                                    "focus", "warp",  "drop", "continue", NULL};

static const SpriteClass *const CLASSES[KIND_COUNT] = {
    [KIND_STAR] = &STAR_CLASS,     [KIND_PICKUP] = &PICKUP_CLASS,
    [KIND_ENEMY] = &ENEMY_CLASS,   [KIND_TORPEDO] = &TORPEDO_CLASS,
    [KIND_SHIP] = &SHIP_CLASS,     [KIND_PARTICLE] = &PARTICLE_CLASS,
    [KIND_POPUP] = &POPUP_CLASS,   [KIND_BULLET] = &BULLET_CLASS,
    [KIND_BEAM] = &BEAM_CLASS,     [KIND_MEDAL] = &MEDAL_CLASS,
    [KIND_STREAK] = &STREAK_CLASS, [KIND_BOLT] = &BOLT_CLASS,
};

/* Gives the ships and the score of a fresh start, at a run's start or a continue. */
static void start_credit(Game *game)
{
    PlayState *play = &game->play;
    int lives = play->setup.lives > 0
                    ? play->setup.lives
                    : game->defs->start.lives + game_difficulty(game)->extra_lives;

    play->result = RESULT_PLAYING;
    play->score = 0;
    memset(play->stage_tally.points, 0, sizeof play->stage_tally.points);
    memset(play->run_tally.points, 0, sizeof play->run_tally.points);
    play->extra_lives_won = 0;
    play->lives = int_min(lives * play->setup.players, LIVES_MAX);
    play->last_resort = true;
    game->scenery.ended_ticks = 0;
    for (int player = 0; player < play->setup.players; player++) {
        ship_launch(game, player);
    }
}

static void place(Game *game, const PlacementDef *placement)
{
    if (placement->enemy) {
        enemy_spawn(game, placement->enemy, placement->at, 1, placement->path);
    }
    if (placement->pattern) {
        pattern_fire(game, placement->pattern, (Muzzle){.at = placement->at, .side = 1});
    }
    pickup_spawn(game, placement->pickup, placement->at);
}

void game_start(Game *game, const Defs *defs, Setup setup)
{
    int32_t charge = setup.charge > 0 ? setup.charge : defs->start.charge;

    game->defs = defs;
    game->report = (TickReport){0};
    game->play = (PlayState){.setup = setup, .random = {setup.seed}};
    game->play.warp =
        int_min(setup.warp > 0 ? setup.warp : defs->start.warp, warp_def(game)->levels.count);
    game->play.charge =
        int_min(charge > 0 ? charge : warp_level(game)->start_charge, warp_level(game)->charge);
    game->scenery = (Scenery){.random = {~(uint64_t)setup.seed}, .rush = FIXED_ONE};
    game->staging = (Staging){0};

    engine_init(&game->engine);
    channels_lay_out(game);
    actors_lay_out(game);
    for (int player = 0; player < setup.players; player++) {
        memcpy(game->play.builds[player].rounds, setup.rounds, sizeof setup.rounds);
    }

    start_credit(game);
    director_start(game);
    stars_fill(game);
    for (int i = 0; i < defs->start.place.count; i++) {
        place(game, &defs->start.place.items[i]);
    }
}

void game_swap_defs(Game *game, const Defs *defs)
{
    game->defs = defs;
    /* Particles refer to the old effects by number. */
    for (int magazine = 0; magazine < MAGAZINE_COUNT; magazine++) {
        FOR_EACH_SPRITE (sprite, &game->engine, magazine) {
            engine_retire(sprite->kind == KIND_PARTICLE ? sprite : NULL);
        }
    }
    engine_sweep(&game->engine);
}

bool game_can_continue(const Game *game)
{
    return game->play.result == RESULT_GAME_OVER &&
           game->play.continues_used < game_mode(game)->continues;
}

static void take_inputs(Game *game, const Input inputs[PLAYER_MAX])
{
    Player *players = game->play.players;

    for (int i = 0; i < game->play.setup.players; i++) {
        Input input = mission_allow(game, inputs[i]);
        players[i].pressed |= (uint8_t)(input.buttons & ~players[i].input.buttons);
        players[i].input = input;
    }
    if ((inputs[0].buttons & BUTTON_CONTINUE) && game_can_continue(game)) {
        game->play.continues_used++;
        start_credit(game);
        for (int i = 0; i < game->play.setup.players; i++) {
            players[i].safe = ship_def(game)->safe;
        }
    }
}

static void before_sprites(Tick *tick)
{
    Game *game = tick->world;

    if (game->play.hit_stop > 0) {
        game->play.hit_stop--;
        tick->frozen = true;
        if (game_has(game, REVISION_GUARD_HOLDS_IN_HIT_STOP)) {
            enemies_hold_guards(game);
        }
    } else if (game->play.result == RESULT_PLAYING) {
        collide_all(game);
    }
}

static void think(Tick *tick)
{
    Game *game = tick->world;

    gravity_think(game);
    scripts_think(game);
    if (game->play.result == RESULT_PLAYING) {
        ships_think(game);
        score_think(game);
        warp_think(game);
        lesson_think(game);
    } else {
        game->scenery.ended_ticks++;
    }
    ground_think(game);
    director_think(game);
    mission_think(game);
    radio_think(game);
    stars_think(game);
    effects_think(game);
}

/* The hooks that draw are in game/draw/draw_game.c. */
static const Rules GAME_RULES = {
    .before_sprites = before_sprites,
    .think = think,
    .classes = CLASSES,
};

void game_tick(Game *game, const Input inputs[PLAYER_MAX])
{
    game->report.kill_count = 0;
    game->report.fault = FAULT_NONE;
    game->play.work = 0;
    take_inputs(game, inputs);
    engine_tick(&(Tick){&game->engine, &GAME_RULES, game, &game->report.cues});
}

MusicId game_music(const Game *game)
{
    const StageDef *stage = current_stage(game);
    Act act = (Act)game->play.director.act;

    if (game->play.result == RESULT_CLEARED) {
        return game->defs->theme.ending_music;
    }
    if (game->play.result == RESULT_GAME_OVER || act == ACT_RESULTS || act == ACT_CHOICE ||
        act == ACT_JUMP || act == ACT_DYING) {
        return 0;
    }
    return act != ACT_WAVES && stage->boss->music ? stage->boss->music : stage->music;
}
