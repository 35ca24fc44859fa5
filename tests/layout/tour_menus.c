/* The tour's stops outside a run. */
#include <stdio.h>

#include "cli/key_names.h"
#include "game/mission.h"
#include "io/text.h"
#include "layout/tour.h"
#include "ui/best_entry.h"
#include "ui/catalogue.h"

enum { PREVIEW_TICKS = 100, MOST_VALUES = 24 };

void tour_begin(Tour *tour)
{
    Rig *rig = tour->rig;

    rig->launch.source.mods.count = 0;
    rig->launch.names = &KEY_NAMES;
    rig->launch.date = 20270131;
    tour->app = rig_start(rig);
}

void tour_variant_rows(Tour *tour, const char *name)
{
    Ui *ui = &tour->app->ui;
    int first = ui_build_menu(ui)->row;

    tour_on_pad(tour, name);
    for (int row = 0; row < ui->menu.count; row++) {
        ui_put_cursor(ui, row);
        if (row != first && ui_build_menu(ui)->row == row) {
            tour_variant(tour, name);
        }
    }
    ui_put_cursor(ui, first);
    ui_build_menu(ui);
}

/* Variants for each value of a row, which is then as it was. */
static void turn_row(Tour *tour, int row, const char *name)
{
    Ui *ui = &tour->app->ui;

    ui_put_cursor(ui, row);
    ui_build_menu(ui);
    for (int left = ui->menu.rows[row].high - ui->menu.rows[row].low + 1; left > 0; left--) {
        rig_tap(tour->rig, KEY_RIGHT);
        tour_variant(tour, name);
    }
}

static void turn_rows(Tour *tour, const char *name)
{
    Ui *ui = &tour->app->ui;

    ui_build_menu(ui);
    for (int i = 0; i < ui->menu.count; i++) {
        const Row *row = &ui->menu.rows[i];

        if (row->number && row->step == 1 && row->high - row->low < MOST_VALUES) {
            turn_row(tour, i, name);
        }
    }
}

static void open_from_title(Tour *tour, SceneId scene, int ticks)
{
    ui_open(&tour->app->ui, SCENE_TITLE);
    ui_open(&tour->app->ui, scene);
    rig_ticks(tour->rig, ticks);
}

static void see(Tour *tour, SceneId scene, int ticks, const char *name)
{
    open_from_title(tour, scene, ticks);
    tour_rows(tour, name);
    turn_rows(tour, name);
}

static void see_options(Tour *tour)
{
    Settings *settings = &tour->app->profile.settings;
    Binding *fire = &settings->layouts[0][DEVICE_KEYBOARD].actions[ACTION_FIRE];
    Binding usual = *fire;

    see(tour, SCENE_OPTIONS, 0, "options");
    see(tour, SCENE_CONTROLS, 0, "options-controls");
    see(tour, SCENE_DISPLAY, 0, "options-display");
    see(tour, SCENE_SOUND, 0, "options-sound");
    see(tour, SCENE_ACCESSIBILITY, 0, "options-accessibility");
    *fire = (Binding){3, {"Space", "Left Shift", "Backspace"}};
    controls_bind(&tour->app->ui.controls, settings, &KEY_NAMES);
    see(tour, SCENE_BINDINGS, 0, "bindings-with-a-conflict");
    *fire = usual;
    controls_bind(&tour->app->ui.controls, settings, &KEY_NAMES);

    rig_set(tour->rig, "Device", "Pad");
    tour_stop(tour, "bindings-pad");
    for (int device = DEVICE_COUNT - 1; device >= 0; device--) {
        tour->app->scenes.bindings.device = device;
        rig_choose(tour->rig, "Climb a warp level");
        tour->visit(tour->self, "bindings-capture", device != DEVICE_KEYBOARD);
        ui_close(&tour->app->ui);
    }
}

