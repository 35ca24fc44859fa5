/* Puts Dunk tank in a window. The file names are in the order of game.h's numbers. */
#include "examples/dunk_tank/game.h"
#include "platform/simple_game.h"

int main(int argc, char **argv)
{
    const char *images[] = {"", "font", "fair", "tank", "guy", "target", "drop", "ball", "card"};
    const char *sounds[] = {"", "roll_up", "throw", "thud", "bell", "splash", "tick", "time_up"};
    SimpleGame game = {
        .title = "Dunk tank",
        .folder = "examples/dunk_tank",
        .names = {{images, COUNT_OF(images)}, {sounds, COUNT_OF(sounds)}},
        .font = ART_FONT,
        .icon = ART_TARGET,
        .rules = &FAIR_RULES,
        .set_up = fair_set_up,
        .world = &(Fair){0},
    };
    return simple_game_main(&game, argc, argv);
}
