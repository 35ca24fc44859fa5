/* All that is kept in the user's folder: settings, scores, bests, progress and replays. */
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H

#include "profile/score_files.h"

typedef struct {
    const char *folder; /* NULL if there is nowhere to save. */
    bool read_only;
    Settings settings, saved_settings;
    Scoreboard scoreboard;
} Profile;

/* Always gives a profile that is fit to use. A read-only one has only the settings. */
void profile_open(Profile *profile, const char *folder, bool read_only, Problems *problems);

/* Each saves what has changed. What fails is tried again by the next call. */
void profile_save_settings(Profile *profile, Problems *problems);
void profile_save_scoreboard(Profile *profile, Problems *problems);

/* As profile_save_scoreboard, and it takes in what another copy of the game has saved. */
void profile_sync_scoreboard(Profile *profile, Problems *problems);

void profile_free(Profile *profile);

#endif
