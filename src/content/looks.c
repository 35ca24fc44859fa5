#include "content/looks.h"

#include <string.h>

#include "content/data_walk.h"
#include "content/frame_plan.h"
#include "io/sniff.h"

enum { VARIANT_LIMIT = 4096 };

/* A picture as some looks show it. */
typedef struct {
    ImageId image;
    Hash key; /* Of the picture's name, its style and its timing. */
    const int32_t *frame_ends;
} Variant;

typedef struct {
    Content *content;
    Problems *problems;
    Arena scratch;
    const Animation **animations; /* By the image that data names; NULL until it is read. */
    ImageSize *sizes;             /* The same; zero until it is read. */
    Variant *variants;
    int variant_count;
} Finisher;

/* The file that an image comes from, or NULL. */
static const AssetFile *file_of(const Content *content, ImageId image)
{
    return assets_find(&content->assets, ASSET_IMAGE,
                       content->media.names[ASSET_IMAGE].items[image]);
}

static const Animation *animation_of(Finisher *finisher, ImageId image)
{
    if (!finisher->animations[image]) {
        const AssetFile *file = file_of(finisher->content, image);
        Animation *animation = arena_alloc(&finisher->scratch, 1, sizeof *animation);

        if (file) {
            *animation = animation_read(&finisher->scratch, &finisher->content->assets, file,
                                        finisher->problems);
        }
        finisher->animations[image] = animation;
    }
    return finisher->animations[image];
}

/* A mod that lays out the ship's picture must not cut up those of other ships, which inherit the
 * key; nor those of entries that are `like` one that it changes. */
static bool is_for_another_picture(const Assets *assets, const Look *look, const char *key,
                                   const AssetFile *file)
{
    const Node *node = look->node ? node_get(look->node, key) : NULL;
    int root = node ? assets_root_of(assets, node->path) : -1;

    return node && file && root > file->root && root > assets_root_of(assets, look->node->path);
}

static Look own_layout(const Assets *assets, Look look, const AssetFile *file)
{
    look.frames = is_for_another_picture(assets, &look, "frames", file) ? 1 : look.frames;
    look.grid.count = is_for_another_picture(assets, &look, "grid", file) ? 0 : look.grid.count;
    look.cells.count = is_for_another_picture(assets, &look, "cells", file) ? 0 : look.cells.count;
    look.tag = is_for_another_picture(assets, &look, "tag", file) ? NULL : look.tag;
    return look;
}

/* With no file, as in a replay whose mod is gone, there is nothing to warn of. */
static FramePlan plan_of(Finisher *finisher, const Look *look, ImageId image, bool warn)
{
    const AssetFile *file = file_of(finisher->content, image);
    Problems ignored = {0};
    Look own = own_layout(&finisher->content->assets, *look, file);
    FramePlan plan = frame_plan(&own, animation_of(finisher, image), file ? file->name : "",
                                warn && file ? finisher->problems : &ignored);

    problems_clear(&ignored);
    return plan;
}

/* True if the plan plays a plain strip from end to end, which needs no cutting. */
static bool is_plain_strip(const FramePlan *plan, const Animation *animation)
{
    bool plain = animation->count == 0 && plan->rows == 1 && plan->count == plan->columns;

    for (int i = 0; plain && i < plan->count; i++) {
        plain = plan->numbers[i] == i;
    }
    return plain;
}

static bool is_crisp(const Content *content, const Look *look, ImageId image)
{
    const AssetFile *file = file_of(content, image);

    return node_get(look->node, "crisp") ? look->crisp
                                         : file && content->mods[file->root].pixel_art;
}

/* `cells` has room for the plan's frames. */
static ImageStyle style_of(const FramePlan *plan, const Animation *animation, SheetCell *cells)
{
    bool is_grid = animation->frame.width == 0;

    if (is_plain_strip(plan, animation)) {
        return (ImageStyle){0};
    }
    for (int i = 0; i < plan->count; i++) {
        cells[i] = is_grid ? (SheetCell){plan->numbers[i]} : animation->cells[plan->numbers[i]];
    }
    return (ImageStyle){.cells = cells,
                        .count = plan->count,
                        .columns = is_grid ? plan->columns : 0,
                        .rows = is_grid ? plan->rows : 0,
                        .frame = animation->frame};
}

static Hash style_hash(const ImageStyle *style)
{
    const int64_t numbers[] = {style->count,    style->columns,     style->rows,
                               style->recolour, style->frame.width, style->frame.height,
                               style->crisp};
    Hash hash = HASH_START;

    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_number(hash, numbers[i]);
    }
    return hash_bytes(hash, style->cells, (size_t)style->count * sizeof(SheetCell));
}

/* The tick at which each frame ends. Adding up first keeps the whole as long as it was drawn. */
static const int32_t *frame_ends(Content *content, const FramePlan *plan,
                                 const Animation *animation)
{
    int32_t *ends = arena_alloc(&content->arena, (size_t)plan->count, sizeof *ends);
    int64_t milliseconds = 0;

    for (int i = 0; i < plan->count; i++) {
        milliseconds += animation->milliseconds[plan->numbers[i]];
        ends[i] = int_max(
            (int32_t)((milliseconds * content->defs.tick_rate / 1000 + FIXED_ONE / 2) / FIXED_ONE),
            1);
    }
    return ends;
}

