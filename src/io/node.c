/* Looking things up in YAML trees, and merging them. */
#include <string.h>

#include "io/yaml.h"

/* Loading is mostly this, and most keys differ in their first letter. */
static int compare_keys(const char *a, const char *b)
{
    return *a != *b ? (unsigned char)*a - (unsigned char)*b : strcmp(a, b);
}

const Node *node_get(const Node *map, const char *key)
{
    int low = 0;
    int high = map && map->type == NODE_MAP ? map->count : 0;

    while (low < high) {
        int middle = (low + high) / 2;
        int order = compare_keys(key, map->items[middle].key);

        if (order == 0) {
            return &map->items[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return NULL;
}

static const Node *merge_maps(Arena *arena, const Node *under, const Node *over, Problems *clashes)
{
    Node *merged = arena_alloc(arena, 1, sizeof(Node));
    int u = 0;
    int o = 0;

    *merged = *over;
    merged->count = 0;
    merged->items = arena_alloc(arena, (size_t)under->count + (size_t)over->count, sizeof(Node));
    while (u < under->count || o < over->count) {
        int order = u == under->count ? 1 : -1;
        if (u < under->count && o < over->count) {
            order = strcmp(under->items[u].key, over->items[o].key);
        }
        const Node *below = order <= 0 ? &under->items[u++] : NULL;
        const Node *above = order >= 0 ? &over->items[o++] : NULL;
        merged->items[merged->count++] = *node_merge(arena, below, above, clashes);
    }
    return merged;
}

const Node *node_merge(Arena *arena, const Node *under, const Node *over, Problems *clashes)
{
    if (!under || !over) {
        return under ? under : over;
    }
    /* A section whose lines are all commented out changes nothing. */
    if (under->type == NODE_MAP && over->type == NODE_EMPTY) {
        return under;
    }
    if (under->type == NODE_MAP && over->type == NODE_MAP) {
        return merge_maps(arena, under, over, clashes);
    }
    if (clashes && under->type != NODE_EMPTY) {
        problems_add(clashes, over->path, over->line, "'%s' is also set at %s:%d; keep only one",
                     over->key ? over->key : "this", under->path, under->line);
    }
    return over;
}

const Node *node_wrap(Arena *arena, const char *key, const Node *value)
{
    Node *nodes = arena_alloc(arena, 2, sizeof(Node));

    nodes[0] = (Node){NODE_MAP, value->line, 1, value->path, .items = &nodes[1]};
    nodes[1] = *value;
    nodes[1].key = key;
    return nodes;
}

int node_count(const Node *node)
{
    int count = 1;

    for (int i = 0; i < node->count; i++) {
        count += node_count(&node->items[i]);
    }
    return count;
}
