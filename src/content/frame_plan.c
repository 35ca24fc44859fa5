#include "content/frame_plan.h"

#include <string.h>
#include <strings.h>

#include "io/text.h"
#include "io/yaml.h"

static void add_frame(FramePlan *plan, int number)
{
    if (plan->count < FRAME_LIMIT) {
        plan->numbers[plan->count] = number;
    }
    plan->count++;
}

/* A tag that goes there and back shows the frames at its ends once. */
static void add_tag(FramePlan *plan, const AnimationTag *tag)
{
    int length = tag->to - tag->from + 1;
    int count = tag->returns ? int_max(2 * length - 2, 1) : length;

    for (int i = 0; i < count; i++) {
        int along = i < length ? i : count - i;
        add_frame(plan, tag->reversed ? tag->to - along : tag->from + along);
    }
}

static void plan_tag(FramePlan *plan, const Node *wanted, const Animation *animation,
                     const char *picture_name, Problems *problems)
{
    Arena scratch = {0};
    TextBuilder known = {&scratch};

    for (int i = 0; i < animation->tag_count && plan->count == 0; i++) {
        if (strcasecmp(animation->tags[i].name, wanted->text) == 0) {
            add_tag(plan, &animation->tags[i]);
        }
        text_append(&known, i == 0 ? "its tags are " : ", ");
        text_append(&known, animation->tags[i].name);
    }
    if (plan->count == 0) {
        problems_warn_at(problems, wanted->path, wanted->line,
                         "the picture '%s' has no tag '%.60s'; %s", picture_name, wanted->text,
                         known.text ? known.text
                                    : "tags come from the JSON file that Aseprite exports, which "
                                      "goes beside the picture with the same name");
    }
    arena_free(&scratch);
}

static void plan_cells(FramePlan *plan, const Look *look, const char *picture_name,
                       Problems *problems)
{
    const Node *node = node_get(look->node, "cells");

    for (int i = 0; i < look->cells.count; i++) {
        if (look->cells.items[i] <= plan->columns * plan->rows) {
            add_frame(plan, look->cells.items[i] - 1);
        } else {
            problems_warn_at(problems, node->path, node->line,
                             "'cells' has %d, but the picture '%s' has only %d; give its 'grid', "
                             "and count from 1",
                             look->cells.items[i], picture_name, plan->columns * plan->rows);
        }
    }
}

/* A `frames` from another file than the `grid` was written for another picture. */
static int grid_frames(const Look *look, int cells, Problems *problems)
{
    const Node *frames = node_get(look->node, "frames");

    if (!frames || frames->path != node_get(look->node, "grid")->path) {
        return cells;
    }
    if (look->frames > cells) {
        problems_warn_at(problems, frames->path, frames->line,
                         "'frames' is %d, but the 'grid' has only %d cells", look->frames, cells);
    }
    return int_min(look->frames, cells);
}

FramePlan frame_plan(const Look *look, const Animation *animation, const char *picture_name,
                     Problems *problems)
{
    const Node *grid = look->grid.count > 0 ? node_get(look->node, "grid") : NULL;
    FramePlan plan = {.columns = animation->count > 0 ? animation->count : look->frames, .rows = 1};
    int all = plan.columns;

    if (grid && animation->count > 0) {
        problems_warn_at(problems, grid->path, grid->line,
                         "'grid' does nothing, as the picture '%s' has frames of its own",
                         picture_name);
    } else if (grid) {
        plan.columns = look->grid.items[0];
        plan.rows = look->grid.items[1];
        all = grid_frames(look, plan.columns * plan.rows, problems);
    }
    if (look->cells.count > 0) {
        plan_cells(&plan, look, picture_name, problems);
    } else if (look->tag && strcasecmp(look->tag->text, "none") != 0) {
        plan_tag(&plan, look->tag, animation, picture_name, problems);
    }
    for (int i = 0, wanted = plan.count == 0 ? all : 0; i < wanted; i++) {
        add_frame(&plan, i);
    }
    if (plan.count > FRAME_LIMIT) {
        problems_warn_at(problems, look->node->path, look->node->line,
                         "this look has %d frames, and only the first %d play; choose some with "
                         "'cells' or 'tag'",
                         plan.count, FRAME_LIMIT);
        plan.count = FRAME_LIMIT;
    }
    return plan;
}

/* How many frames of the look's shape stand side by side in the picture; 0 if no number does. */
static int frames_by_shape(const Look *look, ImageSize size)
{
    int64_t across = (int64_t)size.width * look->size.y;
    int64_t frame = (int64_t)size.height * look->size.x;

    return frame > 0 && across % frame == 0 && across / frame <= FRAME_LIMIT ? (int)(across / frame)
                                                                             : 0;
}

static void check_sheet_fit(const Animation *animation, PictureFile picture, Problems *problems)
{
    FOR_EACH_ITEM (SheetCell, cell, animation->cells, animation->count) {
        if (cell->x + cell->width > picture.size.width ||
            cell->y + cell->height > picture.size.height) {
            problems_warn(problems, picture.path,
                          "its JSON file has frames beyond its edge; export both again together");
            return;
        }
    }
}

void frame_plan_check_fit(const FramePlan *plan, const Look *look, const Animation *animation,
                          PictureFile picture, const Node *key, Problems *problems)
{
    ImageSize size = picture.size;
    int by_shape = key && look->grid.count == 0 ? frames_by_shape(look, size) : 0;
    bool divides = size.width % plan->columns == 0 && size.height % plan->rows == 0;

    if (size.width > 0 && animation->count > 0) {
        check_sheet_fit(animation, picture, problems);
    } else if (by_shape > 0 && by_shape != plan->columns) {
        problems_warn_at(problems, key->path, key->line,
                         "'frames' is %d, but %s, at %d x %d pixels, has the shape of %d of this "
                         "'size' side by side",
                         plan->columns, path_name(picture.path), size.width, size.height, by_shape);
    } else if (!divides) {
        problems_warn_at(problems, key ? key->path : picture.path, key ? key->line : 0,
                         "%s, at %d x %d pixels, does not divide into %d x %d equal frames; change "
                         "the picture, or the look's 'frames' or 'grid'",
                         path_name(picture.path), size.width, size.height, plan->columns,
                         plan->rows);
    }
}
