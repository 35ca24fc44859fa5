#include "ui/scenes/replays.h"

#include <string.h>

#include "game/draw/goal.h"
#include "io/text.h"
#include "ui/scenes/common.h"

static void watch_file(void *self, int index)
{
    ReplaysScene *scene = self;

    show_saved_replay(scene->ui, scene->viewer, scene->profile, scene->files.items[index]);
}

static void name_mission_row(const ReplaysScene *scene, Row *row, const char *file,
                             const Best *best)
{
    const Defs *defs = ui_defs(scene->ui);
    const Strings *strings = ui_strings(scene->ui);
    char name[REPLAY_NAME_SIZE];

    if (best->trial.stage[0]) {
        return;
    }
    best_name_replay(best, name);
    if (strcmp(name, file) == 0) {
        const ModeDef *mission = defs_mode(defs, best->trial.name);

        text_copy(row->label, sizeof row->label,
                  mission ? tr_data(strings, mission->title) : best->trial.name);
        row_set_detail(row, tr(strings, "replays.mission"));
        row_set_value(
            row, result_text(strings, defs, mission ? &mission->goal : &(GoalDef){0}, best->result)
                     .text);
    }
}

static void add_row(const ReplaysScene *scene, Menu *menu, int index)
{
    const Strings *strings = menu->strings;
    const char *name = scene->files.items[index];
    const Bests *bests = &scene->profile->scoreboard.bests;
    const Score *score = high_scores_find(&scene->profile->scoreboard.scores, name);
    Row *row = menu_item(menu, strcmp(name, LAST_REPLAY) == 0 ? tr(strings, "replays.last") : name,
                         watch_file, index);

    for (int i = 0; i < bests->count; i++) {
        name_mission_row(scene, row, name, &bests->items[i]);
    }
    if (score) {
        const ModeDef *mode = defs_mode(ui_defs(scene->ui), score->table.mode);

        text_copy(row->label, sizeof row->label, score->name);
        row_set_detail(
            row, TR_WITH(strings, "replays.detail",
                         {"date", stored_date_text(strings, score->date).text},
                         {"mode", mode ? tr_data(strings, mode->title) : score->table.mode},
                         {"difficulty", tr(strings, difficulty_key(score->table.difficulty))}));
        row_set_value(row, score_text(strings, score->score).text);
    }
}

/* Names begin with the date, and "last" sorts after digits: backward is newest first. */
static void replays_build(void *self, Menu *menu)
{
    ReplaysScene *scene = self;

    menu_begin(menu, MENU_WIDEST, "replays.title");
    for (int i = scene->files.count - 1; i >= 0 && menu->count < MENU_ROW_LIMIT - 2; i--) {
        add_row(scene, menu, i);
    }
    menu_text(menu, "replays.drop");
    menu_close(menu, "menu.back");
}

static void replays_open(void *self)
{
    ReplaysScene *scene = self;
    const char *user = scene->profile->folder;

    scene->files =
        user ? folder_list(&scene->arena, replay_folder_path(&scene->arena, user, "")) : (Names){0};
}

static void replays_close(void *self)
{
    ReplaysScene *scene = self;

    arena_free(&scene->arena);
}

const SceneClass REPLAYS_SCENE = {replays_build, .open = replays_open, .close = replays_close};