static void see_notices(Tour *tour)
{
    ui_open(&tour->app->ui, SCENE_TITLE);
    tour->notice = "notice.slow";
    tour_stop(tour, "notice");
    tour->notice = NULL;
}

static void see_first_menus(Tour *tour)
{
    rig_ticks(tour->rig, 3 * PREVIEW_TICKS);
    tour_rows(tour, "title");
    see(tour, SCENE_HANGAR, PREVIEW_TICKS, "hangar-first-visit");
    see(tour, SCENE_MISSIONS, PREVIEW_TICKS, "missions");
    open_from_title(tour, SCENE_PRACTICE, 1);
    rig_tap(tour->rig, KEY_RIGHT);
    tour_stop(tour, "practice-locked");
    see(tour, SCENE_HELP, PREVIEW_TICKS, "how-to-play");
    rig_tap(tour->rig, KEY_LEFT);
    rig_ticks(tour->rig, PREVIEW_TICKS);
    tour_stop(tour, "how-to-play-last");
    see(tour, SCENE_SCORES, 1, "scores-empty");
    see(tour, SCENE_REPLAYS, 0, "replays-empty");
    see(tour, SCENE_CREDITS, 0, "credits");
    see_options(tour);
    see_notices(tour);
}

/* A full table with the longest names, and the other kinds of table that may be stored. */
static void add_scores(Tour *tour)
{
    HighScores *scores = &tour->app->profile.scoreboard.scores;
    Score score = {session_table(&tour->app->session, FIRST_MODE), .date = "2027-01-31"};

    score.table.difficulty = DIFFICULTY_NORMAL;
    score.table.players = 1;
    for (int i = 0; i < TABLE_LENGTH + 3; i++) {
        score.score = 98765432 / (i + 1);
        score.stage = i % 6 + 1;
        score.cleared = i % 2 == 0;
        score.assisted = i % 3 == 0;
        text_copy(score.ship, sizeof score.ship,
                  ships_in_order(ui_defs(&tour->app->ui)).items[i % 3]->title);
        text_copy(score.name, sizeof score.name, i % 2 ? TOUR_NAME : TOUR_LONGEST_NAME);
        snprintf(score.replay, sizeof score.replay, "2027-01-31-%d.replay", i);
        if (i >= TABLE_LENGTH) {
            text_copy(score.table.tuning, NAME_SIZE, i == TABLE_LENGTH ? "0123" : "");
            text_copy(score.table.rules, NAME_SIZE, i == TABLE_LENGTH + 2 ? "0123" : "");
            text_copy(score.mods, sizeof score.mods, TOUR_NAME);
        }
        high_scores_put(scores, &score);
        rig_write(tour->rig, arena_format(&tour->rig->scratch->arena, "replays/%s", score.replay),
                  "");
    }
}

/* Every step has been reached, and most missions and phases have a best. */
static void add_progress(Tour *tour)
{
    Scoreboard *scoreboard = &tour->app->profile.scoreboard;
    const Defs *defs = ui_defs(&tour->app->ui);
    const ModeDef *campaign = defs_mode(defs, FIRST_MODE);
    ModeList missions = modes_of_kind(defs, MODE_MISSION);

    for (int i = 0; i < missions.count - 4; i++) {
        const GoalDef *goal = &missions.items[i]->goal;
        Trophy trophy = (Trophy)(TROPHY_BRONZE + i % 3);

        bests_put(&scoreboard->bests,
                  &(Best){mission_trial(missions.items[i], true), goal_mark(goal, trophy),
                          goal->race > 0, (int32_t)trophy, i % 2 == 1});
    }
    for (int i = 0; i < mode_stage_count(campaign); i++) {
        const StageDef *stage = mode_stage(campaign, i);

        progress_note(&scoreboard->progress, stage, stage_step_count(stage) - 1);
        for (int step = stage->waves.count + 1; step < stage_step_count(stage); step++) {
            bests_put(&scoreboard->bests,
                      &(Best){phase_trial(campaign, stage, step, DIFFICULTY_NORMAL, true), 1234,
                              .timed = true, .assisted = step % 2 == 1});
        }
    }
}

