#include "cli/key_names.h"

#include "io/text.h"
#include "platform/input/control_names.h"

static int code_of(Device device, const char *name)
{
    return device == DEVICE_PAD ? pad_control_from_name(name) : scancode_from_name(name);
}

static void name_of(Device device, int code, char name[NAME_SIZE])
{
    text_copy(name, NAME_SIZE,
              (device == DEVICE_PAD ? pad_control_name(code) : scancode_name(code)).text);
}

static void label_of(Device device, int family, int code, char label[NAME_SIZE])
{
    text_copy(
        label, NAME_SIZE,
        (device == DEVICE_PAD ? pad_control_label((PadFamily)family, code) : scancode_label(code))
            .text);
}

const ControlNames KEY_NAMES = {code_of, name_of, label_of};
