/* A run's one entry in its score table, and that entry's replay. */
#ifndef UI_SCORE_ENTRY_H
#define UI_SCORE_ENTRY_H

#include "base/random.h"
#include "profile/profile.h"
#include "run/run.h"

/* An entry with no score yet, which names the content's mods. */
Score score_entry_new(const Run *run, ScoreTable table);

/* Brings the entry up to the run's score, and saves it with the replay, unless the entry has a
 * better score already, from before a continue or a rewind, or the table has no place for it. */
void score_entry_update(Score *entry, const Run *run, Bytes replay, Profile *profile,
                        Random *random, Problems *problems);

/* Saves the entry under the name in the settings. */
void score_entry_save(Score *entry, Profile *profile, Problems *problems);

#endif
