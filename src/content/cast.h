/* The enemies that an ending's credits show. */
#ifndef CONTENT_CAST_H
#define CONTENT_CAST_H

#include "game/defs.h"
#include "text/strings.h"

enum { CAST_LIMIT = 256 };

/* A zeroed one is empty. */
typedef struct {
    const SpawnDef *spawns[CAST_LIMIT];
    int count;
} Cast;

/* Adds a few of a stage's groups, those with a title first. Each picture is taken only once. */
void cast_add_stage(Cast *cast, const StageDef *stage);

/* With no title, "ore_barge" is "Ore barge", and so is the stage yard's "yard_ore_barge". */
Text cast_name(const Strings *strings, const StageDef *stage, const SpawnDef *spawn);

#endif
