#include "game/channels.h"

const char *const MAGAZINE_NAMES[MAGAZINE_COUNT] = {
    "stars",      "pickups", "enemies",    "torpedoes", "torpedoes2", "overdrive",
    "overdrive2", "ships",   "explosions", "sparks",    "medals",     "bullets"};

/* The ships have channels 1 and 2, so the stars begin at 3, as they do in the article. */
static const MagazineId CHANNEL_ORDER[MAGAZINE_COUNT] = {
    MAGAZINE_SHIPS,       MAGAZINE_STARS,     MAGAZINE_TORPEDOES,   MAGAZINE_EXPLOSIONS,
    MAGAZINE_ENEMIES,     MAGAZINE_BULLETS,   MAGAZINE_PICKUPS,     MAGAZINE_SPARKS,
    MAGAZINE_TORPEDOES_2, MAGAZINE_OVERDRIVE, MAGAZINE_OVERDRIVE_2, MAGAZINE_MEDALS};

int channels_needed(const MagazineSizes *sizes)
{
    return PLAYER_MAX + sizes->stars + PLAYER_MAX * sizes->torpedoes + sizes->explosions +
           sizes->enemies + sizes->bullets + sizes->pickups + sizes->sparks;
}

static bool has_overdrive(const WarpDef *warp)
{
    return warp->levels.items[warp->levels.count - 1].overdrive > 0;
}

static void choose_sizes(const Game *game, int sizes[MAGAZINE_COUNT])
{
    MagazineSizes given = game->defs->magazines;
    int torpedoes = ship_pairs(game->defs, game_ship_type(game)) * MAGAZINE_PAIR;
    int overdrive = has_overdrive(warp_def(game)) ? torpedoes : 0;
    int room = CHANNEL_MAX - channels_needed(&given) + PLAYER_MAX * given.torpedoes;

    /* Only if the data leaves no room: the extra pairs go first, and then the ship's own. */
    if (PLAYER_MAX * (torpedoes + overdrive) > room) {
        overdrive = 0;
    }
    if (PLAYER_MAX * torpedoes > room) {
        torpedoes = given.torpedoes;
    }
    sizes[MAGAZINE_SHIPS] = PLAYER_MAX;
    sizes[MAGAZINE_STARS] = given.stars;
    sizes[MAGAZINE_TORPEDOES] = sizes[MAGAZINE_TORPEDOES_2] = torpedoes;
    sizes[MAGAZINE_OVERDRIVE] = sizes[MAGAZINE_OVERDRIVE_2] = overdrive;
    sizes[MAGAZINE_EXPLOSIONS] = given.explosions;
    sizes[MAGAZINE_ENEMIES] = given.enemies;
    sizes[MAGAZINE_BULLETS] = given.bullets;
    sizes[MAGAZINE_PICKUPS] = given.pickups;
    sizes[MAGAZINE_SPARKS] = given.sparks;
    sizes[MAGAZINE_MEDALS] = int_min(given.medals, room - PLAYER_MAX * (torpedoes + overdrive));
}

void channels_lay_out(Game *game)
{
    int sizes[MAGAZINE_COUNT];
    int firsts[MAGAZINE_COUNT];
    int next = 1;

    choose_sizes(game, sizes);
    for (int i = 0; i < MAGAZINE_COUNT; i++) {
        firsts[CHANNEL_ORDER[i]] = next;
        next += sizes[CHANNEL_ORDER[i]];
    }
    for (int i = 0; i < MAGAZINE_COUNT; i++) {
        bool pair = i >= MAGAZINE_TORPEDOES && i <= MAGAZINE_OVERDRIVE_2;
        if (sizes[i] == 0) {
            engine_add_empty_magazine(&game->engine);
        } else {
            engine_add_magazine(&game->engine, firsts[i], firsts[i] + sizes[i] - 1,
                                pair ? MAGAZINE_PAIR : MAGAZINE_SINGLE);
        }
    }
}

int channels_used(const Engine *engine)
{
    int highest = 0;

    for (int i = 0; i < engine->magazine_count; i++) {
        highest = int_max(highest, engine->magazines[i].final);
    }
    return highest;
}
