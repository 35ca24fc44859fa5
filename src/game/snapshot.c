/* Snapshots: the parts of a Game that are in use, end to end. */
#include <string.h>

#include "game/game.h"

typedef struct {
    size_t offset, size; /* Within a Game. */
} Region;

/* The part of a by-channel array that belongs to one magazine. */
static Region slice(const Game *game, MagazineId magazine, size_t offset, size_t item_size)
{
    const Magazine *mag = &game->engine.magazines[magazine];

    return (Region){offset + (size_t)mag->first * item_size,
                    (size_t)magazine_size(mag) * item_size};
}

#define SLICE(magazine, array) slice(game, magazine, offsetof(Game, array), sizeof game->array[0])

/* Copies to or from a snapshot, or with neither only measures it. */
static size_t transfer(const Game *game, char *to_snapshot, Game *to_game, const char *snapshot)
{
    size_t channels = (size_t)game_channels_needed(&game->defs->magazines) + 1;
    const Region regions[] = {
        {offsetof(Game, play), offsetof(Game, engine.order) - offsetof(Game, play)},
        {offsetof(Game, engine.order), channels * sizeof game->engine.order[0]},
        {offsetof(Game, engine.sprites), channels * sizeof(Sprite)},
        SLICE(MAGAZINE_STARS, stars),
        SLICE(MAGAZINE_PICKUPS, pickups),
        SLICE(MAGAZINE_ENEMIES, enemies),
        SLICE(MAGAZINE_TORPEDOES, torpedoes),
        SLICE(MAGAZINE_TORPEDOES_2, torpedoes),
        SLICE(MAGAZINE_EXPLOSIONS, particles),
        SLICE(MAGAZINE_SPARKS, particles),
        SLICE(MAGAZINE_BULLETS, bullets),
    };
    size_t used = 0;

    for (int i = 0; i < COUNT_OF(regions); i++) {
        if (to_snapshot) {
            memcpy(to_snapshot + used, (const char *)game + regions[i].offset, regions[i].size);
        } else if (to_game) {
            memcpy((char *)to_game + regions[i].offset, snapshot + used, regions[i].size);
        }
        used += regions[i].size;
    }
    return used;
}

size_t game_snapshot_size(const Game *game)
{
    return transfer(game, NULL, NULL, NULL);
}

void game_save(const Game *game, void *snapshot)
{
    transfer(game, snapshot, NULL, NULL);
}

void game_restore(Game *game, const void *snapshot)
{
    transfer(game, NULL, game, snapshot);
    game->news = (News){0};
}
