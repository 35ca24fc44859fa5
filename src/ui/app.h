/* The program around the game: scenes, menus, settings and scores.
 *
 * It touches no device. Events come in, and a draw list and some Wishes go out,
 * so all of it runs in tests with no window. cli/play.c joins it to a real one. */
#ifndef UI_APP_H
#define UI_APP_H

#include "pilot/pilot.h"
#include "run/replay.h"
#include "run/setup.h"
#include "ui/library.h"
#include "ui/menu.h"
#include "ui/scores.h"

enum { SCENE_DEPTH = 8, NOTICE_COUNT = 3, NOTICE_SIZE = 512 };

/* What the command line asked for. None of it is ever saved. */
typedef struct {
    Recipe recipe;
    const ControlNames *names;
    Request request;
    bool seed_given, difficulty_given, skip_title;
    PilotKind autopilot;
    int32_t ticks;   /* Quit after so many; -1 for never. */
    int64_t wait_ns; /* 0 leaves it to the data. */
    const char *record, *watch;
    bool fullscreen, mute, overlay, workbench;
    uint64_t entropy; /* Different for each launch: it seeds the runs. */
} Launch;

/* Any hook may be NULL. */
struct Scene {
    void (*build)(App *app, Menu *menu); /* Lists the rows, if it is a menu. */
    /* Sees each event first, and returns true to keep it from the menu. */
    bool (*event)(App *app, Event event, bool press);
    void (*back)(App *app); /* NULL closes the scene. */
    void (*tick)(App *app); /* Only the top scene ticks. */
    /* A picture of its own. A scene with none lies over the one beneath. */
    void (*draw)(App *app, DrawList *list, Fixed blend);
    bool typing;
};

/* The modder's tools. A run that has had them enters no score table. */
typedef struct {
    bool on, loop, paused, step, x_ray;
    int32_t slowness; /* Ticks take two to the power of this times as long. */
} Workbench;

/* The run in progress, or the attract demo. */
typedef struct {
    Run *run;
    Request request;
    Crew crew;
    bool demo, ranked, rewinding, wants_continue;
    Score score; /* Its entry in the table; `replay` is "" until there is one. */
    int rank;
} Session;

typedef struct {
    Replay *replay;
    bool paused;
    int32_t speed; /* Two to the power of this. */
} Viewer;

/* What the menus have chosen so far. */
typedef struct {
    int32_t mode, players, stage, difficulty, seed;
    int32_t player, device, adding, action; /* On the controls page. */
    char name[PILOT_NAME_SIZE];
    Arena arena;
    Names listing; /* Of mods or replays, read when the page opens. */
} Choices;

typedef struct {
    char text[NOTICE_SIZE];
    int64_t until_ms;
} Notice;

/* What the app wants of the machine just now. */
typedef struct {
    int64_t wait_ns;
    MusicId music;
    int music_layers;
    bool music_paused, mute, fullscreen, typing, pointer;
    Cues cues; /* This and the next two are emptied by whoever acts on them. */
    Fixed rumble;
    bool screenshot;
    int media_version;     /* Changes when the images and sounds must be bound anew. */
    const StageDef *stage; /* Whose images and music should be ready. */
} Wishes;

struct App {
    Launch launch;
    Settings settings, saved_settings;
    Records records;
    Library library;
    char mode[NAME_SIZE]; /* The mode that the library was loaded for. */
    Controls controls;
    struct {
        const Scene *scene;
        Cursor cursor;
    } stack[SCENE_DEPTH];
    int depth; /* At zero the program ends. */
    Menu menu;
    Choices choices;
    Session session;
    Workbench workbench;
    Viewer viewer;
    Random random;
    Problems problems; /* Passing ones: they are printed, and become notices. */
    Notice notices[NOTICE_COUNT];
    int64_t now_ms, quiet_since_ms, repeat_at_ms;
    Event repeating; /* A held direction moves a menu again and again. */
    int32_t game_ticks, idle_ticks;
    bool record_failed;
    Arena report_arena;
    const char *report; /* The state of the run that ended last, as JSON; or NULL. */
    Wishes wishes;
};

/* Loads the settings, which the window needs before it can open. */
App *app_new(const Launch *launch);

/* Loads the rest, and opens the first scene. If that fails it says why in
 * `problems`, and `usage_right` says whether the command line was to blame. */
bool app_start(App *app, bool *usage_right, Problems *problems);

/* Ends any run, and saves all that is unsaved. */
void app_finish(App *app);
void app_free(App *app);

/* The loop's steps (events.c and stack.c). app_update follows the events of each frame. */
void app_event(App *app, Event event);
void app_update(App *app, int64_t now_ms);
void app_tick(App *app);
void app_draw(App *app, DrawList *list, Fixed blend);

/* A replay or a mod's folder was dropped on the window. */
void app_drop(App *app, const char *path);

/* Asset files have changed, or the list of mods has. */
void app_files_changed(App *app);
void app_mods_changed(App *app);

/* Makes sure that the library is loaded for a mode. No run may be in progress. */
void app_use_mode(App *app, const char *mode);

/* The mods from the menu, beneath those from the command line. */
Recipe app_recipe(const App *app, Arena *arena);

/* The content that is on show, and the files that its images and sounds come from. */
const Content *app_content(const App *app);
const Assets *app_assets(const App *app);
const ThemeDef *app_theme(const App *app);

/* Moves the menu again, if a direction has been held for long enough. */
void app_repeat_press(App *app);

/* Lists the top scene's rows in `menu`, and returns its cursor. */
Cursor *app_build_menu(App *app);

void app_push(App *app, const Scene *scene);
void app_pop(App *app);
const Scene *app_top(const App *app);

/* Closes every scene, and opens this one. */
void app_switch(App *app, const Scene *scene);

void app_save_settings(App *app);

/* Keeps the state of a run that is ending, for --report. */
void app_note_report(App *app, const Run *run);

#endif
