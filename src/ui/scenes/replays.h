/* The list of the replays in the user's folder. */
#ifndef UI_SCENES_REPLAYS_H
#define UI_SCENES_REPLAYS_H

#include "profile/profile.h"
#include "ui/ui.h"
#include "ui/viewer.h"

typedef struct {
    Ui *ui;
    const Profile *profile;
    Viewer *viewer;
    Arena arena;
    Names files; /* Read when the page opens. */
} ReplaysScene;

extern const SceneClass REPLAYS_SCENE;

#endif
