#include "scenario/expectation.h"

#include <string.h>
#include <strings.h>

#include "scenario/fact_path.h"

enum { TOLERANCE = FIXED_ONE / 100 };

typedef struct {
    int64_t low, high;
} NumberRange;

static const NumberRange OPEN_RANGE = {INT64_MIN + TOLERANCE, INT64_MAX - TOLERANCE};

static bool read_range(Arena *arena, const char *text, NumberRange *range)
{
    const char *dots = strstr(text, "..");
    const char *low = dots ? arena_text(arena, text, (size_t)(dots - text)) : text;
    const char *high = dots ? dots + 2 : text;

    *range = OPEN_RANGE;
    return (*low || *high) && (!*low || text_to_decimal(low, &range->low)) &&
           (!*high || text_to_decimal(high, &range->high)) && range->low <= range->high;
}

static void check_word(Arena *arena, const Node *wanted, const char *name, const Fact *fact,
                       Problems *problems)
{
    Spelling spelling = {wanted->text};

    for (int i = 0; i < fact->words.count; i++) {
        if (strcasecmp(fact->words.items[i], wanted->text) == 0) {
            return;
        }
        spelling_offer(&spelling, fact->words.items[i]);
    }
    if (fact->words.count > 0) {
        problems_add(problems, wanted->path, wanted->line, "'%s' can never be '%s'%s", name,
                     wanted->text, spelling_suggestion(arena, &spelling));
    }
}

static void check_path(Arena *arena, const Node *entry, const Fact *parent, const char *path,
                       Problems *problems);

static void check_value(Arena *arena, const Node *wanted, const char *name, const Fact *fact,
                        Problems *problems)
{
    NumberRange range;

    if (wanted->type == NODE_MAP && wanted->count > 0) {
        for (int i = 0; i < wanted->count; i++) {
            check_path(arena, &wanted->items[i], fact, wanted->items[i].key, problems);
        }
    } else if (wanted->type == NODE_LIST && fact->type == FACT_LIST) {
        for (int i = 0; i < wanted->count; i++) {
            check_value(arena, &wanted->items[i], name, fact->first, problems);
        }
    } else if (wanted->type != NODE_TEXT || (fact->type == FACT_GROUP && !fact_name(fact))) {
        problems_add(problems, wanted->path, wanted->line, "'%s' needs %s", name,
                     fact->type == FACT_GROUP ? "some of its keys, each with a value"
                                              : "a value to expect");
    } else if (fact->type == FACT_LIST || fact->type == FACT_GROUP) {
        check_value(arena, wanted, name, fact->type == FACT_LIST ? fact->first : fact_name(fact),
                    problems);
    } else if (fact->type != FACT_NUMBER) {
        check_word(arena, wanted, name, fact, problems);
    } else if (!read_range(arena, wanted->text, &range)) {
        problems_add(problems, wanted->path, wanted->line,
                     "'%s' is '%s', but must be a number or a range such as 10..20, 10.. or ..20",
                     name, wanted->text);
    }
}

/* True if the quantifier is over the values that the scenario lists, not over a fact's items. */
static bool lists_values(const Node *wanted, PathEnd end)
{
    return !end.rest && wanted->type == NODE_LIST;
}

static void check_path(Arena *arena, const Node *entry, const Fact *parent, const char *path,
                       Problems *problems)
{
    Spelling lost = {""};
    PathEnd end = fact_follow(arena, parent, path, &lost);

    if (!end.fact) {
        problems_add(
            problems, entry->path, entry->line,
            "'%s' is an unknown key: it is no fact of the game%s", entry->key,
            lost.best ? spelling_suggestion(arena, &lost)
                      : "; `sim --full` shows the facts, and a list has .count, and items from .1");
    } else if (end.quantifier == QUANTIFIER_ABSENT) {
        check_value(arena, entry, entry->key, end.fact, problems);
    } else if (lists_values(entry, end) ? entry->count == 0 : end.fact->type != FACT_LIST) {
        problems_add(problems, entry->path, entry->line,
                     "'%s' needs a list of values, such as [a, b]", entry->key);
    } else if (lists_values(entry, end)) {
        for (int i = 0; i < entry->count; i++) {
            check_value(arena, &entry->items[i], entry->key,
                        end.fact->type == FACT_LIST ? end.fact->first : end.fact, problems);
        }
    } else {
        check_path(arena, entry, end.fact->first, end.rest, problems);
    }
}

void expectation_check(const Node *entry, const Fact *outline, Problems *problems)
{
    Arena scratch = {0};

    check_path(&scratch, entry, outline, entry->key, problems);
    arena_free(&scratch);
}

