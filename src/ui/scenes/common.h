/* What several scenes share: rows, ways to start a run or a replay, and the sky behind menus. */
#ifndef UI_SCENES_COMMON_H
#define UI_SCENES_COMMON_H

#include "ui/catalogue.h"
#include "ui/page.h"
#include "ui/session.h"
#include "ui/viewer.h"

/* Shows the run that has just been begun, or the title if that failed. */
void show_run(Ui *ui, const Session *session);

/* Each begins a run and shows it. With no training flight in the data, the last does nothing. */
void start_run(Ui *ui, Session *session, RunRequest request);
void start_mode(Ui *ui, Session *session, const ModeDef *mode);
void start_training(Ui *ui, Session *session);

/* Ends the run, and goes to the page that offers such runs. The key is of that page's name. */
void show_run_menu(Ui *ui, const Session *session);
const char *run_menu_key(const Session *session);

/* R or a pad's Y retries, unless the player steers or fires with it. Returns true if it did. */
bool retry_on_key(Ui *ui, Session *session, Event event, bool press);

/* True for a fire key other than Enter. After a run, hammering it must choose nothing. */
bool is_fire_key(const Ui *ui, Event event);

/* Opens a replay over whatever is on show. Returns false, changing nothing, if it is no good. */
bool show_replay(Ui *ui, Viewer *viewer, const char *path, Problems *problems);

/* The same for a file in the user's replays/. */
void show_saved_replay(Ui *ui, Viewer *viewer, const Profile *profile, const char *name);

Row *page_difficulty(Menu *menu, int32_t *difficulty, RowStyle style, Box box);
Row *page_players(Menu *menu, int32_t *players, RowStyle style, Box box);

/* Where a 16:9 image goes to cover the picture. A tall picture shows its middle. */
Box wide_backdrop_box(Box picture);

/* The sky behind a page. Returns false if a dialog is on show in the page's place. */
bool draw_page_sky(const Ui *ui, DrawList *list, const Menu *menu);

/* One of the Ui's previews, or darkness while it has no game. */
void draw_game_preview(const Ui *ui, int index, DrawList *list, Fixed blend, Box box, Fixed scale);

#endif
