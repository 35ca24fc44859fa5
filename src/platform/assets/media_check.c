/* Decodes a mod's files only to find the broken ones. */
#include <string.h>

#include "io/gif.h"
#include "platform/assets/decode_image.h"
#include "platform/assets/decode_sound.h"
#include "platform/assets/fonts.h"
#include "platform/assets/media.h"

/* Only with a style are all of a GIF's frames decoded. */
static Loaded *load_smallest_image(const char *path, Problems *problems)
{
    static const SheetCell FIRST = {0};
    static const ImageStyle WHOLE = {.cells = &FIRST, .count = 1, .columns = 1, .rows = 1};

    return (Loaded *)(file_starts_with(path, GIF_MAGIC, strlen(GIF_MAGIC))
                          ? decode_styled_image(path, &WHOLE, (ImageSize){1, 1}, problems)
                          : decode_image(path, (ImageSize){1, 1}, problems));
}

static Loaded *decode_file(const AssetFile *file, Problems *problems)
{
    switch (file->kind) {
    case ASSET_IMAGE:
        return load_smallest_image(file->path, problems);
    case ASSET_SOUND:
        return (Loaded *)decode_sound(file->path, EFFECT_SECONDS_LIMIT, problems);
    default:
        return (Loaded *)decode_track(file->path, problems);
    }
}

void media_check(const Assets *assets, int first_root, Problems *problems)
{
    bool opened_device = false;

    fonts_check(assets, first_root, problems);
    for (int i = 0; i < assets->count; i++) {
        const AssetFile *file = &assets->files[i];
        if (file->root < first_root || (int)file->kind >= MEDIA_KINDS) {
            continue;
        }
        if (file->kind != ASSET_IMAGE && !audio_device_is_open()) {
            audio_device_open_silent();
            opened_device = true;
        }
        Loaded *loaded = decode_file(file, problems);
        if (loaded) {
            loaded->destroy(loaded);
        }
    }
    if (opened_device) {
        audio_device_close();
    }
}
