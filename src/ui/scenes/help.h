/* The two pages that are only for reading. */
#ifndef UI_SCENES_HELP_H
#define UI_SCENES_HELP_H

#include "ui/ui.h"

/* Their struct is the Ui. */
extern const SceneClass HELP_SCENE, CREDITS_SCENE;

#endif
