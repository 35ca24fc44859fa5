/* One TrueType or OpenType font, opened with SDL2_ttf. Main thread only. */
#ifndef PLATFORM_ASSETS_TYPEFACE_H
#define PLATFORM_ASSETS_TYPEFACE_H

#include <SDL.h>

#include "io/problems.h"
#include "platform/assets/loaded.h"

/* Its first member is a Loaded. */
typedef struct Typeface Typeface;

/* A character of a typeface. Lengths are in ems: parts of the font size. */
typedef struct {
    Typeface *typeface; /* NULL for the box that stands for a character that no font has. */
    uint32_t code;
    float advance; /* How far it moves the pen. */
    float indent;  /* Add it to the pen's position: it centres a narrow digit. */
    float extent;  /* The longer side of its ink, or 0 if it is blank. */
} Glyph;

typedef struct {
    SDL_Surface *surface; /* ARGB8888, not premultiplied; NULL on failure. The caller frees it. */
    int pen_x, pen_y;     /* Where the pen is in the surface, on the baseline. */
} RenderedGlyph;

extern const Glyph MISSING_GLYPH;

/* A Decoder: on failure it adds a problem and returns NULL. */
Loaded *typeface_open(const char *path, Problems *problems);

/* Opens the font that is compiled into the program. */
Loaded *typeface_open_built_in(Problems *problems);

/* Returns false if the typeface lacks the character. All its digits have one advance. */
bool typeface_glyph(Typeface *typeface, uint32_t code, Glyph *glyph);

/* Renders in white. `size` is the font size in pixels. */
RenderedGlyph glyph_render(const Glyph *glyph, int size);

/* The same for two glyphs only if they look the same. */
Hash glyph_hash(const Glyph *glyph);

#endif
