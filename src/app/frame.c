/* The app's steps in a frame: events, the time, ticks, and the picture. */
#include "app/app.h"
#include "app/requests.h"
#include "engine/loop.h"
#include "text/message.h"
#include "ui/scene_events.h"

/* The keys that work in every scene. Returns true if this is one. */
static bool take_global_key(App *app, Event press)
{
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    bool alt = controls_is_down(&ui->controls, (Event){EVENT_KEY, .code = KEY_LEFT_ALT}) ||
               controls_is_down(&ui->controls, (Event){EVENT_KEY, .code = KEY_RIGHT_ALT});

    if (is_key(press, KEY_F11) || (alt && is_key(press, KEY_ENTER))) {
        settings->fullscreen = !(settings->fullscreen || ui->forced_fullscreen);
        ui->forced_fullscreen = false;
        profile_save_settings(&app->profile, &ui->problems);
    } else if (is_key(press, KEY_F1)) {
        ui->overlay = !ui->overlay;
    } else if (is_key(press, KEY_F12)) {
        app->wants_screenshot = true;
    } else {
        return false;
    }
    return true;
}

/* A window that opens under a resting pointer reports it as a move, which must
 * not take the cursor off Play. */
static bool is_resting_pointer(Controls *controls, Event event)
{
    if (event.type != EVENT_MOUSE_MOVE) {
        return false;
    }
    controls->pointer = controls->pointer_known ? controls->pointer : event.at;
    controls->pointer_known = true;
    return vec_within(event.at, controls->pointer, 0);
}

void app_event(App *app, Event event)
{
    if (is_resting_pointer(&app->ui.controls, event)) {
        return;
    }
    bool press = controls_note(&app->ui.controls, event);

    workbench_note_event(&app->workbench, event, press);
    if (event.type == EVENT_QUIT) {
        ui_quit(&app->ui);
    } else if (!(press && take_global_key(app, event))) {
        ui_event(&app->ui, event, press);
    }
}

/* They pass, as the mods play in spite of them. The Mods menu keeps them. */
static void report_mod_warnings(Ui *ui, Problems *warnings)
{
    problems_print(warnings);
    for (int i = 0; i < int_min(warnings->count, NOTICE_COUNT); i++) {
        bool more = i == NOTICE_COUNT - 1 && warnings->count > NOTICE_COUNT;
        ui_notice(ui, more ? tr(ui_strings(ui), "notice.more_problems") : warnings->lines[i]);
    }
    problems_clear(warnings);
}

void app_report_problems(App *app)
{
    Ui *ui = &app->ui;

    problems_print(&app->content.problems);
    report_mod_warnings(ui, &app->content.warnings);
    problems_print(&ui->problems);
    for (int i = 0; i < ui->problems.count; i++) {
        ui_notice(ui, tr_message(ui_strings(ui), ui->problems.lines[i]).text);
    }
    problems_clear(&ui->problems);
}

void app_update(App *app, int64_t now_ms)
{
    enum { LONGEST_FRAME_MS = 100 };
    Ui *ui = &app->ui;

    if (ui_top_hooks(ui)->flying) {
        session_note_frame(&app->session, (now_ms - ui->now_ms) * NS_PER_MS);
    }
    ui->input_ms += now_ms - ui->now_ms < LONGEST_FRAME_MS ? now_ms - ui->now_ms : LONGEST_FRAME_MS;
    ui->now_ms = now_ms;
    ui_repeat_press(ui);
    app_follow_mods(app);
    app_follow_range(app);
    app_report_problems(app);
}

/* With no run, --ticks counts the menus' ticks, so that it always ends the program. */
static bool count_tick(App *app)
{
    bool running = app->viewer.replay || app->session.run;

    return app->launch.ticks < 0 || (running ? app->session.ticks + app->viewer.ticks
                                             : app->idle_ticks++) < app->launch.ticks;
}

void app_tick(App *app)
{
    Run *run = app->session.run;

    if (!count_tick(app)) {
        ui_quit(&app->ui);
    }
    if (ui_top_hooks(&app->ui)->flying &&
        app_requests(app).wait_ns > content_tick_ns(run->content) * 101 / 100) {
        run->assisted = true;
    }
    ui_tick(&app->ui);
}

void app_draw(App *app, DrawList *list, Fixed blend)
{
    ui_draw(&app->ui, list, blend);
}

void app_draw_messages(const App *app, const Problems *media_problems, DrawList *list)
{
    const Ui *ui = &app->ui;
    int y = notices_draw_problems(&app->content.problems, ui_strings(ui), ui_theme(ui), 0, list);

    y = notices_draw_problems(media_problems, ui_strings(ui), ui_theme(ui), y, list);
    notices_draw(&ui->notices, ui->now_ms, ui_theme(ui), y, list);
}
