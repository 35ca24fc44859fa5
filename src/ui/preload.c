#include "ui/preload.h"

#include <stdlib.h>
#include <string.h>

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

static const StageDef *first_stage(const Defs *defs)
{
    for (int i = 0; i < defs->modes.count; i++) {
        if (strcmp(defs->modes.items[i].name, request_default().mode) == 0) {
            return defs->modes.items[i].stages.items[0];
        }
    }
    return NULL;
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
    stage = stage ? stage : first_stage(defs);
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
