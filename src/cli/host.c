#include "cli/host.h"

#include <stdlib.h>

#include "app/preload.h"
#include "app/requests.h"
#include "content/media_hints.h"
#include "game/draw/picture.h"
#include "platform/input/quit_signals.h"
#include "platform/input/sticky_keys.h"
#include "platform/platform.h"
#include "run/facts.h"

enum { RUMBLE_MS = 180, FPS_PERIOD_MS = 500, STAGES_DOWNLOADED = 3 };

typedef struct {
    App *app;
    Platform platform;
    int64_t started_ns;
    /* What the platform was last told, so that only changes are passed on. */
    PlatformRequests applied;
    bool vsync, prepared, icon_set;
    int32_t prepared_step;
    ImageWalk *walk;
    int64_t fps_since_ms;
    int frames, fps;
    char *state; /* What a browser's page was last told. */
} Host;

static void bind_media(Host *host)
{
    const Content *content = live_content_shown(&host->app->content);
    Arena scratch = {0};

    media_set_hints(host->platform.media, content_media_hints(content, &scratch));
    platform_bind(&host->platform, live_content_shown_assets(&host->app->content),
                  content->media.names);
    arena_free(&scratch);
    image_walk_free(host->walk);
    host->walk = image_walk_new(content);
    host->applied.media_version = host->app->content.version;
    host->prepared = false;
}

/* Carries out what the app asks of the platform. Call it after each call into the app. */
static void apply_requests(Host *host)
{
    App *app = host->app;
    Platform *platform = &host->platform;
    PlatformRequests requests = app_requests(app);
    const Settings *settings = &app->profile.settings;

    if (requests.media_version != host->applied.media_version) {
        bind_media(host);
    }
    if (requests.fullscreen != host->applied.fullscreen) {
        window_set_fullscreen(platform->window, requests.fullscreen);
    }
    if (settings->vsync != host->vsync) {
        window_set_vsync(platform->window, host->vsync = settings->vsync);
    }
    if (requests.typing != host->applied.typing) {
        devices_set_typing(platform->devices, requests.typing);
    }
    if (requests.pointer != host->applied.pointer) {
        devices_show_cursor(platform->devices, requests.pointer);
    }
    if (requests.flying != host->applied.flying) {
        sticky_keys_suspend(requests.flying);
    }
    if (requests.confine_pointer != host->applied.confine_pointer) {
        window_confine_pointer(platform->window, requests.confine_pointer);
    }
    if (requests.keep_awake != host->applied.keep_awake) {
        window_keep_awake(platform->window, requests.keep_awake);
    }
    window_set_rotation(platform->window, (Rotation)requests.rotation);
    for (int pad = 0; app->session.rumble > 0 && settings->rumble && pad < PAD_MAX; pad++) {
        devices_rumble(platform->devices, pad, int_min(app->session.rumble, FIXED_ONE), RUMBLE_MS);
    }
    app->session.rumble = 0;
    host->prepared = host->prepared && requests.stage == host->applied.stage;
    host->applied = requests;

    platform->interpolate = settings->interpolate;
    loop_set_wait(&platform->loop, requests.wait_ns);
    audio_set_volumes(platform->audio,
                      (Volumes){fixed_ratio(settings->music_volume, 100),
                                fixed_ratio(settings->effects_volume, 100), requests.mute});
    audio_play_cues(platform->audio, platform->media, &app->ui.cues);
    if (!app_is_running(app)) {
        loop_stop(&platform->loop);
    }
}

static void note_pads(Host *host)
{
    const Devices *devices = host->platform.devices;
    int families[PAD_MAX];

    for (int pad = 0; pad < PAD_MAX; pad++) {
        families[pad] =
            devices_has_pad(devices, pad) ? (int)devices_pad_family(devices, pad) : PAD_ABSENT;
    }
    controls_set_pads(&host->app->ui.controls, families);
}

