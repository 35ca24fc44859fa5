#include "content/lint.h"

#include <string.h>
#include <strings.h>

#include "game/stage.h"
#include "io/text.h"

/* A key of a table's entry, which it may have from the entry that it is `like`; or NULL. */
static const Node *entry_key(Arena *arena, const Content *content, const char *table,
                             const char *name, const char *key)
{
    const Node *entry = node_get(node_get(content->data, table), name);
    const Node *like = node_get(entry, "like");

    if (node_get(entry, key) || !like) {
        return node_get(entry, key);
    }
    return entry_key(arena, content, table, text_lower(arena_format(arena, "%s", like->text)), key);
}

/* `--wave` and the practice menu find a step by its name, and take the first. */
static void check_phase_names(Arena *arena, const Content *content, const StageDef *stage,
                              Problems *problems)
{
    for (int step = stage->waves.count; step < stage_step_count(stage); step++) {
        for (int before = 0; before < step; before++) {
            const char *name = stage_step_name(stage, step);
            if (strcasecmp(name, stage_step_name(stage, before)) != 0) {
                continue;
            }
            const Node *phases = entry_key(arena, content, "bosses", stage->boss->name, "phases");
            const Node *phase =
                phases->type == NODE_LIST ? &phases->items[step - stage->waves.count] : phases;
            problems_add(problems, phase->path, phase->line,
                         "the phase name '%s' is repeated, so this phase cannot be reached by "
                         "name; give each wave and phase of the stage '%s' its own",
                         name, stage->name);
        }
    }
}

/* A ring that keeps turning is usual. A fan that sweeps further round with each firing is not. */
static void check_spin(Arena *arena, const Content *content, const GunDef *gun, Problems *problems)
{
    const PatternDef *pattern = gun->pattern;
    bool drifts =
        gun->every > 0 && pattern->burst > 1 && pattern->spread < ANGLE_TURN && pattern->spin != 0;

    if (drifts && !entry_key(arena, content, "patterns", pattern->name, "spin_reset")) {
        const Node *spin = entry_key(arena, content, "patterns", pattern->name, "spin");
        problems_warn_at(
            problems, spin->path, spin->line,
            "'spin' carries on from one firing of '%s' to the next; add 'spin_reset: true' to "
            "sweep the same arc each time, or 'spin_reset: false' to keep this",
            pattern->name);
    }
}

void content_lint(const Content *content, Problems *problems)
{
    const Defs *defs = &content->defs;
    Arena scratch = {0};

    for (int i = 0; i < defs->stages.count; i++) {
        check_phase_names(&scratch, content, &defs->stages.items[i], problems);
    }
    for (int i = 0; i < defs->enemies.count; i++) {
        for (int gun = 0; gun < defs->enemies.items[i].guns.count; gun++) {
            check_spin(&scratch, content, &defs->enemies.items[i].guns.items[gun], problems);
        }
    }
    arena_free(&scratch);
}
