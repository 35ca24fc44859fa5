/* The pages of options. Each row points at a setting, which is saved as it changes. */
#ifndef UI_SCENES_OPTIONS_H
#define UI_SCENES_OPTIONS_H

#include "profile/profile.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    Profile *profile;
    LiveContent *content;
    int32_t language; /* 0 is the system's, and the rest count through the content's. */
} OptionsScene;

extern const SceneClass OPTIONS_SCENE, CONTROLS_SCENE, DISPLAY_SCENE, SOUND_SCENE,
    ACCESSIBILITY_SCENE;

#endif
