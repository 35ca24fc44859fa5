#include "content/dead_data.h"

#include <string.h>

#include "content/data_walk.h"
#include "content/keys.h"
#include "game/game.h"
#include "io/text.h"

/* One item may stand for a list of one. */
static const Node *item_of(const Node *list, int index)
{
    return list->type == NODE_LIST ? &list->items[index] : list;
}

static void check_legs(const Content *content, const PathDef *path, Problems *problems)
{
    for (int i = 1; i < path->legs.count; i++) {
        if (path->legs.items[i - 1].ticks == 0) {
            const Node *leg = item_of(content_entry_key(content, "paths", path->name, "legs"), i);

            problems_warn_at(problems, leg->path, leg->line,
                             "leg %d of the path '%s' is never flown, as the leg before it lasts "
                             "for ever; give that one 'ticks'",
                             i + 1, path->name);
            return;
        }
    }
}

static void warn_of_difficulties(const Node *node, const char *what, int32_t from, int32_t until,
                                 Problems *problems)
{
    problems_warn_at(problems, node->path, node->line,
                     "no difficulty has this %s, as 'from' (%s) is above 'until' (%s); swap them",
                     what, DIFFICULTY_NAMES[from], DIFFICULTY_NAMES[until]);
}

static void check_guns(const Content *content, const EnemyDef *enemy, Problems *problems)
{
    for (int i = 0; i < enemy->guns.count; i++) {
        const GunDef *gun = &enemy->guns.items[i];
        const Node *node = item_of(content_entry_key(content, "enemies", enemy->name, "guns"), i);

        if (gun->from > gun->until) {
            warn_of_difficulties(node, "gun", gun->from, gun->until, problems);
        } else if (gun->first > enemy->ticks) {
            problems_warn_at(problems, node->path, node->line,
                             "this gun never fires, as '%s' lives for only %d ticks; lower 'first'",
                             enemy->name, enemy->ticks);
        }
    }
}

static void check_spawns(const Content *content, const StageDef *stage, Problems *problems)
{
    for (int wave = 0; wave < stage->waves.count; wave++) {
        for (int i = 0; i < stage->waves.items[wave].spawns.count; i++) {
            const SpawnDef *spawn = &stage->waves.items[wave].spawns.items[i];

            if (spawn->from > spawn->until) {
                const Node *waves = content_entry_key(content, "stages", stage->name, "waves");

                warn_of_difficulties(item_of(node_get(item_of(waves, wave), "spawns"), i), "group",
                                     spawn->from, spawn->until, problems);
            }
        }
    }
}

/* Which entries of one table are named by some key. */
typedef struct {
    const Field *table;
    AnyList entries;
    bool *named;
} Naming;

static void note_reference(Naming *naming, const Field *field, const char *member)
{
    const char *entry = NULL;

    if (field->type == TYPE_REF && strcmp(field->table, naming->table->key) == 0) {
        memcpy((void *)&entry, member, sizeof entry);
    }
    if (entry) {
        naming->named[(size_t)(entry - (const char *)naming->entries.items) /
                      naming->table->record->size] = true;
    }
}

static void note_references(void *naming, const Record *record, const void *value)
{
    FOR_EACH_ITEM (Field, field, record->fields, record->count) {
        const char *member = (const char *)value + field->offset;
        AnyList list = {0};

        if (field->type == TYPE_LIST) {
            memcpy(&list, member, sizeof list);
        } else if (field->type == TYPE_ARRAY) {
            list.items = (void *)(member + field->items_offset);
            memcpy(&list.count, member, sizeof list.count);
        }
        for (int i = 0; i < list.count; i++) {
            note_reference(naming, field->element,
                           (const char *)list.items + (size_t)i * field->element->size);
        }
        note_reference(naming, field, member);
    }
}

static void note_models(Arena *arena, Naming *naming, const Node *table)
{
    for (int i = 0; i < table->count; i++) {
        const Node *like = node_get(&table->items[i], "like");

        if (like) {
            naming->named[node_get(table, text_lower(arena_format(arena, "%s", like->text))) -
                          table->items] = true;
        }
    }
}

static const char *cure_for_entry(Arena *arena, const Node *stock, const Node *entry,
                                  const char *table)
{
    static const char *const CURES[][2] = {
        {"stages", "add it to the 'stages' of a mode"},
        {"bosses", "make it the 'boss' of a stage"},
        {"enemies", "add it to the 'spawns' of a wave"},
        {"warheads", "add it to the 'offers' of a mode"},
    };
    Spelling spelling = {entry->key};
    const char *cure = "name it where it should be used";

    for (int i = 0; i < COUNT_OF(CURES); i++) {
        cure = strcmp(table, CURES[i][0]) == 0 ? CURES[i][1] : cure;
    }
    for (int i = 0; stock && i < stock->count; i++) {
        spelling_offer(&spelling, stock->items[i].key);
    }
    return spelling.best && spelling.distance == 1
               ? arena_format(arena, "%s, or to change '%s', spell it so", cure, spelling.best)
               : cure;
}

static void check_entries(const Content *content, const Field *field, Problems *problems)
{
    const Node *table = node_get(content->data, field->key);
    const Node *stock = node_get(content->root_data[0], field->key);
    Arena scratch = {0};
    Naming naming = {field};

    memcpy(&naming.entries, (const char *)&content->defs + field->offset, sizeof naming.entries);
    if (naming.entries.count == (stock ? stock->count : 0)) {
        return;
    }
    naming.named = arena_alloc(&scratch, (size_t)naming.entries.count, sizeof(bool));
    data_walk_records(&content->defs, note_references, &naming);
    note_models(&scratch, &naming, table);
    for (int i = 0; i < table->count && problems->count < PROBLEMS_KEPT; i++) {
        const Node *entry = &table->items[i];

        if (!naming.named[i] && !node_get(stock, entry->key)) {
            problems_warn_at(problems, entry->path, entry->line, "nothing uses the %s '%s'; %s",
                             field->record->name, entry->key,
                             cure_for_entry(&scratch, stock, entry, field->key));
        }
    }
    arena_free(&scratch);
}

void dead_data_warn(const Content *content, Problems *problems)
{
    /* A player chooses these, or tries them by themselves. */
    static const char *const CHOSEN[] = {"modes", "ships", "patterns", NULL};
    const Defs *defs = &content->defs;

    for (int i = 0; i < defs->paths.count; i++) {
        check_legs(content, &defs->paths.items[i], problems);
    }
    for (int i = 0; i < defs->enemies.count; i++) {
        check_guns(content, &defs->enemies.items[i], problems);
    }
    for (int i = 0; i < defs->stages.count; i++) {
        check_spawns(content, &defs->stages.items[i], problems);
    }
    FOR_EACH_ITEM (Field, field, DATA_RECORD.fields, DATA_RECORD.count) {
        if (field->type == TYPE_TABLE && text_choice(field->key, CHOSEN) < 0) {
            check_entries(content, field, problems);
        }
    }
}
