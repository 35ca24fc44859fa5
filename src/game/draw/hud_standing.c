#include "game/draw/card.h"
#include "game/draw/goal.h"
#include "game/draw/hud_cards.h"
#include "game/measure.h"
#include "game/mission.h"
#include "game/recall.h"
#include "game/stage.h"

/* A strip that shows these has no heading. */
static const Part LIST_HEADING = {{0, 100, 22, 15}};
static const Part WHOLE_LIST = {{0, 100, 131, 182}, {0, 100, 50, 84}};

/* How far the run is ahead of its ghost, which it must have. */
static void draw_lead(const View *view, const Card *card)
{
    static const Part LABEL = {{0, 52, 206, 16}, {83, 100, 23, 20, ALIGN_RIGHT}};
    static const Part LEAD = {{54, 100, 206, 26, ALIGN_RIGHT}, {83, 100, 62, 36, ALIGN_RIGHT}};
    const Defs *defs = view->game->defs;
    const GoalDef *goal = &game_mode(view->game)->goal;
    int64_t lead = measure_of(view->game, (Measure)goal->count) -
                   measure_of(view->ghost, (Measure)goal->count);
    Text amount = count_text(view->strings, defs, goal, lead < 0 ? -lead : lead);

    card_text(card, LABEL, defs->theme.dim,
              tr(view->strings, card->strip ? "hud.best" : "hud.ghost"));
    card_text(card, LEAD, lead < 0 ? defs->theme.danger : defs->awards.good,
              TR_WITH(view->strings, lead < 0 ? "format.behind" : "format.ahead",
                      {"number", amount.text}));
}

/* The marks stand over the middles of the bar's thirds. */
static Fixed goal_fullness(const GoalDef *goal, int64_t count)
{
    Trophy won = goal_trophy(goal, count);

    if (goal->race > 0 || won == TROPHY_GOLD) {
        return goal->race > 0 ? share_of(count, goal->race) : FIXED_ONE;
    }
    Fixed along =
        share_of(count - goal_mark(goal, won), goal_mark(goal, won + 1) - goal_mark(goal, won));

    return won == TROPHY_NONE ? along / 6 : (FIXED(2 * (int)won - 1) + 2 * along) / 6;
}

void draw_goal_card(const View *view, DrawList *list, Box box)
{
    static const Part COUNT = {{0, 38, 60, 22}, {0, 16, 60, 26}};
    static const Part RESULT = {{40, 100, 60, 42, ALIGN_RIGHT}, {0, 38, 58, 44}};
    static const Part RACE_RESULT = {{40, 100, 60, 42, ALIGN_RIGHT}, {17, 38, 58, 40, ALIGN_RIGHT}};
    static const Part BAR = {{0, 100, 94, 8}, {0, 38, 85, 6}};
    static const Part MARKS = {{0, 100, 160, 104}, {48, 100, 50, 84}};
    static const Part MARKS_BY_LEAD = {{0, 100, 148, 80}, {44, 82, 50, 84}};
    const Game *game = view->game;
    const GoalDef *goal = &game_mode(game)->goal;
    int64_t count = measure_of(game, (Measure)goal->count);
    int64_t result = goal->race > 0 ? game->play.run_tally.ticks : count;
    Card card = card_open(&view->game->defs->theme, list, box);

    card_text(&card, card_heading(card.strip ? 44 : 100), card.theme->dim,
              goal_text(view->strings, goal).text);
    if (goal->race > 0) {
        card_text(&card, COUNT, card.theme->accent,
                  TR_WITH(view->strings, "format.of", {"number", .number = count},
                          {"count", .number = goal->race}));
    }
    card_text(&card, goal->race > 0 ? RACE_RESULT : RESULT, card.theme->text,
              result_text(view->strings, game->defs, goal, result).text);
    draw_bar(list, card_box(&card, BAR), goal_fullness(goal, count), card.theme->accent);
    draw_goal_marks(list, view->strings, game->defs, goal, goal_trophy(goal, result),
                    card_box(&card, view->ghost ? MARKS_BY_LEAD : MARKS));
    if (view->ghost) {
        draw_lead(view, &card);
    }
}

/* A name and a number: side by side, or in a strip one over the other. */
static void draw_entry(const Card *card, Box item, const char *name, const char *number, bool lit)
{
    TextStyle name_style = {17, lit ? card->theme->text : card->theme->dim};
    TextStyle number_style = {19, card->theme->text, ALIGN_RIGHT};

    if (lit) {
        draw_box(card->list, box_inset(item, card->strip ? -5 : -12, 0), card->theme->highlight,
                 COLOUR_WHITE);
    }
    if (card->strip) {
        name_style.size = int_clamp(item.height / 4, 10, 13);
        number_style = (TextStyle){int_clamp(item.height * 2 / 5, 10, 19), card->theme->text};
    }
    draw_label(card->list,
               card->strip ? cut_bottom(&item, item.height * 3 / 5, 0)
                           : cut_right(&item, item.width * 2 / 5, 6),
               number_style, number);
    draw_label(card->list, item, name_style, name);
}

void draw_ladder_card(const View *view, DrawList *list, Box box)
{
    static const Part LIST_BY_LEAD = {{0, 100, 112, 144}, {0, 76, 50, 84}};
    Card card = card_open(&view->game->defs->theme, list, box);
    Box rungs = card_box(&card, view->ghost ? LIST_BY_LEAD : WHOLE_LIST);
    int room = !card.strip ? LADDER_RUNGS : view->ghost ? 2 : 3;
    int first = 0;

    for (int i = room; i < view->rung_count; i++) { /* The run's own must show. */
        first = view->ladder[i].own ? i - room + 1 : first;
    }
    card_text(&card, LIST_HEADING, card.theme->dim, tr(view->strings, "hud.to_beat"));
    for (int i = 0; i < int_min(view->rung_count, room); i++) {
        const Rung *rung = &view->ladder[first + i];

        draw_entry(&card, card_item(&card, rungs, i, room, card.strip ? 10 : 2), rung->name,
                   score_text(view->strings, rung->score).text, rung->own);
    }
    if (view->ghost) {
        draw_lead(view, &card);
    }
}

void draw_tally_card(const View *view, DrawList *list, Box box)
{
    const Measure measures[] = {MEASURE_KILLS, MEASURE_BEST_CHAIN,
                                recall_is_on(view->game) ? MEASURE_RECALLS : MEASURE_CLOSE_KILLS,
                                MEASURE_CLIMBS};
    Card card = card_open(&view->game->defs->theme, list, box);
    Box figures = card_box(&card, WHOLE_LIST);

    card_text(&card, LIST_HEADING, card.theme->dim, tr(view->strings, "hud.this_run"));
    for (int i = 0; i < COUNT_OF(measures); i++) {
        draw_entry(&card, card_item(&card, figures, i, COUNT_OF(measures), card.strip ? 10 : 2),
                   measure_name(view->strings, measures[i]),
                   score_text(view->strings, measure_of(view->game, measures[i])).text, false);
    }
}
