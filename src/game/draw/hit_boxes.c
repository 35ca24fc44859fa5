#include "game/draw/hit_boxes.h"

#include "game/bullet.h"
#include "game/draw/view.h"
#include "game/enemy.h"
#include "game/flight.h"
#include "game/pickup.h"
#include "game/torpedo.h"

enum { PATH_TICKS = 240, PATH_STRIDE = 6 };

static const Colour TARGET = 0x70ff70ff;
static const Colour HARM = 0xffff40ff;

static void outline_box(DrawList *list, Vec centre, Vec size, Colour colour)
{
    Vec half = vec_scale(size, FIXED_ONE / 2);

    for (int32_t side = -1; side <= 1; side += 2) {
        draw_quad(list, (Quad){.centre = {centre.x + side * half.x, centre.y},
                               .size = {FIXED_ONE, size.y},
                               .tint = colour});
        draw_quad(list, (Quad){.centre = {centre.x, centre.y + side * half.y},
                               .size = {size.x, FIXED_ONE},
                               .tint = colour});
    }
}

static void outline_circle(const Frame *frame, const Sprite *sprite, Fixed radius, Colour colour)
{
    draw_quad(frame->list,
              (Quad){view_game(frame)->defs->theme.circle, .centre = frame_position(frame, sprite),
                     .size = {2 * radius, 2 * radius}, .tint = colour});
}

static void draw_hit_box(const Frame *frame, const Sprite *sprite)
{
    const Game *game = view_game(frame);
    const Defs *defs = game->defs;
    Vec at = frame_position(frame, sprite);

    switch (sprite->kind) {
    case KIND_ENEMY:
        outline_box(frame->list, at, enemy_def(game, sprite)->hit_box, TARGET);
        outline_box(frame->list, at,
                    vec_scale(enemy_def(game, sprite)->hit_box, ship_def(game)->ram), HARM);
        break;
    case KIND_TORPEDO:
        outline_box(frame->list, vec_add(at, vec_sub(torpedo_centre(game, sprite), sprite->pos)),
                    (Vec){2 * torpedo_reach(game, sprite), 2 * torpedo_def(game)->radius}, TARGET);
        break;
    case KIND_SHIP:
        outline_circle(frame, sprite, ship_def(game)->radius, HARM);
        outline_circle(frame, sprite, warp_def(game)->close,
                       colour_fade(defs->theme.warp, FIXED_ONE / 3));
        break;
    case KIND_BULLET:
        outline_circle(frame, sprite, bullet_def(game, sprite)->radius, HARM);
        break;
    case KIND_BEAM:
        draw_line(frame->list, at, vec_add(at, vec_from_angle(sprite->heading, FIXED(BEAM_LENGTH))),
                  2 * bullet_def(game, sprite)->radius, colour_fade(HARM, FIXED_ONE / 3));
        break;
    case KIND_PICKUP:
        outline_circle(frame, sprite, pickup_def(game, sprite)->radius, TARGET);
        break;
    default:
        break;
    }
}

static void draw_path(const Frame *frame, const Sprite *enemy)
{
    const Game *game = view_game(frame);
    Flight flight = game->data[enemy->ref.channel].enemy.flight;
    Vec from = enemy->pos;
    Vec pos = from;

    for (int tick = 1; tick <= PATH_TICKS && field_holds(pos, FIXED(FIELD_WIDTH)); tick++) {
        pos = vec_add(pos, flight_step(game, &flight, pos));
        if (tick % PATH_STRIDE == 0) {
            draw_line(frame->list, from, pos, FIXED(2),
                      colour_fade(TARGET, FIXED_ONE - fixed_ratio(tick, PATH_TICKS + 60)));
            from = pos;
        }
    }
}

void draw_hit_boxes(const Frame *frame)
{
    const View *view = frame->world;

    for (int magazine = 0; view->hit_boxes && magazine < MAGAZINE_COUNT; magazine++) {
        FOR_EACH_SPRITE (sprite, frame->engine, magazine) {
            draw_hit_box(frame, sprite);
        }
    }
    if (view->paths) {
        FOR_EACH_SPRITE (enemy, frame->engine, MAGAZINE_ENEMIES) {
            draw_path(frame, enemy);
        }
    }
}
