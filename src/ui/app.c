/* The app's life: starting, loading content as it changes, and finishing. */
#include "ui/app.h"

#include <stdlib.h>
#include <strings.h>

#include "io/text.h"
#include "run/facts.h"
#include "ui/notices.h"
#include "ui/scenes.h"
#include "ui/session.h"

App *app_new(const Launch *launch)
{
    App *app = memory_new(1, sizeof(App));

    app->launch = *launch;
    app->random.state = launch->entropy;
    app->workbench.on = launch->workbench;
    app->choices.players = launch->request.players;
    if (launch->watch) { /* Only playing writes to the user's folder. */
        settings_peek(&app->settings, launch->recipe.user);
    } else {
        settings_load(&app->settings, launch->recipe.user, &app->problems);
        records_sync(&app->records, launch->recipe.user, &app->problems);
    }
    if (!launch->recipe.user) {
        problems_warn(&app->problems, "warpmag",
                      "there is no folder to save in, so scores and settings will not be kept; "
                      "name one with --user-dir");
    }
    app->saved_settings = app->settings;
    controls_bind(&app->controls, &app->settings, launch->names);
    return app;
}

Recipe app_recipe(const App *app, Arena *arena)
{
    Recipe recipe = {app->launch.recipe.stock, app->launch.recipe.user, .mode = app->mode};

    for (int i = 0; i < app->settings.mods.count; i++) {
        names_add(arena, &recipe.mods, app->settings.mods.items[i]);
    }
    for (int i = 0; i < app->launch.recipe.mods.count; i++) {
        names_add(arena, &recipe.mods, app->launch.recipe.mods.items[i]);
    }
    return recipe;
}

static bool load_with(App *app, bool (*load)(Library *, const Recipe *))
{
    Arena scratch = {0};
    Recipe recipe = app_recipe(app, &scratch);
    bool loaded = load(&app->library, &recipe);

    arena_free(&scratch);
    app->wishes.media_version++;
    return loaded;
}

void app_use_mode(App *app, const char *mode)
{
    bool differs =
        strcasecmp(app->mode, mode) != 0 &&
        (library_mod_of_mode(&app->library, app->mode) || library_mod_of_mode(&app->library, mode));

    text_copy(app->mode, sizeof app->mode, mode);
    if (differs) {
        load_with(app, library_load);
    }
}

static void change_content(App *app, bool (*load)(Library *, const Recipe *))
{
    const Run *before = app->session.run;

    if (!load_with(app, load) || !before) {
        return;
    }
    session_follow_library(app);
    if (!app->session.run) { /* Its mode is gone, or it was only the demo. */
        title_open(app);
    }
}

void app_files_changed(App *app)
{
    if (app->viewer.replay) {
        assets_rescan(&app->viewer.replay->content->assets, &app->problems);
    }
    change_content(app, library_reload);
}

void app_mods_changed(App *app)
{
    app_save_settings(app);
    change_content(app, library_load);
}

bool app_start(App *app, bool *usage_right, Problems *problems)
{
    const Launch *launch = &app->launch;

    text_copy(app->mode, sizeof app->mode, launch->request.mode);
    if (!load_with(app, library_load)) {
        problems_print(&app->library.problems);
        problems_add(problems, launch->recipe.stock, 0,
                     "the game's own data cannot be played; mend it, or install the game again");
        return false;
    }
    if (launch->watch) {
        return watch_open(app, launch->watch, problems);
    }
    if (!launch->skip_title) {
        title_open(app);
        return true;
    }
    Request request = session_request(app, launch->request.mode);
    request.stage = launch->request.stage;
    text_copy(request.wave, sizeof request.wave, launch->request.wave);
    *usage_right = session_begin(app, request, launch->autopilot, problems);
    app_switch(app, &PLAY_SCENE);
    return *usage_right;
}

void app_drop(App *app, const char *path)
{
    if (file_info(path).type != FILE_FOLDER) {
        watch_open(app, path, &app->problems);
    } else if (mods_is_on(app, path)) {
        notice_post(app, "The mod %s is on already.", path);
    } else if (!app->launch.watch) {
        notice_post(app, "Added the mod %s.", path);
        mods_toggle(app, path);
    }
}

const Content *app_content(const App *app)
{
    return app->viewer.replay ? app->viewer.replay->content : app->library.content;
}

const Assets *app_assets(const App *app)
{
    return app->viewer.replay ? &app->viewer.replay->content->assets : &app->library.assets;
}

const ThemeDef *app_theme(const App *app)
{
    return &app_content(app)->defs.theme;
}

void app_save_settings(App *app)
{
    controls_bind(&app->controls, &app->settings, app->launch.names);
    if (!app->launch.watch) {
        settings_save(&app->settings, &app->saved_settings, app->launch.recipe.user,
                      &app->problems);
    }
}

void app_note_report(App *app, const Run *run)
{
    arena_free(&app->report_arena);
    app->report = fact_json(&app->report_arena, facts_gather(&app->report_arena, run, FACTS_STATE));
}

void app_finish(App *app)
{
    session_end(app);
    if (app->launch.watch && app->viewer.replay) {
        watch_close(app);
    }
    app_save_settings(app);
    if (app->records.unsaved) {
        records_sync(&app->records, app->launch.recipe.user, &app->problems);
    }
}

void app_free(App *app)
{
    run_free(app->session.run);
    replay_free(app->viewer.replay);
    records_free(&app->records);
    library_free(&app->library);
    problems_clear(&app->problems);
    arena_free(&app->choices.arena);
    arena_free(&app->report_arena);
    free(app);
}
