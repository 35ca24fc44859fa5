#include "scenario/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "game/game.h"
#include "run/actions.h"
#include "scenario/assertion.h"

/* One step of a sequence, such as "30 fire left". */
typedef struct {
    int32_t from, until;
    Input input;
} Step;

typedef struct {
    Step *items;
    int count;
} Sequence;

struct Timeline {
    Presses presses;
    Sequence *sequences; /* By press. */
};

static void check_press(SchemaReader *reader, const Node *node, const void *value)
{
    const Press *press = value;
    bool spanned = node_get(node, "from") || node_get(node, "until");

    if (press->from > press->until || (press->at != UNSET && spanned)) {
        schema_complain(reader, node, "until",
                        "an input needs either 'at', or 'from' and 'until' in that order");
    } else if (!node_get(node, "hold") == !press->sequence) {
        schema_complain(reader, node, "hold", "an input needs either 'hold' or 'sequence'");
    } else if (press->sequence && (press->at != UNSET || node_get(node, "until"))) {
        schema_complain(reader, node, "sequence",
                        "a sequence has its own length; give only 'from'");
    }
}

#define OWNER Press
static const Field PRESS_FIELDS[] = {
    {WHOLE(at, 1, SCENARIO_TICK_LIMIT), MAYBE},
    {WHOLE(from, 1, SCENARIO_TICK_LIMIT), OR("1")},
    {WHOLE(until, 1, SCENARIO_TICK_LIMIT), OR("432000")},
    {WHOLE(player, 1, PLAYER_MAX), OR("1")},
    {ARRAY_OF(hold, .type = TYPE_CHOICE, .choices = ACTION_NAMES), MAYBE},
    {NODE(sequence), MAYBE},
};
const Record PRESS_RECORD = {"input", "", FIELDS(PRESS_FIELDS), check_press};
#undef OWNER

static bool read_step(Arena *arena, const Node *node, int32_t from, Step *step)
{
    char *word =
        node->type == NODE_TEXT ? strtok(arena_format(arena, "%s", node->text), " \t") : NULL;
    int64_t ticks = 0;
    bool good = word && text_to_whole(word, &ticks) && ticks >= 1 &&
                ticks <= SCENARIO_TICK_LIMIT - from + 1;

    *step = (Step){from, good ? from + (int32_t)ticks - 1 : from};
    while (good && (word = strtok(NULL, " \t"))) {
        good = action_read(word, &step->input);
    }
    return good;
}

static Sequence read_sequence(Arena *arena, const Press *press, Problems *problems)
{
    const Node *list = press->sequence;
    const Node *nodes = list->type == NODE_LIST ? list->items : list;
    Sequence steps = {.count = list->type == NODE_LIST ? list->count : 1};

    steps.items = arena_alloc(arena, (size_t)steps.count, sizeof(Step));
    for (int i = 0; i < steps.count; i++) {
        if (!read_step(arena, &nodes[i], i > 0 ? steps.items[i - 1].until + 1 : press->from,
                       &steps.items[i])) {
            problems_add(
                problems, nodes[i].path, nodes[i].line,
                "step %d of 'sequence' must be a number of ticks, that ends by tick %d, and "
                "then any of " ACTION_WORDS,
                i + 1, SCENARIO_TICK_LIMIT);
            break;
        }
    }
    return steps;
}

Timeline *timeline_read(Arena *arena, Presses presses, Problems *problems)
{
    Timeline *timeline = arena_alloc(arena, 1, sizeof(Timeline));

    *timeline = (Timeline){presses, arena_alloc(arena, (size_t)presses.count, sizeof(Sequence))};
    for (int i = 0; i < presses.count; i++) {
        if (presses.items[i].sequence) {
            timeline->sequences[i] = read_sequence(arena, &presses.items[i], problems);
        }
    }
    return timeline;
}

static int compare_tick(const void *tick, const void *step)
{
    return (*(const int32_t *)tick > ((const Step *)step)->until) -
           (*(const int32_t *)tick < ((const Step *)step)->from);
}

static const Step *step_at(Sequence steps, int32_t tick)
{
    return steps.count > 0
               ? bsearch(&tick, steps.items, (size_t)steps.count, sizeof(Step), compare_tick)
               : NULL;
}

void timeline_apply(const Timeline *timeline, int32_t tick, Input inputs[PLAYER_MAX])
{
    unsigned held[PLAYER_MAX] = {0};
    Input stepped[PLAYER_MAX] = {0};
    bool has_step[PLAYER_MAX] = {0};

    for (int i = 0; i < timeline->presses.count; i++) {
        const Press *press = &timeline->presses.items[i];
        const Step *step = step_at(timeline->sequences[i], tick);
        int player = press->player - 1;
        bool active =
            press->at != UNSET ? tick == press->at : tick >= press->from && tick <= press->until;

        for (int n = 0; active && n < press->hold.count; n++) {
            held[player] |= 1U << press->hold.items[n];
        }
        if (step) {
            stepped[player] = input_combine(stepped[player], step->input);
            has_step[player] = true;
        }
    }
    for (int player = 0; player < PLAYER_MAX; player++) {
        if (held[player] || has_step[player]) {
            inputs[player] = input_combine(input_holding(held[player]), stepped[player]);
        }
    }
}
