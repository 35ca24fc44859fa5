/* The end of a run, won or lost. */
#include "game/score.h"
#include "ui/scenes.h"
#include "ui/session.h"

static void use_continue(App *app, int unused)
{
    app->session.wants_continue = true;
    close_scene(app, unused);
}

static void ending_build(App *app, Menu *menu)
{
    const Session *session = &app->session;
    const Game *game = session->run->game;
    const ModeDef *mode = game_mode(game);
    const Tally *tally = &game->play.run_tally;
    bool cleared = game->play.result == RESULT_CLEARED;

    menu_begin(menu, cleared ? MENU_WIDE : MENU_NARROW,
               cleared ? (mode->time_limit > 0 ? "TIME UP" : "ALL CLEAR") : "GAME OVER");
    for (int i = 0; cleared && i < mode->ending.count; i++) {
        menu_text(menu, mode->ending.items[i]);
    }
    if (cleared && mode->ending.count > 0) {
        menu_text(menu, "");
    }
    row_set_value(menu_text(menu, session->run->assisted ? "Score (assisted)" : "Score"), "%s",
                  score_text(game->play.score).text);
    row_set_value(menu_text(menu, "Kills"), "%d (%d close)", tally->kills, tally->close_kills);
    row_set_value(menu_text(menu, "Best chain"), "%d", tally->best_chain);
    if (mode->shuffle > 0) {
        row_set_value(menu_text(menu, "Seed"), "%u", (unsigned)session->run->setup.seed);
    }
    if (game_can_continue(game)) {
        Row *row = menu_action(menu, "Continue", use_continue, 0);
        row_set_value(row, "%d left", mode->continues - game->play.continues_used);
        row->help = "Go on from here. The score starts again.";
    }
    menu_action(menu, "Retry", play_retry, 0)->help = "R does the same.";
    if (session->rank > 0) {
        Row *row = menu_action(menu, "Sign your score", name_open, 0);
        row_set_value(row, "No. %d: %s", session->rank, session->score.name);
        row->help = "It is saved already; this changes its name.";
    }
    menu_action(menu, "Title", play_leave, 0);
}

static bool ending_event(App *app, Event event, bool press)
{
    if (play_retry_event(app, event, press)) {
        return true;
    }
    /* A player who is still hammering fire must not choose by accident. */
    return press && event.type == EVENT_KEY &&
           controls_is_action(&app->controls, event, ACTION_FIRE) && !is_key(event, KEY_ENTER);
}

/* The stars fly on behind the menu, and rewinding can still undo the end. */
static void ending_tick(App *app)
{
    session_tick(app);
    if (app->session.run->game->play.result == RESULT_PLAYING) {
        app_pop(app);
    }
}

/* A lost run stays where it fell. A cleared one comes home, and its ships stand by. */
static void ending_draw(App *app, DrawList *list, Fixed blend)
{
    const Game *game = app->session.run->game;
    const ShipDef *ship = &game->defs->ship;

    if (game->play.result != RESULT_CLEARED) {
        PLAY_SCENE.draw(app, list, blend);
        return;
    }
    title_draw_sky(app, list, true);
    for (int player = 0; player < game->play.setup.players; player++) {
        Fixed bob = 6 * angle_sin(angle_wrap(app->now_ms * 20 + (int64_t)player * ANGLE_UP));
        Vec at = {FIXED(player == 0 ? 1120 : 160), FIXED(330) + bob};
        Quad flame = look_quad(&ship->flame, vec_add(at, vec_at(0, 84)), ANGLE_DOWN, 0);
        Quad hull = look_quad(player == 0 ? &ship->look : &ship->second_look, at, ANGLE_DOWN, 0);

        flame.size = vec_scale(flame.size, FIXED(2));
        hull.size = vec_scale(hull.size, FIXED(2));
        draw_quad(list, flame);
        draw_quad(list, hull);
    }
}

const Scene ENDING_SCENE = {ending_build, ending_event, title_open, ending_tick, ending_draw};
