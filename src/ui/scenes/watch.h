/* Watching a replay: pause, single steps, speeds, and seeking both ways. */
#ifndef UI_SCENES_WATCH_H
#define UI_SCENES_WATCH_H

#include "ui/ui.h"
#include "ui/viewer.h"

typedef struct {
    Ui *ui;
    Viewer *viewer;
} WatchScene;

extern const SceneClass WATCH_SCENE;

#endif
