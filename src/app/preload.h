/* What to have ready for a stage. Backdrops and bosses are most of the game's
 * memory, so only one stage's are kept. */
#ifndef APP_PRELOAD_H
#define APP_PRELOAD_H

#include "content/content.h"

typedef struct {
    ImageId *images; /* Release with free. */
    int image_count;
    MusicId tracks[2]; /* The stage's and its boss's. */
} Preload;

/* With no stage, it is for the title screen and the stage that Play leads to. */
Preload preload_for(const Content *content, const StageDef *stage);

#endif
