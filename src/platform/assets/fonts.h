/* The fonts that text is drawn with. */
#ifndef PLATFORM_ASSETS_FONTS_H
#define PLATFORM_ASSETS_FONTS_H

#include "io/assets.h"
#include "platform/video/font.h"

typedef struct Fonts Fonts;

/* Faults in font files go into `problems`, which must outlive the fonts. */
Fonts *fonts_new(Problems *problems);
void fonts_free(Fonts *fonts);

/* Call it whenever the index or the list of image names changes. */
void fonts_bind(Fonts *fonts, const Assets *assets, Names images);

/* The image that a draw list with this `font` needs loaded for its text, or 0. */
ImageId fonts_atlas_image(const Fonts *fonts, ImageId font);

Font *fonts_atlas(Fonts *fonts);

/* Reports each broken font file from root number `first_root` upward. */
void fonts_check(const Assets *assets, int first_root, Problems *problems);

#endif
