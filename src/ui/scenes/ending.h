/* The end of a run, won or lost: its results, and before that a story's flight home. */
#ifndef UI_SCENES_ENDING_H
#define UI_SCENES_ENDING_H

#include "ui/session.h"

typedef enum { HOMECOMING_LINES, HOMECOMING_ROLL, HOMECOMING_ARRIVAL } HomecomingPart;

typedef struct {
    Ui *ui;
    Session *session;
    HomecomingPart part;
    int32_t ticks, part_ticks;
    int32_t shown_ticks; /* Of the results. */
    bool asks_name;
    bool told_story; /* The flight home came before the results. */
} EndingScene;

extern const SceneClass ENDING_SCENE, HOMECOMING_SCENE;

/* The ending that a run has earned, or NULL. */
const EndingDef *homecoming_ending(const Game *game);

#endif
