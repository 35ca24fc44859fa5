#include "platform/video/gpu_painter.h"

#include <SDL_opengl.h>
#include <stdlib.h>
#include <string.h>

#include "platform/video/viewport.h"

enum { BATCH_QUADS = 2048, CORNERS = 4, MOST_TEXTURES = 1024 };

/* A quad's two triangles. */
static const int TRIANGLES[] = {0, 1, 2, 0, 2, 3};

typedef struct {
    Loaded *image; /* A reference, so that `level` is not freed and its address reused. */
    const Bitmap *level;
    SDL_Texture *texture; /* NULL if it could not be made. */
} Texture;

struct GpuPainter {
    SDL_Renderer *renderer;
    GlyphCache *glyphs;
    ImageSize largest_texture;
    bool clipped_away; /* SDL would take an empty clip for no clip. */
    Texture textures[MOST_TEXTURES];
    int texture_count;

    Texture batch_texture; /* A copy of one of `textures`. */
    int batch_count;
    SDL_Vertex vertices[BATCH_QUADS * CORNERS];
    int indices[BATCH_QUADS * COUNT_OF(TRIANGLES)];
};

static SDL_BlendMode premultiplied_blending(void)
{
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

bool gpu_may_exist(void)
{
#ifdef __linux__
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};

    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        if (file_info(DEVICES[i]).type != FILE_MISSING) {
            return true;
        }
    }
    return false;
#else
    return true;
#endif
}

/* sdl2-compat may hand over its software renderer, whatever it was asked for. */
static bool is_usable(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;

    return SDL_GetRendererInfo(renderer, &info) == 0 && strcmp(info.name, "software") != 0 &&
           SDL_SetRenderDrawBlendMode(renderer, premultiplied_blending()) == 0;
}

GpuPainter *gpu_painter_new(SDL_Window *window, bool vsync)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(
        window, -1, SDL_RENDERER_ACCELERATED | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));

    if (!renderer) {
        return NULL;
    }
    if (!is_usable(renderer)) {
        SDL_DestroyRenderer(renderer);
        SDL_SetError("no accelerated renderer can blend premultiplied colours");
        return NULL;
    }
    GpuPainter *painter = memory_new(1, sizeof *painter);
    SDL_RendererInfo info = {0};

    SDL_GetRendererInfo(renderer, &info);
    painter->largest_texture = (ImageSize){info.max_texture_width, info.max_texture_height};
    painter->renderer = renderer;
    painter->glyphs = glyph_cache_new();
    for (int i = 0; i < COUNT_OF(painter->indices); i++) {
        painter->indices[i] =
            i / COUNT_OF(TRIANGLES) * CORNERS + TRIANGLES[i % COUNT_OF(TRIANGLES)];
    }
    return painter;
}

void gpu_painter_free(GpuPainter *painter)
{
    gpu_painter_drop_textures(painter);
    glyph_cache_free(painter->glyphs);
    SDL_DestroyRenderer(painter->renderer);
    free(painter);
}

bool gpu_painter_is_emulated(const GpuPainter *painter)
{
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "Software", "GDI Generic"};
    SDL_RendererInfo info;
    const GLubyte *(APIENTRY * get_string)(GLenum) = NULL;

    if (SDL_GetRendererInfo(painter->renderer, &info) == 0 && strstr(info.name, "opengl")) {
        void *address = SDL_GL_GetProcAddress("glGetString");
        memcpy((void *)&get_string, (void *)&address, sizeof address);
    }
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    for (int i = 0; name && i < COUNT_OF(EMULATORS); i++) {
        if (strstr(name, EMULATORS[i])) {
            return true;
        }
    }
    return false;
}

bool gpu_painter_has_vsync(const GpuPainter *painter)
{
    SDL_RendererInfo info;

    return SDL_GetRendererInfo(painter->renderer, &info) == 0 &&
           (info.flags & SDL_RENDERER_PRESENTVSYNC);
}

void gpu_painter_set_vsync(GpuPainter *painter, bool vsync)
{
    SDL_RenderSetVSync(painter->renderer, vsync);
}

static void send_batch(GpuPainter *painter)
{
    if (painter->batch_count > 0 && painter->batch_texture.texture) {
        SDL_RenderGeometry(painter->renderer, painter->batch_texture.texture, painter->vertices,
                           painter->batch_count * CORNERS, painter->indices,
                           painter->batch_count * COUNT_OF(TRIANGLES));
    }
    painter->batch_count = 0;
}

static void drop_texture(GpuPainter *painter, int index)
{
    Texture *texture = &painter->textures[index];

    SDL_DestroyTexture(texture->texture);
    loaded_hold(&texture->image, NULL);
    *texture = painter->textures[--painter->texture_count];
    painter->batch_texture = (Texture){0};
}

void gpu_painter_drop_textures(GpuPainter *painter)
{
    while (painter->texture_count > 0) {
        drop_texture(painter, 0);
    }
}

/* Drops the textures of images that nothing else refers to any more. */
static void drop_stale_textures(GpuPainter *painter)
{
    for (int i = painter->texture_count - 1; i >= 0; i--) {
        const Loaded *image = painter->textures[i].image;
        int own_uses = 0;

        for (int other = 0; other < painter->texture_count; other++) {
            own_uses += painter->textures[other].image == image;
        }
        if (own_uses == image->users) {
            drop_texture(painter, i);
        }
    }
}

