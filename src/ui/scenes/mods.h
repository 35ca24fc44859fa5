/* The Mods page: turning mods on and off, and putting them in order. The list is a setting, and
 * later mods win. mods_draw.c draws it. */
#ifndef UI_SCENES_MODS_H
#define UI_SCENES_MODS_H

#include "profile/profile.h"
#include "ui/mod_shelf.h"
#include "ui/ui.h"

enum { CONFLICT_LINES = 3 };

/* How the selected mod clashes with another. */
typedef struct {
    Text mod, first; /* The other's title, and the first thing that both change. */
    int count;
    bool wins;
} ModClash;

typedef struct {
    Ui *ui;
    Profile *profile;
    LiveContent *content;
    ModShelf shelf;
    int selected;
    int first_in_view;
    int first_row, row_count; /* A menu has rows for only so many mods, round the selected one. */

    /* What has been worked out for the selected mod, and for which load of the content. */
    int described, described_load;
    ModClash conflicts[CONFLICT_LINES];
    int conflict_count;
} ModsScene;

extern const SceneClass MODS_SCENE;

/* Turns a mod on or off, and saves that. Returns false, with a notice, if it cannot be. */
bool mods_toggle(Ui *ui, Profile *profile, const char *mod);

typedef struct {
    Box list, hint, details, buttons;
    int in_view; /* How many mods the list shows. */
} ModsBoxes;

ModsBoxes mods_boxes(Box picture);
void mods_draw(void *self, DrawList *list, Fixed blend, const Menu *menu);

#endif
