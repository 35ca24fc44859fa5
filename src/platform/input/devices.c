#include "platform/input/devices.h"

#include <stdlib.h>

#include "io/text.h"
#include "platform/input/pad_mappings.h"
#include "platform/input/pads.h"
#include "platform/input/sticky_keys.h"
#include "platform/video/window_events.h"

enum { MOST_EVENTS_FROM_ONE = SDL_TEXTINPUTEVENT_TEXT_SIZE, LAUNCH_MS = 2000, PAD_NAME_SIZE = 128 };

struct Devices {
    Window *window;
    Pads pads;
    Uint64 opened_ms;
    char *dropped_path; /* SDL's, to be released with SDL_free. */
    char unmapped_pad[PAD_NAME_SIZE];
};

Devices *devices_open(Window *window, const char *mappings_path, Problems *problems)
{
    Devices *devices = memory_new(1, sizeof *devices);

    devices->window = window;
    devices->opened_ms = SDL_GetTicks64();
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* Or Windows would hide the list of candidates. */
    devices_set_typing(devices, false);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        problems_warn(problems, "pads", "cannot be used: %s", SDL_GetError());
    } else if (mappings_path) {
        pad_mappings_load(mappings_path, problems);
    }
    return devices;
}

void devices_close(Devices *devices)
{
    sticky_keys_suspend(false);
    pads_close(&devices->pads);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_free(devices->dropped_path);
    free(devices);
}

static Fixed press_value(Uint8 state)
{
    return state == SDL_PRESSED ? FIXED_ONE : 0;
}

static void add_bytes(EventQueue *queue, EventType type, const char *text)
{
    for (; *text; text++) {
        events_add(queue, (Event){(int32_t)type, .code = (uint8_t)*text});
    }
}

static void translate(const Window *window, const SDL_Event *event, EventQueue *queue)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat) {
            events_add(queue, (Event){EVENT_KEY, .code = (int32_t)event->key.keysym.scancode,
                                      .value = press_value(event->key.state)});
        }
        break;
    case SDL_TEXTINPUT:
        add_bytes(queue, EVENT_TEXT, event->text.text);
        break;
    case SDL_TEXTEDITING:
        events_add(queue, (Event){EVENT_COMPOSING});
        add_bytes(queue, EVENT_COMPOSING, event->edit.text);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        events_add(queue,
                   (Event){EVENT_MOUSE_BUTTON, .code = event->button.button,
                           .value = press_value(event->button.state),
                           .at = window_to_picture(window, event->button.x, event->button.y)});
        break;
    case SDL_MOUSEMOTION:
        events_add(queue, (Event){EVENT_MOUSE_MOVE, .at = window_to_picture(window, event->motion.x,
                                                                            event->motion.y)});
        break;
    case SDL_MOUSEWHEEL:
        events_add(queue, (Event){EVENT_MOUSE_WHEEL, .code = event->wheel.y});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            events_add(queue, (Event){EVENT_FOCUS_LOST});
        }
        break;
    case SDL_QUIT:
        events_add(queue, (Event){EVENT_QUIT});
        break;
    default:
        break;
    }
}

/* As a program starts, macOS sends it the words of its command line as files that were dropped
 * on no window. */
static bool is_command_line_word(const Devices *devices, const SDL_DropEvent *drop)
{
    return drop->windowID == 0 && SDL_GetTicks64() < devices->opened_ms + LAUNCH_MS;
}

/* Returns true if the event is a dropped file or an unmapped pad. */
static bool take_notice(Devices *devices, const SDL_Event *event, DeviceNotices *notices)
{
    if (event->type == SDL_DROPFILE && !is_command_line_word(devices, &event->drop)) {
        notices->dropped_path = devices->dropped_path = event->drop.file;
        return true;
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
    if (event->type == SDL_JOYDEVICEADDED && !SDL_IsGameController(event->jdevice.which)) {
        const char *name = SDL_JoystickNameForIndex(event->jdevice.which);
        text_copy(devices->unmapped_pad, PAD_NAME_SIZE, name ? name : "joystick");
        notices->unmapped_pad = devices->unmapped_pad;
        return true;
    }
    return false;
}

DeviceNotices devices_poll(Devices *devices, EventQueue *queue)
{
    DeviceNotices notices = {0};
    SDL_Event event;

    SDL_free(devices->dropped_path);
    devices->dropped_path = NULL;

    /* A notice ends the poll, so that a second one cannot overwrite it. */
    SDL_PumpEvents();
    while (queue->count + MOST_EVENTS_FROM_ONE <= EVENT_CAPACITY &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
           !take_notice(devices, &event, &notices)) {
        window_notice(devices->window, &event);
        pads_handle_event(&devices->pads, &event, queue);
        translate(devices->window, &event, queue);
    }
    return notices;
}

void devices_set_typing(Devices *devices, bool typing)
{
    (void)devices;
    if (typing && !SDL_IsTextInputActive()) {
        int width = 0;
        int height = 0;

        /* An input method lists its candidates here, under the middle of the window. */
        SDL_GetWindowSize(SDL_GetKeyboardFocus(), &width, &height);
        SDL_SetTextInputRect(&(SDL_Rect){width / 2, height / 2, 1, 1});
        SDL_StartTextInput();
    } else if (!typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

void devices_show_cursor(Devices *devices, bool shown)
{
    (void)devices;
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

bool devices_has_pad(const Devices *devices, int pad)
{
    return pad >= 0 && pad < PAD_MAX && devices->pads.slots[pad].controller;
}

PadFamily devices_pad_family(const Devices *devices, int pad)
{
    return devices_has_pad(devices, pad) ? pad_family(&devices->pads.slots[pad]) : PAD_PLAIN;
}

void devices_rumble(Devices *devices, int pad, Fixed strength, int duration_ms)
{
    Uint16 speed = (Uint16)int_clamp(strength, 0, UINT16_MAX);

    if (devices_has_pad(devices, pad)) {
        SDL_GameControllerRumble(devices->pads.slots[pad].controller, speed, speed,
                                 (Uint32)duration_ms);
    }
}
