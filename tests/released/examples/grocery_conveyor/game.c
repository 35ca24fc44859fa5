/* The rules of Grocery conveyor, then its looks, then the table that hands both to the engine. */
#include "examples/grocery_conveyor/game.h"

enum { BELT_END = 1130, ITEM_GAP = 180, GRAVITY = FIXED(5) };

static const char *const BAG_NAMES[BAG_COUNT] = {
    [PRODUCE] = "produce", [DAIRY] = "dairy", [BAKERY] = "bakery"};
static const Vec PLACES[BAG_COUNT] = {
    {FIXED(330), FIXED(565)}, {FIXED(610), FIXED(565)}, {FIXED(890), FIXED(565)}};
static const int PLACE_KEYS[BAG_COUNT] = {KEY_LEFT, KEY_DOWN, KEY_RIGHT};

static int level_of(const Shop *shop)
{
    return 1 + shop->bagged / ITEMS_A_LEVEL;
}

/* Places count from the left. From level 3 on, each level moves the bags one along. */
static int place_of(const Shop *shop, int bag)
{
    return (bag + int_max(level_of(shop) - 2, 0)) % BAG_COUNT;
}

static int belt_speed(const Shop *shop)
{
    return shop->phase == PLAYING && shop->rest_ticks == 0 ? 5 + 3 * level_of(shop) / 2 : 0;
}

static void set_the_stage(Engine *engine)
{
    engine_retire_all(engine);
    engine_sweep(engine); /* The new bags need the old ones' channels. */
    events_clear(&engine->events);
    for (int bag = 0; bag < BAG_COUNT; bag++) {
        engine_spawn_named(engine, BAGS, BAG, PLACES[bag], BAG_NAMES[bag]);
    }
}

void shop_set_up(Engine *engine, void *world)
{
    *(Shop *)world = (Shop){.lives = LIVES};
    engine_add_magazine(engine, 4, 3 + GROCERY_CHANNELS, MAGAZINE_SINGLE); /* GROCERIES */
    engine_add_magazine(engine, 1, 3, MAGAZINE_SINGLE);                    /* BAGS */
    set_the_stage(engine);
}

static void open_shop(Tick *tick)
{
    Shop *shop = tick->world;

    *shop = (Shop){PLAYING, .best = shop->best, .lives = LIVES, .belt = ITEM_GAP};
    shop->random.state = (uint64_t)tick->engine->tick; /* The player's timing is the seed. */
    set_the_stage(tick->engine);
    tick_cue(tick, SOUND_START, NULL);
}

/* Sprites come oldest first, so the first one on the belt is the nearest to its end. */
static Sprite *front_item(const Engine *engine)
{
    FOR_EACH_SPRITE (item, engine, GROCERIES) {
        if (item->kind == RIDING && item->pos.x > 0) {
            return item;
        }
    }
    return NULL;
}

static void toss_into(Tick *tick, int bag)
{
    Shop *shop = tick->world;
    Sprite *item = front_item(tick->engine);

    if (item) {
        item->kind = TOSSED;
        item->vel.y = FIXED(-20);
        shop->groceries[engine_slot(tick->engine, item)].bag = bag;
        tick_cue(tick, SOUND_TOSS, item);
    }
}

static void take_events(Tick *tick)
{
    Shop *shop = tick->world;

    for (Event event; events_next(&tick->engine->events, &event);) {
        bool click = event_is_press(event, EVENT_MOUSE_BUTTON, MOUSE_LEFT);

        for (int bag = 0; bag < BAG_COUNT && belt_speed(shop) > 0; bag++) {
            if (event_is_press(event, EVENT_KEY, PLACE_KEYS[place_of(shop, bag)]) ||
                (click && vec_within(event.at, PLACES[place_of(shop, bag)], FIXED(135)))) {
                toss_into(tick, bag);
            }
        }
        if (shop->phase != PLAYING && shop->rest_ticks == 0 &&
            (click || event_is_press(event, EVENT_KEY, KEY_SPACE))) {
            open_shop(tick);
        }
    }
}

/* Each level stocks three more products. If the magazine is empty, the belt has a gap. */
static void run_belt(Tick *tick)
{
    Shop *shop = tick->world;

    shop->rest_ticks = int_max(shop->rest_ticks - 1, 0);
    shop->belt += belt_speed(shop);
    if (shop->belt >= ITEM_GAP) {
        Sprite *item = engine_spawn(tick->engine, GROCERIES, RIDING, vec_at(-60, 338));
        int stock = int_min(BAG_COUNT * level_of(shop), PRODUCTS);
        int product = random_between(&shop->random, 0, stock - 1);

        shop->belt -= ITEM_GAP;
        if (item) {
            shop->groceries[engine_slot(tick->engine, item)].product = product;
        }
    }
}

static void spill(Tick *tick, Sprite *item)
{
    Shop *shop = tick->world;

    item->kind = SPILT;
    tick_cue(tick, SOUND_SPILL, item);
    shop->upset = true;
    if (shop->phase == PLAYING && --shop->lives == 0) {
        shop->phase = OVER;
        shop->rest_ticks = REST_TICKS;
        shop->best = int_max(shop->best, shop->score);
        tick_cue(tick, SOUND_END, NULL);
    }
}

static void ride(Tick *tick, Sprite *self)
{
    self->vel.x = FIXED(belt_speed(tick->world));
    if (self->pos.x > FIXED(BELT_END)) {
        spill(tick, self);
    }
}

