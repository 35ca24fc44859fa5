#include "game/warp.h"

#include "game/bullet.h"
#include "game/effect.h"
#include "game/score.h"
#include "game/stage.h"
#include "game/tally.h"

bool warp_is_at_top(const Game *game)
{
    return game->play.warp == warp_def(game)->levels.count;
}

bool warp_can_climb(const Game *game)
{
    const PlayState *play = &game->play;
    const WarpLevelDef *level = warp_level(game);
    bool leads_on = !warp_is_at_top(game) || (level->overdrive > 0 && play->overdrive == 0);

    return leads_on && (play->charge >= level->charge || play->drive_ready);
}

bool warp_can_drop(const Game *game)
{
    return game->play.warp > 1 || game->play.last_resort;
}

static bool is_leaking(const Game *game)
{
    const WaveDef *wave = current_wave(game);

    return warp_level(game)->leak > 0 && game->play.overdrive == 0 && is_fighting(game) &&
           !(wave && wave->rest);
}

bool warp_is_low(const Game *game)
{
    return is_leaking(game) && game->play.warp > 1 &&
           game->play.charge < warp_level(game)->charge / 6;
}

Fixed warp_fullness(const Game *game)
{
    const WarpLevelDef *level = warp_level(game);

    if (game->play.overdrive > 0) {
        return fixed_ratio(game->play.overdrive, level->overdrive);
    }
    bool spare = warp_is_at_top(game) && level->overdrive == 0 && level->leak == 0;

    return spare ? FIXED_ONE : fixed_ratio(game->play.charge, level->charge);
}

static void play_at_ships(Game *game, const EffectDef *effect)
{
    FOR_EACH_SPRITE (ship, &game->engine, MAGAZINE_SHIPS) {
        effect_play(game, effect, ship->pos);
    }
}

void warp_charge(Game *game, int32_t amount)
{
    bool was_ready = warp_can_climb(game);

    game->play.charge = int_min(game->play.charge + amount, warp_level(game)->charge);
    if (!was_ready && warp_can_climb(game)) {
        play_at_ships(game, warp_def(game)->ready);
    }
}

static void go_to_level(Game *game, int32_t level)
{
    PlayState *play = &game->play;

    play->warp = int_max(level, 1);
    play->charge = int_min(warp_level(game)->start_charge, warp_level(game)->charge);
    play->leaked = 0;
    play->drive_ready = false;
    play->overdrive = 0;
}

void warp_climb(Game *game, Vec at)
{
    if (!warp_can_climb(game)) {
        return;
    }
    if (warp_is_at_top(game)) {
        game->play.overdrive = warp_level(game)->overdrive;
        tally_overdrive(game);
        effect_play(game, warp_def(game)->overdrive_start, at);
    } else {
        go_to_level(game, game->play.warp + 1);
        tally_climb(game);
        effect_play(game, warp_def(game)->climb, at);
    }
}

bool warp_drop(Game *game, Vec at)
{
    const WarpDef *def = warp_def(game);
    PlayState *play = &game->play;

    if (!warp_can_drop(game)) {
        return false;
    }
    tally_drop(game);
    effect_play(game, def->drop, at);
    score_add(
        game,
        (int64_t)bullets_clear(game, at, def->drop_radius) * game->defs->scoring.bullet_points, at);
    play->last_resort = play->last_resort && play->warp > 1;
    go_to_level(game, play->warp - 1);
    return true;
}

void warp_reset(Game *game)
{
    go_to_level(game, 1);
    game->play.last_resort = true;
}

/* A drive that has been full stays ready down to three quarters, which leaves time to press. */
static void leak(Game *game)
{
    PlayState *play = &game->play;
    const WarpLevelDef *level = warp_level(game);
    bool was_low = warp_is_low(game);

    play->drive_ready = play->charge >= level->charge ||
                        (play->drive_ready && play->charge >= level->charge * 3 / 4);
    play->leaked += level->leak;
    play->charge -= fixed_whole(play->leaked);
    play->leaked %= FIXED_ONE;
    if (play->charge < 0 && play->warp > 1) {
        go_to_level(game, play->warp - 1);
        play_at_ships(game, warp_def(game)->slip);
    } else if (!was_low && warp_is_low(game)) {
        play_at_ships(game, warp_def(game)->low);
    }
    play->charge = int_max(play->charge, 0);
}

void warp_think(Game *game)
{
    PlayState *play = &game->play;

    if (is_leaking(game)) {
        leak(game);
    } else if (play->overdrive > 0 && is_fighting(game) && --play->overdrive == 0) {
        go_to_level(game, play->warp - 1);
        play_at_ships(game, warp_def(game)->overdrive_end);
    }
}
