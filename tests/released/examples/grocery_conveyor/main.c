/* Puts Grocery conveyor in a window. The file names are in the order of game.h's numbers. */
#include "examples/grocery_conveyor/game.h"
#include "platform/simple_game.h"

int main(int argc, char **argv)
{
    const char *images[] = {"", "font", "shop", "bear", "food", "bag", "heart", "halo", "card"};
    const char *sounds[] = {"", "doorbell", "toss", "bagged", "spill", "till", "closing"};
    SimpleGame game = {
        .title = "Grocery conveyor",
        .folder = "examples/grocery_conveyor",
        .names = {{images, COUNT_OF(images)}, {sounds, COUNT_OF(sounds)}},
        .font = ART_FONT,
        .icon = ART_HEART,
        .rules = &SHOP_RULES,
        .set_up = shop_set_up,
        .world = &(Shop){0},
    };
    return simple_game_main(&game, argc, argv);
}
