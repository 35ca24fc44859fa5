#include "platform/simple_game.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/input.h"
#include "engine/overlay.h"
#include "io/text.h"
#include "platform/paths.h"
#include "platform/platform.h"
#include "platform/video/text_measurer.h"

enum { EXIT_USAGE = 2, NO_TICK_LIMIT = -1, MAX_TICK_RATE = 1000, MAX_PICTURE_SIDE = 4096 };
enum { CARD_WIDTH = 370, CARD_HEIGHT = 96, CARD_MARGIN = 12 };

/* A game, and all that is needed to run it. */
typedef struct {
    const SimpleGame *game; /* Not a copy, so that hooks can change its `rules` and `track`. */
    int32_t tick_rate, width, height;
    int64_t ticks_left;
    const char *screenshot;
    bool overlay;
    Engine engine;
    EngineInput input;
    Cues cues;
    Names names[MEDIA_KINDS]; /* The game's, with "" in place of NULL. */
    Arena arena;
    Assets assets;
    Problems problems;
    Platform platform;
} Runner;

static bool read_flags(Runner *runner, int argc, char **argv)
{
    static const struct option FLAGS[] = {{"ticks", required_argument, NULL, 't'},
                                          {"screenshot", required_argument, NULL, 's'},
                                          {"overlay", no_argument, NULL, 'o'},
                                          {0}};

    runner->ticks_left = NO_TICK_LIMIT;
    for (int flag; (flag = getopt_long(argc, argv, "", FLAGS, NULL)) != -1;) {
        if (flag == 's') {
            runner->screenshot = optarg;
        } else if (flag == 'o') {
            runner->overlay = true;
        } else if (flag != 't' || !text_to_whole(optarg, &runner->ticks_left) ||
                   runner->ticks_left < 0) {
            return false;
        }
    }
    return optind == argc;
}

static int32_t read_number(Runner *runner, const char *field, int32_t value, int32_t usual,
                           int32_t most)
{
    if (value < 0 || value > most) {
        problems_add(&runner->problems, field, 0, "is %d; give 1 to %d, or leave it out for %d",
                     value, most, usual);
    }
    return value == 0 ? usual : value;
}

/* Fills in what the game left out. Returns false if a number is out of range. */
static bool read_game(Runner *runner, const SimpleGame *game)
{
    runner->game = game;
    runner->tick_rate = read_number(runner, "SimpleGame.tick_rate", game->tick_rate,
                                    1000 / LOOP_DEFAULT_WAIT_MS, MAX_TICK_RATE);
    runner->width =
        read_number(runner, "SimpleGame.width", game->width, PICTURE_WIDTH, MAX_PICTURE_SIDE);
    runner->height =
        read_number(runner, "SimpleGame.height", game->height, PICTURE_HEIGHT, MAX_PICTURE_SIDE);
    return runner->problems.errors == 0;
}

static void copy_names(Runner *runner)
{
    for (int kind = 0; kind < MEDIA_KINDS; kind++) {
        Names names = runner->game->names[kind];

        for (int i = 0; i < names.count; i++) {
            names_add(&runner->arena, &runner->names[kind], names.items[i] ? names.items[i] : "");
        }
    }
}

static const Rules *rules_of(const Runner *runner)
{
    static const Rules NO_RULES = {0};

    return runner->game->rules ? runner->game->rules : &NO_RULES;
}

static bool needs_files(const Names names[MEDIA_KINDS])
{
    for (int kind = 0; kind < MEDIA_KINDS; kind++) {
        for (int i = 1; i < names[kind].count; i++) {
            const char *name = names[kind].items[i];
            if (*name && (kind != ASSET_IMAGE || strcmp(name, "font") != 0)) {
                return true;
            }
        }
    }
    return false;
}

/* Returns false if the game needs files and has no folder of assets. */
static bool scan_assets(Runner *runner)
{
    const SimpleGame *game = runner->game;
    Arena *arena = &runner->arena;
    bool needed = needs_files(runner->names);
    Problems ignored = {0};
    Names roots = {0};
    const char *stock = paths_stock_assets(game->name ? game->name : "warpengine", arena,
                                           needed ? &runner->problems : &ignored);

    if (stock) {
        names_add(arena, &roots, stock);
    }
    if (stock && game->folder) {
        names_add(arena, &roots, path_join(arena, stock, game->folder));
    }
    assets_scan(&runner->assets, roots, &runner->problems);
    problems_clear(&ignored);
    return stock || !needed;
}

static void run_tick(Runner *runner)
{
    Tick tick = {&runner->engine, rules_of(runner),        runner->game->world,
                 &runner->cues,   .input = &runner->input, .picture_width = runner->width};

    runner->cues.count = 0;
    engine_tick(&tick);
    engine_input_end_tick(&runner->input);
    if (tick.quit) {
        runner->ticks_left = 0;
    } else if (runner->ticks_left > 0) {
        runner->ticks_left--;
    }
}

