/* Snapshots: a Game's bytes from `play` on, less the channels that no magazine has. */
#include <string.h>

#include "game/game.h"

typedef struct {
    size_t start, end; /* Offsets in a Game. */
} Region;

#define END_OF(member) (offsetof(Game, member) + sizeof game->member)

/* Copies to or from a snapshot, or with neither only measures it. */
static size_t transfer(const Game *game, char *to_snapshot, Game *to_game, const char *snapshot)
{
    size_t channels = (size_t)channels_used(&game->engine) + 1;
    size_t unused = CHANNEL_MAX + 1 - channels;
    const Region regions[] = {
        {offsetof(Game, play), END_OF(engine.order) - unused * sizeof game->engine.order[0]},
        {END_OF(engine.order), END_OF(engine.sprites) - unused * sizeof(Sprite)},
        {END_OF(engine.sprites), END_OF(data) - unused * sizeof(SpriteData)},
    };
    size_t used = 0;

    for (int i = 0; i < COUNT_OF(regions); i++) {
        size_t size = regions[i].end - regions[i].start;
        if (to_snapshot) {
            memcpy(to_snapshot + used, (const char *)game + regions[i].start, size);
        } else if (to_game) {
            memcpy((char *)to_game + regions[i].start, snapshot + used, size);
        }
        used += size;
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
    game->report = (TickReport){0};
}
