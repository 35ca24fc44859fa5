/* Grocery conveyor: toss each item into the right bag before it falls off the belt.
 * The supply of groceries is endless, and it is ten sprite channels. */
#ifndef EXAMPLES_GROCERY_CONVEYOR_GAME_H
#define EXAMPLES_GROCERY_CONVEYOR_GAME_H

#include "base/random.h"
#include "engine/engine.h"

enum { GROCERY_CHANNELS = 10, PRODUCTS = 12, LIVES = 3, ITEMS_A_LEVEL = 8, REST_TICKS = 30 };

/* Magazines, from the back of the picture to the front, and kinds of sprite. */
enum { GROCERIES, BAGS };
enum { RIDING, TOSSED, SPILT, BAG };

/* Product number n belongs in bag n % BAG_COUNT. */
enum { PRODUCE, DAIRY, BAKERY, BAG_COUNT };

enum { ART_FONT = 1, ART_SHOP, ART_BEAR, ART_FOOD, ART_BAG, ART_HEART, ART_HALO, ART_CARD };
enum { SOUND_START = 1, SOUND_TOSS, SOUND_BAGGED, SOUND_SPILL, SOUND_LEVEL, SOUND_END };

typedef struct {
    int product;
    int bag; /* The one it was tossed at. */
} Grocery;

typedef struct {
    enum { READY, PLAYING, OVER } phase;
    int rest_ticks; /* While it counts down, the belt stands still and presses are ignored. */
    int score, best, bagged, lives;
    int belt;   /* Pixels that it has run since the last item was put on. */
    bool upset; /* The last item was spilt. */
    Grocery groceries[GROCERY_CHANNELS]; /* By engine_slot. */
    Random random;
} Shop;

extern const Rules SHOP_RULES;

void shop_set_up(Engine *engine, void *world);

#endif