typedef struct {
    Arena *arena;
    const Fact *culprit; /* The first item that broke an `all` or a `none`. */
} Matcher;

static bool holds(Matcher *matcher, const Node *wanted, const Fact *parent, const char *path);

static bool is_within(NumberRange range, int64_t number)
{
    return number >= range.low - TOLERANCE && number <= range.high + TOLERANCE;
}

static bool number_matches(Arena *arena, const char *text, const Fact *fact)
{
    NumberRange range;

    if (!read_range(arena, text, &range)) {
        return false;
    }
    /* Past an open end, a whole turn would let every angle in. */
    bool closed = range.low > OPEN_RANGE.low && range.high < OPEN_RANGE.high;
    int64_t turn = fact->angle && closed ? FIXED(360) : 0;

    return is_within(range, fact->number) || is_within(range, fact->number + turn) ||
           is_within(range, fact->number - turn);
}

static bool some_item_matches(Matcher *matcher, const Node *wanted, const Fact *list)
{
    const Fact *item = list->first;

    while (item && !holds(matcher, wanted, item, NULL)) {
        item = item->next;
    }
    return item != NULL;
}

static bool matches(Matcher *matcher, const Node *wanted, const Fact *fact)
{
    const Fact *item = fact->first;
    int matched = 0;

    if (wanted->type == NODE_MAP) {
        while (matched < wanted->count &&
               holds(matcher, &wanted->items[matched], fact, wanted->items[matched].key)) {
            matched++;
        }
        return matched == wanted->count;
    }
    if (wanted->type == NODE_LIST) {
        for (; matched < wanted->count && item && matches(matcher, &wanted->items[matched], item);
             item = item->next) {
            matched++;
        }
        return matched == wanted->count && !item;
    }
    if (fact->type == FACT_LIST) {
        return some_item_matches(matcher, wanted, fact);
    }
    if (fact->type == FACT_NUMBER) {
        return number_matches(matcher->arena, wanted->text, fact);
    }
    return strcasecmp((fact->type == FACT_GROUP ? fact_name(fact) : fact)->word, wanted->text) == 0;
}

/* `all` of an empty list is false, as it would otherwise pass when nothing had happened. */
static bool is_enough(Quantifier quantifier, int matched, int count)
{
    if (quantifier == QUANTIFIER_NONE) {
        return matched == 0;
    }
    return matched > 0 && (quantifier == QUANTIFIER_ANY || matched == count);
}

static bool holds(Matcher *matcher, const Node *wanted, const Fact *parent, const char *path)
{
    PathEnd end = fact_follow(matcher->arena, parent, path, NULL);
    int matched = 0;

    if (!end.fact || end.quantifier == QUANTIFIER_ABSENT) {
        return end.fact && matches(matcher, wanted, end.fact);
    }
    if (lists_values(wanted, end)) {
        for (int i = 0; i < wanted->count; i++) {
            matched += (end.fact->type == FACT_LIST ? some_item_matches : matches)(
                matcher, &wanted->items[i], end.fact);
        }
        return is_enough(end.quantifier, matched, wanted->count);
    }
    for (const Fact *item = end.fact->first; item; item = item->next) {
        bool match = holds(&(Matcher){matcher->arena}, wanted, item, end.rest);

        if (end.quantifier == (match ? QUANTIFIER_NONE : QUANTIFIER_ALL)) {
            matcher->culprit = item;
            return false;
        }
        matched += match;
    }
    return is_enough(end.quantifier, matched, end.fact->count);
}

static const char *node_words(Arena *arena, const Node *node)
{
    enum { MOST_SHOWN = 40 };
    const char *text = "";

    if (node->type == NODE_TEXT) {
        return node->text;
    }
    for (int i = 0; i < int_min(node->count, MOST_SHOWN); i++) {
        const Node *item = &node->items[i];
        text =
            arena_format(arena, "%s%s%s%s%s", text, i > 0 ? ", " : "", item->key ? item->key : "",
                         item->key ? ": " : "", node_words(arena, item));
    }
    return arena_format(arena, node->type == NODE_LIST ? "[%s]" : "{%s}", text);
}

const char *expectation_test(Arena *arena, const Node *entry, const Fact *facts)
{
    Matcher matcher = {arena};

    if (holds(&matcher, entry, facts, entry->key)) {
        return NULL;
    }
    const Fact *fact =
        matcher.culprit ? matcher.culprit : fact_follow(arena, facts, entry->key, NULL).fact;

    return arena_format(arena, "%s: expected %s, %s %s", entry->key, node_words(arena, entry),
                        matcher.culprit ? "but one is" : "actual",
                        fact ? fact_json(arena, fact) : "nothing");
}
