#include "platform/simple_game.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/overlay.h"
#include "io/text.h"
#include "platform/paths.h"
#include "platform/platform.h"

enum { EXIT_USAGE = 2, NO_TICK_LIMIT = -1, CARD_WIDTH = 370, CARD_HEIGHT = 96, CARD_MARGIN = 12 };

typedef struct {
    const SimpleGame *game;
    Engine *engine;
    int64_t ticks_left;
    const char *screenshot;
    bool overlay;
    Assets assets;
    Problems problems;
    Cues cues;
    Platform platform;
} Player;

static bool read_flags(Player *player, int argc, char **argv)
{
    static const struct option FLAGS[] = {{"ticks", required_argument, NULL, 't'},
                                          {"screenshot", required_argument, NULL, 's'},
                                          {"overlay", no_argument, NULL, 'o'},
                                          {0}};

    for (int flag; (flag = getopt_long(argc, argv, "", FLAGS, NULL)) != -1;) {
        if (flag == 's') {
            player->screenshot = optarg;
        } else if (flag == 'o') {
            player->overlay = true;
        } else if (flag != 't' || !text_to_whole(optarg, &player->ticks_left) ||
                   player->ticks_left < 0) {
            return false;
        }
    }
    return optind == argc;
}

static void advance(Player *player)
{
    const SimpleGame *game = player->game;

    player->cues.count = 0;
    engine_tick(&(Tick){player->engine, game->rules, game->world, &player->cues});
    player->ticks_left -= player->ticks_left > 0;
}

/* The cards keep to a corner, and the game is dimmed so that pale numbers show on any art. */
static void draw_overlay(const Frame *frame)
{
    int height = int_min(CARD_HEIGHT * frame->engine->magazine_count + CARD_MARGIN, PICTURE_HEIGHT);

    draw_box(frame->list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, 0, 0x04070fa8);
    overlay_draw_channels(frame);
    overlay_draw_magazines(frame, (Box){PICTURE_WIDTH - CARD_WIDTH, 0, CARD_WIDTH, height});
}

static void describe(const Player *player, DrawList *list, Fixed blend)
{
    const SimpleGame *game = player->game;
    Frame frame = {player->engine, game->rules, game->world, list, blend};

    draw_begin(list, game->font);
    engine_draw(&frame);
    if (player->overlay) {
        draw_overlay(&frame);
    }
}

static void take_events(void *context)
{
    Player *player = context;
    Platform *platform = &player->platform;
    EventQueue fresh = {0};
    EventQueue *queue = &player->engine->events;

    devices_poll(platform->devices, &fresh);
    for (Event event; events_next(&fresh, &event);) {
        if (event.type == EVENT_QUIT || event_is_press(event, EVENT_KEY, KEY_ESCAPE)) {
            loop_stop(&platform->loop);
        } else if (event_is_press(event, EVENT_KEY, KEY_F1)) {
            player->overlay = !player->overlay;
        } else if (event_is_press(event, EVENT_KEY, KEY_F11)) {
            window_set_fullscreen(platform->window, !window_state(platform->window).fullscreen);
        } else if (event.type != EVENT_MOUSE_MOVE || queue->count < EVENT_CAPACITY / 2) {
            events_add(queue, event); /* A fast mouse must leave room for its clicks. */
        }
    }
    if (watcher_poll(platform->watcher)) {
        assets_rescan(&player->assets, &player->problems);
        platform_bind(platform, &player->assets, player->game->names);
    }
}

static void tick(void *context)
{
    Player *player = context;

    if (player->ticks_left == 0) {
        loop_stop(&player->platform.loop);
        return;
    }
    advance(player);
    audio_play_cues(player->platform.audio, player->platform.media, &player->cues);
}

static void draw(void *context, Fixed blend)
{
    Player *player = context;
    Platform *platform = &player->platform;

    describe(player, platform->list, blend);
    platform_show(platform);
    audio_set_music(platform->audio, platform->media, (MusicState){player->game->track});
    problems_print(&player->problems);
    problems_print(media_problems(platform->media));
}

static bool play(Player *player)
{
    const SimpleGame *game = player->game;
    Platform *platform = &player->platform;

    if (!platform_open(platform, &(WindowOptions){game->title, .vsync = true}, NULL,
                       &player->problems)) {
        return false;
    }
    platform_bind(platform, &player->assets, game->names);
    if (game->icon != 0) {
        window_set_icon(platform->window, platform->media, game->icon);
    }
    platform_run(platform, &(LoopHooks){player, take_events, tick, draw});
    platform_close(platform);
    return true;
}

static bool take_screenshot(Player *player)
{
    Media *media = media_new();
    DrawList *list = memory_new(1, sizeof *list);

    while (player->ticks_left > 0) {
        advance(player);
    }
    describe(player, list, FIXED_ONE);
    media_bind(media, &player->assets, player->game->names);
    media_check(&player->assets, 1, &player->problems);
    media_screenshot(media, list, player->screenshot, &player->problems);
    free(list);
    media_free(media);
    return player->problems.errors == 0;
}

int simple_game_main(const SimpleGame *game, int argc, char **argv)
{
    Player player = {game, .ticks_left = NO_TICK_LIMIT};
    Arena arena = {0};
    bool good = false;

    if (!read_flags(&player, argc, argv)) {
        fprintf(stderr, "usage: %s [--ticks N] [--screenshot FILE.png] [--overlay]\n", argv[0]);
        return EXIT_USAGE;
    }
    player.engine = memory_new(1, sizeof *player.engine);
    engine_init(player.engine);
    if (game->set_up) {
        game->set_up(player.engine, game->world);
    }
    const char *stock = paths_stock_assets("warpmag", &arena, &player.problems);
    if (stock) {
        const char *roots[] = {stock, game->folder ? path_join(&arena, stock, game->folder) : NULL};
        assets_scan(&player.assets, (Names){roots, game->folder ? 2 : 1}, &player.problems);
        good = player.screenshot ? take_screenshot(&player) : play(&player);
    }
    problems_print(&player.problems);
    problems_clear(&player.problems);
    assets_free(&player.assets);
    arena_free(&arena);
    free(player.engine);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
