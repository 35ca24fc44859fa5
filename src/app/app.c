#include "app/app.h"

#include <stdlib.h>

#include "content/language_tags.h"
#include "content/mods.h"
#include "io/text.h"
#include "ui/scenes/common.h"
#include "ui/scenes/credits.h"

/* A new scene needs a SceneId, and a line in each half of this. */
static void connect_scenes(App *app)
{
    Ui *ui = &app->ui;
    Profile *profile = &app->profile;
    Session *session = &app->session;
    int32_t players = app->launch.request.players;

    app->scenes.title = (TitleScene){ui, session, &app->content};
    app->scenes.play = (PlayScene){ui, session, &app->workbench};
    app->scenes.ending = (EndingScene){ui, session};
    app->scenes.name = (NameScene){ui, profile, &session->score};
    app->scenes.hangar = (HangarScene){ui, session};
    app->scenes.missions = (MissionsScene){ui, session};
    app->scenes.practice = (PracticeScene){ui, session};
    app->scenes.how_to_play = (HowToPlayScene){ui, session};
    app->scenes.scores = (ScoresScene){ui, session, profile, &app->viewer, .players = players};
    app->scenes.replays = (ReplaysScene){ui, profile, &app->viewer};
    app->scenes.watch = (WatchScene){ui, &app->viewer};
    app->scenes.mods = (ModsScene){ui, profile, &app->content};
    app->scenes.mod_add = (ModAddScene){ui, profile};
    app->scenes.options = (OptionsScene){ui, profile, &app->content};
    app->scenes.bindings = (BindingsScene){ui, profile};

    ui->scenes[SCENE_TITLE] = (Scene){&TITLE_SCENE, &app->scenes.title};
    ui->scenes[SCENE_PLAY] = (Scene){&PLAY_SCENE, &app->scenes.play};
    ui->scenes[SCENE_PAUSE] = (Scene){&PAUSE_SCENE, &app->scenes.play};
    ui->scenes[SCENE_ENDING] = (Scene){&ENDING_SCENE, &app->scenes.ending};
    ui->scenes[SCENE_HOMECOMING] = (Scene){&HOMECOMING_SCENE, &app->scenes.ending};
    ui->scenes[SCENE_NAME] = (Scene){&NAME_SCENE, &app->scenes.name};
    ui->scenes[SCENE_HANGAR] = (Scene){&HANGAR_SCENE, &app->scenes.hangar};
    ui->scenes[SCENE_MISSIONS] = (Scene){&MISSIONS_SCENE, &app->scenes.missions};
    ui->scenes[SCENE_PRACTICE] = (Scene){&PRACTICE_SCENE, &app->scenes.practice};
    ui->scenes[SCENE_SCORES] = (Scene){&SCORES_SCENE, &app->scenes.scores};
    ui->scenes[SCENE_REPLAYS] = (Scene){&REPLAYS_SCENE, &app->scenes.replays};
    ui->scenes[SCENE_WATCH] = (Scene){&WATCH_SCENE, &app->scenes.watch};
    ui->scenes[SCENE_MODS] = (Scene){&MODS_SCENE, &app->scenes.mods};
    ui->scenes[SCENE_MOD_ADD] = (Scene){&MOD_ADD_SCENE, &app->scenes.mod_add};
    ui->scenes[SCENE_OPTIONS] = (Scene){&OPTIONS_SCENE, &app->scenes.options};
    ui->scenes[SCENE_CONTROLS] = (Scene){&CONTROLS_SCENE, &app->scenes.options};
    ui->scenes[SCENE_DISPLAY] = (Scene){&DISPLAY_SCENE, &app->scenes.options};
    ui->scenes[SCENE_SOUND] = (Scene){&SOUND_SCENE, &app->scenes.options};
    ui->scenes[SCENE_ACCESSIBILITY] = (Scene){&ACCESSIBILITY_SCENE, &app->scenes.options};
    ui->scenes[SCENE_BINDINGS] = (Scene){&BINDINGS_SCENE, &app->scenes.bindings};
    ui->scenes[SCENE_CAPTURE] = (Scene){&CAPTURE_SCENE, &app->scenes.bindings};
    ui->scenes[SCENE_HELP] = (Scene){&HOW_TO_PLAY_SCENE, &app->scenes.how_to_play};
    ui->scenes[SCENE_CREDITS] = (Scene){&CREDITS_SCENE, ui};
}

