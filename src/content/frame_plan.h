/* Which frames of a picture a look plays, in what order, and for how long. */
#ifndef CONTENT_FRAME_PLAN_H
#define CONTENT_FRAME_PLAN_H

#include "content/animation.h"
#include "game/defs.h"
#include "io/yaml.h"

typedef struct {
    int count;
    int numbers[FRAME_LIMIT]; /* Of the animation's frames, or else of the grid's cells. */
    int columns, rows;        /* The grid. A plain strip is one row. */
} FramePlan;

/* Warns of each key of the look that the picture cannot follow, and does without it. */
FramePlan frame_plan(const Look *look, const Animation *animation, const char *picture_name,
                     Problems *problems);

typedef struct {
    const char *path;
    ImageSize size; /* Zero if it is broken. */
} PictureFile;

/* Warns if the picture does not divide into the plan's frames. `key` is the mod's `frames` or
 * `grid`, or NULL if it is only the picture that is a mod's. */
void frame_plan_check_fit(const FramePlan *plan, const Look *look, const Animation *animation,
                          PictureFile picture, const Node *key, Problems *problems);

#endif
