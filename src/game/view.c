#include "game/view.h"

#include "engine/overlay.h"
#include "game/banner.h"
#include "game/director.h"
#include "game/game.h"
#include "game/hud.h"
#include "game/inspect.h"
#include "game/ship.h"

enum { CURTAIN_TICKS = 30 };

static const Box FIELD_BOX = {FIELD_LEFT, 0, FIELD_WIDTH, FIELD_HEIGHT};

View view_of(const Game *game)
{
    return (View){.game = game,
                  .flash = FIXED_ONE,
                  .shake = FIXED_ONE,
                  .streaks = FIXED_ONE,
                  .banners = true,
                  .hints = {"Arrows", "Space", "Shift", "C", "X"}};
}

void view_draw(const View *view, DrawList *list, Fixed blend)
{
    engine_draw(&(Frame){&view->game->engine, &GAME_RULES, view, list, blend});
}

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
static Fixed curtain(const Game *game)
{
    const Director *director = &game->play.director;

    if (director->act == ACT_JUMP) {
        return fixed_ratio(director->step_ticks, int_max(game->defs->pacing.jump * 2 / 3, 1));
    }
    bool arrived = director->stage > game->play.setup.stage;
    return arrived ? FIXED_ONE -
                         fixed_ratio(int_min(director->stage_ticks, CURTAIN_TICKS), CURTAIN_TICKS)
                   : 0;
}

void view_draw_background(const Frame *frame)
{
    const View *view = frame->world;
    const Game *game = view->game;
    const StageDef *stage = director_stage(game);
    const ThemeDef *theme = &game->defs->theme;
    DrawList *list = frame->list;

    draw_clip(list, FIELD_BOX);
    list->origin = vec_at(FIELD_LEFT, 0);
    for (int i = 0; i < stage->backdrop.count; i++) {
        draw_layer(frame, &stage->backdrop.items[i]);
    }

    /* At speed the backdrop dims, and light gathers at the vanishing point. */
    Fixed glare = fixed_mul((game->scenery.rush - FIXED(2)) / 11, view->streaks);
    draw_box(list, (Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, 0,
             colour_fade(theme->shade, int_max(curtain(game), glare)));
    draw_quad(list,
              (Quad){theme->glow, .centre = game->defs->stars.centre, .size = vec_at(460, 460),
                     .tint = colour_fade(theme->warp, int_min(glare, FIXED_ONE * 3 / 5)),
                     .glow = true});

    Angle jolt = frame->engine->tick % 5 * (ANGLE_TURN * 2 / 5);
    list->origin =
        vec_add(list->origin, vec_from_angle(jolt, fixed_mul(game->scenery.shake, view->shake)));
}

void view_draw_foreground(const Frame *frame)
{
    const View *view = frame->world;
    DrawList *list = frame->list;

    ships_draw_hit_points(frame);
    hud_draw_at_ships(frame);
    inspect_draw(frame);
    if (view->magazines) {
        overlay_draw_channels(frame);
    }
    list->origin = vec_at(FIELD_LEFT, 0);
    if (view->banners) {
        banner_draw(view, list);
    }

    list->origin = (Vec){0, 0};
    draw_unclip(list);
    hud_draw(view, list);
    if (view->magazines) {
        int right = FIELD_LEFT + FIELD_WIDTH;
        overlay_draw_magazines(frame, (Box){right, 0, PICTURE_WIDTH - right, PICTURE_HEIGHT});
    }
}
