#include "game/star.h"

#include "game/view.h"
#include "game/warp.h"

enum {
    BIRTH_NEAR = 45, /* Stars appear between these distances from the vanishing point, */
    BIRTH_FAR = 150,
    FULL_SIZE_AT = 420,           /* and grow until this one. */
    FADE_IN_GAIN = FIXED_ONE / 8, /* They fade in while they gain this share of their distance. */
    RUSH_EASING = 16
};

static bool star_spawn(Game *game, int furthest)
{
    const StarsDef *def = &game->defs->stars;
    Random *random = &game->scenery.random;
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_STARS, KIND_STAR, def->centre);

    if (!sprite) {
        return false;
    }
    Star *star = &game->stars[sprite->ref.channel];
    sprite->heading = random_spread(random, ANGLE_UP);
    star->direction = vec_from_angle(sprite->heading, FIXED_ONE);
    star->distance = random_between(random, FIXED(BIRTH_NEAR), FIXED(furthest));
    star->nearness = random_between(random, FIXED_ONE * 2 / 5, FIXED_ONE);
    star->colour = def->colours.items[random_between(random, 0, def->colours.count - 1)];
    sprite->pos = sprite->prev = vec_add(def->centre, vec_scale(star->direction, star->distance));
    return true;
}

void stars_fill(Game *game)
{
    for (int i = 0; i < game->defs->magazines.stars / 3; i++) {
        star_spawn(game, FULL_SIZE_AT);
    }
}

void stars_think(Game *game)
{
    Scenery *scenery = &game->scenery;
    bool jumping = game->play.director.act == ACT_JUMP;
    Fixed wanted = jumping ? game->defs->warp.jump_rush : warp_level(game)->rush;

    scenery->rush += (wanted - scenery->rush) / RUSH_EASING;
    scenery->scroll += scenery->rush;
    scenery->near_gain = int_min(fixed_mul(game->defs->stars.speed, scenery->rush), FIXED_ONE);

    scenery->stars_due += fixed_mul(game->defs->stars.rate, scenery->rush);
    int due = fixed_whole(scenery->stars_due);
    scenery->stars_due %= FIXED_ONE;
    while (due > 0 && star_spawn(game, BIRTH_FAR)) {
        due--;
    }
}

/* The share of its distance that a star gains in a tick. Growth in proportion to
 * distance is what perspective looks like. */
static Fixed star_gain(const Game *game, const Star *star)
{
    return fixed_mul(game->scenery.near_gain, star->nearness);
}

static void star_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    Star *star = &game->stars[self->ref.channel];

    if (!field_holds(self->prev, FIXED(8))) {
        engine_retire(self);
        return;
    }
    Fixed step = fixed_mul(star->distance, star_gain(game, star));
    star->distance += step;
    self->vel = vec_scale(star->direction, step);
}

static void star_draw(const Frame *frame, const Sprite *self)
{
    const View *view = frame->world;
    const StarsDef *def = &view->game->defs->stars;
    const Star *star = &view->game->stars[self->ref.channel];
    Fixed grown = int_min(star->distance / FULL_SIZE_AT, FIXED_ONE);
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
    quad.tint = colour_fade(star->colour, light);
    quad.fluid = true;
    draw_quad(frame->list, quad);
}

const SpriteClass STAR_CLASS = {.think = star_think, .draw = star_draw};
