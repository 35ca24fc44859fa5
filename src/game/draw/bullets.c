#include "game/draw/bullets.h"

#include "game/bullet.h"
#include "game/draw/view.h"

enum { BEAM_SWELL_TICKS = 4 };

void draw_bullet(const Frame *frame, const Sprite *self)
{
    const View *view = frame->world;
    const BulletDef *def = bullet_def(view->game, self);
    Quad quad = look_quad(&def->look, frame_position(frame, self), self->heading, self->age);

    if (view->high_contrast) {
        Fixed across = int_max(quad.size.x, quad.size.y);
        Quad backing = {view->game->defs->theme.glow, .centre = quad.centre,
                        .size = {across * 3, across * 3}, .tint = 0x000000ff};
        draw_quad(frame->list, backing);
        draw_quad(frame->list, quad);
        quad.glow = true; /* Drawn again, it is twice as bright. */
    }
    draw_quad(frame->list, quad);
}

/* A thin line while it warns; then it swells, and at the end it dwindles. */
void draw_beam(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    const BulletDef *def = bullet_def(game, self);
    int32_t burnt = self->age - def->warning;
    int32_t swell = int_clamp(int_min(burnt + 2, def->ticks + 2 - burnt), 0, BEAM_SWELL_TICKS);
    Vec root = frame_position(frame, self);
    Quad quad =
        look_quad(&def->look, vec_add(root, vec_from_angle(self->heading, FIXED(BEAM_LENGTH) / 2)),
                  0, self->age);
    Fixed width = int_max(quad.size.x * swell / BEAM_SWELL_TICKS, FIXED(5));

    quad.heading = self->heading;
    quad.size = (Vec){width, FIXED(BEAM_LENGTH)};
    quad.fluid = true;
    if (burnt < 0) {
        quad.tint = colour_fade(
            quad.tint, fixed_lerp(FIXED_ONE / 3, FIXED_ONE, fixed_ratio(self->age, def->warning)));
    }
    draw_quad(frame->list, quad);
    draw_quad(frame->list, (Quad){game->defs->theme.glow, .centre = root,
                                  .size = {width * 2 + FIXED(20), width * 2 + FIXED(20)},
                                  .tint = COLOUR_WHITE, .glow = true});
}
