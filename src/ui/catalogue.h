/* What there is to choose from, in the menus' order, with its names and pictures. */
#ifndef UI_CATALOGUE_H
#define UI_CATALOGUE_H

#include "game/defs.h"
#include "text/strings.h"

enum { CATALOGUE_LIMIT = 300 }; /* Any more can be reached from the command line. */

typedef struct {
    const ModeDef *items[CATALOGUE_LIMIT];
    int count;
} ModeList;

typedef struct {
    const ShipType *items[CATALOGUE_LIMIT];
    int count;
} ShipList;

ModeList modes_of_kind(const Defs *defs, ModeKind kind);
ShipList ships_in_order(const Defs *defs);

/* The first of a kind, or NULL. */
const ModeDef *mode_of_kind(const Defs *defs, ModeKind kind);

/* The place of the one with this name, or else `otherwise`. */
int mode_place(const ModeList *modes, const char *name, int otherwise);

/* The place of the ship with this name, or else of `start.ship`. */
int ship_place(const Defs *defs, const char *name);

/* A wave's or a phase's title. With none, "first-light" is "First light". */
Text step_title(const Strings *strings, const StageDef *stage, int step);

/* The look of the toughest enemy in some steps of a stage, or NULL. */
const Look *steps_cover(const StageDef *stage, int first, int last);

#endif
