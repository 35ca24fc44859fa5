/* Joins the app (app/) to a real platform (platform/): a window, devices, sound and a clock. */
#ifndef CLI_HOST_H
#define CLI_HOST_H

#include "app/app.h"
#include "cli/options.h"

/* Runs a started app in a window until it ends. */
void host_run(App *app, const Options *options, Problems *problems);

#endif
