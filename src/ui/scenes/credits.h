/* The credits. */
#ifndef UI_SCENES_CREDITS_H
#define UI_SCENES_CREDITS_H

#include "ui/ui.h"

extern const SceneClass CREDITS_SCENE;

/* Two keys of strings. */
typedef struct {
    const char *what, *who;
} Credit;

enum { CREDIT_COUNT = 13 };

extern const Credit CREDITS[CREDIT_COUNT];

#endif
