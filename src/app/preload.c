#include "app/preload.h"

#include <stdlib.h>

#include "run/setup.h"

static void mark_stage(bool *idle, const StageDef *stage, bool is_idle)
{
    for (int i = 0; i < stage->backdrop.count; i++) {
        idle[stage->backdrop.items[i].look.image] = is_idle;
    }
    for (int i = 0; stage->boss && i < stage->boss->phases.count; i++) {
        idle[stage->boss->phases.items[i].enemy->look.image] = is_idle;
    }
}

Preload preload_for(const Content *content, const StageDef *stage)
{
    const Defs *defs = &content->defs;
    const Names *names = &content->media.names[ASSET_IMAGE];
    bool *idle = memory_new((size_t)names->count, sizeof(bool));
    Preload preload = {memory_new((size_t)names->count, sizeof(ImageId))};

    for (int i = 0; i < defs->stages.count; i++) {
        mark_stage(idle, &defs->stages.items[i], true);
    }
    idle[defs->theme.icon] = true;
    idle[defs->theme.dialog] = stage != NULL; /* Only a pause would wait for it. */
    idle[defs->theme.title_sky] = idle[defs->theme.logo] = stage != NULL;
    const ModeDef *first_mode = defs_mode(defs, FIRST_MODE);
    stage = !stage && first_mode ? first_mode->stages.items[0] : stage;
    if (stage) {
        mark_stage(idle, stage, false);
        preload.tracks[0] = stage->music;
        preload.tracks[1] = stage->boss ? stage->boss->music : 0;
    }
    for (ImageId id = 1; id < names->count; id++) {
        /* A mod's are all loaded, so that a broken one is reported at once. */
        const AssetFile *file = assets_find(&content->assets, ASSET_IMAGE, names->items[id]);
        if (!idle[id] || (file && file->root > 0)) {
            preload.images[preload.image_count++] = id;
        }
    }
    free(idle);
    return preload;
}
