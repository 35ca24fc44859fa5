/* The program around the game. It owns the profile, the content, the run and the scenes, and
 * gives each scene what it needs.
 *
 * It touches no device. Events come in, and a draw list and PlatformRequests go out, so all of it
 * runs in tests with no window. cli/host.c joins it to a real one. */
#ifndef APP_APP_H
#define APP_APP_H

#include "ui/scenes/bindings.h"
#include "ui/scenes/ending.h"
#include "ui/scenes/hangar.h"
#include "ui/scenes/how_to_play.h"
#include "ui/scenes/missions.h"
#include "ui/scenes/mod_add.h"
#include "ui/scenes/mods.h"
#include "ui/scenes/name.h"
#include "ui/scenes/options.h"
#include "ui/scenes/play.h"
#include "ui/scenes/practice.h"
#include "ui/scenes/replays.h"
#include "ui/scenes/scores.h"
#include "ui/scenes/title.h"
#include "ui/scenes/watch.h"

typedef struct {
    Launch launch;
    Profile profile;
    LiveContent content;
    Ui ui;
    Session session;
    Workbench workbench;
    Viewer viewer;
    struct {
        TitleScene title;
        PlayScene play;
        EndingScene ending;
        NameScene name;
        HangarScene hangar;
        MissionsScene missions;
        PracticeScene practice;
        HowToPlayScene how_to_play;
        ScoresScene scores;
        ReplaysScene replays;
        WatchScene watch;
        ModsScene mods;
        ModAddScene mod_add;
        OptionsScene options;
        BindingsScene bindings;
    } scenes;
    int32_t idle_ticks;    /* With no run, for --ticks. */
    bool wants_screenshot; /* Whoever takes it clears this. */
} App;

/* Loads the settings, which the window needs before it can open. */
App *app_new(const Launch *launch);

/* Loads the rest, and opens the first scene. If that fails it says why in
 * `problems`, and `usage_right` says whether the command line was to blame. */
bool app_start(App *app, bool *usage_right, Problems *problems);

/* False once the last scene has closed. */
bool app_is_running(const App *app);

/* Ends any run, and saves all that is unsaved. */
void app_finish(App *app);
void app_free(App *app);

/* The state in which the last run ended, as JSON, for --report; or NULL. */
const char *app_report(const App *app);

/* Reloads the file that `--pattern` names once it is saved, and ends the range with its run. */
void app_follow_range(App *app);

/* Loads the mods again if one has been added. */
void app_follow_mods(App *app);

/* The steps of a frame (frame.c), in order: each event, the time, each tick that is due, and the
 * picture, with the messages over it. */
void app_event(App *app, Event event);
void app_update(App *app, int64_t now_ms);
void app_tick(App *app);
void app_draw(App *app, DrawList *list, Fixed blend);
void app_draw_messages(const App *app, const Problems *media_problems, DrawList *list);

/* Prints the problems that are new, and turns the passing ones into notices. */
void app_report_problems(App *app);

/* A replay or a mod was dropped on the window. */
void app_drop(App *app, const char *path);

void app_files_changed(App *app);

#endif
