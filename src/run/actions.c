#include "run/actions.h"

#include <string.h>

#include "game/game.h"

Input input_holding(unsigned actions)
{
    int x = (int)(actions >> 1 & 1) - (int)(actions & 1);
    int y = (int)(actions >> 3 & 1) - (int)(actions >> 2 & 1);

    return (Input){(int8_t)(x * INPUT_TILT), (int8_t)(y * INPUT_TILT), (uint8_t)(actions >> 4)};
}

Input move_input(const MoveDef *move)
{
    unsigned actions = 0;

    for (int i = 0; i < move->hold.count; i++) {
        actions |= 1U << move->hold.items[i];
    }
    return input_holding(actions);
}

Input input_combine(Input a, Input b)
{
    return (Input){(int8_t)int_clamp(a.x + b.x, -INPUT_TILT, INPUT_TILT),
                   (int8_t)int_clamp(a.y + b.y, -INPUT_TILT, INPUT_TILT), a.buttons | b.buttons};
}

bool action_read(const char *word, Input *input)
{
    const char *equals = strchr(word, '=');
    int64_t tilt = INPUT_TILT;
    char name[NAME_SIZE];

    text_copy(name, sizeof name, word);
    name[strcspn(name, "=")] = '\0';
    int action = text_choice(name, ACTION_NAMES);
    Input full = input_holding(action >= 0 ? 1U << action : 0);

    if (action < 0 || (equals && (full.buttons || !text_to_whole(equals + 1, &tilt) || tilt < 0 ||
                                  tilt > INPUT_TILT))) {
        return false;
    }
    *input = input_combine(*input, (Input){(int8_t)(full.x * tilt / INPUT_TILT),
                                           (int8_t)(full.y * tilt / INPUT_TILT), full.buttons});
    return true;
}

void actions_write(TextBuilder *text, Input input)
{
    for (int action = 0; ACTION_NAMES[action]; action++) {
        Input full = input_holding(1U << action);
        int tilt = (input.x * full.x + input.y * full.y) / INPUT_TILT;

        if (tilt > 0 && tilt < INPUT_TILT) {
            text_append_format(text, " %s=%d", ACTION_NAMES[action], tilt);
        } else if (tilt > 0 || (input.buttons & full.buttons)) {
            text_append_format(text, " %s", ACTION_NAMES[action]);
        }
    }
}
