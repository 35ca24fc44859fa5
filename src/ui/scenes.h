/* Every scene, and what scenes share, by the file that holds it. A function that takes an
 * unused argument is there to be a menu row's `choose`. */
#ifndef UI_SCENES_H
#define UI_SCENES_H

#include "game/draw/draw_game.h"
#include "ui/app.h"

/* stack.c */
/* Each adds a row: one that opens a scene, or one that closes this one. */
Row *menu_link(Menu *menu, const char *label, const Scene *scene);
void menu_back(Menu *menu);
void close_scene(App *app, int unused);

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
/* R retries, unless the player steers or fires with it. Returns true if it did. */
bool play_retry_event(App *app, Event event, bool press);

/* ending.c */
extern const Scene ENDING_SCENE;

/* name.c */
void name_open(App *app, int unused);

/* modes.c */
extern const Scene MODES_SCENE;

/* Each adds a row to pick from. The first returns the mode that is picked. */
const ModeDef *menu_mode_choice(App *app, Menu *menu);
Row *menu_difficulty_choice(Menu *menu, int32_t *difficulty);
Row *menu_players_choice(Menu *menu, int32_t *players);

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

/* player_view.c */
View player_view(const App *app, const Game *game);
/* "Arrows" or "Stick" if that is what the four directions are; else all four. */
void describe_steering(const App *app, int player, Device device, char text[NAME_SIZE]);

#endif
