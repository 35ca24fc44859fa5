/* What is held down: the keys, the mouse and the pads, as a tick sees them.
 *
 *     if (tick_key(tick, KEY_W).held) ...
 *
 * It is separate from the event queue, so a game may use either or both. */
#ifndef ENGINE_INPUT_H
#define ENGINE_INPUT_H

#include "engine/engine.h"
#include "engine/keys.h"

/* A key, a button, a trigger, or one direction of a stick. */
typedef struct {
    bool held;    /* It is at least half down, or was tapped since the last tick. */
    bool pressed; /* It went down since the last tick. */
    Fixed value;  /* How far down it is now, from 0 to FIXED_ONE, with no dead zone. */
} ControlState;

/* A zeroed one has nothing held. */
typedef struct EngineInput {
    ControlState keys[KEY_COUNT];
    ControlState mouse[MOUSE_RIGHT + 1];
    ControlState pads[PAD_MAX][PAD_CONTROL_COUNT];
    Vec pointer;
} EngineInput;

/* For hooks. An unknown key, button or pad is never held. Pads count from 0. */
ControlState tick_key(const Tick *tick, int key);
ControlState tick_mouse(const Tick *tick, int button);
ControlState tick_pad(const Tick *tick, int pad, int control);

/* Where the mouse was last seen, in picture pixels. */
Vec tick_pointer(const Tick *tick);

/* For whatever runs the ticks, as simple_game_main does: add each event as it arrives, point
 * Tick.input here, and end each tick. Losing the focus releases the keys and the mouse, and
 * losing a pad releases its controls. */
void engine_input_add(EngineInput *input, Event event);
void engine_input_end_tick(EngineInput *input);

#endif
