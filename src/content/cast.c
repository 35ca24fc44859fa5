#include "content/cast.h"

#include <string.h>

#include "game/enemy.h"

enum { STAGE_CAST_LIMIT = 8 };

static bool is_new(const Cast *cast, const EnemyDef *enemy)
{
    for (int i = 0; i < cast->count; i++) {
        if (cast->spawns[i]->enemy->look.image == enemy->look.image) {
            return false;
        }
    }
    return enemy->look.image && enemy_is_target(enemy);
}

void cast_add_stage(Cast *cast, const StageDef *stage)
{
    int limit = int_min(cast->count + STAGE_CAST_LIMIT, CAST_LIMIT);

    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH_ITEM (WaveDef, wave, stage->waves.items, stage->waves.count) {
            for (int i = 0; i < wave->spawns.count && cast->count < limit; i++) {
                const SpawnDef *spawn = &wave->spawns.items[i];
                if ((pass > 0 || spawn->title[0]) && is_new(cast, spawn->enemy)) {
                    cast->spawns[cast->count++] = spawn;
                }
            }
        }
    }
}

Text cast_name(const Strings *strings, const StageDef *stage, const SpawnDef *spawn)
{
    const char *name = spawn->enemy->name;
    size_t prefix = strlen(stage->name);
    bool prefixed = strncmp(name, stage->name, prefix) == 0 && name[prefix] == '_';

    return tr_title(strings, spawn->title, prefixed ? name + prefix + 1 : name);
}
