#include "ui/scenes/results.h"

#include "game/draw/goal.h"
#include "game/draw/report.h"
#include "game/mission.h"
#include "ui/page.h"
#include "ui/player_view.h"
#include "ui/scenes/ending.h"
#include "ui/session_view.h"

enum { COUNT_TICKS = 45, GRADE_AT = 40, LINE_HEIGHT = 26 };

typedef struct {
    Box summary, badge, result, sources, figures; /* The first holds the others. */
    Box advice, chart;
    int figure_lines;
} ResultsBoxes;

static ResultsBoxes results_boxes(Box box, bool tall)
{
    ResultsBoxes boxes = {.chart = box, .figure_lines = tall ? 4 : 1};
    int gap = tall ? 10 : PAGE_GAP;

    boxes.summary = tall ? cut_top(&boxes.chart, int_min(box.height * 12 / 25, 350), gap)
                         : cut_left(&boxes.chart, 430, gap);
    boxes.advice = cut_bottom(&boxes.chart, tall ? 100 : 96, gap);
    boxes.sources = box_inset(boxes.summary, tall ? PAGE_GAP : 24, tall ? 12 : PAGE_PADDING);
    boxes.result = cut_top(&boxes.sources, tall ? 90 : 116, 8);
    boxes.badge = cut_left(&boxes.result, int_min(boxes.result.height, 104), PAGE_PADDING);
    boxes.figures = tall ? cut_right(&boxes.sources, 136, 2 * PAGE_GAP)
                         : cut_bottom(&boxes.sources, 70, PAGE_GAP);
    return boxes;
}

Text results_caption(const Session *session)
{
    const Game *game = session->run->game;
    const Strings *strings = ui_strings(session->ui);
    const ModeDef *mode = game_mode(game);
    const ShipType *ship = game_ship_type(game);
    const char *key = mode->daily         ? "ending.caption_day"
                      : mode->shuffle > 0 ? "ending.caption_seed"
                                          : "ending.caption";

    return text_fill(
        tr(strings, key),
        (const TextArg[]){{"mode", tr_data(strings, mode->title)},
                          {"difficulty", tr(strings, difficulty_key(game->play.setup.difficulty))},
                          {"ship", ship ? tr_data(strings, ship->title) : ""},
                          {"seed", .number = game->play.setup.seed},
                          {"date", date_text(strings, (int32_t)game->play.setup.seed).text},
                          {0}});
}

/* How the run stands against the best before it. */
static void draw_against_best(const Session *session, const View *view, DrawList *list, Box box,
                              int64_t result)
{
    const Defs *defs = view->game->defs;
    const GoalDef *goal = &game_mode(view->game)->goal;
    int64_t best = session->ghost.result;
    bool beaten = goal_beats(goal, result, best);

    if (session->ranked && (beaten || best > 0)) {
        draw_label(list, box, (TextStyle){19, beaten ? defs->awards.good : defs->theme.dim},
                   TR_WITH(view->strings, beaten ? "ending.new_best" : "missions.best",
                           {"result", result_text(view->strings, defs, goal, best).text}));
    }
}

/* Its name is under it, or in a low box beside it. */
static void draw_figure(const View *view, DrawList *list, Box box, const char *key, int64_t value)
{
    const ThemeDef *theme = &view->game->defs->theme;
    bool low = box.width > 2 * box.height;

    draw_label(list, low ? cut_right(&box, 42, 2) : cut_top(&box, 34, 0),
               (TextStyle){low ? 20 : 26, theme->text, low ? ALIGN_RIGHT : ALIGN_CENTRE},
               score_text(view->strings, value).text);
    draw_caption(list, box, (TextStyle){14, theme->dim, low ? ALIGN_LEFT : ALIGN_CENTRE},
                 tr(view->strings, key));
}

static void draw_figures(const View *view, DrawList *list, Box box, int lines)
{
    const Tally *tally = &view->game->play.run_tally;
    const struct {
        const char *key;
        int32_t value;
    } figures[] = {{"measure.close_kills", tally->close_kills},
                   {"measure.best_chain", tally->best_chain},
                   {"measure.recalls", tally->recalls},
                   {"banner.deaths", tally->deaths}};

    for (int i = 0; i < COUNT_OF(figures); i++) {
        int columns = COUNT_OF(figures) / lines;
        Box line = box_row(box, i / columns, lines, 0);

        draw_figure(view, list, box_column(line, i % columns, columns, 9), figures[i].key,
                    figures[i].value);
    }
}

