#include "game/draw/inset.h"

#include "game/draw/draw_game.h"
#include "game/draw/picture.h"

typedef struct {
    Box box;
    Vec focus; /* In the picture. */
    Fixed scale;
} Lens;

static Vec through(const Lens *lens, Vec at)
{
    return vec_add(box_middle(lens->box), vec_scale(vec_sub(at, lens->focus), lens->scale));
}

static Box clip_through(const Lens *lens, Box clip)
{
    Box box = lens->box;
    Vec from = through(lens, vec_at(clip.x, clip.y));
    Vec to = through(lens, vec_at(clip.x + clip.width, clip.y + clip.height));
    int left = int_max(fixed_whole(from.x), box.x);
    int top = int_max(fixed_whole(from.y), box.y);

    return (Box){left, top, int_max(int_min(fixed_whole(to.x) + 1, box.x + box.width) - left, 0),
                 int_max(int_min(fixed_whole(to.y) + 1, box.y + box.height) - top, 0)};
}

/* The field is drawn where it always is, and its commands are then moved. */
void draw_inset(const View *view, DrawList *list, Fixed blend, Box box, Vec focus, Fixed scale)
{
    Lens lens = {box, vec_add(focus, box_corner(field_box(picture_box(list)))), scale};
    int first = list->count;

    draw_field(view, list, blend);
    for (DrawCommand *command = &list->commands[first]; command < &list->commands[list->count];
         command++) {
        if (command->type == DRAW_QUAD) {
            command->quad.centre = through(&lens, command->quad.centre);
            command->quad.size = vec_scale(command->quad.size, scale);
        } else if (command->type == DRAW_LABEL) {
            command->label.at = through(&lens, command->label.at);
            command->label.style.size = fixed_mul(command->label.style.size, scale);
            command->label.style.room = fixed_mul(command->label.style.room, scale);
        } else {
            command->clip = clip_through(&lens, command->clip);
        }
    }
    draw_unclip(list);
}
