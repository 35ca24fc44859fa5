#include "ui/preload.h"

#include <string.h>

#include "run/setup.h"

static void mark_stage(ImageId *wanted, const StageDef *stage, bool want)
{
    for (int i = 0; i < stage->backdrop.count; i++) {
        wanted[stage->backdrop.items[i].look.image] = want;
    }
    for (int i = 0; stage->boss && i < stage->boss->phases.count; i++) {
        wanted[stage->boss->phases.items[i].enemy->look.image] = want;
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

int preload_images(const Content *content, const StageDef *stage, ImageId *images)
{
    const Defs *defs = &content->defs;
    int total = content->media.names[ASSET_IMAGE].count;
    int count = 0;

    /* First each place says whether its own image is wanted; then the list is packed. */
    for (int id = 0; id < total; id++) {
        images[id] = true;
    }
    for (int i = 0; i < defs->stages.count; i++) {
        mark_stage(images, &defs->stages.items[i], false);
    }
    images[defs->theme.icon] = false;
    images[defs->theme.title_sky] = images[defs->theme.logo] = !stage;
    stage = stage ? stage : first_stage(defs);
    if (stage) {
        mark_stage(images, stage, true);
    }
    for (int id = 1; id < total; id++) {
        if (images[id]) {
            images[count++] = id;
        }
    }
    return count;
}
