#include "ui/ship_card.h"

#include "game/draw/look.h"
#include "game/draw/magazine.h"

enum { WIDTH = 260, HEIGHT = 330, PAIR_PITCH = 52, PAIRS_WIDTH = 216 };

void ship_card_draw(DrawList *list, const Defs *defs, const ShipType *type, Vec centre)
{
    const Look *look = &type->ship.look;
    int pairs = int_min(ship_pairs(defs, type), SLOT_LIMIT);
    int pitch = int_min(PAIR_PITCH, PAIRS_WIDTH / int_max(pairs, 1));
    Fixed scale = FIXED(150) / int_max(fixed_whole(int_max(look->size.x, look->size.y)), 1);

    draw_quad(list, (Quad){.image = defs->theme.dialog,
                           .centre = centre,
                           .size = vec_at(WIDTH, HEIGHT),
                           .tint = COLOUR_WHITE});
    draw_text(list, vec_sub(centre, vec_at(0, 124)),
              (TextStyle){28, defs->theme.accent, ALIGN_CENTRE, PAIRS_WIDTH}, "%s", type->title);
    draw_quad(list, look_as(look, vec_sub(centre, vec_at(0, 10)), scale, look->tint, 0));
    for (int i = 0; i < pairs; i++) {
        draw_round_icon(list, type->torpedo.warhead,
                        vec_add(centre, vec_at((2 * i + 1 - pairs) * pitch / 2, 108)),
                        fixed_ratio(pitch, 56), FIXED_ONE);
    }
}
