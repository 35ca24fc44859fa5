/* The title screen, and the demo that it plays when left alone. */
#ifndef UI_SCENES_TITLE_H
#define UI_SCENES_TITLE_H

#include "ui/session.h"

typedef struct {
    Ui *ui;
    Session *session;
    LiveContent *content;
} TitleScene;

extern const SceneClass TITLE_SCENE, DEMO_SCENE;

#endif
