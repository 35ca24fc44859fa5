/* sprites: 10,000 sprites of 16x16 bounce round a 1280x720 window until it is closed. Every
 * frame is a tick of the engine, as every frame of love/main.lua and pygame_sprites.py is a move.
 */
#include <stdlib.h>

#include "base/random.h"
#include "engine/engine.h"
#include "platform/paths.h"
#include "platform/platform.h"

enum { SPRITES = 10000, SIDE = 16, TOP_SPEED = 2, TICK_RATE = 60, ORB_IMAGE = 1 };

typedef struct {
    Platform platform;
    Engine engine;
} Show;

static void orb_think(Tick *tick, Sprite *self)
{
    (void)tick;
    if (self->pos.x < 0 || self->pos.x > FIXED(PICTURE_WIDTH)) {
        self->vel.x = -self->vel.x;
    }
    if (self->pos.y < 0 || self->pos.y > FIXED(PICTURE_HEIGHT)) {
        self->vel.y = -self->vel.y;
    }
}

static void orb_draw(const Frame *frame, const Sprite *self)
{
    frame_draw_sprite(frame, self, (Quad){ORB_IMAGE, .size = vec_at(SIDE, SIDE)});
}

static const SpriteClass ORB_CLASS = {.think = orb_think, .draw = orb_draw};
static const Rules RULES = {.classes = (const SpriteClass *const[]){&ORB_CLASS}};

static void scatter_orbs(Engine *engine)
{
    Random random = {1};

    engine_init(engine);
    engine_add_magazine(engine, 1, SPRITES, MAGAZINE_SINGLE);
    for (int i = 0; i < SPRITES; i++) {
        Sprite *orb = engine_spawn(engine, 0, 0, (Vec){0, 0});
        orb->pos.x = random_between(&random, 0, FIXED(PICTURE_WIDTH));
        orb->pos.y = random_between(&random, 0, FIXED(PICTURE_HEIGHT));
        orb->vel.x = random_spread(&random, FIXED(TOP_SPEED));
        orb->vel.y = random_spread(&random, FIXED(TOP_SPEED));
    }
}

static void take_events(void *context)
{
    Show *show = context;
    EventQueue queue = {0};

    devices_poll(show->platform.devices, &queue);
    for (Event event; events_next(&queue, &event);) {
        if (event.type == EVENT_QUIT) {
            loop_stop(&show->platform.loop);
        }
    }
}

static void tick(void *context)
{
    engine_tick(&(Tick){&((Show *)context)->engine, &RULES});
}

static void draw(void *context, Fixed blend)
{
    Show *show = context;

    draw_begin(show->platform.list, 0);
    engine_draw(&(Frame){&show->engine, &RULES, NULL, show->platform.list, blend});
    platform_show(&show->platform);
}

int main(void)
{
    const char *images[] = {"", "bullet_orb"};
    Show *show = memory_new(1, sizeof *show);
    Arena arena = {0};
    Problems problems = {0};
    const char *stock = paths_stock_assets("warpmag", &arena, &problems);

    if (stock && platform_open(&show->platform, &(WindowOptions){"Sprites"}, NULL, &problems)) {
        Assets assets;
        assets_scan(&assets, (Names){&stock, 1}, &problems);
        platform_bind(&show->platform, &assets, (Names[MEDIA_KINDS]){{images, COUNT_OF(images)}});
        scatter_orbs(&show->engine);
        show->platform.interpolate = false;
        loop_set_wait(&show->platform.loop, NS_PER_SECOND / TICK_RATE);
        platform_run(&show->platform, &(LoopHooks){show, take_events, tick, draw});
        platform_close(&show->platform);
        assets_free(&assets);
    }
    problems_print(&problems);
    arena_free(&arena);
    free(show);
    return problems.errors > 0;
}
