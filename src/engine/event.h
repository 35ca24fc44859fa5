/* The event queue: bounded, first in, first out. Keyboard, mouse and pad all
 * arrive through it. A zeroed queue is empty. */
#ifndef ENGINE_EVENT_H
#define ENGINE_EVENT_H

#include "base/fixed.h"

typedef enum {
    EVENT_KEY,          /* code: a scancode. value: FIXED_ONE down, 0 up. No repeats. */
    EVENT_PAD,          /* source: which pad. code: a PadControl. value: 0 to FIXED_ONE. */
    EVENT_MOUSE_BUTTON, /* code: a MouseButton. value: as for a key. at: the pointer. */
    EVENT_MOUSE_MOVE,   /* at: the pointer, in picture pixels. */
    EVENT_MOUSE_WHEEL,  /* code: steps, positive away from the user. */
    EVENT_TEXT,         /* code: one byte of typed UTF-8. */
    EVENT_PAD_LOST,     /* source: which pad. */
    EVENT_FOCUS_LOST,
    EVENT_QUIT,
    EVENT_COMPOSING, /* code: one byte of what an input method is composing; 0 empties that. */
    EVENT_GAME       /* This and the values above it mean what each game likes. */
} EventType;

/* A scancode names a key's position, whatever is printed on it. The numbers
 * are the USB keyboard standard's. keys.h names the other keys. */
enum {
    KEY_R = 21,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_COMMA = 54,
    KEY_PERIOD = 55,
    KEY_F1 = 58,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_DELETE = 76,
    KEY_RIGHT = 79,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_ALT = 226,
    KEY_RIGHT_ALT = 230,
    KEY_COUNT = 512
};

typedef enum { MOUSE_LEFT = 1, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* Buttons, triggers and each direction of each stick are controls alike. */
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_CLICK,
    PAD_RIGHT_CLICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK2_LEFT,
    PAD_STICK2_RIGHT,
    PAD_STICK2_UP,
    PAD_STICK2_DOWN,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_CONTROL_COUNT
} PadControl;

enum { PAD_MAX = 4, EVENT_CAPACITY = 128 };

typedef struct {
    int32_t type; /* An EventType. */
    int32_t source, code;
    Fixed value;
    Vec at;
} Event;

/* True if this key or mouse button has gone down. */
static inline bool event_is_press(Event event, EventType type, int code)
{
    return event.type == (int32_t)type && event.code == code && event.value > 0;
}

typedef struct {
    Event ring[EVENT_CAPACITY];
    int32_t oldest, count;
} EventQueue;

/* `addEvent`. Returns false, keeping what it has, if the queue is full. */
bool events_add(EventQueue *queue, Event event);

/* `nextEvent`: removes the oldest event. Returns false if there is none. */
bool events_next(EventQueue *queue, Event *event);

/* `clearEvents` */
void events_clear(EventQueue *queue);

#endif