static void see_practice(Tour *tour)
{
    enum { STAGE_ROW, STEP_ROW };
    Ui *ui = &tour->app->ui;

    see(tour, SCENE_PRACTICE, PREVIEW_TICKS, "practice");
    for (int stage = 0; stage <= ui->menu.rows[STAGE_ROW].high; stage++) {
        turn_row(tour, STEP_ROW, "practice");
        ui_put_cursor(ui, STAGE_ROW);
        rig_tap(tour->rig, KEY_RIGHT);
    }
    ui_build_menu(ui);
    tour->app->scenes.practice.step = ui->menu.rows[STEP_ROW].high;
    ui_put_cursor(ui, STEP_ROW);
    rig_ticks(tour->rig, 2 * PREVIEW_TICKS);
    tour_stop(tour, "practice-phase-bests");
}

/* Mods that are on, needed and named by --mod, with a clash and a problem; and what they change. */
static void see_mods(Tour *tour)
{
    App *app = tour->app;
    ModList *mods = &app->profile.settings.mods;

    see(tour, SCENE_MODS, 0, "mods");
    rig_tap(tour->rig, KEY_UP);
    ui_build_menu(&app->ui);
    tour_stop(tour, "mods-with-a-picture");
    rig_write(tour->rig, "mods/1/data/1.yaml", "ship: {speed: 3}\nstart: {lives: 2}\n");
    rig_write(tour->rig, "mods/2/data/2.yaml", "ship: {speed: 4}\nstart: {lives: 4}\n");
    rig_write(tour->rig, "mods/2/images/2.png", "");
    rig_write(tour->rig, "mods/2/mod.yaml",
              "{author: " TOUR_NAME ", version: 1.2, licence: MIT, needs: [1]}");
    *mods = (ModList){2, {"2", "paper"}};
    names_add(&tour->rig->scratch->arena, &app->launch.source.mods, "warden");
    live_content_load(&app->content);
    problems_clear(&app->content.warnings);
    open_from_title(tour, SCENE_MODS, 2);
    tour_variant_rows(tour, "mods-in-conflict");
    rig_tap(tour->rig, KEY_DOWN);
    tour_stop(tour, "mods-in-conflict");

    app->scenes.mod_add.name = TOUR_NAME;
    app->scenes.mod_add.clash = CLASH_ZIP;
    ui_open(&app->ui, SCENE_MOD_ADD);
    tour_rows(tour, "mod-add");
    open_from_title(tour, SCENE_SCORES, 2);
    tour_variant(tour, "scores-with-rivals-in-flight");
    open_from_title(tour, SCENE_HANGAR, 2);
    tour_variant(tour, "hangar-with-rivals-in-flight");
    rig_set(tour->rig, "Mode", "Campaign");
    rig_tap(tour->rig, KEY_ENTER);
    tour_variant(tour, "play-with-mods");
}

static void see_later_menus(Tour *tour)
{
    add_scores(tour);
    add_progress(tour);
    see(tour, SCENE_HANGAR, PREVIEW_TICKS, "hangar");
    rig_set(tour->rig, "Mode", "Endless");
    tour_rows(tour, "hangar-with-a-seed");
    rig_set(tour->rig, "Mode", "Classic");
    tour_variant_rows(tour, "hangar-with-one-ship");
    see(tour, SCENE_MISSIONS, PREVIEW_TICKS, "missions-with-trophies");
    see_practice(tour);
    see(tour, SCENE_SCORES, 1, "scores");
    see(tour, SCENE_REPLAYS, 0, "replays");
    see_mods(tour);
}

void tour_all(Tour *tour)
{
    see_first_menus(tour);
    tour_play(tour);
    see_later_menus(tour);
}
