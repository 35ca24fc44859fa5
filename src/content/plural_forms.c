#include "content/plural_forms.h"

#include <string.h>

#include "io/text.h"

static const char *const FORM_NAMES[PLURAL_RULE_COUNT + 1] = {"zero", "one", "two", "few", "many"};

void plural_read_rules(PluralRules *rules, const Node *map, Problems *problems)
{
    FOR_EACH_ITEM (Node, node, map->items, map->count) {
        int form = text_choice(node->key, FORM_NAMES);

        if (form < 0) {
            problems_warn_at(problems, node->path, node->line,
                             "'plural.%.60s' takes no rule: zero, one, two, few and many do, and "
                             "any count that is left is 'other'",
                             node->key);
        } else if (node->type != NODE_TEXT || strlen(node->text) >= PLURAL_RULE_SIZE ||
                   !plural_is_rule(node->text)) {
            problems_warn_at(problems, node->path, node->line,
                             "'plural.%s' must be counts in quotes, such as \"1\" or \"*1 not "
                             "*11\", in at most %d bytes",
                             node->key, PLURAL_RULE_SIZE - 1);
        } else {
            text_copy(rules->counts[form], PLURAL_RULE_SIZE, node->text);
        }
    }
}

bool plural_is_forms(const Node *node)
{
    for (int i = 0; node->type == NODE_MAP && i < node->count; i++) {
        if (node->items[i].type == NODE_TEXT) {
            return true;
        }
    }
    return false;
}

static void warn_unknown_forms(const char *key, const Node *map, const PluralRules *rules,
                               Problems *problems)
{
    FOR_EACH_ITEM (Node, node, map->items, map->count) {
        int form = text_choice(node->key, FORM_NAMES);

        if (form >= 0 ? !rules->counts[form][0] : strcmp(node->key, "other") != 0) {
            problems_warn_at(problems, node->path, node->line,
                             "'%s' has the plural form '%.60s', which no count takes; the forms "
                             "are those under 'plural', and 'other'",
                             key, node->key);
        }
    }
}

bool plural_read_forms(StringEntry *entry, const Node *map, const PluralRules *rules, Arena *arena,
                       Problems *problems)
{
    PluralForm *forms = arena_alloc(arena, PLURAL_RULE_COUNT, sizeof(PluralForm));
    const Node *other = node_get(map, "other");

    warn_unknown_forms(entry->key, map, rules, problems);
    if (!other) {
        problems_warn_at(problems, map->path, map->line,
                         "'%s' lacks the plural form 'other', so it stays as it was", entry->key);
        return false;
    }
    *entry = (StringEntry){entry->key, other->text, {forms}, entry->stock};
    for (int form = 0; form < PLURAL_RULE_COUNT; form++) {
        const Node *node = node_get(map, FORM_NAMES[form]);

        if (node) {
            forms[entry->forms.count++] = (PluralForm){rules->counts[form], node->text};
        } else if (rules->counts[form][0]) {
            problems_warn_at(problems, map->path, map->line,
                             "'%s' lacks the plural form '%s', so 'other' is shown for it",
                             entry->key, FORM_NAMES[form]);
        }
    }
    return true;
}