static void take_events(void *context)
{
    Host *host = context;
    App *app = host->app;
    EventQueue queue = {0};
    DeviceNotices notices = devices_poll(host->platform.devices, &queue);

    if (quit_signals_received()) {
        events_add(&queue, (Event){EVENT_QUIT});
    }
    note_pads(host);
    for (Event event; events_next(&queue, &event);) {
        app_event(app, event);
    }
    if (notices.unmapped_pad) {
        problems_warn(&app->ui.problems, notices.unmapped_pad,
                      "this joystick is ignored, as its layout is unknown; add it to "
                      "gamecontrollerdb.txt in the user's folder");
    }
    if (notices.dropped_path && app_is_running(app)) {
        app_drop(app, notices.dropped_path);
    }
    if (watcher_poll(host->platform.watcher) && app_is_running(app)) {
        app_files_changed(app);
    }
    app_update(app, (PLATFORM_CLOCK.now_ns() - host->started_ns) / NS_PER_MS);
    apply_requests(host);
}

static void tick(void *context)
{
    Host *host = context;

    app_tick(host->app);
    apply_requests(host);
}

/* Runs after a frame is shown, so that the first frame waits only for its own images. */
static void prepare_media(Host *host)
{
    const Content *content = live_content_shown(&host->app->content);
    Preload preload = preload_for(host->walk, content, host->applied.game, host->platform.list);

    if (!host->icon_set) {
        window_set_icon(host->platform.window, host->platform.media, content->defs.theme.icon);
    }
    media_prepare(host->platform.media, preload.images.items, preload.images.count);
    media_prepare_music(host->platform.media, preload.tracks);
    for (int i = 0; i < STAGES_DOWNLOADED && !host->prepared; i++) {
        preload = preload_stage(host->walk, content, host->applied.game, i);
        media_download(host->platform.media, preload.images.items, preload.images.count,
                       preload.tracks);
    }
    host->prepared_step = host->applied.step;
    host->prepared = host->icon_set = true;
}

static void save_screenshot(Host *host)
{
    App *app = host->app;
    Arena scratch = {0};
    const char *folder =
        path_join(&scratch, app->launch.source.user ? app->launch.source.user : ".", "screenshots");
    const char *path = NULL;

    for (int number = 1; !path || file_info(path).type != FILE_MISSING; number++) {
        path = path_join(&scratch, folder, arena_format(&scratch, "warpmag-%03d.png", number));
    }
    if (folder_make(folder, &app->ui.problems) &&
        media_screenshot(host->platform.media, host->platform.list, path, &app->ui.problems)) {
        ui_notice(&app->ui, TR_WITH(ui_strings(&app->ui), "notice.saved", {"path", path}));
    }
    app->wants_screenshot = false;
    arena_free(&scratch);
}

static void draw_frame_rate(Host *host)
{
    const App *app = host->app;
    int64_t elapsed_ms = app->ui.now_ms - host->fps_since_ms;

    host->frames++;
    if (elapsed_ms >= FPS_PERIOD_MS) {
        host->fps = (int)((host->frames * INT64_C(1000) + elapsed_ms / 2) / elapsed_ms);
        host->frames = 0;
        host->fps_since_ms = app->ui.now_ms;
    }
    if (app->profile.settings.show_fps) {
        DrawList *list = host->platform.list;

        draw_text(list,
                  vec_at(list->width - 12, field_box(picture_box(list)).y + FIELD_HEIGHT - 12),
                  (TextStyle){15, ui_theme(&app->ui)->text, ALIGN_RIGHT}, "%s",
                  TR_WITH(ui_strings(&app->ui), "format.fps", {"number", .number = host->fps}));
    }
}

/* `view` is the window's size, as the player sees it. */
static void draw_app(Host *host, ImageSize view, Fixed blend)
{
    picture_fit_window(host->platform.list, view.width, view.height);
    app_draw(host->app, host->platform.list, blend);
    media_fit_images(host->platform.media, host->platform.list, view);
}

