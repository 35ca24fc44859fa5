#include "ui/trails.h"

#include "game/draw/picture.h"

enum { DOT_EVERY = 3, TRAIL_TICKS = 120 };

static const Colour DOT_COLOUR = 0xa0ffb0ff;

static int dot_index(const Trails *trails, int place)
{
    return (trails->oldest + place) % TRAIL_DOTS;
}

static void drop_oldest(Trails *trails)
{
    trails->oldest = dot_index(trails, 1);
    trails->count--;
}

void trails_note(Trails *trails, const Game *game)
{
    int32_t now = game->engine.tick;

    while (trails->count > 0 && trails->dots[dot_index(trails, trails->count - 1)].tick >= now) {
        trails->count--;
    }
    while (trails->count > 0 && trails->dots[trails->oldest].tick <= now - TRAIL_TICKS) {
        drop_oldest(trails);
    }
    FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
        if (bullet->kind == KIND_BULLET && bullet->age % DOT_EVERY == 0) {
            if (trails->count == TRAIL_DOTS) {
                drop_oldest(trails);
            }
            trails->dots[dot_index(trails, trails->count++)] = (TrailDot){bullet->pos, now};
        }
    }
}

void trails_draw(const Trails *trails, const Game *game, DrawList *list)
{
    enum { SHADES = 4 };
    Vec corner = box_corner(field_box(picture_box(list)));

    for (int i = 0; i < trails->count; i++) {
        const TrailDot *dot = &trails->dots[dot_index(trails, i)];
        int shade = SHADES - (game->engine.tick - dot->tick) * SHADES / TRAIL_TICKS;
        if (field_holds(dot->at, 0)) {
            draw_quad(list,
                      (Quad){.centre = vec_add(dot->at, corner),
                             .size = vec_at(2, 2),
                             .tint = colour_fade(DOT_COLOUR, fixed_ratio(shade, SHADES + 1))});
        }
    }
}
