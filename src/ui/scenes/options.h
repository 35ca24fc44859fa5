/* The pages of options. Each row points at a setting, which is saved as it changes. */
#ifndef UI_SCENES_OPTIONS_H
#define UI_SCENES_OPTIONS_H

#include "profile/profile.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    Profile *profile;
} OptionsScene;

extern const SceneClass OPTIONS_SCENE, CONTROLS_SCENE, DISPLAY_SCENE, SOUND_SCENE,
    ACCESSIBILITY_SCENE;

#endif
