/* What several scenes share: rows, ways to start a run or a replay, and the sky behind menus. */
#ifndef UI_SCENES_COMMON_H
#define UI_SCENES_COMMON_H

#include "ui/session.h"
#include "ui/viewer.h"

enum { MODES_SHOWN = 40 };

/* Shows the run that has just been begun, or the title if that failed. */
void show_run(Ui *ui, const Session *session);

/* R retries, unless the player steers or fires with it. Returns true if it did. */
bool retry_on_key(Ui *ui, Session *session, Event event, bool press);

/* Opens a replay over whatever is on show. Returns false, changing nothing, if it is no good. */
bool show_replay(Ui *ui, Viewer *viewer, const char *path, Problems *problems);

/* The same for a file in the user's replays/. */
void show_saved_replay(Ui *ui, Viewer *viewer, const Profile *profile, const char *name);

/* The mode that has this place in the menus' order. */
const ModeDef *mode_in_order(const Defs *defs, int place);

Row *menu_difficulty_choice(Menu *menu, int32_t *difficulty);
Row *menu_players_choice(Menu *menu, int32_t *players);

void draw_title_sky(const Ui *ui, DrawList *list, bool moving);

#endif
