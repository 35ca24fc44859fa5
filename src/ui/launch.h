/* What the command line asked for. None of it changes, and none of it is saved. */
#ifndef UI_LAUNCH_H
#define UI_LAUNCH_H

#include "content/content.h"
#include "pilot/pilot.h"
#include "run/setup.h"
#include "ui/controls.h"

typedef struct {
    ContentSource source;
    const ControlNames *names;
    RunRequest request;
    bool seed_given, difficulty_given, skip_title;
    int32_t date; /* Of the daily run; 0 is today. */
    PilotKind autopilot;
    int32_t ticks;   /* Quit after so many; -1 for never. */
    int64_t wait_ns; /* 0 leaves it to the data. */
    const char *record, *watch;
    const char *install;    /* A mod to add, or NULL. */
    const char *language;   /* NULL leaves it to the settings. */
    Names system_languages; /* The most wanted first. */
    bool fullscreen, mute, overlay, workbench;
    bool rotation_given;
    int32_t rotation;
    uint64_t entropy; /* Different for each launch: it seeds the runs. */
} Launch;

#endif
