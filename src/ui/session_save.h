/* Keeping what a run earns: its score or trophy, its replay, its best times and its progress. */
#ifndef UI_SESSION_SAVE_H
#define UI_SESSION_SAVE_H

#include "ui/session.h"

/* Call it after each tick, with the state from before the tick. */
void session_save_as_due(Session *session, const PlayState *before);

/* Saves all of it now, as the run has ended or is left. */
void session_save_results(Session *session);

#endif
