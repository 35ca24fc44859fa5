/* Choosing the keys and buttons for each action. */
#ifndef UI_SCENES_BINDINGS_H
#define UI_SCENES_BINDINGS_H

#include "profile/profile.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    Profile *profile;
    int32_t player, device, adding, action;
} BindingsScene;

extern const SceneClass BINDINGS_SCENE, CAPTURE_SCENE;

#endif
