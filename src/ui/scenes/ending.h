/* The menu at the end of a run, won or lost. */
#ifndef UI_SCENES_ENDING_H
#define UI_SCENES_ENDING_H

#include "ui/session.h"

typedef struct {
    Ui *ui;
    Session *session;
} EndingScene;

extern const SceneClass ENDING_SCENE;

#endif
