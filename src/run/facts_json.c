/* Facts as JSON. */
#include <string.h>

#include "io/text.h"
#include "run/facts.h"

static char *put(char *to, const char *text)
{
    while (*text) {
        *to++ = *text++;
    }
    return to;
}

/* `drive` writes thousands of facts a tick, so each goes straight into room made for it. */
static void append_json(TextBuilder *json, const Fact *fact, const char *key, bool more)
{
    enum { ROOM = 2 * NAME_SIZE + sizeof(Decimal) }; /* Keys are the program's own short words. */
    const char *word = fact->type == FACT_WORD ? text_json(json->arena, fact->word) : fact->word;
    char *to = text_reserve(json, ROOM + (word ? strlen(word) : 0));

    if (key) {
        to = put(put(put(to, "\""), key), "\": ");
    }
    if (fact->type == FACT_NUMBER) {
        to = text_put_decimal(to, fact->number);
        to = put(to, fact->decimal && fact->number % FIXED_ONE == 0 ? ".0" : "");
    } else if (word) {
        to = put(to, word);
    } else {
        json->length = (size_t)(put(to, fact->type == FACT_LIST ? "[" : "{") - json->text);
        for (const Fact *item = fact->first; item; item = item->next) {
            append_json(json, item, item->key, item->next != NULL);
        }
        to = put(text_reserve(json, ROOM), fact->type == FACT_LIST ? "]" : "}");
    }
    json->length = (size_t)((more ? put(to, ", ") : to) - json->text);
}

const char *fact_json(Arena *arena, const Fact *fact)
{
    TextBuilder builder = {arena};

    append_json(&builder, fact, NULL, false);
    return builder.text;
}

void facts_print_state(const Run *run, FactLevel level, FILE *out)
{
    Arena arena = {0};

    fprintf(out, "%s\n", fact_json(&arena, facts_gather(&arena, run, level)));
    arena_free(&arena);
}

void facts_keep_state(const Run *run, char **json)
{
    Arena arena = {0};
    const char *text = fact_json(&arena, facts_gather(&arena, run, FACTS_STATE));

    *json = memcpy(memory_resize(*json, strlen(text) + 1), text, strlen(text) + 1);
    arena_free(&arena);
}
