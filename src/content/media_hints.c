#include "content/media_hints.h"

#include "content/data_walk.h"
#include "content/keys.h"
#include "game/field.h"

static const char *layer_suffixes[] = {"_warp2", "_warp3", "_warp4"};

static void note_look(ImageSize *sizes, ImageId image, const Look *look, Fixed scale)
{
    image_size_cover(&sizes[image],
                     image_size_of_strip(vec_scale(look->size, scale), look->frames));
}

/* Where there is no look, the code chooses the size. These are the large plates. A size that is too
 * small only makes the image load again. */
static ImageSize size_in_code(const Defs *defs, const ImageId *image)
{
    const ThemeDef *theme = &defs->theme;
    const struct {
        const ImageId *image;
        ImageSize size;
    } plates[] = {
        {&theme->panel_left, {(PICTURE_WIDTH - FIELD_WIDTH) / 2, PICTURE_HEIGHT}},
        {&theme->panel_right, {(PICTURE_WIDTH - FIELD_WIDTH) / 2, PICTURE_HEIGHT}},
        {&theme->card, {310, 280}},
        {&theme->dialog, {640, 600}},
        {&theme->highlight, {640, 60}},
        {&theme->warning, {FIELD_WIDTH, 100}},
        {&defs->pacing.title_plate, {440, 92}},
        {&defs->choice.card, {160, 210}},
    };

    for (int i = 0; i < COUNT_OF(plates); i++) {
        if (plates[i].image == image) {
            return plates[i].size;
        }
    }
    return (ImageSize){PICTURE_WIDTH, PICTURE_HEIGHT};
}

typedef struct {
    const Defs *defs;
    ImageSize *sizes;
} SizeSurvey;

static void note_image(void *context, const ImageId *image, const Look *look)
{
    const SizeSurvey *survey = context;

    if (look) {
        note_look(survey->sizes, *image, look, FIXED_ONE);
    } else {
        image_size_cover(&survey->sizes[*image], size_in_code(survey->defs, image));
    }
}

/* A boss's shadow, which passes during the warning, is twice its size. */
static void note_shadow(ImageSize *sizes, const BossDef *boss)
{
    const Look *look = &boss->phases.items[0].enemy->look;

    note_look(sizes, look->image, look, FIXED(2));
}

/* A line is stretched between two points, and a powerful round is up to twice its size. */
static void note_stretched(void *context, const Record *record, const void *value)
{
    const ImageSize line = {FIELD_WIDTH, FIELD_HEIGHT};
    ImageSize *sizes = context;

    if (record == &RECALL_RECORD) {
        image_size_cover(&sizes[((const RecallDef *)value)->line.image], line);
        image_size_cover(&sizes[((const RecallDef *)value)->streak.image], line);
    } else if (record == &BULLET_RECORD) {
        image_size_cover(&sizes[((const BulletDef *)value)->line.image], line);
    } else if (record == &WARHEAD_RECORD) {
        const Look *look = &((const WarheadDef *)value)->look;

        note_look(sizes, look->image, look, FIXED(2));
    }
}

/* A particle is drawn at its look's size times a scale. */
static void note_particles(ImageSize *sizes, const EffectDef *effect)
{
    for (int i = 0; i < effect->particles.count; i++) {
        const EmitterDef *emitter = &effect->particles.items[i];

        note_look(sizes, emitter->look.image, &emitter->look,
                  int_max(emitter->from_scale, emitter->to_scale));
    }
}

/* A layer is drawn at each scale that its changes reach. */
static void note_layers(ImageSize *sizes, const SceneryDef *scenery)
{
    for (int i = 0; i < scenery->layers.count; i++) {
        const LayerDef *layer = &scenery->layers.items[i];

        for (int change = 0; change < layer->changes.count; change++) {
            note_look(sizes, layer->look.image, &layer->look,
                      int_max(layer->changes.items[change].scale, FIXED_ONE));
        }
    }
}

MediaHints content_media_hints(const Content *content, Arena *arena)
{
    const Defs *defs = &content->defs;
    ImageSize *sizes =
        arena_alloc(arena, (size_t)content->media.names[ASSET_IMAGE].count, sizeof *sizes);

    data_walk_images(defs, note_image, &(SizeSurvey){defs, sizes});
    data_walk_records(defs, note_stretched, sizes);
    for (int i = 0; i < defs->bosses.count; i++) {
        note_shadow(sizes, &defs->bosses.items[i]);
    }
    for (int i = 0; i < defs->effects.count; i++) {
        note_particles(sizes, &defs->effects.items[i]);
    }
    for (int i = 0; i < defs->sceneries.count; i++) {
        note_layers(sizes, &defs->sceneries.items[i]);
    }
    return (MediaHints){sizes,
                        {layer_suffixes, COUNT_OF(layer_suffixes)},
                        content->image_styles,
                        content->media.lenient};
}
