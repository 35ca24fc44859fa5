/* Which player each pad is for, and so whose marks a prompt shows. */
#include "ui/controls.h"

/* A lone pad is the second player's, as the first has the better keys. */
static void deal_pads(Controls *controls)
{
    int count = 0;
    bool first_has_one = false;

    for (const PadSlot *slot = controls->slots; slot < controls->slots + PAD_MAX; slot++) {
        count += slot->present;
        first_has_one = first_has_one || (slot->present && slot->flown && slot->player == 0);
    }
    for (PadSlot *slot = controls->slots; slot < controls->slots + PAD_MAX; slot++) {
        if (slot->present && !slot->flown) {
            slot->player = count == 1 || first_has_one;
            first_has_one = true;
        }
    }
}

/* Only an arrival deals the pads again, so unplugging one never moves another. */
void controls_set_pads(Controls *controls, const int families[PAD_MAX])
{
    bool arrival = false;

    for (int pad = PAD_MAX - 1; pad >= 0; pad--) {
        PadSlot *slot = &controls->slots[pad];

        if (families[pad] != PAD_ABSENT && !slot->present) {
            arrival = true;
            controls->last_device = DEVICE_PAD;
            controls->last_pad = pad;
        }
        slot->present = families[pad] != PAD_ABSENT;
        slot->family = slot->present ? families[pad] : 0;
    }
    if (arrival) {
        deal_pads(controls);
    }
}

/* The pad whose labels a player's prompts show, or PAD_ABSENT. */
static int pad_of(const Controls *controls, int player, int players)
{
    if (players <= 1) {
        return controls->last_pad;
    }
    for (int pad = 0; pad < PAD_MAX; pad++) {
        if (controls_is_pad_of(controls, pad, player)) {
            return pad;
        }
    }
    return PAD_ABSENT;
}

Device controls_device_of(const Controls *controls, int player, int players)
{
    if (players == 1) {
        return controls->last_device;
    }
    return pad_of(controls, player, players) != PAD_ABSENT ? DEVICE_PAD : DEVICE_KEYBOARD;
}

void controls_pad_label(const Controls *controls, PadControl control, char label[NAME_SIZE])
{
    controls->names->label_of(DEVICE_PAD, controls->slots[controls->last_pad].family, (int)control,
                              label);
}

bool controls_label(const Controls *controls, int player, Device device, Action action, int index,
                    char label[NAME_SIZE])
{
    int code = controls->codes[player][device][action][index];
    /* The first player has a pad of their own only in a run for two. */
    int pad = pad_of(controls, player, player > 0 ? PLAYER_MAX : controls->players);

    if (code != CONTROL_NONE) {
        controls->names->label_of(
            device, controls->slots[pad == PAD_ABSENT ? controls->last_pad : pad].family, code,
            label);
    }
    return code != CONTROL_NONE;
}
