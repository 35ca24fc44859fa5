#include "platform/assets/typeface.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "io/file.h"

enum {
    FILE_LIMIT = 48 * MEBIBYTE,
    MEASURING_SIZE = 1000, /* SDL2_ttf measures in whole pixels, so a large size is more exact. */
    SHORTEST_LINE = MEASURING_SIZE / 4,
    FARTHEST_INK = MEASURING_SIZE * 4
};

/* The Makefile generates these from the first file in assets/fonts. */
extern const unsigned char BUILT_IN_FONT[];
extern const int BUILT_IN_FONT_SIZE;

struct Typeface {
    Loaded loaded;
    void *file; /* FreeType keeps reading it. It is in memory, as Windows locks an open file. */
    TTF_Font *ttf;
    int size;          /* What `ttf` is set to. */
    int digit_advance; /* Of the widest digit, at MEASURING_SIZE. */
};

const Glyph MISSING_GLYPH = {.advance = 0.7F, .extent = 0.7F};

static void destroy_typeface(Loaded *loaded)
{
    Typeface *typeface = (Typeface *)loaded;

    TTF_CloseFont(typeface->ttf);
    TTF_Quit();
    free(typeface->file);
    free(typeface);
}

static int widest_digit(TTF_Font *ttf)
{
    int widest = 0;

    for (Uint32 digit = '0'; digit <= '9'; digit++) {
        int advance = 0;
        TTF_GlyphMetrics32(ttf, digit, NULL, NULL, NULL, NULL, &advance);
        widest = int_max(widest, advance);
    }
    return widest;
}

