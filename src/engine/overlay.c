#include "engine/overlay.h"

enum {
    MARGIN = 12,
    CARD_HEIGHT = 96,
    CELLS_TOP = 38,
    MOST_CELLS = 1024,
    NUMBERED_CELL = 18,
    TAG_WIDTH = 32
};

static const Colour BACKING = 0x04070fff;
static const Colour FREE = 0x1d2840ff;
static const Colour NOTE = 0xa9b8d4ff;

static Colour colour_of(int magazine)
{
    static const Colour COLOURS[] = {0x9db4ffff, 0x8dffa8ff, 0xffc05aff, 0x5fe9ffff, 0x5fffd4ff,
                                     0xffffffff, 0xff9066ff, 0xd3a6ffff, 0xff86c2ff};
    return COLOURS[magazine % COUNT_OF(COLOURS)];
}

void overlay_draw_channels(const Frame *frame)
{
    for (int magazine = 0; magazine < frame->engine->magazine_count; magazine++) {
        const Magazine *mag = &frame->engine->magazines[magazine];
        bool crowded = magazine_count(mag) > 24;
        TextStyle style = {.size = crowded ? 11 : 15, colour_of(magazine), ALIGN_CENTRE, TAG_WIDTH};

        FOR_EACH_SPRITE (sprite, frame->engine, magazine) {
            /* The first of a pair is labelled on its left, clear of its twin. */
            bool left = mag->mode == MAGAZINE_PAIR && engine_slot(frame->engine, sprite) % 2 == 0;
            Vec at = vec_add(frame_position(frame, sprite), vec_at(left ? -22 : 22, -12));
            if (!crowded) { /* A hull may be the colour of its own number. */
                Vec size = vec_at(sprite->ref.channel < 100 ? 20 : TAG_WIDTH, 15);
                draw_quad(frame->list, (Quad){.centre = at,
                                              .size = size,
                                              .tint = colour_fade(BACKING, FIXED_ONE * 3 / 4)});
            }
            draw_text(frame->list, at, style, "%d", sprite->ref.channel);
        }
    }
}

/* The lowest channels are the ones in use, so a huge magazine shows those. */
static void draw_cells(DrawList *list, const Magazine *mag, Box area, Colour lit)
{
    int cells = int_min(magazine_size(mag), MOST_CELLS);
    int pitch = 30;

    while (pitch > 2 && (area.width / pitch) * (area.height / pitch) < cells) {
        pitch--;
    }
    int columns = int_max(area.width / pitch, 1);

    cells = int_min(cells, columns * int_max(area.height / pitch, 1));
    for (int i = 0; i < cells; i++) {
        bool busy = magazine_is_busy(mag, mag->first + i);
        Box cell = {area.x + i % columns * pitch, area.y + i / columns * pitch, pitch - 1,
                    pitch - 1};

        draw_box(list, cell, 0, busy ? lit : FREE);
        if (pitch >= NUMBERED_CELL) {
            TextStyle style = {14, busy ? BACKING : NOTE, ALIGN_CENTRE, pitch - 4};
            draw_text(list, vec_at(cell.x + pitch / 2, cell.y + pitch / 2), style, "%d",
                      mag->first + i);
        }
    }
}

static const char *name_of(const Rules *rules, int magazine)
{
    const char *name = rules->magazine_names ? rules->magazine_names[magazine] : NULL;

    return name ? name : "magazine";
}

static void draw_card(const Frame *frame, int magazine, Box card)
{
    const Magazine *mag = &frame->engine->magazines[magazine];
    DrawList *list = frame->list;
    Colour colour = colour_of(magazine);

    draw_text(list, vec_at(card.x, card.y + 9), (TextStyle){16, colour, ALIGN_LEFT, card.width},
              "%s   channels %d-%d%s", name_of(frame->rules, magazine), mag->first, mag->final,
              mag->mode == MAGAZINE_PAIR ? ", in pairs" : "");
    draw_text(list, vec_at(card.x, card.y + 27), (TextStyle){13, NOTE, ALIGN_LEFT, card.width},
              "busy %d   free %d   taken %d   refused %d", magazine_count(mag),
              magazine_size(mag) - magazine_count(mag), (int)(mag->taken % INT32_MAX),
              (int)(mag->refused % INT32_MAX));
    draw_cells(list, mag,
               (Box){card.x, card.y + CELLS_TOP, card.width, card.height - CELLS_TOP - 4}, colour);
}

/* How many magazines that have channels begin below this channel. */
static int cards_before(const Engine *engine, int channel)
{
    int count = 0;

    for (const Magazine *mag = engine->magazines; mag < engine->magazines + engine->magazine_count;
         mag++) {
        count += mag->first < channel && magazine_size(mag) > 0;
    }
    return count;
}

void overlay_draw_magazine_grid(const Frame *frame, Box area, int columns)
{
    const Engine *engine = frame->engine;
    int rows = int_max((cards_before(engine, CHANNEL_MAX + 1) + columns - 1) / columns, 1);
    int width = (area.width - MARGIN) / columns;
    int height = int_min((area.height - MARGIN) / rows, CARD_HEIGHT);

    draw_box(frame->list, area, 0, BACKING);
    for (int magazine = 0; magazine < engine->magazine_count; magazine++) {
        int place = cards_before(engine, engine->magazines[magazine].first);

        if (magazine_size(&engine->magazines[magazine]) > 0) {
            draw_card(frame, magazine,
                      (Box){area.x + MARGIN + place / rows * width,
                            area.y + MARGIN / 2 + place % rows * height, width - MARGIN, height});
        }
    }
}

void overlay_draw_magazines(const Frame *frame, Box area)
{
    overlay_draw_magazine_grid(frame, area, 1);
}
