/* Everything that a game needs to be played, opened and closed as one:
 *
 *     platform_open, platform_bind, platform_run, platform_close
 *
 * The loop's hooks use the parts directly: `take_events` calls devices_poll,
 * `tick` calls audio_play_cues, and `draw` fills `list` and calls platform_show.
 * A program on top of this has an ordinary main, and includes no SDL header. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include "engine/loop.h"
#include "platform/assets/watcher.h"
#include "platform/audio/audio.h"
#include "platform/input/devices.h"

/* For a browser, where platform_run never returns. Each gets the context of the loop's hooks, and
 * may be NULL. */
typedef struct {
    void (*finish)(void *context);          /* The loop has stopped, or the page is closing. */
    const char *(*state)(void *context);    /* JSON for the page's scripts, or NULL. */
    bool (*is_playing)(void *context);      /* If so, time stops while an image is on its way. */
    const char *(*language)(void *context); /* The tag of the language on show. */
} PageHooks;

typedef struct {
    Window *window;
    Devices *devices;
    Audio *audio;
    Media *media;
    Watcher *watcher;
    DrawList *list;
    Loop loop;
    PageHooks page;
    bool interpolate; /* A frame for each refresh, not for each tick. It starts on. */
} Platform;

/* Real time. */
extern const Clock PLATFORM_CLOCK;

/* Optional, and first of all, for a quicker start. It calls `load` on another thread while this one
 * connects to the display, and returns its result. `load` must not use SDL. After false, nothing is
 * left open. */
bool platform_start_beside(bool (*load)(void *context), void *context);

/* Returns false, with nothing left open, if there can be no window. Warnings go
 * into `problems` too. `mappings_path` is for devices_open. */
bool platform_open(Platform *platform, const WindowOptions *options, const char *mappings_path,
                   Problems *problems);
void platform_close(Platform *platform);

/* The two halves of platform_open. For a quicker start, call platform_bind between them and draw
 * the first frame into `list`: its images are then decoded while the window and devices open. */
void platform_init(Platform *platform);
bool platform_connect(Platform *platform, const WindowOptions *options, const char *mappings_path,
                      Problems *problems);

/* Binds the media, and has the watcher follow the same files. */
void platform_bind(Platform *platform, const Assets *assets, const Names names[MEDIA_KINDS]);

/* Runs the loop in real time, until a hook calls loop_stop. */
void platform_run(Platform *platform, const LoopHooks *hooks);

/* Shows `list`, and sets the loop's frame rate from the window's. While the window is hidden,
 * the watcher is paused. */
void platform_show(Platform *platform);

#endif
