/* The fonts that text is drawn with: the .ttf and .otf files in each fonts/ folder of the
 * search path. A character comes from the first font that has it. A later mod's fonts come
 * first, those of one folder go by name, and the built-in font is the last.
 *
 * Files that change or are broken follow the rules in media.h. */
#ifndef PLATFORM_ASSETS_FONTS_H
#define PLATFORM_ASSETS_FONTS_H

#include "io/assets.h"
#include "platform/assets/bitmap_font.h"
#include "platform/assets/typeface.h"

typedef struct Fonts Fonts;

/* Faults in font files go into `problems`, which must outlive the fonts. */
Fonts *fonts_new(Problems *problems);
void fonts_free(Fonts *fonts);

/* Call it whenever the index changes. It opens the mods' fonts, so that a broken one is
 * reported at once. A stock font is opened when a character is first looked for in it. */
void fonts_bind(Fonts *fonts, const Assets *assets);

/* The character's glyph, or MISSING_GLYPH. It is valid until the next fonts_bind. */
Glyph fonts_glyph(Fonts *fonts, uint32_t code);

/* The bitmap font in an image, or NULL if the image is blank. It is valid until the next call. */
const BitmapFont *fonts_bitmap_font(Fonts *fonts, Image *image);

/* Reports each broken font file from root number `first_root` upward. */
void fonts_check(const Assets *assets, int first_root, Problems *problems);

#endif
