#include "ui/workbench.h"

#include "game/stage.h"
#include "ui/scenes.h"
#include "ui/session.h"

enum { SLOWEST = 3 };

void workbench_toggle(App *app)
{
    app->workbench = (Workbench){.on = !app->workbench.on};
    if (app->workbench.on && app->session.ranked) {
        session_restart_wave(app, 0); /* That ends the ranked run, and keeps its score. */
    }
}

void workbench_press(App *app, Event press)
{
    Workbench *bench = &app->workbench;

    if (is_key(press, KEY_F2)) {
        workbench_toggle(app);
    }
    switch (bench->on && press.type == EVENT_KEY ? press.code : 0) {
    case KEY_F3:
        bench->x_ray = !bench->x_ray;
        break;
    case KEY_F4: /* It is part of a run's set-up, so that the replay stays true. */
        app->session.request.invincible = !app->session.request.invincible;
        session_restart_wave(app, 0);
        break;
    case KEY_F5:
        session_restart_wave(app, 0);
        break;
    case KEY_F6:
        session_restart_wave(app, -1);
        break;
    case KEY_F7:
        session_restart_wave(app, 1);
        break;
    case KEY_F8:
        bench->loop = !bench->loop;
        session_restart_wave(app, 0);
        break;
    case KEY_F9:
        bench->slowness = (bench->slowness + 1) % (SLOWEST + 1);
        break;
    case KEY_COMMA:
        bench->paused = !bench->paused;
        break;
    case KEY_PERIOD:
        bench->paused = bench->step = true;
        break;
    default:
        break;
    }
}

bool workbench_lets_tick(App *app)
{
    Workbench *bench = &app->workbench;
    bool lets = !bench->on || !bench->paused || bench->step;

    bench->step = false;
    return lets;
}

/* Turning the loop on restarts the wave, so the run's own start is what to go back to. */
void workbench_after_tick(App *app)
{
    const Run *run = app->session.run;
    const Director *director = &run->game->play.director;
    bool moved_on = director->waves_flown != run->setup.step || director->act == ACT_RESULTS ||
                    (director->act == ACT_BOSS && director->step != run->setup.step);

    if (app->workbench.on && app->workbench.loop &&
        (moved_on || run->game->play.result != RESULT_PLAYING) && run_tick(run) > 1) {
        play_retry(app, 0);
    }
}

void workbench_draw(const App *app, DrawList *list)
{
    static const char *const SPEEDS[SLOWEST + 1] = {"full", "1/2", "1/4", "1/8"};
    const Workbench *bench = &app->workbench;
    const Run *run = app->session.run;
    const ThemeDef *theme = app_theme(app);
    const char *const rows[][3] = {
        {"F3", "Hit boxes and paths", bench->x_ray ? "on" : "off"},
        {"F4", "Invincible", run->setup.invincible ? "on" : "off"},
        {"F5", "Restart the wave", ""},
        {"F6 F7", "Wave before, next", ""},
        {"F8", "Loop the wave", bench->loop ? "on" : "off"},
        {"F9", "Speed", SPEEDS[bench->slowness]},
        {", .", "Hold, step a tick", bench->paused ? "held" : ""},
    };

    if (!bench->on) {
        return;
    }
    draw_box(list, (Box){30, 186, 310, 236}, 0, theme->shade);
    draw_box(list, (Box){30, 186, 310, 236}, theme->card, COLOUR_WHITE);
    draw_text(list, vec_at(50, 208), (TextStyle){15, theme->dim}, "WORKBENCH (F2)");
    draw_text(list, vec_at(320, 208), (TextStyle){15, theme->dim, ALIGN_RIGHT}, "tick %d",
              run_tick(run));
    draw_text(list, vec_at(50, 236), (TextStyle){20, theme->enemy, ALIGN_LEFT, 270}, "%s",
              stage_step_name(current_stage(run->game), run->game->play.director.step));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int y = 264 + 23 * i;
        draw_text(list, vec_at(50, y), (TextStyle){15, theme->accent}, "%s", rows[i][0]);
        draw_text(list, vec_at(104, y), (TextStyle){15, theme->text}, "%s", rows[i][1]);
        draw_text(list, vec_at(320, y), (TextStyle){15, theme->accent, ALIGN_RIGHT}, "%s",
                  rows[i][2]);
    }
}
