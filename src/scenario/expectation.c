#include "scenario/expectation.h"

#include <string.h>
#include <strings.h>

#include "io/text.h"

enum { TOLERANCE = FIXED_ONE / 100 };

typedef struct {
    int64_t low, high;
} NumberRange;

static bool read_range(Arena *arena, const char *text, NumberRange *range)
{
    const char *dots = strstr(text, "..");
    const char *low = dots ? arena_text(arena, text, (size_t)(dots - text)) : text;
    const char *high = dots ? dots + 2 : text;

    *range = (NumberRange){INT64_MIN + TOLERANCE, INT64_MAX - TOLERANCE};
    return (*low || *high) && (!*low || text_to_decimal(low, &range->low)) &&
           (!*high || text_to_decimal(high, &range->high)) && range->low <= range->high;
}

/* One step down. In an outline any index finds the example item. */
static const Fact *child_of(Arena *arena, const Fact *parent, const char *name, bool outline)
{
    int64_t index = 0;

    if (parent->type == FACT_LIST && strcmp(name, "count") == 0) {
        Fact *count = arena_alloc(arena, 1, sizeof(Fact));
        count->number = (int64_t)parent->count * FIXED_ONE;
        return count;
    }
    bool indexed = parent->type == FACT_LIST && text_to_whole(name, &index) && index >= 1;
    for (const Fact *child = parent->first; child; child = child->next) {
        if (indexed ? outline || --index == 0 : child->key && strcmp(child->key, name) == 0) {
            return child;
        }
    }
    return NULL;
}

/* Follows a dotted path. If it ends early, `lost` learns the nearest spelling. */
static const Fact *follow(Arena *arena, const Fact *fact, const char *path, Spelling *lost)
{
    for (bool more = true; fact && more;) {
        size_t length = strcspn(path, ".");
        const char *name = arena_text(arena, path, length);
        const Fact *parent = fact;

        fact = child_of(arena, parent, name, lost != NULL);
        for (const Fact *child = parent->first; !fact && lost && child; child = child->next) {
            lost->typed = name;
            spelling_offer(lost, child->key ? child->key : "count");
        }
        more = path[length] == '.';
        path += length + more;
    }
    return fact;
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

static void check_entry(Arena *arena, const Node *entry, const Fact *parent, Problems *problems);

static void check_value(Arena *arena, const Node *wanted, const char *name, const Fact *fact,
                        Problems *problems)
{
    NumberRange range;

    if (wanted->type == NODE_MAP && wanted->count > 0 && fact->first) {
        for (int i = 0; i < wanted->count; i++) {
            check_entry(arena, &wanted->items[i], fact, problems);
        }
    } else if (wanted->type == NODE_LIST && fact->type == FACT_LIST) {
        for (int i = 0; i < wanted->count; i++) {
            check_value(arena, &wanted->items[i], name, fact->first, problems);
        }
    } else if (wanted->type != NODE_TEXT || fact->type == FACT_GROUP) {
        problems_add(problems, wanted->path, wanted->line, "'%s' needs %s", name,
                     fact->type == FACT_GROUP ? "some of its keys, each with a value"
                                              : "a value to expect");
    } else if (fact->type == FACT_LIST) {
        check_value(arena, wanted, name, fact->first, problems);
    } else if (fact->type != FACT_NUMBER) {
        check_word(arena, wanted, name, fact, problems);
    } else if (!read_range(arena, wanted->text, &range)) {
        problems_add(problems, wanted->path, wanted->line,
                     "'%s' is '%s', but must be a number or a range such as 10..20, 10.. or ..20",
                     name, wanted->text);
    }
}

static void check_entry(Arena *arena, const Node *entry, const Fact *parent, Problems *problems)
{
    Spelling lost = {""};
    const Fact *fact = follow(arena, parent, entry->key, &lost);

    if (fact) {
        check_value(arena, entry, entry->key, fact, problems);
    } else {
        problems_add(problems, entry->path, entry->line,
                     "'%s' is an unknown key: it is no fact of the game%s", entry->key,
                     spelling_suggestion(arena, &lost));
    }
}

void expectation_check(const Node *entry, const Fact *outline, Problems *problems)
{
    Arena scratch = {0};

    check_entry(&scratch, entry, outline, problems);
    arena_free(&scratch);
}

static bool matches(Arena *arena, const Node *wanted, const Fact *fact)
{
    NumberRange range;
    const Fact *item = fact ? fact->first : NULL;
    int matched = 0;

    if (!fact) {
        return false;
    }
    if (wanted->type == NODE_MAP) {
        while (matched < wanted->count &&
               matches(arena, &wanted->items[matched],
                       follow(arena, fact, wanted->items[matched].key, NULL))) {
            matched++;
        }
        return matched == wanted->count;
    }
    if (wanted->type == NODE_LIST) {
        for (; matched < wanted->count && item && matches(arena, &wanted->items[matched], item);
             item = item->next) {
            matched++;
        }
        return matched == wanted->count && !item;
    }
    if (fact->type == FACT_LIST) {
        while (item && !matches(arena, wanted, item)) {
            item = item->next;
        }
        return item != NULL;
    }
    if (fact->type == FACT_NUMBER) {
        return read_range(arena, wanted->text, &range) && fact->number >= range.low - TOLERANCE &&
               fact->number <= range.high + TOLERANCE;
    }
    return strcasecmp(fact->word, wanted->text) == 0;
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
    const Fact *fact = follow(arena, facts, entry->key, NULL);

    if (matches(arena, entry, fact)) {
        return NULL;
    }
    return arena_format(arena, "%s: expected %s, actual %s", entry->key, node_words(arena, entry),
                        fact ? fact_json(arena, fact) : "nothing");
}
