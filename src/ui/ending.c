/* The end of a run, won or lost, and typing a name for its score. The score is
 * on the disk before any of this shows, under the name that was used last. */
#include <string.h>

#include "game/score.h"
#include "ui/scenes.h"
#include "ui/session.h"

enum { NAME_LETTERS = 16, LONGEST_LETTER = 4 };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static void type_byte(char *name, char byte)
{
    size_t length = strlen(name);
    int letters = 0;

    for (size_t i = 0; i < length; i++) {
        letters += !is_continuation(name[i]);
    }
    /* A letter is taken whole or not at all, so the rest of one follows only its first byte. */
    size_t start = length;
    while (start > 0 && is_continuation(name[start - 1])) {
        start--;
    }
    unsigned lead = start > 0 ? (unsigned char)name[start - 1] : 0;
    size_t wanted = (size_t)(lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    bool fits = is_continuation(byte)
                    ? length - start < wanted
                    : letters < NAME_LETTERS && length + LONGEST_LETTER < PILOT_NAME_SIZE;

    if (fits && (unsigned char)byte >= ' ') {
        name[length] = byte;
        name[length + 1] = '\0';
    }
}

static void erase_letter(char *name)
{
    size_t length = strlen(name);

    while (length > 0 && is_continuation(name[--length])) {
        name[length] = '\0';
    }
    name[length] = '\0';
}

/* A pad spells by turning the last letter like a wheel. */
static void turn_letter(char *name, int direction)
{
    static const char WHEEL[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .-";
    const int count = COUNT_OF(WHEEL) - 1;
    const char *last = *name ? strchr(WHEEL, name[strlen(name) - 1]) : NULL;

    erase_letter(name);
    type_byte(name, WHEEL[last ? ((int)(last - WHEEL) + direction + count) % count : 0]);
}

static void name_done(App *app, int unused)
{
    (void)unused;
    if (app->choices.name[0]) {
        memcpy(app->settings.name, app->choices.name, sizeof app->settings.name);
        app_save_settings(app);
        if (app->session.rank > 0) { /* A live edit may have begun another run meanwhile. */
            session_save_score(app);
        }
    }
    app_pop(app);
}

static bool name_event(App *app, Event event, bool press)
{
    char *name = app->choices.name;
    Intent intent =
        press && event.type == EVENT_PAD ? controls_intent(&app->controls, event) : INTENT_NONE;

    if (event.type == EVENT_TEXT) {
        type_byte(name, (char)event.code);
    } else if (intent == INTENT_LEFT || (press && is_key(event, KEY_BACKSPACE))) {
        erase_letter(name);
    } else if (intent == INTENT_RIGHT) {
        type_byte(name, 'A');
    } else if (intent == INTENT_UP || intent == INTENT_DOWN) {
        turn_letter(name, intent == INTENT_UP ? -1 : 1);
    } else { /* Of the keys only these three are for the menu: Space and Z are for typing. */
        return event.type == EVENT_KEY && event.code != KEY_ENTER && event.code != KEY_PAD_ENTER &&
               event.code != KEY_ESCAPE;
    }
    return true;
}

static void name_build(App *app, Menu *menu)
{
    bool pad = app->controls.last_device == DEVICE_PAD;

    menu_begin(menu, MENU_NARROW, "YOUR NAME");
    row_set_value(menu_text(menu, "Name"), "%s_", app->choices.name);
    menu_action(menu, "Done", name_done, 0)->help =
        pad ? "Up and down: letter. Right: add. Left: erase."
            : "Type it. Left empty, it stays as it was.";
}

static const Scene NAME_SCENE = {name_build, name_event, .typing = true};

static void ask_name(App *app, int unused)
{
    (void)unused;
    memset(app->choices.name, 0, sizeof app->choices.name);
    app_push(app, &NAME_SCENE);
}

static void use_continue(App *app, int unused)
{
    (void)unused;
    app->session.wants_continue = true;
    app_pop(app);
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
    row_set_value(menu_text(menu, session->run->assisted ? "Score (assisted)" : "Score"), "%s",
                  score_text(game->play.score).text);
    row_set_value(menu_text(menu, "Kills, and close ones"), "%d, %d", tally->kills,
                  tally->close_kills);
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
        Row *row = menu_action(menu, "Sign your score", ask_name, 0);
        row_set_value(row, "No. %d: %s", session->rank, session->score.name);
        row->help = "It is saved already; this changes its name.";
    }
    menu_action(menu, "Title", play_leave, 0);
}

static bool ending_event(App *app, Event event, bool press)
{
    if (press && is_key(event, KEY_R) && controls_intent(&app->controls, event) == INTENT_NONE) {
        play_retry(app, 0);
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

const Scene ENDING_SCENE = {ending_build, ending_event, title_open, ending_tick};