static void draw(void *context, Fixed blend)
{
    Host *host = context;
    App *app = host->app;
    Platform *platform = &host->platform;

    if (!app_is_running(app)) {
        return;
    }
    draw_app(host, window_state(platform->window).view, blend);
    apply_requests(host);
    if (app->wants_screenshot) {
        save_screenshot(host);
    }
    app_draw_messages(app, media_problems(platform->media), platform->list);
    draw_frame_rate(host);
    if (!host->prepared) {
        media_load_drawn(platform->media, platform->list);
    }
    platform_show(platform);

    if (!host->prepared || host->prepared_step != host->applied.step) {
        prepare_media(host);
    }
    problems_print(media_problems(platform->media));
    audio_set_music(
        platform->audio, platform->media,
        (MusicState){host->applied.music, host->applied.music_layers, host->applied.music_paused});
}

/* The app whose run is not saved yet, or NULL. */
static App *unfinished_app;

/* Also runs at exit, as Xlib calls exit() when the X server goes away. */
static void finish_app(void)
{
    App *app = unfinished_app;

    unfinished_app = NULL;
    if (app) {
        app_finish(app);
    }
}

static void page_finish(void *context)
{
    (void)context;
    finish_app();
}

static const Run *run_shown(const App *app)
{
    return app->viewer.replay ? app->viewer.replay->run : app->session.run;
}

static const char *page_state(void *context)
{
    Host *host = context;

    if (!run_shown(host->app)) {
        return app_report(host->app);
    }
    facts_keep_state(run_shown(host->app), &host->state);
    return host->state;
}

static bool page_is_playing(void *context)
{
    return run_shown(((const Host *)context)->app) != NULL;
}

static const char *page_language(void *context)
{
    return live_content_shown(&((const Host *)context)->app->content)->language;
}

void host_run(App *app, const Options *options, Problems *problems)
{
    const char *user = app->launch.source.user;
    Settings *settings = &app->profile.settings;
    Arena scratch = {0};
    Host host = {app, .vsync = settings->vsync,
                 .applied = {.fullscreen = settings->fullscreen || options->fullscreen,
                             .pointer = true,
                             .keep_awake = true}};
    WindowOptions window = {
        .title = tr(ui_strings(&app->ui), "title.name"),
        .width = options->width > 0 ? options->width : settings->window_width,
        .height = options->width > 0 ? options->height : settings->window_height,
        .fullscreen = host.applied.fullscreen,
        .vsync = settings->vsync,
        .renderer = options->renderer,
        .maximised = options->width == 0 && settings->maximised,
        .fit_screen = options->width == 0,
        .rotation = (Rotation)app->ui.rotation,
    };

    platform_init(&host.platform);
    host.platform.page = (PageHooks){page_finish, page_state, page_is_playing, page_language};
    bind_media(&host);
    draw_app(&host, rotated_size(window.rotation, (ImageSize){window.width, window.height}),
             FIXED_ONE);
    if (!platform_connect(&host.platform, &window,
                          user ? path_join(&scratch, user, "gamecontrollerdb.txt") : NULL,
                          &app->ui.problems)) {
        problems_add(problems, "warpmag", 0,
                     "playing needs a display; `warpmag sim` runs the game without one");
    } else {
        host.started_ns = PLATFORM_CLOCK.now_ns();
        unfinished_app = app;
        atexit(finish_app);
        platform_run(&host.platform, &(LoopHooks){&host, take_events, tick, draw});
        if (options->width == 0) {
            WindowState state = window_state(host.platform.window);

            settings->window_width = state.width;
            settings->window_height = state.height;
            settings->maximised = state.maximised;
        }
        finish_app();
        platform_close(&host.platform);
    }
    image_walk_free(host.walk);
    arena_free(&scratch);
}
