/* Which images to have ready for a stage. Backdrops and bosses are most of the
 * game's memory, so only one stage's are kept. */
#ifndef UI_PRELOAD_H
#define UI_PRELOAD_H

#include "content/content.h"

/* Writes the ids, and returns how many. `images` needs room for all of the
 * content's. With no stage, they are the title screen's and the first stage's. */
int preload_images(const Content *content, const StageDef *stage, ImageId *images);

#endif
