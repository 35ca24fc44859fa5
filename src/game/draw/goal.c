#include "game/draw/goal.h"

#include "game/draw/widgets.h"
#include "game/measure.h"
#include "game/mission.h"

static const char *const MEASURE_KEYS[MEASURE_COUNT] = {"keys.none",
                                                        "measure.score",
                                                        "measure.kills",
                                                        "measure.close_kills",
                                                        "measure.best_chain",
                                                        "measure.bosses",
                                                        "measure.lodges",
                                                        "measure.medals",
                                                        "measure.recalls",
                                                        "measure.full_recalls",
                                                        "measure.best_recall",
                                                        "measure.climbs",
                                                        "measure.drops",
                                                        "measure.overdrives",
                                                        "measure.distance",
                                                        "measure.ticks",
                                                        "measure.top_warp_ticks"};

const char *measure_name(const Strings *strings, Measure measure)
{
    return tr(strings, MEASURE_KEYS[measure]);
}

Text clock_text(const Strings *strings, const Defs *defs, int32_t ticks)
{
    int64_t seconds = (int64_t)ticks * FIXED_ONE / defs->tick_rate;
    char digits[] = {(char)('0' + seconds % 60 / 10), (char)('0' + seconds % 10), '\0'};

    return text_fill(
        tr(strings, "format.clock"),
        (const TextArg[]){{"minutes", .number = seconds / 60}, {"seconds", digits}, {0}});
}

Text time_text(const Strings *strings, const Defs *defs, int64_t ticks)
{
    int64_t hundredths = ticks * 100 * FIXED_ONE / defs->tick_rate;
    char fraction[] = {(char)('0' + hundredths / 10 % 10), (char)('0' + hundredths % 10), '\0'};

    return text_fill(
        tr(strings, "format.seconds"),
        (const TextArg[]){{"whole", .number = hundredths / 100}, {"fraction", fraction}, {0}});
}

Text count_text(const Strings *strings, const Defs *defs, const GoalDef *goal, int64_t count)
{
    return goal->count == MEASURE_TICKS || goal->count == MEASURE_TOP_WARP_TICKS
               ? time_text(strings, defs, count)
               : score_text(strings, count);
}

Text goal_text(const Strings *strings, const GoalDef *goal)
{
    return text_fill(tr(strings, goal->race > 0 ? "goal.race" : "goal.count"),
                     (const TextArg[]){{"what", measure_name(strings, (Measure)goal->count)},
                                       {"number", score_text(strings, goal->race).text},
                                       {0}});
}

Text result_text(const Strings *strings, const Defs *defs, const GoalDef *goal, int64_t result)
{
    return goal->race > 0 ? time_text(strings, defs, result)
                          : count_text(strings, defs, goal, result);
}

Text locks_text(const Strings *strings, const ModeDef *mode)
{
    static const char *const KEYS[] = {"goal.plain_fire", "goal.focus", "goal.climb", "goal.drop"};
    Text text = {""};

    for (int i = 0; i < mode->locked.count; i++) {
        text = text_fill(tr(strings, i == 0 ? "goal.locked" : "format.list"),
                         (const TextArg[]){{"before", text.text},
                                           {"item", tr(strings, KEYS[mode->locked.items[i]])},
                                           {0}});
    }
    return text;
}

void draw_goal_marks(DrawList *list, const Strings *strings, const Defs *defs, const GoalDef *goal,
                     Trophy won, Box box)
{
    int size = int_clamp(box.height / 4, 10, 17);

    for (Trophy trophy = TROPHY_BRONZE; trophy <= TROPHY_GOLD; trophy++) {
        Box column = box_column(box, (int)trophy - TROPHY_BRONZE, TROPHY_GOLD, size / 2);

        draw_label(
            list, cut_bottom(&column, size * 6 / 5, size / 8),
            (TextStyle){size, trophy <= won ? defs->theme.text : defs->theme.dim, ALIGN_CENTRE},
            result_text(strings, defs, goal, goal_mark(goal, trophy)).text);
        draw_trophy(list, &defs->awards, trophy, column,
                    trophy <= won ? FIXED_ONE : FIXED_ONE * 3 / 10);
    }
}

void draw_briefing(const View *view, DrawList *list)
{
    enum { SECONDS = 5, FADE_TICKS = 20, TOP = 400, MARGIN = 14 };
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    Fixed shown =
        share_of(fixed_mul(SECONDS, game->defs->tick_rate) - game->engine.tick, FADE_TICKS);
    TextStyle style = {22, colour_fade(theme->text, shown), ALIGN_CENTRE, FIELD_WIDTH - 4 * MARGIN,
                       .lines = 4};

    if (shown == 0 || view->ghost || !game_mode(game)->help[0]) {
        return;
    }
    Text help = view_fill_keys(view, tr_data(view->strings, game_mode(game)->help));
    Box band = {0, TOP, FIELD_WIDTH,
                draw_text_lines(list, style, help.text) * draw_text_pitch(style) + 2 * MARGIN};

    draw_box(list, band, 0, colour_fade(theme->shade, shown * 2 / 5));
    draw_label(list, box_inset(band, 2 * MARGIN, MARGIN), style, help.text);
}
