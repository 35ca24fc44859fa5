/* Adding a mod that is dropped on the window or given on the command line. A zip is installed; a
 * folder is used where it is. The scene asks what to do if the zip's name is taken. */
#ifndef UI_SCENES_MOD_ADD_H
#define UI_SCENES_MOD_ADD_H

#include "content/mod_install.h"
#include "profile/profile.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    Profile *profile;
    bool needs_load; /* The mods have changed. Whoever loads them clears this. */
    Arena arena;
    const char *zip, *name; /* Of the mod in question, or NULL. */
    NameClash clash;
} ModAddScene;

extern const SceneClass MOD_ADD_SCENE;

/* Turns the mod on, or else leaves a question for mod_add_ask. Returns false, and adds a problem,
 * if it is refused. */
bool mod_add(ModAddScene *scene, const char *path, Problems *problems);

/* Opens the question, if there is one. */
void mod_add_ask(ModAddScene *scene);

#endif
