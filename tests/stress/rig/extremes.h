/* Makes valid game data from the schema tables alone, with numbers at the ends of their ranges. */
#ifndef RIG_EXTREMES_H
#define RIG_EXTREMES_H

#include "content/content.h"

/* Every number that some seeds choose is extreme. Other seeds mix in tame ones, so that
 * things come into the field and meet. Pictures and sounds are drawn from `assets`. */
const Node *extremes_make(Arena *arena, const Assets *assets, uint32_t seed);

#endif
