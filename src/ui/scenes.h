/* Every scene, by the file that holds it. */
#ifndef UI_SCENES_H
#define UI_SCENES_H

#include "game/view.h"
#include "ui/app.h"

/* title.c */
extern const Scene TITLE_SCENE;
void title_open(App *app);
void title_draw_sky(const App *app, DrawList *list, bool moving);

/* play.c */
extern const Scene PLAY_SCENE, PAUSE_SCENE;
/* Starts a run, and shows it. Returns false, with a notice, if there is no such start. */
bool play_open(App *app, Request request);
void play_retry(App *app, int unused);
void play_leave(App *app, int unused);

/* ending.c */
extern const Scene ENDING_SCENE;

/* name.c */
void name_open(App *app, int unused);

/* modes.c */
extern const Scene MODES_SCENE;

/* Adds a row that picks a mode, and returns that. */
const ModeDef *menu_mode_choice(App *app, Menu *menu);

/* halls.c */
void scores_open(App *app, int unused);
void replays_open(App *app, int unused);

/* mod_menu.c */
void mods_open(App *app, int unused);
/* Adds a mod to the settings' list, or takes it off. */
void mods_toggle(App *app, const char *mod);
bool mods_is_on(const App *app, const char *mod);

/* options.c */
extern const Scene OPTIONS_SCENE;

/* bindings.c */
extern const Scene BINDINGS_SCENE;

/* help.c */
extern const Scene HELP_SCENE, CREDITS_SCENE;

/* watch.c */
extern const Scene WATCH_SCENE;
bool watch_open(App *app, const char *path, Problems *problems);
void watch_close(App *app);

/* parts.c: what several scenes share. */
extern const char *const DIFFICULTY_TITLES[DIFFICULTY_COUNT];
/* Adds a row that opens a scene, or one that closes this one. */
Row *menu_link(Menu *menu, const char *label, const Scene *scene);
void menu_back(Menu *menu);
/* The player's way of looking at a game: their strengths, their keys. */
View player_view(const App *app, const Game *game);
void describe_steering(const App *app, int player, Device device, char text[NAME_SIZE]);
/* Passes a game's sounds on to be played. */
void forward_cues(App *app, Game *game);
bool is_key(Event event, int key);

#endif
