#include "game/draw/backdrop.h"

#include "game/draw/view.h"
#include "game/stage.h"
#include "game/star.h"

enum {
    FADE_TICKS = 30,
    FADE_IN_GAIN = FIXED_ONE / 8 /* Stars fade in while they gain this share of their distance. */
};

/* A layer drifts down, and comes round again every `repeat` pixels. */
static void draw_layer(const Frame *frame, const LayerDef *layer)
{
    const Game *game = view_game(frame);
    int64_t scroll = game->scenery.scroll - fixed_mul(game->scenery.rush, FIXED_ONE - frame->blend);
    int64_t travelled = scroll / 256 * layer->speed / 256;
    Fixed repeat = FIXED(layer->repeat);
    Fixed reach = int_max(layer->look.size.x, layer->look.size.y) / 2;
    Vec at = {layer->at.x, (Fixed)((layer->at.y + travelled) % repeat)};

    while (at.y + reach > 0) {
        at.y -= repeat;
    }
    for (at.y += repeat; at.y - reach < FIXED(FIELD_HEIGHT); at.y += repeat) {
        draw_quad(frame->list, look_quad(&layer->look, at, ANGLE_DOWN, frame->engine->tick));
    }
}

/* One backdrop fades out at the end of the jump, and the next fades in. */
static Fixed fade_out(const Game *game)
{
    const Director *director = &game->play.director;

    if (director->act == ACT_JUMP) {
        return fixed_ratio(director->step_ticks, int_max(game->defs->pacing.jump * 2 / 3, 1));
    }
    bool arrived = director->stage > game->play.setup.stage;
    return arrived ? FIXED_ONE - fixed_ratio(int_min(director->stage_ticks, FADE_TICKS), FADE_TICKS)
                   : 0;
}

void draw_backdrop(const Frame *frame)
{
    const View *view = frame->world;
    const Game *game = view->game;
    const StageDef *stage = current_stage(game);
    const ThemeDef *theme = &game->defs->theme;
    DrawList *list = frame->list;

    for (int i = 0; i < stage->backdrop.count; i++) {
        draw_layer(frame, &stage->backdrop.items[i]);
    }

    /* At speed the backdrop dims, and light gathers at the vanishing point. */
    Fixed glare = fixed_mul((game->scenery.rush - FIXED(2)) / 11, view->streaks);
    draw_box(list, (Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, 0,
             colour_fade(theme->shade, int_max(fade_out(game), glare)));
    draw_quad(list,
              (Quad){theme->glow, .centre = game->defs->stars.centre, .size = vec_at(460, 460),
                     .tint = colour_fade(theme->warp, int_min(glare, FIXED_ONE * 3 / 5)),
                     .glow = true});
}

void draw_star(const Frame *frame, const Sprite *self)
{
    const View *view = frame->world;
    const StarsDef *def = &view->game->defs->stars;
    const Star *star = &view->game->data[self->ref.channel].star;
    Fixed grown = int_min(star->distance / STAR_FULL_SIZE_AT, FIXED_ONE);
    Fixed scale = fixed_mul(fixed_lerp(FIXED_ONE / 2, FIXED_ONE, grown), star->nearness);
    Fixed gain = star_gain(view->game, star);
    int fade_ticks = FADE_IN_GAIN / int_max(gain, 1) + 1;
    Fixed share = fixed_mul(gain, fixed_mul(def->stretch, view->streaks));
    Fixed streak = fixed_mul(star->distance, int_min(share, FIXED_ONE * 3 / 4));
    Fixed light = fixed_mul(fixed_lerp(FIXED_ONE / 2, FIXED_ONE, grown),
                            fixed_ratio(int_min(self->age, fade_ticks), fade_ticks));
    Vec middle = vec_sub(frame_position(frame, self), vec_scale(star->direction, streak / 2));
    Quad quad = look_quad(&def->look, middle, self->heading, self->age);

    quad.size = vec_add(vec_scale(quad.size, scale), (Vec){0, streak});
    bool choosing = view->game->play.director.act == ACT_CHOICE; /* They would cross the cards. */

    quad.tint = colour_fade(star->colour, choosing ? light / 4 : light);
    quad.fluid = true;
    draw_quad(frame->list, quad);
}