/* Retiring a sprite is what refills its magazine. */
static void tumble(Tick *tick, Sprite *self)
{
    (void)tick;
    self->vel.y += GRAVITY;
    self->heading += ANGLE_TURN / 24;
    if (self->pos.y > FIXED(PICTURE_HEIGHT + 60)) {
        engine_retire(self);
    }
}

static void drop_into_bag(Tick *tick, Sprite *self)
{
    Shop *shop = tick->world;
    const Grocery *grocery = &shop->groceries[engine_slot(tick->engine, self)];
    Sprite *bag = engine_find(tick->engine, BAG_NAMES[grocery->bag]);

    self->vel.x = (bag->pos.x - self->pos.x) / 3;
    tumble(tick, self);
    if (self->pos.y < FIXED(520) || shop->phase != PLAYING) {
        return;
    }
    if (grocery->product % BAG_COUNT != grocery->bag) {
        self->vel = vec_at(14, -48); /* The bag spits it out. */
        spill(tick, self);
        return;
    }
    engine_retire(self);
    bag->heading = ANGLE_TURN / 40;
    tick_cue(tick, SOUND_BAGGED, bag);
    shop->upset = false;
    shop->score += 10 * level_of(shop);
    if (++shop->bagged % ITEMS_A_LEVEL == 0) {
        shop->rest_ticks = REST_TICKS;
        tick_cue(tick, SOUND_LEVEL, NULL);
    }
}

/* A bag slides to its place, and rocks until it is upright. */
static void settle(Tick *tick, Sprite *self)
{
    int place = place_of(tick->world, engine_slot(tick->engine, self));

    self->vel.x = (PLACES[place].x - self->pos.x) / 4;
    self->heading = -self->heading * 2 / 3;
}

static void draw_grocery(const Frame *frame, const Sprite *self)
{
    const Shop *shop = frame->world;
    int product = shop->groceries[engine_slot(frame->engine, self)].product;

    if (self == front_item(frame->engine) && belt_speed(shop) > 0) {
        frame_draw_sprite(frame, self, (Quad){ART_HALO, .size = vec_at(170, 220)});
    }
    frame_draw_sprite(
        frame, self,
        (Quad){ART_FOOD, (int16_t)product, PRODUCTS, .size = vec_at(120, 120), self->heading});
}

static void draw_bag(const Frame *frame, const Sprite *self)
{
    int bag = engine_slot(frame->engine, self);

    frame_draw_sprite(
        frame, self,
        (Quad){ART_BAG, (int16_t)bag, BAG_COUNT, .size = vec_at(220, 210), self->heading});
}

static void draw_shop(const Frame *frame)
{
    const Shop *shop = frame->world;
    DrawList *list = frame->list;
    TextStyle chalk = {46, COLOUR_WHITE, ALIGN_CENTRE, 150};
    int run = shop->belt + fixed_mul(belt_speed(shop), frame->blend);

    draw_box(list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, ART_SHOP, COLOUR_WHITE);
    draw_quad(list, (Quad){ART_BEAR, shop->upset, 2, vec_at(190, 230), vec_at(260, 260),
                           .tint = COLOUR_WHITE});
    for (int x = run % (ITEM_GAP / 3); x < BELT_END - 20; x += ITEM_GAP / 3) {
        draw_box(list, (Box){x, 364, 4, 44}, 0, 0xffffff28);
    }
    draw_text(list, vec_at(470, 98), chalk, "%d", shop->score);
    draw_text(list, vec_at(610, 98), chalk, "%d", level_of(shop));
    for (int i = 0; i < LIVES; i++) {
        draw_box(list, (Box){686 + 46 * i, 76, 44, 44}, ART_HEART,
                 i < shop->lives ? COLOUR_WHITE : 0x00000060);
    }
}

static void draw_prompt(const Frame *frame)
{
    const Shop *shop = frame->world;
    DrawList *list = frame->list;
    Vec top = vec_at(610, 192);
    Vec bottom = vec_at(610, 243);
    TextStyle large = {50, 0x1f8a70ff, ALIGN_CENTRE, 500};
    TextStyle small = {24, 0x3d2b3aff, ALIGN_CENTRE, 500};

    if (belt_speed(shop) > 0) {
        return;
    }
    draw_box(list, (Box){330, 144, 560, 144}, ART_CARD, COLOUR_WHITE);
    if (shop->phase == READY) {
        draw_text(list, top, large, "Bag the groceries!");
        draw_text(list, bottom, small, "Use arrow keys or clicks. Space starts.");
    } else if (shop->phase == PLAYING) {
        draw_text(list, top, large, "Level %d", level_of(shop));
        draw_text(list, bottom, small, level_of(shop) >= 3 ? "Mind the bags!" : "New stock!");
    } else {
        draw_text(list, top, large, "Closed: %d points", shop->score);
        draw_text(list, bottom, small, "Best: %d. Space or click to reopen.", shop->best);
    }
}

static const SpriteClass *const CLASSES[] = {
    [RIDING] = &(const SpriteClass){.think = ride, .draw = draw_grocery},
    [TOSSED] = &(const SpriteClass){.think = drop_into_bag, .draw = draw_grocery},
    [SPILT] = &(const SpriteClass){.think = tumble, .draw = draw_grocery},
    [BAG] = &(const SpriteClass){.think = settle, .draw = draw_bag},
};

const Rules SHOP_RULES = {
    .before_sprites = take_events,
    .think = run_belt,
    .draw_background = draw_shop,
    .draw_foreground = draw_prompt,
    .classes = CLASSES,
    .magazine_names = (const char *const[]){"groceries", "bags"},
};
