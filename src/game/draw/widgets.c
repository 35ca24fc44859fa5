#include "game/draw/widgets.h"

#include "game/draw/colour.h"
#include "game/draw/look.h"

void draw_label(DrawList *list, Box box, TextStyle style, const char *text)
{
    int x = box.x + box.width * (int)style.align / ALIGN_RIGHT;
    int y = box.y + (style.lines > 1 ? draw_text_pitch(style) : box.height) / 2;

    style.room = box.width;
    draw_text(list, vec_at(x, y), style, "%s", text);
}

void draw_outline(DrawList *list, Box box, int thickness, Colour colour)
{
    draw_box(list, cut_top(&box, thickness, 0), 0, colour);
    draw_box(list, cut_bottom(&box, thickness, 0), 0, colour);
    draw_box(list, cut_left(&box, thickness, 0), 0, colour);
    draw_box(list, cut_right(&box, thickness, 0), 0, colour);
}

void draw_panel_edge(DrawList *list, const ThemeDef *theme, Box box, bool lit)
{
    enum { THICK = 2, GLOW = 3 };
    int arm = int_min(18, box.height / 3);
    int right = box.x + box.width;
    int bottom = box.y + box.height;
    Colour corner = lit ? theme->text : colour_fade(theme->accent, FIXED_ONE * 3 / 5);

    for (int i = 1; lit && i <= GLOW; i++) {
        draw_outline(list, box_inset(box, -2 * i, -2 * i), 2,
                     colour_fade(theme->accent, FIXED_ONE / (3 * i * i)));
    }
    draw_outline(list, box, lit ? THICK : 1,
                 colour_fade(theme->accent, lit ? FIXED_ONE : FIXED_ONE / 4));
    draw_box(list, (Box){box.x, box.y, arm, THICK}, 0, corner);
    draw_box(list, (Box){box.x, box.y + THICK, THICK, arm - THICK}, 0, corner);
    draw_box(list, (Box){right - arm, bottom - THICK, arm, THICK}, 0, corner);
    draw_box(list, (Box){right - THICK, bottom - arm, THICK, arm - THICK}, 0, corner);
}

void draw_panel(DrawList *list, const ThemeDef *theme, Box box, bool lit)
{
    Colour glass = colour_mix(theme->shade, theme->accent, lit ? FIXED_ONE / 7 : FIXED_ONE / 22);

    draw_box(list, box, 0, colour_fade(glass, FIXED_ONE * 7 / 8));
    draw_panel_edge(list, theme, box, lit);
}

void draw_bar(DrawList *list, Box box, Fixed filled, Colour colour)
{
    draw_box(list, box, 0, colour_fade(colour, FIXED_ONE / 6));
    box.width = fixed_mul(box.width, int_clamp(filled, 0, FIXED_ONE));
    draw_box(list, box, 0, colour);
}

void draw_keycap(DrawList *list, const ThemeDef *theme, Box box, const char *label, bool pressed)
{
    enum { TRAVEL = 4 };
    Colour face = pressed ? theme->accent : colour_mix(theme->shade, theme->dim, FIXED_ONE / 3);
    Box top = {box.x, box.y + (pressed ? TRAVEL - 1 : 0), box.width, box.height - TRAVEL};

    draw_box(list, (Box){box.x, box.y + TRAVEL, box.width, box.height - TRAVEL}, 0,
             colour_mix(theme->shade, theme->dim, FIXED_ONE * 2 / 3));
    draw_box(list, top, 0, face);
    draw_outline(list, top, 1, pressed ? theme->text : theme->dim);
    draw_label(list, box_inset(top, 5, 0),
               (TextStyle){int_max(top.height * 2 / 3, 11), pressed ? theme->shade : theme->text,
                           ALIGN_CENTRE},
               label);
}

int text_width_guess(const char *text, int size)
{
    int letters = 0;

    for (; *text; text++) {
        letters += (*text & 0xc0) != 0x80; /* Not the rest of a UTF-8 character. */
        letters += (uint8_t)*text >= 0xe3; /* Japanese letters are twice as wide. */
    }
    return letters * size * 11 / 20;
}

int keycap_width(const char *label, int height)
{
    return int_clamp(text_width_guess(label, height * 6 / 11) + height / 2, height, 4 * height);
}

void draw_chevron(DrawList *list, Vec at, int side, Colour colour)
{
    Vec tip = vec_add(at, vec_at(4 * side, 0));

    draw_line(list, vec_add(at, vec_at(-3 * side, -7)), tip, FIXED(3), colour);
    draw_line(list, vec_add(at, vec_at(-3 * side, 7)), tip, FIXED(3), colour);
}

void draw_tick_mark(DrawList *list, Box box, Colour colour)
{
    Vec heel = vec_at(box.x + box.width * 2 / 5, box.y + box.height * 4 / 5);
    Fixed width = FIXED(box.height) / 6;

    draw_line(list, vec_at(box.x + box.width / 10, box.y + box.height / 2), heel, width, colour);
    draw_line(list, heel, vec_at(box.x + box.width * 9 / 10, box.y + box.height / 6), width,
              colour);
}

void draw_look_in(DrawList *list, const Look *look, Box box, Fixed opacity)
{
    Fixed scale = int_min(FIXED(box.width) / int_max(fixed_whole(look->size.x), 1),
                          FIXED(box.height) / int_max(fixed_whole(look->size.y), 1));

    draw_quad(list, look_as(look, box_middle(box), scale, colour_fade(look->tint, opacity), 0));
}

void draw_trophy(DrawList *list, const AwardsDef *awards, Trophy trophy, Box box, Fixed opacity)
{
    const Look *looks[] = {&awards->no_trophy, &awards->bronze, &awards->silver, &awards->gold};

    draw_look_in(list, looks[trophy], box, opacity);
}

Fixed share_of(int64_t part, int64_t whole)
{
    return part <= 0 ? 0 : part >= whole ? FIXED_ONE : (Fixed)(part * FIXED_ONE / whole);
}
