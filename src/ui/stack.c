/* The scene stack: opening and closing scenes, and ticking and drawing the top one. */
#include <assert.h>

#include "ui/notices.h"
#include "ui/scenes.h"
#include "ui/wishes.h"

const Scene *app_top(const App *app)
{
    static const Scene NO_SCENE = {0};

    return app->depth > 0 ? app->stack[app->depth - 1].scene : &NO_SCENE;
}

static void scene_changed(App *app)
{
    controls_forget_taps(&app->controls);
    app->repeat_at_ms = 0;
    app->quiet_since_ms = app->now_ms;
}

void app_push(App *app, const Scene *scene)
{
    app->depth = int_min(app->depth + 1, SCENE_DEPTH);
    app->stack[app->depth - 1].scene = scene;
    app->stack[app->depth - 1].cursor = (Cursor){0};
    scene_changed(app);
}

void app_pop(App *app)
{
    app->depth--;
    scene_changed(app);
}

void app_switch(App *app, const Scene *scene)
{
    if (app->viewer.replay) {
        watch_close(app);
    }
    app->depth = 0;
    app_push(app, scene);
}

void close_scene(App *app, int unused)
{
    (void)unused;
    app_pop(app);
}

void menu_back(Menu *menu)
{
    menu_action(menu, "Back", close_scene, 0);
}

static void follow_link(App *app, int row)
{
    app_push(app, app->menu.rows[row].link);
}

Row *menu_link(Menu *menu, const char *label, const Scene *scene)
{
    Row *row = menu_action(menu, label, follow_link, menu->count);

    row->link = scene;
    return row;
}

Cursor *app_build_menu(App *app)
{
    Cursor *cursor = &app->stack[int_max(app->depth - 1, 0)].cursor;

    assert(app_top(app)->build);
    app_top(app)->build(app, &app->menu);
    menu_settle(&app->menu, cursor);
    return cursor;
}

void app_update(App *app, int64_t now_ms)
{
    app->now_ms = now_ms;
    app_repeat_press(app);
    notices_collect(app);
    wishes_update(app);
}

void app_tick(App *app)
{
    bool running = app->viewer.replay || (app->session.run && !app->session.demo);

    /* With no run, --ticks counts the title's ticks, so that it always ends the program. */
    if (app->launch.ticks >= 0 &&
        (running ? app->game_ticks : app->idle_ticks++) >= app->launch.ticks) {
        app->depth = 0;
    }
    if (app_top(app) == &PLAY_SCENE && wishes_slow_play(app)) {
        assert(app->session.run);
        app->session.run->assisted = true;
    }
    if (app_top(app)->tick) {
        app_top(app)->tick(app);
    }
    wishes_update(app);
}

void app_draw(App *app, DrawList *list, Fixed blend)
{
    const ThemeDef *theme = app_theme(app);
    int lowest = app->depth - 1;

    draw_begin(list, theme->font);
    while (lowest > 0 && !app->stack[lowest].scene->draw) {
        lowest--;
    }
    if (lowest < 0) {
        return;
    }
    app->stack[lowest].scene->draw(app, list, app_top(app)->tick ? blend : FIXED_ONE);
    if (app_top(app)->build) {
        Cursor *cursor = app_build_menu(app);
        bool pad = app->controls.last_device == DEVICE_PAD;
        if (app->stack[lowest].scene == &PLAY_SCENE && app->menu.width > FIELD_WIDTH) {
            /* It lies across the side panels, whose text would run into its own. */
            draw_box(list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, 0,
                     colour_fade(theme->shade, FIXED_ONE * 4 / 5));
        }
        menu_draw(&app->menu, *cursor, theme, list);
        draw_text(list, vec_at(PICTURE_WIDTH / 2, 698), (TextStyle){16, theme->text, ALIGN_CENTRE},
                  "%s: choose%s", pad ? "A" : "Enter",
                  app->depth == 1 ? "" : (pad ? "      B: back" : "      Esc: back"));
    }
}
