#include "run/replay_format.h"

const char REPLAY_MAGIC[8] = "WARPMAG\x1a";

#define OWNER ReplayHeader
static const Field HEADER_FIELDS[] = {
    {WHOLE(revision, 1, INT32_MAX), OR("1")}, /* Version 1 of the format has none. */
    {WORDS(mode), REQUIRED},
    {CHOICE(difficulty, DIFFICULTY_NAMES), REQUIRED},
    {WHOLE(players, 1, PLAYER_MAX), REQUIRED},
    {WHOLE(stage, 1, 100), REQUIRED},
    {WHOLE(step, 0, 1000), REQUIRED},
    {WHOLE(seed, 0, 4294967295.0), REQUIRED},
    {FLAG(invincible), REQUIRED},
    {WORDS(ship), MAYBE},
    {ARRAY_OF(rounds, .type = TYPE_TEXT), MAYBE},
    {FLAG(assisted), REQUIRED},
    {WHOLE(ticks, 0, INT32_MAX), REQUIRED},
    {ARRAY_OF(mods, .type = TYPE_TEXT), MAYBE},
    {NODE(data), REQUIRED},
    {WHOLE(warp, 0, WARP_LEVEL_LIMIT), OR("0")},
    {WHOLE(lives, 0, LIVES_MAX), OR("0")},
};
const Record REPLAY_HEADER_RECORD = {"replay", "", FIELDS(HEADER_FIELDS)};
const Record USUAL_REPLAY_HEADER_RECORD = {"replay", "", HEADER_FIELDS,
                                           COUNT_OF(HEADER_FIELDS) - 2};
#undef OWNER
