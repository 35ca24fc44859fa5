/* Choosing what to play: a mode, how hard, for how many, or a wave to practise. */
#ifndef UI_SCENES_MODES_H
#define UI_SCENES_MODES_H

#include "ui/session.h"

typedef struct {
    Ui *ui;
    Session *session;
    Profile *profile;
    int32_t players, seed; /* A seed of 0 is a random one. */
    int32_t ship;          /* Its place in the menu's order. */
    int32_t practice_mode, practice_stage;
} ModesScene;

extern const SceneClass MODES_SCENE, PRACTICE_SCENE;

#endif
