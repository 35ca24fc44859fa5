#include "game/draw/hud.h"

#include "game/draw/hud_cards.h"
#include "game/draw/picture.h"
#include "game/mission.h"
#include "game/radio.h"
#include "game/recall.h"
#include "game/stage.h"

enum { SIDE_MARGIN = 30, SIDE_GAP = 16, STRIP_GAP = 3, CONTROLS_SECONDS = 90 };
enum { MOST_ABOVE = 128, MOST_BELOW = 96 }; /* The strips grow no higher. */

typedef struct {
    Box score, chain, lives, drive, stage;
    Box news; /* Whatever matters most just now. */
    Box magazines[PLAYER_MAX];
} HudBoxes;

typedef struct {
    void (*draw)(const View *view, DrawList *list, Box box);
    bool wordy; /* As a strip, it needs the stage's room too. */
} News;

/* A second player may be new, whatever the first has learnt. */
static bool needs_controls(const View *view)
{
    const Game *game = view->game;
    Measure last_to_learn = recall_is_on(game) ? MEASURE_RECALLS : MEASURE_CLOSE_KILLS;

    return game->engine.tick < fixed_mul(CONTROLS_SECONDS, game->defs->tick_rate) &&
           (game->play.setup.players > 1 || !(view->learnt >> last_to_learn & 1));
}

static News news_of(const View *view)
{
    const Game *game = view->game;
    Act act = (Act)game->play.director.act;

    if (is_mission(game)) {
        return (News){draw_goal_card, true};
    }
    if (game_mode(game)->kind == MODE_TRAINING) {
        return (News){draw_lessons_card, true};
    }
    if (radio_line(game)) {
        return (News){draw_radio_card, true};
    }
    if (view->ghost) {
        return (News){draw_ladder_card};
    }
    if (act == ACT_WARNING || act == ACT_BOSS || act == ACT_DYING || act == ACT_ESCAPE) {
        return (News){draw_boss_card};
    }
    if (needs_controls(view)) {
        return (News){draw_controls_card, true};
    }
    return (News){view->rung_count > 1 ? draw_ladder_card : draw_tally_card};
}

/* The rest of the picture on each side of the field: left and right, or above and below. */
static Box panel_box(Box picture, bool second)
{
    Box field = field_box(picture);

    if (box_is_tall(picture)) {
        return second ? cut_bottom(&picture, picture.height - field.y - field.height, 0)
                      : cut_top(&picture, field.y, 0);
    }
    return second ? cut_right(&picture, field.x, 0) : cut_left(&picture, field.x, 0);
}

static HudBoxes boxes_beside_field(Box picture, int players)
{
    Box left = box_inset(panel_box(picture, false), SIDE_MARGIN, SIDE_MARGIN);
    Box right = box_inset(panel_box(picture, true), SIDE_MARGIN, SIDE_MARGIN);
    HudBoxes boxes = {0};

    boxes.score = cut_top(&left, 140, SIDE_GAP);
    boxes.chain = cut_top(&left, 110, SIDE_GAP);
    boxes.lives = cut_top(&left, 110, SIDE_GAP);
    boxes.drive = left;
    boxes.stage = cut_top(&right, 140, SIDE_GAP);
    boxes.news = cut_top(&right, 236, SIDE_GAP);
    for (int player = 0; player < players; player++) {
        boxes.magazines[player] = box_row(right, player, players, SIDE_GAP / 2);
    }
    return boxes;
}

/* The strips keep close to the field. Room to spare first uncovers the panel's rail. */
static Box strips_box(Box picture, bool below, int most_height)
{
    enum { RAIL_LIGHT = 3, RAIL = 20 };
    Box panel = box_inset(panel_box(picture, below), STRIP_GAP, 0);
    int rail = int_clamp(panel.height - most_height - STRIP_GAP, RAIL_LIGHT, RAIL);
    int height = int_min(panel.height - rail - 1, most_height);

    return (Box){panel.x, below ? panel.y + rail : panel.height - rail - height, panel.width,
                 height};
}

/* Two players have the drive between their magazines. */
static HudBoxes boxes_round_tall_field(Box picture, int players, bool shows_stage)
{
    Box above = strips_box(picture, false, MOST_ABOVE);
    Box top = box_row(above, 0, 2, STRIP_GAP);
    HudBoxes boxes = {.news = box_row(above, 1, 2, STRIP_GAP),
                      .drive = strips_box(picture, true, MOST_BELOW)};

    boxes.score = cut_left(&top, 280, STRIP_GAP);
    boxes.chain = cut_left(&top, 104, STRIP_GAP);
    boxes.lives = top;
    if (shows_stage) {
        boxes.stage = cut_left(&boxes.news, 164, STRIP_GAP);
    }
    boxes.magazines[0] = cut_left(&boxes.drive, players > 1 ? 184 : 324, STRIP_GAP);
    if (players > 1) {
        boxes.magazines[1] = cut_right(&boxes.drive, 184, STRIP_GAP);
    }
    return boxes;
}

/* Above or below the field, a side panel lies on its side, with the same edge to the field. */
static void draw_panel_art(DrawList *list, ImageId image, bool second)
{
    Box picture = picture_box(list);
    Box box = panel_box(picture, second);
    int depth = (PICTURE_WIDTH - FIELD_WIDTH) / 2 * box.width / PICTURE_HEIGHT;
    int top = second ? box.y : box.height - depth;

    if (box_is_tall(picture)) {
        draw_quad(list, (Quad){image, .centre = {FIXED(box.width) / 2, FIXED(2 * top + depth) / 2},
                               .size = vec_at(depth, box.width), .heading = ANGLE_TURN * 3 / 4});
    } else {
        draw_box(list, box, image, COLOUR_WHITE);
    }
}

void draw_hud(const View *view, DrawList *list)
{
    const Game *game = view->game;
    Box picture = picture_box(list);
    int players = game->play.setup.players;
    News news = news_of(view);
    bool has_clock = game_mode(game)->time_limit > 0; /* It is on the stage's card. */
    HudBoxes boxes = box_is_tall(picture)
                         ? boxes_round_tall_field(picture, players, has_clock || !news.wordy)
                         : boxes_beside_field(picture, players);

    draw_panel_art(list, game->defs->theme.panel_left, false);
    draw_panel_art(list, game->defs->theme.panel_right, true);
    draw_score_card(view, list, boxes.score);
    draw_chain_card(view, list, boxes.chain);
    draw_lives_card(view, list, boxes.lives);
    draw_drive_card(view, list, boxes.drive);
    if (boxes.stage.width > 0) {
        draw_stage_card(view, list, boxes.stage);
    }
    news.draw(view, list, boxes.news);
    for (int player = 0; player < players; player++) {
        draw_magazine_card(view, list, boxes.magazines[player], player);
    }
}

Box hud_tool_box(Box picture)
{
    if (box_is_tall(picture)) {
        return strips_box(picture, false, MOST_ABOVE);
    }
    HudBoxes boxes = boxes_beside_field(picture, 1);

    boxes.score.height = boxes.drive.y - SIDE_GAP - boxes.score.y;
    return boxes.score;
}
