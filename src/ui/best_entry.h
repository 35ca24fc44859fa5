/* What a run adds to the player's bests: its mission's result, and each boss phase's time. */
#ifndef UI_BEST_ENTRY_H
#define UI_BEST_ENTRY_H

#include "profile/profile.h"
#include "run/run.h"

/* `stock` says that no mod has changed the rules. */
BestKey mission_trial(const ModeDef *mission, bool stock);
BestKey phase_trial(const ModeDef *mode, const StageDef *stage, int step, int32_t difficulty,
                    bool stock);

/* Keeps the mission's result so far, with its replay, if it is a new best. */
void mission_entry_save(const Run *run, Bytes replay, bool stock, Profile *profile,
                        Problems *problems);

/* If the tick after `before` has beaten a phase in a new best time, keeps that and returns true. */
bool phase_entry_note(const Run *run, const Director *before, bool stock, Bests *bests);

#endif
