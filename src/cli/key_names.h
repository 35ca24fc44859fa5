/* The platform's names for keys and buttons, in the form that the app takes. */
#ifndef CLI_KEY_NAMES_H
#define CLI_KEY_NAMES_H

#include "ui/controls.h"

extern const ControlNames KEY_NAMES;

#endif
