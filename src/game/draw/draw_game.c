#include "game/draw/draw_game.h"

#include "engine/overlay.h"
#include "game/draw/backdrop.h"
#include "game/draw/banner.h"
#include "game/draw/bullets.h"
#include "game/draw/choice.h"
#include "game/draw/effects.h"
#include "game/draw/enemies.h"
#include "game/draw/hit_boxes.h"
#include "game/draw/hud.h"
#include "game/draw/layers.h"
#include "game/draw/magazine.h"
#include "game/draw/picture.h"
#include "game/draw/ships.h"
#include "game/draw/stars.h"
#include "game/draw/torpedoes.h"
#include "game/game.h"

/* Stars lie between layers of the backdrop, so draw_background draws them. */
static const SpriteClass *const CLASSES[KIND_COUNT] = {
    [KIND_PICKUP] = &(const SpriteClass){.draw = draw_pickup},
    [KIND_ENEMY] = &(const SpriteClass){.draw = draw_enemy},
    [KIND_TORPEDO] = &(const SpriteClass){.draw = draw_torpedo},
    [KIND_SHIP] = &(const SpriteClass){.draw = draw_ship},
    [KIND_PARTICLE] = &(const SpriteClass){.draw = draw_particle},
    [KIND_POPUP] = &(const SpriteClass){.draw = draw_popup},
    [KIND_BULLET] = &(const SpriteClass){.draw = draw_bullet},
    [KIND_BEAM] = &(const SpriteClass){.draw = draw_beam},
    [KIND_MEDAL] = &(const SpriteClass){.draw = draw_medal},
    [KIND_STREAK] = &(const SpriteClass){.draw = draw_streak},
    [KIND_BOLT] = &(const SpriteClass){.draw = draw_bolt},
};

/* Leaves the list clipped to the field, with its origin shaken, for the sprites. */
static void draw_background(const Frame *frame)
{
    const View *view = frame->world;
    DrawList *list = frame->list;
    Angle jolt = frame->engine->tick % 5 * (ANGLE_TURN * 2 / 5);
    Box field = field_box(picture_box(list));
    Vec still = box_corner(field);
    Vec shaken =
        vec_add(still, vec_from_angle(jolt, fixed_mul(view->game->scenery.shake, view->shake)));
    Layers layers = layers_place(frame);

    draw_clip(list, field);
    list->origin = still;
    draw_sky(frame, &layers);
    list->origin = shaken;
    draw_stars(frame, &layers);
    draw_near_layers(frame, &layers, DEPTH_GROUND);
    draw_ground(frame);
    draw_near_layers(frame, &layers, DEPTH_OVERHEAD);
    if (view->game->play.director.act == ACT_CHOICE) {
        list->origin = still;
        draw_choice(view, list);
        list->origin = shaken;
    }
    draw_ghost(frame);
    draw_under_sprites(frame);
}

static void draw_foreground(const Frame *frame)
{
    const View *view = frame->world;
    DrawList *list = frame->list;

    draw_hit_points(frame);
    draw_recall_multipliers(frame);
    draw_hit_boxes(frame);
    if (view->magazines) {
        overlay_draw_channels(frame);
    }
    list->origin = box_corner(field_box(picture_box(list)));
    if (view->banners) {
        draw_banner(view, list);
    }

    list->origin = (Vec){0, 0};
}

static const Rules DRAW_HOOKS = {.draw_background = draw_background,
                                 .draw_foreground = draw_foreground,
                                 .classes = CLASSES,
                                 .magazine_names = MAGAZINE_NAMES};

void draw_field(const View *view, DrawList *list, Fixed blend)
{
    engine_draw(&(Frame){&view->game->engine, &DRAW_HOOKS, view, list, blend});
}

/* It covers the right panel, or in a tall picture the upper one and as little more as it can. */
static void draw_magazine_overlay(const Frame *frame)
{
    enum { LEAST_HEIGHT = 216, COLUMNS = 3 };
    Box picture = picture_box(frame->list);
    Box field = field_box(picture);

    if (box_is_tall(picture)) {
        overlay_draw_magazine_grid(frame, cut_top(&picture, int_max(field.y, LEAST_HEIGHT), 0),
                                   COLUMNS);
    } else {
        overlay_draw_magazines(frame, cut_right(&picture, field.x, 0));
    }
}

void draw_game(const View *view, DrawList *list, Fixed blend)
{
    draw_field(view, list, blend);
    draw_unclip(list);
    draw_hud(view, list);
    if (view->magazines) {
        draw_magazine_overlay(&(Frame){&view->game->engine, &DRAW_HOOKS, view, list, blend});
    }
}
