/* Typing a name for a score, with a keyboard or a pad. The score is on the disk
 * already, under the name that was used last. */
#ifndef UI_SCENES_NAME_H
#define UI_SCENES_NAME_H

#include "profile/profile.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    Profile *profile;
    Score *score;
    char name[PILOT_NAME_SIZE];
} NameScene;

extern const SceneClass NAME_SCENE;

#endif