/* Dims the game, so that pale numbers show on any art, and puts the cards in a corner. */
static void draw_overlay(const Frame *frame)
{
    DrawList *list = frame->list;
    int width = int_min(CARD_WIDTH, list->width);
    int height = int_min(CARD_HEIGHT * frame->engine->magazine_count + CARD_MARGIN, list->height);

    draw_box(list, (Box){0, 0, list->width, list->height}, 0, 0x04070fa8);
    overlay_draw_channels(frame);
    overlay_draw_magazines(frame, (Box){list->width - width, 0, width, height});
}

static void begin_list(const Runner *runner, DrawList *list)
{
    draw_begin(list, runner->game->font);
    list->width = runner->width;
    list->height = runner->height;
}

static void fill_list(const Runner *runner, DrawList *list, Fixed blend)
{
    Frame frame = {&runner->engine, rules_of(runner), runner->game->world, list, blend};

    begin_list(runner, list);
    engine_draw(&frame);
    if (runner->overlay) {
        draw_overlay(&frame);
    }
}

static void take_events(void *context)
{
    Runner *runner = context;
    Platform *platform = &runner->platform;
    EventQueue fresh = {0};
    EventQueue *queue = &runner->engine.events;

    devices_poll(platform->devices, &fresh);
    for (Event event; events_next(&fresh, &event);) {
        engine_input_add(&runner->input, event);
        if (event.type == EVENT_QUIT || event_is_press(event, EVENT_KEY, KEY_ESCAPE)) {
            loop_stop(&platform->loop);
        } else if (event_is_press(event, EVENT_KEY, KEY_F1)) {
            runner->overlay = !runner->overlay;
        } else if (event_is_press(event, EVENT_KEY, KEY_F11)) {
            window_set_fullscreen(platform->window, !window_state(platform->window).fullscreen);
        } else if (event.type != EVENT_MOUSE_MOVE || queue->count < EVENT_CAPACITY / 2) {
            events_add(queue, event); /* Mouse moves may fill only half, so clicks still fit. */
        }
    }
    if (watcher_poll(platform->watcher)) {
        assets_rescan(&runner->assets, &runner->problems);
        platform_bind(platform, &runner->assets, runner->names);
    }
}

static void tick(void *context)
{
    Runner *runner = context;

    if (runner->ticks_left == 0) {
        loop_stop(&runner->platform.loop);
        return;
    }
    run_tick(runner);
    audio_play_cues(runner->platform.audio, runner->platform.media, &runner->cues);
}

static void draw(void *context, Fixed blend)
{
    Runner *runner = context;
    Platform *platform = &runner->platform;

    fill_list(runner, platform->list, blend);
    platform_show(platform);
    audio_set_music(platform->audio, platform->media, (MusicState){runner->game->track});
    problems_print(&runner->problems);
    problems_print(media_problems(platform->media));
}

static bool play(Runner *runner)
{
    const SimpleGame *game = runner->game;
    Platform *platform = &runner->platform;
    WindowOptions window = {game->title ? game->title : "", runner->width, runner->height,
                            .vsync = true};

    if (!platform_open(platform, &window, NULL, &runner->problems)) {
        return false;
    }
    platform_bind(platform, &runner->assets, runner->names);
    if (game->icon != 0) {
        window_set_icon(platform->window, platform->media, game->icon);
    }
    begin_list(runner, platform->list);
    platform_show(platform); /* The window needs the picture's size for the first mouse events. */
    loop_set_wait(&platform->loop, NS_PER_SECOND / runner->tick_rate);
    platform_run(platform, &(LoopHooks){runner, take_events, tick, draw});
    platform_close(platform);
    return true;
}

static bool take_screenshot(Runner *runner)
{
    Media *media = media_new();
    DrawList *list = memory_new(1, sizeof *list);

    while (runner->ticks_left > 0) {
        run_tick(runner);
    }
    media_bind(media, &runner->assets, runner->names);
    list->measurer = text_measurer(media);
    fill_list(runner, list, FIXED_ONE);
    media_check(&runner->assets, 1, &runner->problems); /* Every file in `folder`. */
    media_screenshot(media, list, runner->screenshot, &runner->problems);
    if (runner->problems.errors == 0) {
        problems_print(media_problems(media)); /* Any other file that was drawn. */
    }
    bool good = runner->problems.errors == 0 && media_problems(media)->errors == 0;
    free(list);
    media_free(media);
    return good;
}

static bool run_game(Runner *runner)
{
    engine_init(&runner->engine);
    if (runner->game->set_up) {
        runner->game->set_up(&runner->engine, runner->game->world);
    }
    copy_names(runner);
    if (!scan_assets(runner)) {
        return false;
    }
    return runner->screenshot ? take_screenshot(runner) : play(runner);
}

int simple_game_main(const SimpleGame *game, int argc, char **argv)
{
    Runner *runner = memory_new(1, sizeof *runner);
    int status = EXIT_USAGE;

    if (read_flags(runner, argc, argv)) {
        status = read_game(runner, game) && run_game(runner) ? EXIT_SUCCESS : EXIT_FAILURE;
    } else {
        fprintf(stderr, "usage: %s [--ticks N] [--screenshot FILE.png] [--overlay]\n", argv[0]);
    }
    problems_print(&runner->problems);
    problems_clear(&runner->problems);
    assets_free(&runner->assets);
    arena_free(&runner->arena);
    free(runner);
    return status;
}
