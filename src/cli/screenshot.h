/* Pictures of a run, for commands that have no window. */
#ifndef CLI_SCREENSHOT_H
#define CLI_SCREENSHOT_H

#include "run/run.h"

/* Draws the run as the window would, and saves it as a PNG. */
void screenshot_save(const Run *run, bool overlay, const char *path, Problems *problems);

#endif
