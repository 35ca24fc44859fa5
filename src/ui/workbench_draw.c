#include "game/draw/card.h"
#include "game/draw/hud.h"
#include "game/stage.h"
#include "io/text.h"
#include "ui/workbench.h"

/* A key, what it does, and how that is set. */
static void draw_key(const Card *card, Box row, const char *key, const char *action,
                     const char *value)
{
    int size = card->strip ? int_clamp(row.height * 4 / 5, 10, 12) : 15;

    draw_label(card->list, cut_left(&row, row.width / 6, 3), (TextStyle){size, card->theme->accent},
               key);
    if (value[0]) {
        draw_label(card->list, cut_right(&row, text_width_guess(value, size) + 2, 2),
                   (TextStyle){size, card->theme->accent, ALIGN_RIGHT}, value);
    }
    draw_label(card->list, row, (TextStyle){size, card->theme->text}, action);
}

static void draw_keys(const Workbench *bench, const Card *card)
{
    static const char *const SPEEDS[WORKBENCH_SLOWEST + 1] = {"1", "1/2", "1/4", "1/8"};
    const Run *run = bench->session->run;
    const Strings *strings = ui_strings(bench->session->ui);
    const char *on = tr(strings, "workbench.on");
    const char *off = tr(strings, "workbench.off");
    const char *loop = bench->loop ? on : off;
    const Range *range = &bench->session->content->range;
    Decimal rank = text_from_decimal(range->rank);
    const char *const rows[][3] = {
        {"F3", "workbench.hit_boxes", bench->hit_boxes ? on : off},
        {"F4", "workbench.invincible", run->setup.invincible ? on : off},
        {"F5", "workbench.restart", ""},
        {"F6 F7", range->pattern ? "workbench.pattern" : "workbench.skip", ""},
        {"F8", range->pattern ? "workbench.rank" : "workbench.loop",
         range->pattern ? rank.text : loop},
        {"F9", "workbench.speed",
         bench->slowness > 0 ? SPEEDS[bench->slowness] : tr(strings, "workbench.full")},
        {"F10", range->pattern ? "workbench.waves" : "workbench.range", ""},
        {";", "workbench.autopilot", bench->session->autopilot.kind != PILOT_NONE ? on : off},
        {"/", "workbench.trails", bench->show_trails ? on : off},
        {", .", "workbench.hold", bench->paused ? tr(strings, "workbench.held") : ""},
    };
    Box list = card_box(card, (Part){{0, 100, 232, 280}, {0, 100, 60, 70}});
    int columns = card->strip ? 3 : 1;
    int depth = (COUNT_OF(rows) + columns - 1) / columns;

    for (int i = 0; i < COUNT_OF(rows); i++) {
        draw_key(card, box_row(box_column(list, i / depth, columns, 10), i % depth, depth, 0),
                 rows[i][0], tr(strings, rows[i][1]), rows[i][2]);
    }
}

void workbench_draw(const Workbench *bench, DrawList *list)
{
    static const Part TITLE = {{0, 62, 22, 15}, {0, 24, 14, 12}};
    static const Part TICK = {{64, 100, 22, 15, ALIGN_RIGHT}, {84, 100, 14, 12, ALIGN_RIGHT}};
    static const Part WAVE = {{0, 100, 50, 20}, {26, 64, 14, 14}};
    static const Part BULLETS = {{0, 100, 74, 15}, {66, 82, 14, 12, ALIGN_RIGHT}};

    if (!bench->session->workbench) {
        return;
    }
    const Game *game = bench->session->run->game;
    const Strings *strings = ui_strings(bench->session->ui);
    const char *pattern = bench->session->content->range.pattern;
    int bullets = magazine_count(&game->engine.magazines[MAGAZINE_BULLETS]);
    Box box = hud_tool_box(picture_box(list));

    trails_draw(&bench->trails, game, list);
    draw_box(list, box, 0, colour_fade(game->defs->theme.shade, FIXED_ONE));

    Card card = card_open(&game->defs->theme, list, box);

    card_text(&card, TITLE, card.theme->dim, tr(strings, "workbench.title"));
    card_text(
        &card, TICK, card.theme->dim,
        TR_WITH(strings, "workbench.tick", {"number", .number = run_tick(bench->session->run)}));
    card_text(&card, WAVE, card.theme->enemy,
              pattern ? path_name(pattern)
                      : stage_step_name(current_stage(game), game->play.director.step));
    card_text(&card, BULLETS, card.theme->dim,
              TR_COUNT(strings, "workbench.bullets", bullets, {"number", .number = bullets}));
    draw_keys(bench, &card);
}
