#include "platform/assets/fonts.h"

#include <stdlib.h>

struct Fonts {
    Problems *problems;
    Font atlas;
};

Fonts *fonts_new(Problems *problems)
{
    Fonts *fonts = memory_new(1, sizeof *fonts);

    fonts->problems = problems;
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    free(fonts);
}

void fonts_bind(Fonts *fonts, const Assets *assets, Names images)
{
    (void)images;
    fonts_check(assets, 1, fonts->problems);
}

ImageId fonts_atlas_image(const Fonts *fonts, ImageId font)
{
    (void)fonts;
    return font;
}

Font *fonts_atlas(Fonts *fonts)
{
    return &fonts->atlas;
}

void fonts_check(const Assets *assets, int first_root, Problems *problems)
{
    for (int i = 0; i < assets->count; i++) {
        if (assets->files[i].kind == ASSET_FONT && assets->files[i].root >= first_root) {
            problems_warn(problems, assets->files[i].path, "nothing uses this file");
        }
    }
}
