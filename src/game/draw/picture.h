/* The picture's shape. It is wide, 1280x720, unless the window is taller than it is wide. Then it
 * is tall: as wide as the field, and as high as the window's shape gives, within limits. */
#ifndef GAME_DRAW_PICTURE_H
#define GAME_DRAW_PICTURE_H

#include "game/draw/boxes.h"
#include "game/field.h"

enum { TALL_LEAST_HEIGHT = 864, TALL_MOST_HEIGHT = 1170 }; /* 10:16, and 9:19.5. */

/* Chooses the picture for a window of this size, from the next draw_begin on. */
static inline void picture_fit_window(DrawList *list, int width, int height)
{
    bool tall = width > 0 && height > width;

    list->next_width = tall ? FIELD_WIDTH : PICTURE_WIDTH;
    list->next_height = tall ? int_clamp((height * FIELD_WIDTH + width / 2) / width,
                                         TALL_LEAST_HEIGHT, TALL_MOST_HEIGHT)
                             : PICTURE_HEIGHT;
}

/* The whole picture. Every layout starts from it. */
static inline Box picture_box(const DrawList *list)
{
    return (Box){0, 0, list->width, list->height};
}

static inline bool box_is_tall(Box box)
{
    return box.height > box.width;
}

/* Where the field lies in a picture. The HUD has the rest. */
static inline Box field_box(Box picture)
{
    return (Box){(picture.width - FIELD_WIDTH) / 2, (picture.height - FIELD_HEIGHT) * 4 / 7,
                 FIELD_WIDTH, FIELD_HEIGHT};
}

#endif
