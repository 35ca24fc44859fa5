#include "balance/charts.h"

#include <string.h>

#include "game/field.h"

enum {
    WIDTH = 560,
    PLOT_LEFT = 50,
    PLOT_WIDTH = 490,
    PLOT_TOP = 10,
    PLOT_HEIGHT = 220,
    BAR_LEFT = 220,
    BAR_WIDTH = 300,
    BAR_PITCH = 17,
    MOST_DOTS = 4000 /* On all of a report's maps. */
};

static const char *const COLOURS[] = {"#4fd8f0", "#ffb347", "#7ee081", "#ff6fae",
                                      "#b79bff", "#f5f07a", "#3f8cff", "#ff7a59",
                                      "#2fb39a", "#e2b6c8", "#a9b6c9", "#c9883a"};

typedef struct {
    TextBuilder *html;
    const Findings *findings;
    Names pilots;
} Page;

static const Table *table_of(const Page *page, int side, const char *key)
{
    static const Table EMPTY = {0};
    const Table *table = report_find(page->findings->reports[side], key);

    return table ? table : &EMPTY;
}

static bool row_is(const TableRow *row, const char *key, const char *text)
{
    return strcmp(row_text(row, key), text) == 0;
}

/* Each text that a column has, in either report. */
static Names distinct(const Page *page, const char *table_key, const char *key)
{
    Names texts = {0};

    for (int side = 0; side < page->findings->count; side++) {
        const Table *table = table_of(page, side, table_key);
        for (int i = 0; i < table->count; i++) {
            if (!names_hold(texts, row_text(&table->rows[i], key))) {
                names_add(page->html->arena, &texts, row_text(&table->rows[i], key));
            }
        }
    }
    return texts;
}

static double highest(const Page *page, const char *table_key, const char *key)
{
    double most = 1;

    for (int side = 0; side < page->findings->count; side++) {
        const Table *table = table_of(page, side, table_key);
        for (int i = 0; i < table->count; i++) {
            most =
                row_number(&table->rows[i], key) > most ? row_number(&table->rows[i], key) : most;
        }
    }
    return most;
}

static const char *colour_of(const Page *page, const char *pilot)
{
    int index = 0;

    while (index < page->pilots.count && strcmp(page->pilots.items[index], pilot) != 0) {
        index++;
    }
    return COLOURS[index % COUNT_OF(COLOURS)];
}

static const char *escaped(const Page *page, const char *text)
{
    TextBuilder safe = {page->html->arena, ""};

    text_append_xml(&safe, text);
    return safe.text;
}

static void begin_section(const Page *page, const char *title, const char *note)
{
    text_append_format(page->html, "<section><h2>%s</h2><p>%s</p><p class=key>", title, note);
    for (int i = 0; i < page->pilots.count; i++) {
        text_append_format(page->html, "<span><i style=\"background:%s\"></i>%s</span> ",
                           colour_of(page, page->pilots.items[i]),
                           escaped(page, page->pilots.items[i]));
    }
    text_append(page->html, "</p><div class=pictures>\n");
}

static void end_section(const Page *page)
{
    text_append(page->html, "</div></section>\n");
}

static void begin_figure(const Page *page, int side, const char *caption, const char *kind,
                         int width, int height)
{
    const char *letter =
        page->findings->count == 1 ? "" : (const char *[]){"<b>A</b> ", "<b>B</b> "}[side];

    text_append_format(
        page->html,
        "<figure class=%s><figcaption>%s%s</figcaption><svg role=img viewBox=\"0 0 %d %d\">\n",
        kind, letter, escaped(page, caption), width, height);
}

static void end_figure(const Page *page)
{
    text_append(page->html, "</svg></figure>\n");
}

static bool is_same_wave(const TableRow *a, const TableRow *b)
{
    return row_is(a, "stage", row_text(b, "stage")) && row_is(a, "wave", row_text(b, "wave"));
}

static void draw_bar(const Page *page, const Table *table, const TableRow *wave, int y, double most)
{
    double total = 0;

    text_append_format(page->html,
                       "<text x=%d y=%d class=right><tspan class=dim>%s</tspan> %s</text>",
                       BAR_LEFT - 8, y + 11, escaped(page, row_text(wave, "stage")),
                       escaped(page, row_text(wave, "wave")));
    for (int i = 0; i < table->count; i++) {
        for (int n = 0; n < page->pilots.count && is_same_wave(&table->rows[i], wave); n++) {
            const char *pilot = page->pilots.items[n];
            double deaths = row_number(&table->rows[i], pilot);

            if (deaths > 0) {
                text_append_format(page->html,
                                   "<rect x=%.1f y=%d width=%.1f height=13 fill=\"%s\"><title>%s: "
                                   "%.0f</title></rect>",
                                   BAR_LEFT + total * BAR_WIDTH / most, y,
                                   deaths * BAR_WIDTH / most, colour_of(page, pilot),
                                   escaped(page, pilot), deaths);
            }
            total += deaths;
        }
    }
    text_append_format(page->html, "<text x=%.1f y=%d>%.0f</text>\n",
                       BAR_LEFT + 5 + total * BAR_WIDTH / most, y + 11, total);
}

