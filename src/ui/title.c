/* The title screen, and the attract demo that it plays when left alone. */
#include "ui/scenes.h"
#include "ui/session.h"

enum { ATTRACT_AFTER_MS = 8000, DEMO_SECONDS = 40, STREAKS = 90, STREAK_MS = 5200 };

void title_open(App *app)
{
    app_switch(app, &TITLE_SCENE);
    session_end(app);
    app_use_mode(app, FIRST_MODE);
}

static void play(App *app, int unused)
{
    (void)unused;
    play_open(app, session_request(app, FIRST_MODE));
}

static void quit(App *app, int unused)
{
    (void)unused;
    app->depth = 0;
}

static void title_build(App *app, Menu *menu)
{
    (void)app;
    menu_begin(menu, 0, "");
    menu_action(menu, "Play", play, 0);
    menu_link(menu, "Modes", &MODES_SCENE);
    menu_action(menu, "Scores", scores_open, 0);
    menu_action(menu, "Replays", replays_open, 0);
    menu_action(menu, "Mods", mods_open, 0);
    menu_link(menu, "Options", &OPTIONS_SCENE);
    menu_link(menu, "How to play", &HELP_SCENE);
    menu_link(menu, "Credits", &CREDITS_SCENE);
    menu_action(menu, "Quit", quit, 0);
}

/* Back goes to Quit first, and then quits. */
static void title_back(App *app)
{
    Cursor *cursor = &app->stack[0].cursor;

    if (cursor->row == app->menu.count - 1) {
        quit(app, 0);
    }
    cursor->row = app->menu.count - 1;
}

/* These streaks are scenery with no state: each one's place follows from the time. */
static void draw_streaks(const App *app, DrawList *list)
{
    const StarsDef *stars = &app_content(app)->defs.stars;
    Random random = {0};

    for (int i = 0; i < STREAKS; i++) {
        Angle heading = random_spread(&random, ANGLE_UP);
        int32_t period = random_between(&random, STREAK_MS / 2, STREAK_MS);
        Fixed along =
            fixed_ratio((app->now_ms + random_next(&random) % STREAK_MS) % period, period);
        Fixed distance = FIXED(60) + 760 * fixed_mul(along, fixed_mul(along, along));
        Quad quad = look_quad(
            &stars->look,
            vec_add(vec_at(PICTURE_WIDTH / 2, 170), vec_from_angle(heading, distance)), heading, 0);

        quad.size.y += distance / 800 * app->settings.streaks;
        quad.tint = colour_fade(stars->colours.items[i % stars->colours.count], along);
        quad.fluid = true;
        draw_quad(list, quad);
    }
}

void title_draw_sky(const App *app, DrawList *list, bool moving)
{
    draw_box(list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, app_theme(app)->title_sky,
             COLOUR_WHITE);
    if (moving) {
        draw_streaks(app, list);
    }
}

static void title_draw(App *app, DrawList *list, Fixed blend)
{
    const ThemeDef *theme = app_theme(app);

    (void)blend;
    title_draw_sky(app, list, app_top(app) == &TITLE_SCENE);
    if (app_top(app) == &TITLE_SCENE) {
        draw_box(list, (Box){320, 12, 640, 240}, theme->logo, COLOUR_WHITE);
        draw_text(list, vec_at(20, 698), (TextStyle){14, theme->dim}, "%s", WARPMAG_VERSION);
    }
}

static bool demo_event(App *app, Event event, bool press)
{
    if (press && controls_intent(&app->controls, event) == INTENT_CONFIRM) {
        play(app, 0);
    } else if (press || event.type == EVENT_MOUSE_MOVE) {
        title_open(app);
    }
    return true;
}

static void demo_tick(App *app)
{
    const Run *run = app->session.run;

    session_tick(app);
    if (run_tick(run) >= run_ticks_in(run, DEMO_SECONDS) ||
        run->game->play.result != RESULT_PLAYING) {
        title_open(app);
    }
}

static void demo_draw(App *app, DrawList *list, Fixed blend)
{
    const ThemeDef *theme = app_theme(app);
    View view = player_view(app, app->session.run->game);

    view.tag = "DEMO";
    view.banners = false;
    draw_game(&view, list, blend);
    draw_box(list, (Box){FIELD_LEFT, 676, FIELD_WIDTH, 44}, 0,
             colour_fade(theme->shade, FIXED_ONE * 2 / 3));
    draw_text(list, vec_at(PICTURE_WIDTH / 2, 698), (TextStyle){24, theme->text, ALIGN_CENTRE},
              "Press %s to play", app->controls.last_device == DEVICE_PAD ? "A" : "Enter");
}

static const Scene DEMO_SCENE = {.event = demo_event, .tick = demo_tick, .draw = demo_draw};

static void title_tick(App *app)
{
    Request request = request_default();
    Problems ignored = {0};

    if (app->now_ms - app->quiet_since_ms < ATTRACT_AFTER_MS) {
        return;
    }
    app->quiet_since_ms = app->now_ms;
    request.seed = random_next(&app->random);
    if (session_begin(app, request, PILOT_ACE, &ignored)) {
        app->session.demo = true;
        app_switch(app, &DEMO_SCENE);
    }
    problems_clear(&ignored);
}

const Scene TITLE_SCENE = {title_build, .back = title_back, .tick = title_tick, .draw = title_draw};
