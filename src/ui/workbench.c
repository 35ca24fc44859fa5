#include "ui/workbench.h"

#include <string.h>
#include <strings.h>

#include "content/script/faults.h"
#include "engine/keys.h"
#include "game/enemy.h"
#include "game/stage.h"
#include "io/text.h"

enum { RANK_STEP = FIXED_ONE / 4 };

/* The pilot that the command line asks for flies in any case. */
static void set_autopilot(Workbench *bench, bool on)
{
    Session *session = bench->session;
    PilotKind asked = session->launch->autopilot;
    PilotKind wanted = on && asked == PILOT_NONE ? PILOT_ACE : asked;

    if (session->workbench && session->run && session->autopilot.kind != wanted) {
        autopilot_start(&session->autopilot, wanted, session->run->setup.seed);
    }
}

void workbench_toggle(Workbench *bench)
{
    Session *session = bench->session;
    bool away = bench->away;

    set_autopilot(bench, false);
    memset(bench, 0, sizeof *bench);
    bench->session = session;
    bench->away = away;
    session->workbench = !session->workbench;
    if (session->workbench && session->ranked) {
        session_restart_wave(session, 0); /* That ends the ranked run, and keeps its score. */
    }
}

void workbench_set_range(Workbench *bench, Range range)
{
    Session *session = bench->session;

    session->workbench = true;
    live_content_set_range(session->content, range);
    if (live_content_load(session->content)) {
        session_restart_wave(session, 0);
    }
}

/* The first gun of the oldest enemy that has one, or else the first pattern. */
static const char *pattern_at_hand(const Game *game)
{
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        if (enemy_def(game, enemy)->guns.count > 0) {
            return enemy_def(game, enemy)->guns.items[0].pattern->name;
        }
    }
    return game->defs->patterns.count > 0 ? game->defs->patterns.items[0].name : NULL;
}

static const char *pattern_beside(const Defs *defs, const char *pattern, int offset)
{
    int count = defs->patterns.count;
    int index = 0;

    while (index < count && strcasecmp(defs->patterns.items[index].name, pattern) != 0) {
        index++;
    }
    /* A file is not kept among the patterns once it is left. */
    for (int tries = 0; tries < count; tries++) {
        index = (index + count + offset) % count;
        if (strcasecmp(defs->patterns.items[index].name, path_name(pattern)) != 0) {
            return defs->patterns.items[index].name;
        }
    }
    return pattern;
}

/* Returns true if the key was one for the range. */
static bool press_for_range(Workbench *bench, int key)
{
    const Game *game = bench->session->run->game;
    Range range = bench->session->content->range;

    if (key == KEY_F10) {
        range.pattern = range.pattern ? NULL : pattern_at_hand(game);
    } else if (range.pattern && (key == KEY_F6 || key == KEY_F7)) {
        range.pattern = pattern_beside(game->defs, range.pattern, key == KEY_F6 ? -1 : 1);
    } else if (range.pattern && key == KEY_F8) {
        range.rank = range.rank < FIXED_ONE ? (range.rank / RANK_STEP + 1) * RANK_STEP : 0;
    } else {
        return false;
    }
    bench->loop = false;
    workbench_set_range(bench, range);
    return true;
}

void workbench_press(Workbench *bench, Event press)
{
    if (is_key(press, KEY_F2)) {
        workbench_toggle(bench);
        return;
    }
    int key = bench->session->workbench && press.type == EVENT_KEY ? press.code : 0;

    switch (press_for_range(bench, key) ? 0 : key) {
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
        bench->slowness = (bench->slowness + 1) % (WORKBENCH_SLOWEST + 1);
        break;
    case KEY_SEMICOLON:
        bench->autopilot = !bench->autopilot;
        break;
    case KEY_SLASH:
        bench->show_trails = !bench->show_trails;
        bench->trails.count = 0;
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

void workbench_note_event(Workbench *bench, Event event, bool press)
{
    bench->away = event.type == EVENT_FOCUS_LOST || (bench->away && !press);
}

bool workbench_plays_unfocused(const Workbench *bench)
{
    Names mods = bench->session->launch->source.mods;
    bool editing = bench->session->workbench;

    for (int i = 0; i < mods.count; i++) {
        editing = editing || file_info(mods.items[i]).type == FILE_FOLDER;
    }
    return editing;
}

bool workbench_follow_edit(Workbench *bench)
{
    Session *session = bench->session;

    if (!bench->away || !session->run || session->content->replay ||
        session->content->problems.errors > 0 ||
        !(session->workbench || run_tick(session->run) == 0)) {
        return false;
    }
    if (!session->workbench) {
        workbench_toggle(bench);
    }
    if (session->run && session->run->game->play.result != RESULT_PLAYING) {
        session_restart_wave(session, 0);
    }
    /* A loop goes back to where its run began, so only a fresh run can start one. */
    if (session->run && run_tick(session->run) == 0 && !session->content->range.pattern) {
        bench->loop = true;
    }
    return true;
}

bool workbench_lets_tick(Workbench *bench)
{
    bool lets = !bench->paused || bench->step;

    bench->step = false;
    set_autopilot(bench, bench->autopilot || bench->away);
    return lets;
}

/* Turning the loop on restarts the wave, so the run's own start is what to go back to. */
void workbench_after_tick(Workbench *bench)
{
    const Run *run = bench->session->run;
    const Director *director = &run->game->play.director;
    bool moved_on = director->waves_flown != run->setup.step || director->act == ACT_RESULTS ||
                    (director->act == ACT_BOSS && director->step != run->setup.step);

    if (bench->show_trails) {
        trails_note(&bench->trails, run->game);
    }
    if (run->game->report.fault != FAULT_NONE && run->game->report.fault_step != bench->stopped) {
        bench->stopped = run->game->report.fault_step;
        script_fault_warn(run->game, &bench->session->ui->problems);
    }
    if (bench->loop && (moved_on || run->game->play.result != RESULT_PLAYING) &&
        run_tick(run) > 1) {
        session_retry(bench->session);
    }
}
