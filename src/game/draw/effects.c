#include "game/draw/effects.h"

#include "game/draw/magazine.h"
#include "game/effect.h"
#include "game/pickup.h"

void draw_particle(const Frame *frame, const Sprite *self)
{
    const View *view = frame->world;
    const Particle *particle = &view->game->data[self->ref.channel].particle;
    const EmitterDef *emitter = particle_emitter(view->game, particle);
    const EnemyDef *wreck = ENTRY_AT(view->game->defs->enemies, particle->wreck);
    int32_t age = self->age - particle->delay;

    if (age < 0) {
        return;
    }
    Quad quad = look_quad(&emitter->look, frame_position(frame, self), self->heading, age);
    Fixed left =
        FIXED_ONE - int_min((FIXED(age) + frame->blend) / (particle->ticks + 1), FIXED_ONE);

    if (emitter->debris && wreck) {
        quad.image = wreck->look.image;
        quad.frames = (int16_t)(wreck->look.frames * DEBRIS_STRIPS);
        quad.frame = (int16_t)particle->piece;
        quad.size = (Vec){wreck->look.size.x / DEBRIS_STRIPS, wreck->look.size.y / 2};
    } else { /* A strip of frames plays once in the particle's life. */
        quad.frame = (int16_t)int_min(fixed_mul(quad.frames, FIXED_ONE - left), quad.frames - 1);
    }
    /* Growth is fast at first, as a blast's is. */
    Fixed scale = fixed_lerp(emitter->to_scale, emitter->from_scale, fixed_mul(left, left));
    quad.size = vec_scale(quad.size, fixed_mul(scale, particle->scale));
    quad.tint = colour_fade(quad.tint, emitter->fade ? left : FIXED_ONE);
    if (quad.glow) {
        quad.tint = colour_fade(quad.tint, view->flash);
    }
    quad.fluid = true;
    draw_quad(frame->list, quad);
}

static bool numbers_touch(Vec a, Vec b)
{
    return int_abs(a.x - b.x) < FIXED(64) && int_abs(a.y - b.y) < FIXED(16);
}

/* A score gives way to a greater one that it would run into, and to a ship's multiplier. */
static bool gives_way(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    int32_t points = game->data[self->ref.channel].popup.points;
    Vec at;

    FOR_EACH_SPRITE (other, &game->engine, MAGAZINE_SPARKS) {
        if (other->kind == KIND_POPUP && numbers_touch(other->pos, self->pos)) {
            int32_t theirs = game->data[other->ref.channel].popup.points;

            if (theirs > points || (theirs == points && other < self)) {
                return true;
            }
        }
    }
    for (int player = 0; player < game->play.setup.players; player++) {
        if (multiplier_place(frame, player, &at) && numbers_touch(at, self->pos)) {
            return true;
        }
    }
    return false;
}

void draw_popup(const Frame *frame, const Sprite *self)
{
    const View *view = frame->world;
    const ThemeDef *theme = &view->game->defs->theme;
    const Popup *popup = &view->game->data[self->ref.channel].popup;
    Fixed opacity = fixed_ratio(POPUP_TICKS - self->age, POPUP_TICKS / 4);
    Vec at = frame_position(frame, self);
    bool large = popup->multiplier > 0 ? popup->multiplier >= 8 : popup->points >= 10000;
    TextStyle style = {popup->multiplier > 0 ? 17 : 15, colour_fade(theme->shade, opacity),
                       ALIGN_CENTRE};
    Text text = score_text(view->strings, popup->points);

    if (gives_way(frame, self)) {
        return;
    }
    style.size = large ? 20 : style.size;
    if (popup->multiplier > 0) { /* A recall's has a shadow. */
        draw_text(frame->list, vec_add(at, vec_at(1, 1)), style, "%s", text.text);
    }
    style.colour = colour_fade(theme->text, opacity);
    draw_text(frame->list, at, style, "%s", text.text);
}

void draw_pickup(const Frame *frame, const Sprite *self)
{
    Vec bob = {angle_sin(self->age % 64 * (ANGLE_TURN / 64)) * 3, 0};

    draw_quad(frame->list,
              look_quad(&pickup_def(view_game(frame), self)->look,
                        vec_add(frame_position(frame, self), bob), ANGLE_DOWN, self->age));
}
