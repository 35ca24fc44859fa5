/* What keys and pad controls are called.
 *
 * A name is for settings files: it is the same on every system and keyboard
 * layout, and is read back in any letter case. A label is for the player. */
#ifndef PLATFORM_INPUT_CONTROL_NAMES_H
#define PLATFORM_INPUT_CONTROL_NAMES_H

#include "engine/event.h"

enum { CONTROL_UNKNOWN = -1 };

typedef struct {
    char text[32];
} ControlName;

/* "W", "Space", "Left Shift", "Up", "Return"; "Key 100" where there is no word. */
ControlName scancode_name(int scancode);
int scancode_from_name(const char *name); /* Or CONTROL_UNKNOWN. */

/* What the current layout prints on the key, once a window is open. */
ControlName scancode_label(int scancode);

/* "A", "Start", "D-pad Up", "Stick Left", "Left Trigger": name and label alike. */
ControlName pad_control_name(int control);
int pad_control_from_name(const char *name); /* Or CONTROL_UNKNOWN. */

#endif
