#include "ui/scenes/credits_roll.h"

#include "content/cast.h"
#include "game/draw/view.h"
#include "game/stage.h"
#include "ui/scenes/credits.h"

enum { COLUMN_WIDTH = 140, EDGE = 90 };

typedef struct {
    const Game *game;
    const Strings *strings;
    const ThemeDef *theme;
    DrawList *list;
    Box box;
    int centre, y;
    Cast cast;
} Roll;

/* Things fade at the top and the bottom. */
static Fixed opacity(const Roll *roll, int y)
{
    return roll->list
               ? fixed_ratio(int_clamp(int_min(y - roll->box.y, roll->box.y + roll->box.height - y),
                                       0, EDGE),
                             EDGE)
               : 0;
}

static void put_text(const Roll *roll, int x, int y, TextStyle style, const char *text)
{
    if (opacity(roll, y) > 0) {
        style.colour = colour_fade(style.colour, opacity(roll, y));
        draw_text(roll->list, vec_at(x, y), style, "%s", text);
    }
}

static void add_line(Roll *roll, int size, Colour colour, const char *text)
{
    put_text(roll, roll->centre, roll->y + size,
             (TextStyle){size, colour, ALIGN_CENTRE, roll->box.width}, text);
    roll->y += size * 3 / 2;
}

/* The height that it needs with its parts. There is half as much room again across. */
static Fixed enemy_span(const EnemyDef *def)
{
    Fixed span = int_max(def->look.size.x * 2 / 3, def->look.size.y);

    for (int i = 0; i < def->parts.count; i++) {
        const PartDef *part = &def->parts.items[i];
        Fixed reach = part->count > 1 ? vec_length(part->at)
                                      : int_max(int_abs(part->at.x) * 2 / 3, int_abs(part->at.y));
        span = int_max(span, 2 * reach + part->enemy->look.size.y);
    }
    return span;
}

/* An enemy with its parts, made smaller if it would not fit this height. */
static void put_enemy(const Roll *roll, const EnemyDef *def, int x, int y, int height)
{
    Fixed shown = opacity(roll, y);
    Fixed scale = fixed_ratio(FIXED(height), int_max(enemy_span(def), FIXED(height)));

    if (shown == 0) {
        return;
    }
    draw_quad(roll->list,
              look_as(&def->look, vec_at(x, y), scale, colour_fade(def->look.tint, shown), 0));
    FOR_EACH_ITEM (PartDef, part, def->parts.items, def->parts.count) {
        const Look *look = &part->enemy->look;
        for (int i = 0; i < part->count && part->trail == 0; i++) {
            Vec socket = vec_scale(vec_rotate(part->at, i * ANGLE_TURN / part->count), scale);
            draw_quad(roll->list, look_as(look, vec_add(vec_at(x, y), socket), scale,
                                          colour_fade(look->tint, shown), 0));
        }
    }
}

static void add_stage(Roll *roll, int number)
{
    const StageDef *stage = mode_stage(game_mode(roll->game), number);
    int first = roll->cast.count;
    int columns = roll->box.width / COLUMN_WIDTH;
    int pitch = roll->box.width / columns;

    add_line(roll, 16, roll->theme->accent,
             TR_WITH(roll->strings, "banner.stage", {"number", .number = number + 1}));
    add_line(roll, 32, roll->theme->text, tr_data(roll->strings, stage->title));
    cast_add_stage(&roll->cast, stage);
    for (; first < roll->cast.count; first += columns) {
        int count = int_min(roll->cast.count - first, columns);
        for (int i = 0; i < count; i++) {
            int x = roll->centre + (2 * i + 1 - count) * pitch / 2;
            put_enemy(roll, roll->cast.spawns[first + i]->enemy, x, roll->y + 58, 80);
            put_text(roll, x, roll->y + 114,
                     (TextStyle){16, roll->theme->dim, ALIGN_CENTRE, pitch - 10, .lines = 2},
                     cast_name(roll->strings, stage, roll->cast.spawns[first + i]).text);
        }
        roll->y += 140;
    }
    if (stage->boss) {
        put_enemy(roll, stage->boss->phases.items[0].enemy, roll->centre, roll->y + 106, 170);
        roll->y += 190;
        add_line(roll, 24, roll->theme->enemy, tr_data(roll->strings, stage->boss->title));
    }
    roll->y += 60;
}

static void add_figure(Roll *roll, const char *key, const char *value)
{
    put_text(roll, roll->centre - 200, roll->y + 26,
             (TextStyle){22, roll->theme->dim, ALIGN_LEFT, 220}, tr(roll->strings, key));
    put_text(roll, roll->centre + 200, roll->y + 26,
             (TextStyle){24, roll->theme->text, ALIGN_RIGHT, 170}, value);
    roll->y += 38;
}

static void add_figures(Roll *roll)
{
    const PlayState *play = &roll->game->play;
    const Strings *strings = roll->strings;

    add_line(roll, 32, roll->theme->accent, tr(strings, "ending.your_flight"));
    add_figure(roll, "menu.difficulty", tr(strings, difficulty_key(play->setup.difficulty)));
    add_figure(roll, "ending.score", score_text(strings, play->score).text);
    add_figure(roll, "ending.kills", score_text(strings, play->run_tally.kills).text);
    add_figure(roll, "ending.recalls", score_text(strings, play->run_tally.recalls).text);
    add_figure(roll, "banner.medals", score_text(strings, play->run_tally.medals).text);
    add_figure(roll, "banner.deaths", score_text(strings, play->run_tally.deaths).text);
    add_figure(roll, "ending.continues", score_text(strings, play->continues_used).text);
    roll->y += 80;
}

bool credits_roll(const Game *game, const Strings *strings, DrawList *list, Box box, int risen)
{
    Roll roll = {game,
                 strings,
                 &game->defs->theme,
                 list,
                 box,
                 box.x + box.width / 2,
                 box.y + box.height - risen};

    for (int i = 0; i <= int_min(game->play.director.stage, mode_stage_count(game_mode(game)) - 1);
         i++) {
        add_stage(&roll, i);
    }
    add_figures(&roll);
    add_line(&roll, 32, roll.theme->accent, tr(roll.strings, "credits.title"));
    for (int i = 0; i < CREDIT_COUNT; i++) {
        roll.y += 16;
        add_line(&roll, 17, roll.theme->dim, tr(roll.strings, CREDITS[i].what));
        add_line(&roll, 23, roll.theme->text, tr(roll.strings, CREDITS[i].who));
    }
    return roll.y <= box.y;
}
