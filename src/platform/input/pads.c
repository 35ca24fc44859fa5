#include "platform/input/pads.h"

_Static_assert((int)PAD_A == SDL_CONTROLLER_BUTTON_A &&
                   (int)PAD_RIGHT == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "buttons are numbered as SDL numbers them");

/* The slot that has this controller, or -1. NULL finds a free slot. */
static int find_slot(const Pads *pads, const SDL_GameController *controller)
{
    for (int slot = 0; slot < PAD_MAX; slot++) {
        if (pads->slots[slot].controller == controller) {
            return slot;
        }
    }
    return -1;
}

static int slot_of(const Pads *pads, SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);

    return controller ? find_slot(pads, controller) : -1;
}

/* Gives a slot to each pad that has none, even one that was plugged in while all were taken. */
static void open_new_pads(Pads *pads)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        int slot = find_slot(pads, NULL);

        if (slot >= 0 && SDL_IsGameController(device) &&
            slot_of(pads, SDL_JoystickGetDeviceInstanceID(device)) < 0) {
            pads->slots[slot].controller = SDL_GameControllerOpen(device);
        }
    }
}

static void close_pad(Pads *pads, int slot)
{
    SDL_GameControllerClose(pads->slots[slot].controller);
    pads->slots[slot] = (Pad){0};
}

static void set_control(Pads *pads, int slot, int control, Fixed value, EventQueue *queue)
{
    if (slot >= 0 && pads->slots[slot].values[control] != value) {
        pads->slots[slot].values[control] = value;
        events_add(queue, (Event){EVENT_PAD, slot, control, value});
    }
}

static void move_axis(Pads *pads, const SDL_ControllerAxisEvent *motion, EventQueue *queue)
{
    int slot = slot_of(pads, motion->which);
    Fixed value = int_max(fixed_ratio(motion->value, SDL_JOYSTICK_AXIS_MAX), -FIXED_ONE);

    if (motion->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        int backward = PAD_STICK_LEFT + 2 * motion->axis;
        set_control(pads, slot, backward, int_max(-value, 0), queue);
        set_control(pads, slot, backward + 1, int_max(value, 0), queue);
    } else if (motion->axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        int trigger = PAD_LEFT_TRIGGER + motion->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        set_control(pads, slot, trigger, int_max(value, 0), queue);
    }
}

static void unplug(Pads *pads, int slot, EventQueue *queue)
{
    if (slot >= 0) {
        close_pad(pads, slot);
        events_add(queue, (Event){EVENT_PAD_LOST, slot});
        open_new_pads(pads);
    }
}

void pads_handle_event(Pads *pads, const SDL_Event *event, EventQueue *queue)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        open_new_pads(pads);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(pads, slot_of(pads, event->cdevice.which), queue);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= PAD_RIGHT) {
            set_control(pads, slot_of(pads, event->cbutton.which), event->cbutton.button,
                        event->cbutton.state == SDL_PRESSED ? FIXED_ONE : 0, queue);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(pads, &event->caxis, queue);
        break;
    default:
        break;
    }
}

PadFamily pad_family(const Pad *pad)
{
    switch (SDL_GameControllerGetType(pad->controller)) {
    case SDL_CONTROLLER_TYPE_XBOXONE:
        return PAD_XBOX;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return PAD_NINTENDO;
    default: /* Many pads of other makes pass as an Xbox 360's, whose marks are the names. */
        return PAD_PLAIN;
    }
}

void pads_close(Pads *pads)
{
    for (int slot = 0; slot < PAD_MAX; slot++) {
        if (pads->slots[slot].controller) {
            close_pad(pads, slot);
        }
    }
}
