/* Everything that a game needs to be played, opened and closed as one:
 *
 *     desk_open, desk_bind, desk_run, desk_close
 *
 * The loop's hooks use the parts directly: `take_events` calls devices_poll,
 * `tick` calls audio_play_cues, and `draw` fills `list` and calls desk_show.
 * A program on top of this has an ordinary main, and includes no SDL header. */
#ifndef PLATFORM_DESK_H
#define PLATFORM_DESK_H

#include "engine/loop.h"
#include "platform/audio.h"
#include "platform/devices.h"
#include "platform/watcher.h"

typedef struct {
    Window *window;
    Devices *devices;
    Audio *audio;
    Media *media;
    Watcher *watcher;
    DrawList *list;
    Loop loop;
    bool interpolate; /* A frame for each refresh, not for each tick. It starts on. */
} Desk;

/* Real time. */
extern const Clock DESK_CLOCK;

/* Returns false, with nothing left open, if there can be no window. Warnings go
 * into `problems` too. `mappings_path` is for devices_open. */
bool desk_open(Desk *desk, const WindowOptions *options, const char *mappings_path,
               Problems *problems);
void desk_close(Desk *desk);

/* The two halves of desk_open. For a quicker start, call desk_bind between them and draw the
 * first frame into `list`: its images are then decoded while the window and devices open. */
void desk_init(Desk *desk);
bool desk_connect(Desk *desk, const WindowOptions *options, const char *mappings_path,
                  Problems *problems);

/* Binds the media, and has the watcher follow the same files. */
void desk_bind(Desk *desk, const Assets *assets, const Names names[MEDIA_KINDS]);

/* Runs the loop in real time, until a hook calls loop_stop. */
void desk_run(Desk *desk, const LoopHooks *hooks);

/* Shows `list`, and suits the loop's frame rate and the watcher to the window. */
void desk_show(Desk *desk);

#endif