static SDL_Texture *upload(SDL_Renderer *renderer, const Bitmap *bitmap)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                          bitmap->width, bitmap->height);

    if (!texture) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "an image cannot be shown: %s", SDL_GetError());
        return NULL;
    }
    SDL_UpdateTexture(texture, NULL, bitmap->pixels, bitmap->width * (int)sizeof(Pixel));
    SDL_SetTextureBlendMode(texture, premultiplied_blending());
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

static const Texture *find_texture(const GpuPainter *painter, const Bitmap *level)
{
    for (int i = 0; i < painter->texture_count; i++) {
        if (painter->textures[i].level == level) {
            return &painter->textures[i];
        }
    }
    return NULL;
}

static Texture find_or_add_texture(GpuPainter *painter, Image *image, const Bitmap *level)
{
    const Texture *found = find_texture(painter, level);

    if (found) {
        return *found;
    }
    if (painter->texture_count == MOST_TEXTURES) {
        gpu_painter_drop_textures(painter);
    }
    Texture *added = &painter->textures[painter->texture_count++];
    *added = (Texture){NULL, level, upload(painter->renderer, level)};
    loaded_hold(&added->image, &image->loaded);
    return *added;
}

static void place_corners(SDL_Vertex *corners, const ScreenQuad *quad, int level)
{
    static const SDL_FPoint UNIT_SQUARE[CORNERS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Bitmap *bitmap = image_level(quad->image, level);
    FloatBox source = screen_quad_source_at(quad, level);
    FloatBox target = quad->target;
    float sine = (float)angle_sin(quad->heading) / FIXED_ONE;
    float cosine = (float)angle_cos(quad->heading) / FIXED_ONE;
    SDL_Color tint = {(Uint8)(quad->tint >> 16), (Uint8)(quad->tint >> 8), (Uint8)quad->tint,
                      (Uint8)(quad->tint >> 24)};

    for (int i = 0; i < CORNERS; i++) {
        SDL_FPoint corner = UNIT_SQUARE[i];
        float across = (corner.x - 0.5F) * target.width;
        float down = (corner.y - 0.5F) * target.height;

        corners[i] = (SDL_Vertex){
            .position = {target.x + target.width / 2 + across * cosine + down * sine,
                         target.y + target.height / 2 - across * sine + down * cosine},
            .color = tint,
            /* SDL refuses a whole batch for one rounding error past the edge. */
            .tex_coord = {SDL_min((source.x + corner.x * source.width) / (float)bitmap->width, 1),
                          (source.y + corner.y * source.height) / (float)bitmap->height},
        };
    }
}

static void paint(void *self, const ScreenQuad *quad)
{
    GpuPainter *painter = self;
    int level =
        int_max(screen_quad_level(quad), image_level_within(quad->image, painter->largest_texture));
    const Bitmap *bitmap = image_level(quad->image, level);

    if (painter->clipped_away) {
        return;
    }
    if (bitmap != painter->batch_texture.level || painter->batch_count == BATCH_QUADS) {
        send_batch(painter);
        painter->batch_texture = find_or_add_texture(painter, quad->image, bitmap);
    }
    place_corners(&painter->vertices[(ptrdiff_t)painter->batch_count++ * CORNERS], quad, level);
}

static void clip(void *self, Box box)
{
    GpuPainter *painter = self;

    send_batch(painter);
    painter->clipped_away = box.width == 0 || box.height == 0;
    SDL_RenderSetClipRect(painter->renderer, &(SDL_Rect){box.x, box.y, box.width, box.height});
}

/* An image that has no texture yet will be uploaded whole when it is first painted. */
static void update_texture(void *self, Image *image, Box box)
{
    const Bitmap *bitmap = &image->levels[0];
    const Texture *texture = find_texture(self, bitmap);

    if (texture && texture->texture) {
        SDL_UpdateTexture(texture->texture, &(SDL_Rect){box.x, box.y, box.width, box.height},
                          bitmap->pixels + (ptrdiff_t)box.y * bitmap->width + box.x,
                          bitmap->width * (int)sizeof(Pixel));
    }
}

/* Under sdl2-compat the output's size is the window's, even while a texture is the target. */
static ImageSize target_size(SDL_Renderer *renderer)
{
    SDL_Texture *target = SDL_GetRenderTarget(renderer);
    ImageSize size = {0};

    if (target) {
        SDL_QueryTexture(target, NULL, NULL, &size.width, &size.height);
    } else {
        SDL_GetRendererOutputSize(renderer, &size.width, &size.height);
    }
    return size;
}

void gpu_painter_paint(GpuPainter *painter, Media *media, const DrawList *list)
{
    ImageSize size = target_size(painter->renderer);

    drop_stale_textures(painter);
    SDL_SetRenderDrawColor(painter->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(painter->renderer);
    viewport_paint(list, media,
                   viewport_letterbox(viewport_picture_size(list), size.width, size.height),
                   &(Painter){painter, clip, paint, update_texture, painter->glyphs});
    send_batch(painter);
}

void gpu_painter_present(GpuPainter *painter)
{
    SDL_RenderPresent(painter->renderer);
}