static void draw_summary(const Session *session, const View *view, DrawList *list,
                         const ResultsBoxes *boxes, int32_t ticks)
{
    const Game *game = view->game;
    const Defs *defs = game->defs;
    const GoalDef *goal = &game_mode(game)->goal;
    int64_t result = mission_result(game);
    Trophy trophy = goal_trophy(goal, result);
    Box head = boxes->result;
    Box box = boxes->sources;

    draw_caption(list, cut_top(&head, int_min(head.height - 70, 34), 0),
                 (TextStyle){16, defs->theme.dim},
                 TR_WITH(view->strings, session->run->assisted ? "ending.assisted" : "goal.count",
                         {"what", goal_text(view->strings, goal).text}));
    draw_label(list, cut_top(&head, 46, 0), (TextStyle){42, defs->theme.text},
               goal->race > 0 && result == 0
                   ? tr(view->strings, "ending.unfinished")
                   : result_text(view->strings, defs, goal,
                                 result * share_of(ticks, COUNT_TICKS) / FIXED_ONE)
                         .text);
    draw_against_best(session, view, list, head, result);
    draw_figures(view, list, boxes->figures, boxes->figure_lines);
    if (is_mission(game)) {
        draw_trophy(list, &defs->awards, trophy, boxes->badge, share_of(ticks - GRADE_AT, 15));
        draw_goal_marks(list, view->strings, defs, goal, trophy,
                        box_centred(box, box.width, int_min(box.height, 130)));
    } else {
        draw_grade(view, list, report_grade(game, &game->play.run_tally), boxes->badge,
                   ticks - GRADE_AT);
        draw_point_sources(view, list, &game->play.run_tally, box, ticks);
    }
}

/* The next score up the table, or the next trophy. It is "" at the top. */
static Text next_to_beat(const Session *session, const View *view)
{
    const Game *game = view->game;
    const GoalDef *goal = &game_mode(game)->goal;
    Trophy trophy = goal_trophy(goal, mission_result(game));
    Text text = {""};

    if (is_mission(game) && trophy < TROPHY_GOLD) {
        static const char *const KEYS[] = {"ending.for_bronze", "ending.for_silver",
                                           "ending.for_gold"};
        return text_fill(
            tr(view->strings, KEYS[trophy]),
            (const TextArg[]){
                {"result",
                 result_text(view->strings, game->defs, goal, goal_mark(goal, trophy + 1)).text},
                {0}});
    }
    for (int i = 0; i < view->rung_count && view->ladder[i].score > game->play.score; i++) {
        int64_t ahead = view->ladder[i].score - game->play.score;

        text = text_fill(tr_count(view->strings, "ending.next", ahead),
                         (const TextArg[]){{"name", view->ladder[i].name},
                                           {"points", score_text(view->strings, ahead).text},
                                           {0}});
    }
    return session->ranked ? text : (Text){""};
}

static void draw_advice(const Session *session, const View *view, DrawList *list, Box box)
{
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    Text next = next_to_beat(session, view);

    if (next.text[0]) {
        draw_label(list, cut_top(&box, LINE_HEIGHT, 2), (TextStyle){20, theme->enemy}, next.text);
    }
    draw_sentences(list, box, (TextStyle){box.width > FIELD_WIDTH ? 18 : 16, theme->text},
                   (is_mission(game)
                        ? view_fill_keys(view, tr_data(view->strings, game_mode(game)->help))
                        : report_tip(view, &game->play.run_tally))
                       .text);
}

void results_draw(const Session *session, DrawList *list, Box box, int32_t ticks)
{
    const Game *game = session->run->game;
    const ModeDef *mode = game_mode(game);
    const ThemeDef *theme = &game->defs->theme;
    const Ghost *ghost = &session->ghost;
    View view = session_view(session);
    ResultsBoxes boxes = results_boxes(box, box_is_tall(picture_box(list)));
    bool tells = game->play.result == RESULT_CLEARED && !homecoming_ending(game);
    ChartPair charts = {&session->chart, .shown = share_of(ticks, COUNT_TICKS)};

    if (ghost->replay) {
        charts.best = &ghost->chart;
        charts.best_ticks = ghost->replay->run->recording.length;
        charts.best_count = mode->goal.race > 0 ? mode->goal.race : ghost->result;
    }
    draw_panel(list, theme, boxes.summary, false);
    draw_summary(session, &view, list, &boxes, ticks);
    draw_panel(list, theme, boxes.advice, false);
    draw_advice(session, &view, list, box_inset(boxes.advice, PAGE_GAP, 6));
    draw_panel(list, theme, boxes.chart, false);

    Box rest = box_inset(boxes.chart, PAGE_GAP, 10);

    for (int i = 0; tells && i < mode->ending.count; i++) {
        draw_paragraph(list, &rest, (TextStyle){19, theme->text, ALIGN_CENTRE, .lines = 2}, 2,
                       tr_data(view.strings, mode->ending.items[i]));
    }
    if (rest.height >= CHART_LEAST_HEIGHT) {
        chart_draw(&charts, &view, list, rest);
    }
}
