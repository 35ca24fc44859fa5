/* Turning mods on and off. The list is a setting, and later mods win. */
#ifndef UI_SCENES_MODS_H
#define UI_SCENES_MODS_H

#include "profile/profile.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    Profile *profile;
    LiveContent *content;
    Arena arena;
    Names mods; /* Those that are installed, and any others that are or were on. */
} ModsScene;

extern const SceneClass MODS_SCENE;

/* Turns a mod on or off, and saves that. Returns false, with a notice, if it cannot be. */
bool mods_toggle(Ui *ui, Profile *profile, const char *mod);

#endif
