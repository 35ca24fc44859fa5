/* Choosing what to play: a mode, how hard, for how many, or a wave to practise. */
#include <stdio.h>

#include "game/stage.h"
#include "io/text.h"
#include "ui/scenes.h"
#include "ui/session.h"

enum { SEED_CHOICES = 99999, MODES_SHOWN = 40 };

static bool comes_before(const ModeDef *a, const ModeDef *b)
{
    return a->order != b->order ? a->order < b->order : a < b;
}

static const ModeDef *mode_in_order(const Defs *defs, int place)
{
    const ModeDef *modes = defs->modes.items;

    for (int i = 0; i < defs->modes.count; i++) {
        int earlier = 0;
        for (int other = 0; other < defs->modes.count; other++) {
            earlier += comes_before(&modes[other], &modes[i]);
        }
        if (earlier == place) {
            return &modes[i];
        }
    }
    return modes;
}

static Request chosen_request(App *app, const ModeDef *mode)
{
    Request request = session_request(app, mode->name);

    request.difficulty = app->settings.difficulty;
    request.players = app->choices.players;
    request.seed = app->choices.seed > 0 ? app->choices.seed : request.seed;
    return request;
}

static void start_mode(App *app, int place)
{
    play_open(app, chosen_request(app, mode_in_order(&app_content(app)->defs, place)));
}

static void start_practice(App *app, int step)
{
    const ModeDef *mode = mode_in_order(&app_content(app)->defs, app->choices.mode);
    Request request = chosen_request(app, mode);

    request.stage = app->choices.stage + 1;
    text_copy(request.wave, sizeof request.wave,
              stage_step_name(mode->stages.items[app->choices.stage], step));
    if (play_open(app, request)) {
        app->session.ranked = false; /* Even from the very first wave. */
    }
}

const ModeDef *menu_mode_choice(App *app, Menu *menu)
{
    const Defs *defs = &app_content(app)->defs;
    int last = int_min(defs->modes.count, MODES_SHOWN) - 1;

    app->choices.mode = int_min(app->choices.mode, last);
    const ModeDef *mode = mode_in_order(defs, app->choices.mode);
    menu_choice(menu, "Mode", &app->choices.mode, 0, last, mode->title);
    return mode;
}

Row *menu_difficulty_choice(Menu *menu, int32_t *difficulty)
{
    static const char *const TITLES[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};

    return menu_choice(menu, "Difficulty", difficulty, 0, DIFFICULTY_COUNT - 1,
                       TITLES[*difficulty]);
}

Row *menu_players_choice(Menu *menu, int32_t *players)
{
    return menu_choice(menu, "Players", players, 1, PLAYER_MAX, *players == 1 ? "One" : "Two");
}

static void practice_build(App *app, Menu *menu)
{
    menu_begin(menu, MENU_WIDE, "PRACTICE");
    const ModeDef *mode = menu_mode_choice(app, menu);
    app->choices.stage = int_min(app->choices.stage, mode->stages.count - 1);
    const StageDef *stage = mode->stages.items[app->choices.stage];
    int reached =
        int_max(records_reach(&app->records, stage->name), app->choices.stage == 0 ? 0 : -1);
    int last = app->workbench.on ? stage_step_count(stage) - 1
                                 : int_min(reached, stage_step_count(stage) - 1);

    menu_choice(menu, "Stage", &app->choices.stage, 0, mode->stages.count - 1, stage->title);
    for (int step = 0; step <= last; step++) {
        Row *row = menu_action(menu, stage_step_name(stage, step), start_practice, step);
        row_set_value(row, step < stage->waves.count ? "wave %d" : "boss %d",
                      (step < stage->waves.count ? step : step - stage->waves.count) + 1);
        row->help = "Practice enters no score table, and you can rewind.";
    }
    if (last < stage_step_count(stage) - 1) {
        menu_text(menu, "Reach a wave in play to practise it here.");
    }
    menu_back(menu);
}

static const Scene PRACTICE_SCENE = {practice_build};

static void add_second_players_keys(const App *app, Menu *menu)
{
    char steering[NAME_SIZE];
    BindingText keys[ACTION_COUNT];

    describe_steering(app, 1, DEVICE_KEYBOARD, steering);
    for (Action action = ACTION_FIRE; action <= ACTION_DROP; action++) {
        keys[action] = controls_describe(&app->controls, 1, DEVICE_KEYBOARD, action, 1);
    }
    snprintf(menu_text(menu, "")->label, ROW_TEXT_SIZE,
             "Player 2: a pad, or %s; %.16s fire, %.16s focus, %.16s climb, %.16s drop", steering,
             keys[ACTION_FIRE].text, keys[ACTION_FOCUS].text, keys[ACTION_WARP].text,
             keys[ACTION_DROP].text);
}

static void modes_build(App *app, Menu *menu)
{
    const Defs *defs = &app_content(app)->defs;
    Choices *choices = &app->choices;

    menu_begin(menu, MENU_WIDE, "MODES");
    for (int place = 0; place < int_min(defs->modes.count, MODES_SHOWN); place++) {
        const ModeDef *mode = mode_in_order(defs, place);
        menu_action(menu, mode->title, start_mode, place)->help = mode->help;
    }
    menu_link(menu, "Practice", &PRACTICE_SCENE)->help =
        "Start from any wave or boss phase that you have reached.";
    menu_difficulty_choice(menu, &app->settings.difficulty)->help =
        "It changes the patterns, their speed, and your ships.";
    menu_players_choice(menu, &choices->players)->help =
        "Two share the ships and the drive; each has a torpedo magazine.";
    if (choices->players > 1) {
        add_second_players_keys(app, menu);
    }

    Row *seed = menu_choice(menu, "Seed", &choices->seed, 0, SEED_CHOICES, "Random");
    seed->help = "The same seed gives the same waves. Type one, or step through them.";
    if (choices->seed > 0) {
        row_set_value(seed, "%d", choices->seed);
    }
    menu_back(menu);
}

/* The digits in the keyboard's top row type the seed. */
static bool modes_event(App *app, Event event, bool press)
{
    enum { KEY_1 = 30, KEY_0 = 39 };
    int32_t *seed = &app->choices.seed;

    if (press && event.type == EVENT_KEY && event.code >= KEY_1 && event.code <= KEY_0) {
        *seed = (*seed * 10 + (event.code - KEY_1 + 1) % 10) % (SEED_CHOICES + 1);
    } else if (press && is_key(event, KEY_BACKSPACE)) {
        *seed /= 10;
    } else {
        return false;
    }
    return true;
}

const Scene MODES_SCENE = {modes_build, modes_event};