App *app_new(const Launch *launch)
{
    App *app = memory_new(1, sizeof(App));
    Settings *settings = &app->profile.settings;
    Ui *ui = &app->ui;

    app->launch = *launch;
    /* Only playing writes to the user's folder. */
    profile_open(&app->profile, launch->source.user, launch->watch != NULL, &ui->problems);

    app->content = (LiveContent){&app->launch.source, &settings->mods};
    text_copy(app->content.mode, sizeof app->content.mode, launch->request.mode);
    text_copy(app->content.language, sizeof app->content.language,
              launch->language ? launch->language : settings->language);
    app->content.system_languages = launch->system_languages;
    live_content_set_range(&app->content, launch->source.range);

    ui->content = &app->content;
    ui->settings = settings;
    ui->picture = (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT};
    ui->overlay = launch->overlay;
    ui->forced_fullscreen = launch->fullscreen;
    ui->forced_mute = launch->mute;
    ui->rotation = launch->rotation_given ? launch->rotation : settings->rotate;
    controls_bind(&ui->controls, settings, launch->names);

    app->session = (Session){ui,
                             &app->launch,
                             &app->content,
                             &app->profile,
                             {launch->entropy},
                             launch->workbench || launch->source.range.pattern};
    app->workbench.session = &app->session;
    app->viewer.content = &app->content;
    connect_scenes(app);
    return app;
}

static bool open_first_scene(App *app, bool *usage_right, Problems *problems)
{
    const Launch *launch = &app->launch;

    if (launch->watch) {
        return show_replay(&app->ui, &app->viewer, launch->watch, problems);
    }
    if (!launch->skip_title) {
        ui_open(&app->ui, SCENE_TITLE);
        return true;
    }
    RunRequest request = session_request(&app->session, launch->request.mode);

    request.stage = launch->request.stage;
    text_copy(request.wave, sizeof request.wave, launch->request.wave);
    /* What is wrong with a file or a mod shows in the window, where it can be mended. */
    *usage_right = (app->content.problems.errors > 0 ||
                    range_check(&app->content.range, &app->content.content->defs, problems)) &&
                   session_begin(&app->session, request, launch->autopilot, problems);
    show_run(&app->ui, &app->session);
    return *usage_right;
}

bool app_start(App *app, bool *usage_right, Problems *problems)
{
    const Launch *launch = &app->launch;

    if (!live_content_load(&app->content)) {
        problems_print(&app->content.problems);
        problems_add(problems, launch->source.stock, 0,
                     "the game's own data cannot be played; mend it, or install the game again");
        return false;
    }
    if (launch->install && !mod_add(&app->scenes.mod_add, launch->install, problems)) {
        return false;
    }
    app_follow_mods(app);
    if (launch->language &&
        !language_require(app->content.content->languages, launch->language, problems)) {
        *usage_right = false;
        return false;
    }
    bool opened = open_first_scene(app, usage_right, problems);

    mod_add_ask(&app->scenes.mod_add);
    return opened;
}

bool app_is_running(const App *app)
{
    return app->ui.depth > 0;
}

static void change_content(App *app, bool (*load)(LiveContent *))
{
    if (load(&app->content) && app->session.run) {
        session_follow_content(&app->session);
        if (!app->session.run) { /* Its mode is gone. */
            ui_open(&app->ui, SCENE_TITLE);
        }
    }
}

void app_files_changed(App *app)
{
    change_content(app, live_content_reload);
    if (workbench_follow_edit(&app->workbench)) {
        show_run(&app->ui, &app->session);
    }
}

void app_follow_range(App *app)
{
    LiveContent *live = &app->content;

    if (live->range.pattern && !app->session.run) {
        live_content_set_range(live, (Range){NULL, live->range.rank, true});
        change_content(app, live_content_load);
    } else if (live_content_range_is_stale(live)) {
        app_files_changed(app);
    }
}

void app_follow_mods(App *app)
{
    if (app->scenes.mod_add.needs_load) {
        app->scenes.mod_add.needs_load = false;
        change_content(app, live_content_load);
    }
}

void app_drop(App *app, const char *path)
{
    Ui *ui = &app->ui;

    if (!mod_exists(path)) {
        show_replay(ui, &app->viewer, path, &ui->problems);
    } else if (!app->launch.watch && mod_add(&app->scenes.mod_add, path, &ui->problems)) {
        app_follow_mods(app);
        mod_add_ask(&app->scenes.mod_add);
    }
}

void app_finish(App *app)
{
    ui_quit(&app->ui);
    session_end(&app->session);
    profile_save_settings(&app->profile, &app->ui.problems);
    profile_save_scoreboard(&app->profile, &app->ui.problems);
}

const char *app_report(const App *app)
{
    return app->launch.watch ? app->viewer.report : app->session.report;
}

void app_free(App *app)
{
    ui_quit(&app->ui);
    session_free(&app->session);
    viewer_free(&app->viewer);
    profile_free(&app->profile);
    live_content_free(&app->content);
    problems_clear(&app->ui.problems);
    free(app);
}