static void draw_deaths_by_wave(const Page *page)
{
    const Table *waves = report_find(findings_shown(page->findings), "deadly_waves");
    double most = highest(page, "deadly_waves", "total");

    begin_section(page, "Deaths by wave",
                  waves->count > 0 ? "Over all runs. A wave that killed nobody is left out."
                                   : "Nobody died.");
    for (int side = 0; side < page->findings->count && waves->count > 0; side++) {
        begin_figure(page, side, "", "wide", WIDTH, waves->count * BAR_PITCH);
        for (int i = 0; i < waves->count; i++) {
            draw_bar(page, table_of(page, side, "deadly_waves"), &waves->rows[i], i * BAR_PITCH,
                     most);
        }
        end_figure(page);
    }
    end_section(page);
}

static void draw_map(const Page *page, int side, const char *stage)
{
    enum { GRID = 90 };
    const Table *deaths = table_of(page, side, "deaths");

    begin_figure(page, side, stage, "map", FIELD_WIDTH, FIELD_HEIGHT);
    for (int at = GRID; at < FIELD_HEIGHT; at += GRID) {
        text_append_format(page->html, "<path class=grid d=\"M0 %dH%dM%d 0V%d\"/>", at, FIELD_WIDTH,
                           at, FIELD_HEIGHT);
    }
    for (int i = 0; i < deaths->count; i += deaths->count / MOST_DOTS + 1) {
        const TableRow *death = &deaths->rows[i];

        if (row_is(death, "stage", stage)) {
            text_append_format(page->html,
                               "<circle cx=%s cy=%s r=11 fill=\"%s\"><title>%s, in %s: seed %s, "
                               "tick %s</title></circle>\n",
                               row_text(death, "x"), row_text(death, "y"),
                               colour_of(page, row_text(death, "pilot")),
                               escaped(page, row_text(death, "pilot")),
                               escaped(page, row_text(death, "wave")), row_text(death, "seed"),
                               row_text(death, "tick"));
        }
    }
    end_figure(page);
}

static void draw_maps(const Page *page)
{
    Names stages = distinct(page, "deadly_waves", "stage");

    if (stages.count > 0) {
        begin_section(page, "Where ships die",
                      "The field, in each stage. Point at a dot for its wave, seed and tick.");
        for (int i = 0; i < stages.count * page->findings->count; i++) {
            draw_map(page, i % page->findings->count, stages.items[i / page->findings->count]);
        }
        end_section(page);
    }
}

/* A round step that divides `most` into six parts or fewer. */
static double step_for(double most)
{
    double step = 1;

    for (int i = 0; step * 6 < most; i++) {
        step *= i % 3 == 1 ? 2.5 : 2;
    }
    return step;
}

static const char *short_number(Arena *arena, double number)
{
    if (number >= 1e6) {
        return arena_format(arena, "%gM", number / 1e6);
    }
    return number >= 1e3 ? arena_format(arena, "%gk", number / 1e3)
                         : arena_format(arena, "%g", number);
}

static void draw_axes(const Page *page, double seconds, double top)
{
    double time_step = seconds > 180 ? 60 * step_for(seconds / 60) : step_for(seconds);

    for (int i = 0; i * step_for(top) <= top; i++) {
        double y = PLOT_TOP + PLOT_HEIGHT * (1 - i * step_for(top) / top);
        text_append_format(
            page->html,
            "<path class=grid d=\"M%d %.1fh%d\"/><text x=%d y=%.1f class=\"right dim\">%s</text>\n",
            PLOT_LEFT, y, PLOT_WIDTH, PLOT_LEFT - 6, y + 4,
            short_number(page->html->arena, i * step_for(top)));
    }
    for (int at = 0; at <= seconds; at += (int)time_step) {
        text_append_format(page->html, "<text x=%.1f y=%d class=\"middle dim\">%d:%02d</text>\n",
                           PLOT_LEFT + PLOT_WIDTH * at / seconds, PLOT_TOP + PLOT_HEIGHT + 18,
                           at / 60, at % 60);
    }
}

static void draw_over_time(const Page *page, const char *key, const char *title, const char *note)
{
    double seconds = highest(page, "timeline", "seconds");
    double top = highest(page, "timeline", key) * 1.03;

    begin_section(page, title, note);
    for (int side = 0; side < page->findings->count; side++) {
        const Table *timeline = table_of(page, side, "timeline");

        begin_figure(page, side, "", "wide", WIDTH, PLOT_TOP + PLOT_HEIGHT + 24);
        draw_axes(page, seconds, top);
        for (int n = 0; n < page->pilots.count; n++) {
            text_append_format(page->html, "<polyline stroke=\"%s\" points=\"",
                               colour_of(page, page->pilots.items[n]));
            for (int i = 0; i < timeline->count; i++) {
                const TableRow *row = &timeline->rows[i];
                if (row_is(row, "pilot", page->pilots.items[n])) {
                    text_append_format(page->html, "%.1f,%.1f ",
                                       PLOT_LEFT +
                                           PLOT_WIDTH * row_number(row, "seconds") / seconds,
                                       PLOT_TOP + PLOT_HEIGHT * (1 - row_number(row, key) / top));
                }
            }
            text_append_format(page->html, "\"><title>%s</title></polyline>\n",
                               escaped(page, page->pilots.items[n]));
        }
        end_figure(page);
    }
    end_section(page);
}

void charts_write(TextBuilder *html, const Findings *findings)
{
    Page page = {html, findings};

    page.pilots = distinct(&page, "runs", "pilot");
    if (page.pilots.count > 0) {
        draw_over_time(&page, "score", "Score over time",
                       "The mean of all runs. One that has ended keeps its score.");
        draw_over_time(&page, "warp", "Warp over time",
                       "The mean level of the runs that are still flying.");
        draw_maps(&page);
        draw_deaths_by_wave(&page);
    }
}
