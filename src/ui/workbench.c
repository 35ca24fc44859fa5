#include "ui/workbench.h"

#include "game/stage.h"

enum { SLOWEST = 3 };

void workbench_toggle(Workbench *bench)
{
    Session *session = bench->session;

    *bench = (Workbench){session};
    session->workbench = !session->workbench;
    if (session->workbench && session->ranked) {
        session_restart_wave(session, 0); /* That ends the ranked run, and keeps its score. */
    }
}

void workbench_press(Workbench *bench, Event press)
{

    if (is_key(press, KEY_F2)) {
        workbench_toggle(bench);
    }
    switch (bench->session->workbench && press.type == EVENT_KEY ? press.code : 0) {
    case KEY_F3:
        bench->hit_boxes = !bench->hit_boxes;
        break;
    case KEY_F4: /* It is part of a run's set-up, so that the replay stays true. */
        bench->session->request.invincible = !bench->session->request.invincible;
        session_restart_wave(bench->session, 0);
        break;
    case KEY_F5:
        session_restart_wave(bench->session, 0);
        break;
    case KEY_F6:
        session_restart_wave(bench->session, -1);
        break;
    case KEY_F7:
        session_restart_wave(bench->session, 1);
        break;
    case KEY_F8:
        bench->loop = !bench->loop;
        session_restart_wave(bench->session, 0);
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

bool workbench_lets_tick(Workbench *bench)
{
    bool lets = !bench->paused || bench->step;

    bench->step = false;
    return lets;
}

/* Turning the loop on restarts the wave, so the run's own start is what to go back to. */
void workbench_after_tick(Workbench *bench)
{
    const Run *run = bench->session->run;
    const Director *director = &run->game->play.director;
    bool moved_on = director->waves_flown != run->setup.step || director->act == ACT_RESULTS ||
                    (director->act == ACT_BOSS && director->step != run->setup.step);

    if (bench->loop && (moved_on || run->game->play.result != RESULT_PLAYING) &&
        run_tick(run) > 1) {
        session_retry(bench->session);
    }
}

void workbench_draw(const Workbench *bench, DrawList *list)
{
    static const char *const SPEEDS[SLOWEST + 1] = {"1", "1/2", "1/4", "1/8"};
    const Run *run = bench->session->run;
    const ThemeDef *theme = ui_theme(bench->session->ui);
    const Strings *strings = ui_strings(bench->session->ui);
    const char *on = tr(strings, "workbench.on");
    const char *off = tr(strings, "workbench.off");
    const char *const rows[][3] = {
        {"F3", "workbench.hit_boxes", bench->hit_boxes ? on : off},
        {"F4", "workbench.invincible", run->setup.invincible ? on : off},
        {"F5", "workbench.restart", ""},
        {"F6 F7", "workbench.skip", ""},
        {"F8", "workbench.loop", bench->loop ? on : off},
        {"F9", "workbench.speed",
         bench->slowness > 0 ? SPEEDS[bench->slowness] : tr(strings, "workbench.full")},
        {", .", "workbench.hold", bench->paused ? tr(strings, "workbench.held") : ""},
    };

    if (!bench->session->workbench) {
        return;
    }
    draw_box(list, (Box){30, 186, 310, 236}, 0, theme->shade);
    draw_box(list, (Box){30, 186, 310, 236}, theme->card, COLOUR_WHITE);
    draw_text(list, vec_at(50, 208), (TextStyle){15, theme->dim, ALIGN_LEFT, 170}, "%s",
              tr(strings, "workbench.title"));
    draw_text(list, vec_at(320, 208), (TextStyle){15, theme->dim, ALIGN_RIGHT}, "%s",
              TR_WITH(strings, "workbench.tick", {"number", .number = run_tick(run)}));
    draw_text(list, vec_at(50, 236), (TextStyle){20, theme->enemy, ALIGN_LEFT, 270}, "%s",
              stage_step_name(current_stage(run->game), run->game->play.director.step));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int y = 264 + 23 * i;
        draw_text(list, vec_at(50, y), (TextStyle){15, theme->accent}, "%s", rows[i][0]);
        draw_text(list, vec_at(104, y), (TextStyle){15, theme->text, ALIGN_LEFT, 176}, "%s",
                  tr(strings, rows[i][1]));
        draw_text(list, vec_at(320, y), (TextStyle){15, theme->accent, ALIGN_RIGHT}, "%s",
                  rows[i][2]);
    }
}
