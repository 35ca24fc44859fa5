#include "ui/chart.h"

#include "game/draw/goal.h"
#include "game/measure.h"
#include "ui/menu_parts.h"

enum { GRID_LINES = 4, CROSS = 7 };

void chart_note(Chart *chart, const Game *game)
{
    int32_t tick = game->engine.tick;

    while ((tick >> chart->spacing) + 1 >= CHART_SAMPLES) {
        for (size_t i = 0; i < CHART_SAMPLES / 2; i++) {
            chart->samples[i] = chart->samples[2 * i];
        }
        chart->spacing++;
    }
    chart->ticks = tick;
    chart->count = (tick + (1 << chart->spacing) - 1) / (1 << chart->spacing) + 1;
    chart->samples[chart->count - 1] =
        (ChartSample){measure_of(game, (Measure)game_mode(game)->goal.count), game->play.warp,
                      game->play.run_tally.deaths, game->play.director.stage};
}

typedef struct {
    const View *view;
    const ThemeDef *theme;
    DrawList *list;
    Box area, strip, axis; /* For the count, the warp level and the time. */
    int32_t ticks;
    int64_t most;
} Plot;

static Vec point_of(const Plot *plot, const Chart *chart, int i)
{
    int32_t tick = int_min(i << chart->spacing, chart->ticks);

    return (Vec){FIXED(plot->area.x) + plot->area.width * share_of(tick, plot->ticks),
                 FIXED(plot->area.y + plot->area.height) -
                     plot->area.height * share_of(chart->samples[i].count, plot->most)};
}

/* The least round number that the grid divides evenly, and that holds `count`. */
static int64_t round_up(int64_t count)
{
    static const int STEPS[] = {1, 2, 3, 4, 5, 6, 8};

    for (int64_t power = 1;; power *= 10) {
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            if (STEPS[i] * power * GRID_LINES >= count) {
                return STEPS[i] * power * GRID_LINES;
            }
        }
    }
}

static void draw_grid(const Plot *plot, Box labels)
{
    const Game *game = plot->view->game;
    GoalDef counted = {game_mode(game)->goal.count};
    TextStyle style = {14, plot->theme->dim, ALIGN_RIGHT, labels.width};

    for (int i = 0; i <= GRID_LINES; i++) {
        int y = plot->area.y + plot->area.height - plot->area.height * i / GRID_LINES;
        int seconds =
            (int)((int64_t)plot->ticks * i / GRID_LINES * FIXED_ONE / game->defs->tick_rate);

        draw_box(plot->list, (Box){plot->area.x, y, plot->area.width, 1}, 0,
                 colour_fade(plot->theme->dim, i == 0 ? FIXED_ONE / 2 : FIXED_ONE / 6));
        if (i % 2 == 0 || plot->area.height >= GRID_LINES * 24) { /* Else they would crowd. */
            draw_text(
                plot->list, vec_at(labels.x + labels.width, y), style, "%s",
                result_text(plot->view->strings, game->defs, &counted, plot->most * i / GRID_LINES)
                    .text);
        }
        draw_text(plot->list,
                  vec_at(plot->axis.x + plot->axis.width * i / GRID_LINES,
                         plot->axis.y + plot->axis.height / 2),
                  (TextStyle){14, plot->theme->dim,
                              i == GRID_LINES ? ALIGN_RIGHT
                              : i > 0         ? ALIGN_CENTRE
                                              : ALIGN_LEFT},
                  "%d:%02d", seconds / 60, seconds % 60);
    }
    style.colour = plot->theme->warp;
    draw_label(plot->list, (Box){labels.x, plot->strip.y, labels.width, plot->strip.height}, style,
               tr(plot->view->strings, "chart.warp"));
    draw_box(plot->list, plot->strip, 0, colour_fade(plot->theme->warp, FIXED_ONE / 12));
}

static void draw_cross(DrawList *list, Vec at, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        draw_line(list, vec_add(at, vec_at(-CROSS, side * CROSS)),
                  vec_add(at, vec_at(CROSS, -side * CROSS)), FIXED(4), colour);
    }
}

