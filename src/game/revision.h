/* Revisions of the rules. A fix that changes a result gets the next one, and the old
 * behaviour stays beside the new, behind game_has(). A replay stores the revision that it
 * was played with. docs/formats.md says when to add one. */
#ifndef GAME_REVISION_H
#define GAME_REVISION_H

/* Replays store these numbers: add only at the end. */
typedef enum {
    REVISION_FIRST = 1,
    REVISION_GUARD_HOLDS_IN_HIT_STOP,
    REVISION_ESCAPED_BOSS_PAYS_NOTHING,
    REVISION_RAMP_KEEPS_FORMATIONS,
    REVISION_RAMP_NEVER_STOPS,
    REVISION_SPEED_LIMITS_ONE_WAY,
    REVISION_SPLIT_WAITS_FOR_ROOM,
    REVISION_WORK_LIMIT,
    REVISION_LATEST = REVISION_WORK_LIMIT
} Revision;

#endif