static int64_t big_endian(const uint8_t *bytes, int count)
{
    int64_t value = 0;

    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

/* FreeType skips a table that ends past the file, and would then draw every glyph blank.
 * The file starts with a list of its tables: each has a tag, a checksum, a start and a length. */
static bool is_cut_short(const uint8_t *data, int size)
{
    enum { COUNT_AT = 4, HEADER = 12, RECORD = 16, START_AT = 8, LENGTH_AT = 12, PADDING = 3 };
    bool has_list = size >= HEADER && (big_endian(data, 4) == 0x10000 || !memcmp(data, "OTTO", 4));
    int64_t end = has_list ? HEADER + RECORD * big_endian(data + COUNT_AT, 2) : 0;

    for (int64_t at = HEADER; at < end && end <= size; at += RECORD) {
        if (big_endian(data + at + START_AT, 4) + big_endian(data + at + LENGTH_AT, 4) >
            size + PADDING) {
            return true;
        }
    }
    return end > size;
}

/* What is wrong with a font that SDL2_ttf has tried to open, or NULL. */
static const char *find_fault(TTF_Font *ttf)
{
    if (!ttf) {
        return "is not a TrueType or OpenType font, or is damaged";
    }
    if (TTF_FontHeight(ttf) < SHORTEST_LINE) { /* It ignored the size that was asked for. */
        return "has no outlines, so it cannot be scaled; use a TrueType or OpenType outline font";
    }
    if (TTF_FontHeight(ttf) > FARTHEST_INK || abs(TTF_FontAscent(ttf)) > FARTHEST_INK) {
        return "is damaged: its lines are over four times as high as its size";
    }
    return NULL;
}

static Typeface *open_memory(const void *data, int size, const char *path, Problems *problems)
{
    TTF_Init(); /* It counts its calls. */

    TTF_Font *ttf = TTF_OpenFontRW(SDL_RWFromConstMem(data, size), true, MEASURING_SIZE);
    const char *fault = is_cut_short(data, size) ? "is cut short; copy it again" : find_fault(ttf);
    if (fault) {
        problems_add(problems, path, 0, "%s", fault);
        TTF_CloseFont(ttf);
        TTF_Quit();
        return NULL;
    }
    TTF_SetFontHinting(ttf, TTF_HINTING_NONE); /* Glyphs are scaled after they are rendered. */

    Typeface *typeface = memory_new(1, sizeof *typeface);
    *typeface = (Typeface){.loaded.destroy = destroy_typeface,
                           .ttf = ttf,
                           .size = MEASURING_SIZE,
                           .digit_advance = widest_digit(ttf)};
    return typeface;
}

Loaded *typeface_open(const char *path, Problems *problems)
{
    Bytes bytes;

    if (!file_read(path, FILE_LIMIT, &bytes, problems)) {
        return NULL;
    }
    Typeface *typeface = open_memory(bytes.data, (int)bytes.size, path, problems);
    if (!typeface) {
        free(bytes.data);
        return NULL;
    }
    typeface->file = bytes.data;
    return &typeface->loaded;
}

Loaded *typeface_open_built_in(Problems *problems)
{
    return (Loaded *)open_memory(BUILT_IN_FONT, BUILT_IN_FONT_SIZE, "built-in font", problems);
}

static TTF_Font *at_size(Typeface *typeface, int size)
{
    if (typeface->size != size) {
        typeface->size = size;
        TTF_SetFontSize(typeface->ttf, size);
    }
    return typeface->ttf;
}

/* In pixels from the pen, with y upward. */
typedef struct {
    int left, right, bottom, top, advance;
} GlyphMetrics;

static bool measure(TTF_Font *ttf, uint32_t code, GlyphMetrics *out)
{
    return TTF_GlyphMetrics32(ttf, code, &out->left, &out->right, &out->bottom, &out->top,
                              &out->advance) == 0;
}

/* A damaged glyph could otherwise ask for a surface of gigabytes. */
static bool is_plausible(GlyphMetrics metrics)
{
    return metrics.left >= -FARTHEST_INK && metrics.bottom >= -FARTHEST_INK &&
           metrics.right <= FARTHEST_INK && metrics.top <= FARTHEST_INK && metrics.advance >= 0 &&
           metrics.advance <= FARTHEST_INK;
}

static float to_ems(int length)
{
    return (float)length / MEASURING_SIZE;
}

bool typeface_glyph(Typeface *typeface, uint32_t code, Glyph *glyph)
{
    GlyphMetrics metrics;

    if (!TTF_GlyphIsProvided32(typeface->ttf, code) ||
        !measure(at_size(typeface, MEASURING_SIZE), code, &metrics) || !is_plausible(metrics)) {
        return false;
    }
    int advance = code >= '0' && code <= '9' ? typeface->digit_advance : metrics.advance;
    *glyph = (Glyph){typeface, code, to_ems(advance), to_ems(advance - metrics.advance) / 2,
                     to_ems(int_max(metrics.right - metrics.left, metrics.top - metrics.bottom))};
    return true;
}

static RenderedGlyph render_box(int size)
{
    int width = int_max(size / 2, 1);
    int height = int_max(size * 2 / 3, 1);
    int line = int_max(size / 14, 1);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);

    SDL_FillRect(surface, NULL, 0xffffffff);
    SDL_FillRect(surface, &(SDL_Rect){line, line, width - 2 * line, height - 2 * line}, 0);
    return (RenderedGlyph){surface, -size / 10, height};
}

RenderedGlyph glyph_render(const Glyph *glyph, int size)
{
    if (!glyph->typeface) {
        return render_box(size);
    }
    TTF_Font *ttf = at_size(glyph->typeface, size);
    GlyphMetrics metrics;

    if (!measure(ttf, glyph->code, &metrics)) {
        return (RenderedGlyph){0};
    }
    /* The surface is one line of text, enlarged for any ink to the left of it or above it. */
    return (RenderedGlyph){
        TTF_RenderGlyph32_Blended(ttf, glyph->code, (SDL_Color){255, 255, 255, 255}),
        int_max(-metrics.left, 0), int_max(metrics.top, TTF_FontAscent(ttf))};
}

Hash glyph_hash(const Glyph *glyph)
{
    Hash version = glyph->typeface ? glyph->typeface->loaded.version : 0;

    return hash_number(hash_number(HASH_START, (int64_t)version), glyph->code);
}
