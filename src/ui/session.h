/* The run in progress: starting it, feeding it input, and seeing that its score, its replay
 * and the player's progress reach the disk. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "profile/profile.h"
#include "run/run.h"
#include "ui/ghost.h"
#include "ui/launch.h"
#include "ui/rivals.h"
#include "ui/slowdown.h"
#include "ui/ui.h"

/* Set the first six members, and zero the rest. */
typedef struct {
    Ui *ui;
    const Launch *launch;
    LiveContent *content;
    Profile *profile;
    Random random;
    bool workbench; /* It is open, so runs are practice. */

    Run *run; /* NULL between runs. */
    RunRequest request;
    Autopilot autopilot;
    bool ranked; /* It counts: in a score table, or for a mission's trophy. */
    bool rewinding, wants_continue;
    Score score; /* Its entry in the table; `replay` is "" until there is one. */
    Chart chart;
    Ghost ghost;
    Rivals rivals; /* Of its table; between runs, of the one that a menu shows. */
    Slowdown slowdown;
    int32_t frame_ticks; /* Since the last session_note_frame. */
    Fixed rumble;        /* For the pads. The platform empties it. */

    int32_t ticks; /* Of all runs so far, for --ticks. */
    char *report;  /* The state in which the last run ended, as JSON; or NULL. */
    bool record_failed;
} Session;

/* True if the run plays by the stock rules. */
static inline bool session_is_stock(const Session *session)
{
    return !session->score.table.rules[0];
}

/* The launch's request for a mode, with the player's difficulty and a fresh seed. */
RunRequest session_request(Session *session, const char *mode);

/* The table that a run in this mode would enter now, with no difficulty or players set. */
ScoreTable session_table(const Session *session, const char *mode);

/* Each ends any run, and starts another. They return false if the data has no such start. */
bool session_begin(Session *session, RunRequest request, PilotKind pilot, Problems *problems);
bool session_retry(Session *session);

/* Starts afresh at the wave `offset` from the present one. */
bool session_restart_wave(Session *session, int offset);

/* Plays one tick, or one backward while rewind is held. */
void session_tick(Session *session);

/* For the menu after a run: it rewinds if asked, and otherwise adds nothing to the replay. */
void session_wait(Session *session);

/* Call it for each frame of play. It marks a run that falls behind real time as assisted. */
void session_note_frame(Session *session, int64_t real_ns);

/* Carries the run over to newly loaded content. If that plays differently, the wave starts
 * again. The run may be gone afterwards. */
void session_follow_content(Session *session);

/* True if the player's best run flies beside this one. */
bool session_has_ghost(const Session *session);

/* The run's place in its table, among the rivals too, from 1; or 0 if it has none. */
int session_rank(const Session *session);

void session_end(Session *session);
void session_free(Session *session);

#endif
