#include "platform/video/viewport.h"

#include <math.h>

#include "platform/assets/media_use.h"
#include "platform/video/text_paint.h"

enum { LONGEST_SIDE = 16000 }; /* Twice this still fits in a Fixed. */

typedef struct {
    Media *media;
    const Painter *painter;
    ImageSize picture;
    Box letterbox;
    float across, down; /* Window pixels to a picture pixel. Rounding makes them differ a little. */
} Viewport;

ImageSize viewport_picture_size(const DrawList *list)
{
    if (list->width <= 0 || list->height <= 0) {
        return (ImageSize){PICTURE_WIDTH, PICTURE_HEIGHT};
    }
    return (ImageSize){int_min(list->width, LONGEST_SIDE), int_min(list->height, LONGEST_SIDE)};
}

Box viewport_letterbox(ImageSize picture, int width, int height)
{
    int fitted_width = int_max(int_min(width, height * picture.width / picture.height), 1);
    int fitted_height = int_max(int_min(height, width * picture.height / picture.width), 1);

    return (Box){(width - fitted_width) / 2, (height - fitted_height) / 2, fitted_width,
                 fitted_height};
}

static float to_float(Fixed value)
{
    return (float)value / FIXED_ONE;
}

static float window_x(const Viewport *viewport, float picture_x)
{
    return (float)viewport->letterbox.x + picture_x * viewport->across;
}

static float window_y(const Viewport *viewport, float picture_y)
{
    return (float)viewport->letterbox.y + picture_y * viewport->down;
}

static Pixel tint_of(Colour colour, bool glow)
{
    Pixel tint = pixel_premultiply(colour >> 8 | colour << 24);

    return glow ? tint & 0x00ffffff : tint;
}

/* A line thinner than a pixel would fall between them, so it is made fainter instead. */
static float thicken(float size, Colour *tint)
{
    if (size >= 1) {
        return size;
    }
    *tint = colour_fade(*tint, (Fixed)(size * FIXED_ONE));
    return 1;
}

static FloatBox frame_of(const Image *image, const Quad *quad)
{
    int frames = int_max(quad->frames, 1);
    float width = (float)image->levels[0].width / (float)frames;

    return (FloatBox){width * (float)int_clamp(quad->frame, 0, frames - 1), 0, width,
                      (float)image->levels[0].height};
}

static void paint_quad(const Viewport *viewport, const Quad *quad)
{
    Colour tint = quad->tint;
    float width = thicken(to_float(quad->size.x) * viewport->across, &tint);
    float height = thicken(to_float(quad->size.y) * viewport->down, &tint);
    Image *image = media_image(viewport->media, quad->image);
    ScreenQuadKind kind = quad->fluid ? QUAD_FLUID : QUAD_SPRITE;
    ScreenQuad placed = {
        .kind = quad->image == 0 ? QUAD_SOLID : kind,
        .image = image,
        .source = frame_of(image, quad),
        .target = {window_x(viewport, to_float(quad->centre.x)) - width / 2,
                   window_y(viewport, to_float(quad->centre.y)) - height / 2, width, height},
        .heading = quad->heading & (ANGLE_TURN - 1),
        .tint = tint_of(tint, quad->glow),
    };

    viewport->painter->paint(viewport->painter->self, &placed);
}

static void paint_label(const Viewport *viewport, const DrawList *list, const Label *label)
{
    TextStyle style = label->style;
    ScreenText text = {
        .lines = text_lines_begin(text_font(viewport->media, list->font), style,
                                  list->text + label->start),
        .x = window_x(viewport, to_float(label->at.x)),
        .y = window_y(viewport, to_float(label->at.y)),
        .size = (float)style.size * viewport->down,
        .room = (float)style.room * viewport->across,
        .pitch = (float)draw_text_pitch(style) * viewport->down,
        .align = style.align,
        .tint = tint_of(style.colour, false),
        .visible = viewport->letterbox,
    };

    text_paint(&text, viewport->painter);
}

/* The first pixel whose middle is past an edge, which is also the rule for quads. */
static int first_pixel(float edge)
{
    return (int)ceilf(edge - 0.5F);
}

static void set_clip(const Viewport *viewport, Box box)
{
    box = box_overlap(box, (Box){0, 0, viewport->picture.width, viewport->picture.height});

    int left = first_pixel(window_x(viewport, (float)box.x));
    int top = first_pixel(window_y(viewport, (float)box.y));
    int right = first_pixel(window_x(viewport, (float)(box.x + box.width)));
    int bottom = first_pixel(window_y(viewport, (float)(box.y + box.height)));

    viewport->painter->clip(viewport->painter->self, (Box){left, top, right - left, bottom - top});
}

void viewport_paint(const DrawList *list, Media *media, Box letterbox, const Painter *painter)
{
    ImageSize picture = viewport_picture_size(list);
    Viewport viewport = {media,
                         painter,
                         picture,
                         letterbox,
                         (float)letterbox.width / (float)picture.width,
                         (float)letterbox.height / (float)picture.height};

    glyph_cache_begin_frame(painter->glyphs);
    painter->clip(painter->self, letterbox);
    for (int i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->commands[i];

        switch (command->type) {
        case DRAW_QUAD:
            paint_quad(&viewport, &command->quad);
            break;
        case DRAW_LABEL:
            paint_label(&viewport, list, &command->label);
            break;
        case DRAW_CLIP:
            set_clip(&viewport, command->clip);
            break;
        }
    }
}
