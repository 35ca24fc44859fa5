#include "platform/video/layout.h"

#include <math.h>

#include "platform/assets/media_use.h"

enum { LONGEST_SIDE = 16000 }; /* Twice this still fits in a Fixed. */

typedef struct {
    Media *media;
    const Painter *painter;
    PictureSize picture;
    Box letterbox;
    float across, down; /* Window pixels to a picture pixel. Rounding makes them differ a little. */
} Layout;

PictureSize layout_picture_size(const DrawList *list)
{
    if (list->width <= 0 || list->height <= 0) {
        return (PictureSize){PICTURE_WIDTH, PICTURE_HEIGHT};
    }
    return (PictureSize){int_min(list->width, LONGEST_SIDE), int_min(list->height, LONGEST_SIDE)};
}

Box layout_letterbox(PictureSize picture, int width, int height)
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

static float window_x(const Layout *layout, float picture_x)
{
    return (float)layout->letterbox.x + picture_x * layout->across;
}

static float window_y(const Layout *layout, float picture_y)
{
    return (float)layout->letterbox.y + picture_y * layout->down;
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

static Area frame_of(const Image *image, const Quad *quad)
{
    int frames = int_max(quad->frames, 1);
    float width = (float)image->levels[0].width / (float)frames;

    return (Area){width * (float)int_clamp(quad->frame, 0, frames - 1), 0, width,
                  (float)image->levels[0].height};
}

static void lay_quad(const Layout *layout, const Quad *quad)
{
    Colour tint = quad->tint;
    float width = thicken(to_float(quad->size.x) * layout->across, &tint);
    float height = thicken(to_float(quad->size.y) * layout->down, &tint);
    Image *image = media_image(layout->media, quad->image);
    PatchKind kind = quad->fluid ? PATCH_FLUID : PATCH_SPRITE;
    Patch patch = {
        .kind = quad->image == 0 ? PATCH_SOLID : kind,
        .image = image,
        .source = frame_of(image, quad),
        .target = {window_x(layout, to_float(quad->centre.x)) - width / 2,
                   window_y(layout, to_float(quad->centre.y)) - height / 2, width, height},
        .heading = quad->heading & (ANGLE_TURN - 1),
        .tint = tint_of(tint, quad->glow),
    };

    layout->painter->paint(layout->painter->self, &patch);
}

static void lay_label(const Layout *layout, const DrawList *list, const Label *label)
{
    TextLine line = {
        .text = list->text + label->start,
        .x = window_x(layout, to_float(label->at.x)),
        .y = window_y(layout, to_float(label->at.y)),
        .size = (float)label->style.size * layout->down,
        .room = (float)label->style.room * layout->across,
        .align = label->style.align,
        .tint = tint_of(label->style.colour, false),
    };

    Font *font = fonts_atlas(media_fonts(layout->media));

    font_set_atlas(font, media_image(layout->media, list->font));
    font_paint(font, &line, layout->painter);
}

/* The first pixel whose middle is past an edge, which is also the rule for patches. */
static int first_pixel(float edge)
{
    return (int)ceilf(edge - 0.5F);
}

static void lay_clip(const Layout *layout, Box box)
{
    box = box_overlap(box, (Box){0, 0, layout->picture.width, layout->picture.height});

    int left = first_pixel(window_x(layout, (float)box.x));
    int top = first_pixel(window_y(layout, (float)box.y));
    int right = first_pixel(window_x(layout, (float)(box.x + box.width)));
    int bottom = first_pixel(window_y(layout, (float)(box.y + box.height)));

    layout->painter->clip(layout->painter->self, (Box){left, top, right - left, bottom - top});
}

void layout_paint(const DrawList *list, Media *media, Box letterbox, const Painter *painter)
{
    PictureSize picture = layout_picture_size(list);
    Layout layout = {media,
                     painter,
                     picture,
                     letterbox,
                     (float)letterbox.width / (float)picture.width,
                     (float)letterbox.height / (float)picture.height};

    painter->clip(painter->self, letterbox);
    for (int i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->commands[i];

        switch (command->type) {
        case DRAW_QUAD:
            lay_quad(&layout, &command->quad);
            break;
        case DRAW_LABEL:
            lay_label(&layout, list, &command->label);
            break;
        case DRAW_CLIP:
            lay_clip(&layout, command->clip);
            break;
        }
    }
}
