#include "engine/input.h"

static const EngineInput NOTHING_HELD = {0};

static bool in_range(int index, int count)
{
    return index >= 0 && index < count;
}

static const EngineInput *input_of(const Tick *tick)
{
    return tick->input ? tick->input : &NOTHING_HELD;
}

ControlState tick_key(const Tick *tick, int key)
{
    return in_range(key, KEY_COUNT) ? input_of(tick)->keys[key] : (ControlState){0};
}

ControlState tick_mouse(const Tick *tick, int button)
{
    const EngineInput *input = input_of(tick);

    return in_range(button, COUNT_OF(input->mouse)) ? input->mouse[button] : (ControlState){0};
}

ControlState tick_pad(const Tick *tick, int pad, int control)
{
    bool known = in_range(pad, PAD_MAX) && in_range(control, PAD_CONTROL_COUNT);

    return known ? input_of(tick)->pads[pad][control] : (ControlState){0};
}

Vec tick_pointer(const Tick *tick)
{
    return input_of(tick)->pointer;
}

static bool is_down(Fixed value)
{
    return value >= FIXED_ONE / 2;
}

static void set_control(ControlState *controls, int count, int index, Fixed value)
{
    if (in_range(index, count)) {
        ControlState *control = &controls[index];

        control->pressed = control->pressed || (is_down(value) && !is_down(control->value));
        control->held = control->pressed || is_down(value);
        control->value = value;
    }
}

static void release_all(ControlState *controls, int count)
{
    for (int i = 0; i < count; i++) {
        set_control(controls, count, i, 0);
    }
}

void engine_input_add(EngineInput *input, Event event)
{
    if (event.type == EVENT_KEY) {
        set_control(input->keys, KEY_COUNT, event.code, event.value);
    } else if (event.type == EVENT_MOUSE_BUTTON) {
        set_control(input->mouse, COUNT_OF(input->mouse), event.code, event.value);
        input->pointer = event.at;
    } else if (event.type == EVENT_MOUSE_MOVE) {
        input->pointer = event.at;
    } else if (event.type == EVENT_PAD && in_range(event.source, PAD_MAX)) {
        set_control(input->pads[event.source], PAD_CONTROL_COUNT, event.code, event.value);
    } else if (event.type == EVENT_PAD_LOST && in_range(event.source, PAD_MAX)) {
        release_all(input->pads[event.source], PAD_CONTROL_COUNT);
    } else if (event.type == EVENT_FOCUS_LOST) {
        release_all(input->keys, KEY_COUNT);
        release_all(input->mouse, COUNT_OF(input->mouse));
    }
}

static void forget_presses(ControlState *controls, int count)
{
    for (int i = 0; i < count; i++) {
        controls[i].pressed = false;
        controls[i].held = is_down(controls[i].value);
    }
}

void engine_input_end_tick(EngineInput *input)
{
    forget_presses(input->keys, KEY_COUNT);
    forget_presses(input->mouse, COUNT_OF(input->mouse));
    for (int pad = 0; pad < PAD_MAX; pad++) {
        forget_presses(input->pads[pad], PAD_CONTROL_COUNT);
    }
}