static ImageId add_image(Content *content, const char *name, ImageStyle style)
{
    Names *names = &content->media.names[ASSET_IMAGE];
    size_t size = (size_t)style.count * sizeof(SheetCell);

    style.cells = size ? memcpy(arena_alloc(&content->arena, 1, size), style.cells, size) : NULL;
    content->image_styles =
        arena_append(&content->arena, content->image_styles, names->count, sizeof style);
    content->image_styles[names->count] = style;
    names_add(&content->arena, names, name);
    return names->count - 1;
}

static Variant find_variant(Finisher *finisher, const Look *look, ImageId image,
                            const FramePlan *plan)
{
    const Animation *animation = animation_of(finisher, image);
    SheetCell cells[FRAME_LIMIT];
    ImageStyle style = style_of(plan, animation, cells);

    style.recolour = look->recolour;
    style.crisp = is_crisp(finisher->content, look, image);
    if (style.count == 0 && !style.recolour && !style.crisp) {
        return (Variant){image};
    }
    style.hash = style_hash(&style);
    Hash key = hash_bytes(hash_number(style.hash, image), plan->numbers,
                          (size_t)plan->count * sizeof plan->numbers[0]);

    for (int i = 0; i < finisher->variant_count; i++) {
        if (finisher->variants[i].key == key) {
            return finisher->variants[i];
        }
    }
    if (finisher->variant_count == VARIANT_LIMIT) {
        problems_add(finisher->problems, look->node ? look->node->path : "data", 0,
                     "too many looks cut up or recolour a picture in a way of their own: the "
                     "limit is %d",
                     VARIANT_LIMIT);
        return (Variant){image};
    }
    finisher->variants = arena_append(&finisher->scratch, finisher->variants,
                                      finisher->variant_count, sizeof(Variant));
    finisher->variants[finisher->variant_count] = (Variant){
        add_image(finisher->content, finisher->content->media.names[ASSET_IMAGE].items[image],
                  style),
        key, animation->count > 0 ? frame_ends(finisher->content, plan, animation) : NULL};
    return finisher->variants[finisher->variant_count++];
}

/* A `frame_ticks` from beneath the picture's own mod was written for the picture that it hides. */
static bool sets_own_timing(const Content *content, const Look *look)
{
    const Node *ticks = node_get(look->node, "frame_ticks");
    const AssetFile *file = file_of(content, look->image);

    return ticks && file && assets_root_of(&content->assets, ticks->path) >= file->root;
}

/* Only where a mod is involved, as it means reading the file. */
static void check_fit(Finisher *finisher, const Look *look, const FramePlan *plan)
{
    const Assets *assets = &finisher->content->assets;
    const AssetFile *file = file_of(finisher->content, look->image);
    const Node *key = node_get(look->node, look->grid.count > 0 ? "grid" : "frames");
    const Animation *animation = animation_of(finisher, look->image);
    bool key_from_mod = key && assets_root_of(assets, key->path) > 0;
    ImageSize *size = &finisher->sizes[look->image];

    if (file && (file->root > 0 || key_from_mod) && plan->columns * plan->rows > 1) {
        *size = size->width > 0 ? *size : sniff_image_size(file->path);
        frame_plan_check_fit(plan, look, animation, (PictureFile){file->path, *size},
                             key_from_mod ? key : NULL, finisher->problems);
    }
}

/* The tables are read-only to the game, but they are still being filled. */
static void finish_look(Finisher *finisher, Look *look)
{
    FramePlan plan = plan_of(finisher, look, look->image, true);
    Variant variant = find_variant(finisher, look, look->image, &plan);
    bool is_absent =
        finisher->content->assets.count > 0 && !file_of(finisher->content, look->image);

    check_fit(finisher, look, &plan);
    look->frame_ends = sets_own_timing(finisher->content, look) ? NULL : variant.frame_ends;
    look->frames = is_absent ? 1 : plan.count;
    look->image = variant.image;
}

/* A picture that stands in for a look's own is drawn with as many frames as that has. */
static void finish_stand_in(Finisher *finisher, ImageId *image, const Look *look)
{
    FramePlan plan = plan_of(finisher, look, *image, false);
    int count = look->image ? plan_of(finisher, look, look->image, false).count : look->frames;

    for (int i = plan.count; i < count; i++) {
        plan.numbers[i] = plan.numbers[i - plan.count];
    }
    plan.count = count;
    *image = find_variant(finisher, look, *image, &plan).image;
}

/* A picture with no look, as in the theme, shows its first frame. */
static void finish_image_key(void *finisher, const ImageId *image, const Look *look)
{
    if (look && image == &look->image) {
        finish_look(finisher, (Look *)look);
    } else {
        finish_stand_in(finisher, (ImageId *)image, look ? look : &(Look){.frames = 1});
    }
}

void looks_finish(Content *content, Problems *problems)
{
    Finisher finisher = {content, problems};
    int count = content->media.names[ASSET_IMAGE].count;

    finisher.animations = arena_alloc(&finisher.scratch, (size_t)count, sizeof(Animation *));
    finisher.sizes = arena_alloc(&finisher.scratch, (size_t)count, sizeof(ImageSize));
    for (int i = 0; i < count; i++) {
        content->image_styles =
            arena_append(&content->arena, content->image_styles, i, sizeof(ImageStyle));
    }
    data_walk_images(&content->defs, finish_image_key, &finisher);
    content->preview_image =
        add_image(content, PREVIEW_IMAGE, (ImageStyle){HASH_START, .crisp = true});
    arena_free(&finisher.scratch);
}
