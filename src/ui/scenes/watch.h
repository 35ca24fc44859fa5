/* Watching a replay: pause, single steps, speeds, and seeking both ways. */
#ifndef UI_SCENES_WATCH_H
#define UI_SCENES_WATCH_H

#include "ui/ui.h"
#include "ui/viewer.h"

typedef struct {
    Ui *ui;
    Viewer *viewer;
    int64_t touched_ms; /* When the player last pressed or pointed. */
} WatchScene;

extern const SceneClass WATCH_SCENE;

#endif
