/* The input is at once a picture, a sound, a sheet's JSON file and mod.yaml. The mod loads whatever
 * it is, and each look's frames are within the strip that is cut for it. */
#include "content/data_walk.h"
#include "fuzz/harness.h"
#include "game/draw/look.h"
#include "io/sniff.h"
#include "platform/assets/decode_image.h"
#include "platform/assets/encoded.h"

enum { MOST_PIXELS = 100000 };

static const char DATA[] = "enemies:\n"
                           "  a: {look: {image: input, recolour: '#ff8800', crisp: true}}\n"
                           "  b: {look: {image: sheet, tag: idle}, shielded_image: input}\n"
                           "  c: {look: {image: input, grid: [3, 2], cells: [2, 6]}}\n"
                           "  d: {look: {image: sheet}}\n";

/* A BMP of one red pixel. */
static const uint8_t PIXEL[58] = {
    'B', 'M', 58, [10] = 54, [14] = 40, [18] = 1, [22] = 1, [26] = 1, [28] = 24, [56] = 255};

static void cut_strip(void *context, const ImageId *image, const Look *look)
{
    const Content *content = context;
    const ImageStyle *style = &content->image_styles[*image];
    const AssetFile *file =
        assets_find(&content->assets, ASSET_IMAGE, content->media.names[ASSET_IMAGE].items[*image]);
    FileHeader header = file ? decode_header(file->path, ASSET_IMAGE) : (FileHeader){0};
    Problems problems = {0};

    if (!look || !file || file->root == 0 ||
        header.width * header.height * (header.frames + 1) > MOST_PIXELS ||
        (int64_t)style->frame.width * style->frame.height * style->count > MOST_PIXELS) {
        return;
    }
    Image *strip = decode_styled_image(file->path, style, (ImageSize){64, 64}, &problems);

    for (int age = 0; age < 1000; age += 37) {
        assert_in_range(look_frame(look, age), 0, look->frames - 1);
    }
    if (strip) {
        assert_int_equal(strip->file_size.width % int_max(style->count, 1), 0);
        strip->loaded.destroy(&strip->loaded);
    } else {
        assert_int_equal(problems.errors, 1);
    }
    problems_clear(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ContentSource source = harness_get()->source;
    Arena arena = {0};
    Problems problems = {0};
    const char *mod = path_join(&arena, source.user, "art");
    Bytes input = {(uint8_t *)data, size};
    FileHeader sound = sniff_sound(input);

    assert_true(sound.seconds >= 0 || sound.seconds == SECONDS_UNKNOWN);
    folder_make(path_join(&arena, mod, "images"), &problems);
    folder_make(path_join(&arena, mod, "data"), &problems);
    harness_plant("art/data/a.yaml", (Bytes){(uint8_t *)DATA, strlen(DATA)});
    harness_plant("art/images/sheet.bmp", (Bytes){(uint8_t *)PIXEL, sizeof PIXEL});
    harness_plant("art/images/sheet.json", input);
    harness_plant("art/images/input.gif", input);
    harness_plant("art/mod.yaml", input);
    source.mods = (Names){&mod, 1};
    Content *content = content_load(&source, &problems);

    if (content) {
        data_walk_images(&content->defs, cut_strip, content);
    } else {
        assert_non_null(strstr(problems.lines[0], "need")); /* A mod that is not there. */
    }
    content_free(content);
    problems_clear(&problems);
    arena_free(&arena);
    return 0;
}
