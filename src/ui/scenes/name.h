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
    char composing[PILOT_NAME_SIZE]; /* What an input method has not yet handed over. */
    char letter[5];                  /* The bytes so far of one that is arriving. */
    Event turning;                   /* A held direction goes on turning the last letter. */
    int64_t turn_at_ms;              /* 0 if none is. */
} NameScene;

extern const SceneClass NAME_SCENE;

#endif