/* A level stretch is one line, as many short ones would look dotted. */
static void draw_curve(const Plot *plot, const Chart *chart, int count, Fixed width, Colour colour)
{
    for (int from = 0, to = 1; to < count; to++) {
        int64_t level = chart->samples[from].count;

        if (to + 1 == count || chart->samples[to].count != level ||
            chart->samples[to + 1].count != level) {
            draw_line(plot->list, point_of(plot, chart, from), point_of(plot, chart, to), width,
                      colour);
            from = to;
        }
    }
}

/* What lies under the curve: its shade, the warp level, and where each stage began. */
static void draw_columns(const Plot *plot, const Chart *chart, int count)
{
    int levels = warp_def(plot->view->game)->levels.count;
    int floor = plot->area.y + plot->area.height;

    for (int i = 1; i < count; i++) {
        const ChartSample *sample = &chart->samples[i];
        Vec to = point_of(plot, chart, i);
        int left = fixed_whole(point_of(plot, chart, i - 1).x);
        Box level = {left, plot->strip.y, fixed_whole(to.x) - left, plot->strip.height};

        draw_box(plot->list, (Box){left, fixed_whole(to.y), level.width, floor - fixed_whole(to.y)},
                 0, colour_fade(plot->theme->accent, FIXED_ONE / 6));
        draw_box(plot->list, cut_bottom(&level, level.height * sample->warp / levels, 0), 0,
                 colour_fade(plot->theme->warp,
                             FIXED_ONE / 3 + FIXED_ONE * 2 / 3 * sample->warp / levels));
        if (i > 1 && sample->stage > sample[-1].stage) { /* The first sample is blank. */
            draw_box(plot->list, (Box){left, plot->area.y, 1, plot->area.height}, 0,
                     colour_fade(plot->theme->dim, FIXED_ONE / 3));
            draw_text(plot->list, vec_at(left + 5, plot->area.y + 8),
                      (TextStyle){14, plot->theme->dim}, "%d", sample->stage + 1);
        }
    }
}

static void draw_legend(const Plot *plot, Box box, bool has_best)
{
    enum { SWATCH = 22, ITEMS = 3 };
    const char *keys[ITEMS] = {"chart.this_run", "chart.death", "chart.best"};
    const Colour colours[ITEMS] = {plot->theme->accent, plot->theme->danger, plot->theme->enemy};

    for (int i = 0; i < ITEMS - !has_best; i++) {
        Box item = box_column(box, i, ITEMS, 8);
        Box swatch = cut_left(&item, SWATCH, 8);

        if (i == 1) {
            draw_cross(plot->list, box_middle(swatch), colours[i]);
        } else {
            draw_box(plot->list, box_centred(swatch, SWATCH, 3), 0, colours[i]);
        }
        draw_caption(plot->list, item, (TextStyle){16, plot->theme->dim},
                     tr(plot->view->strings, keys[i]));
    }
}

void chart_draw(const ChartPair *pair, const View *view, DrawList *list, Box box)
{
    const Chart *run = pair->run;
    /* A second for each line of the grid, so that no two show the same time. */
    int32_t shortest = GRID_LINES * (fixed_whole(view->game->defs->tick_rate - 1) + 1);
    Plot plot = {view,
                 &view->game->defs->theme,
                 list,
                 box,
                 .ticks = int_max(int_max(run->ticks, pair->best_ticks), shortest),
                 .most = pair->best_count};
    Box legend = box_centred(cut_top(&plot.area, 24, 12), int_min(box.width, 600), 34);
    Box labels = cut_left(&plot.area, 84, 10);
    int count = fixed_mul(run->count, pair->shown);

    plot.axis = cut_bottom(&plot.area, 20, 2);
    plot.strip = cut_bottom(&plot.area, int_clamp(box.height / 10, 18, 40), 10);
    for (int i = 0; i < run->count; i++) {
        plot.most = run->samples[i].count > plot.most ? run->samples[i].count : plot.most;
    }
    plot.most = round_up(plot.most);
    draw_legend(&plot, legend, pair->best != NULL);
    draw_grid(&plot, labels);
    draw_columns(&plot, run, count);
    if (pair->best) {
        draw_curve(&plot, pair->best, pair->best->count, FIXED(2), plot.theme->enemy);
    }
    draw_curve(&plot, run, count, FIXED(3), plot.theme->accent);
    for (int i = 1; i < count; i++) {
        if (run->samples[i].deaths > run->samples[i - 1].deaths) {
            draw_cross(list, point_of(&plot, run, i), plot.theme->danger);
        }
    }
}
