/* Keyboard, mouse and pads: turns SDL's events into the engine's.
 *
 * A pad takes the lowest free slot when it is plugged in. Sticks are reported
 * as they are, with no dead zone. Closing the window, SIGINT and SIGTERM are
 * all EVENT_QUIT. */
#ifndef PLATFORM_INPUT_DEVICES_H
#define PLATFORM_INPUT_DEVICES_H

#include "platform/input/control_names.h"
#include "platform/video/window.h"

typedef struct Devices Devices;

/* What a poll found that does not fit in an Event. Each is NULL, or valid until the next poll. */
typedef struct {
    const char *dropped_path; /* A file or folder that was dropped on the window. */
    const char *unmapped_pad; /* The name of a joystick that needs a mapping to work. */
} DeviceNotices;

/* `mappings_path` names a gamecontrollerdb.txt. It may be NULL, or missing. */
Devices *devices_open(Window *window, const char *mappings_path, Problems *problems);
void devices_close(Devices *devices);

/* Moves waiting events into the queue. Those that might not fit wait for the
 * next poll, so none is lost. */
DeviceNotices devices_poll(Devices *devices, EventQueue *queue);

/* EVENT_TEXT and EVENT_COMPOSING come only while this is on. It starts off. */
void devices_set_typing(Devices *devices, bool typing);

void devices_show_cursor(Devices *devices, bool shown);

bool devices_has_pad(const Devices *devices, int pad);
PadFamily devices_pad_family(const Devices *devices, int pad);

/* Strength is 0 to FIXED_ONE. Does nothing if there is no such pad, or no motor. */
void devices_rumble(Devices *devices, int pad, Fixed strength, int duration_ms);

#endif
