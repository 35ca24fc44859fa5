/* The life of the run in progress: starting it, feeding it input, and seeing
 * that its score, its replay and the player's progress reach the disk. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "ui/app.h"

/* The launch's request for a mode, with the player's difficulty and a fresh seed. */
Request session_request(App *app, const char *mode);

/* Ends any run, and starts another. Returns false if the data has no such start. */
bool session_begin(App *app, Request request, PilotKind pilot, Problems *problems);

/* Plays one tick, or one backward while rewind is held. */
void session_tick(App *app);

/* Starts afresh at the wave `offset` from the present one. */
void session_restart_wave(App *app, int offset);

/* Carries the run over to the library's new content. If that plays differently,
 * the wave starts again. */
void session_follow_library(App *app);

/* Writes the score's entry again, after its name has changed. */
void session_save_score(App *app);

void session_end(App *app);

/* The table that the library's rules put a run in. */
ScoreTable session_table(const App *app, const char *mode, int32_t difficulty, int32_t players);

#endif
