/* A monkey at the controls: random keys, pads, mouse, text, drops, edits and turns of the
 * window. The App must survive, and all that it saves must load again. */
#include "stress/rig/small_game.h"
#include "stress/rig/workout.h"

enum { ACTS = 1500 };

typedef struct {
    Scratch *scratch;
    App *app;
    Random random;
    int tall_height; /* Of its window; 0 while that is wide. */
} Monkey;

static int below(Monkey *monkey, int count)
{
    return random_between(&monkey->random, 0, count - 1);
}

#define ANY(monkey, array) ((array)[below(monkey, COUNT_OF(array))])

/* As in the real loop, an App that has ended gets no more events. */
static void send(Monkey *monkey, Event event)
{
    if (app_is_running(monkey->app)) {
        app_event(monkey->app, event);
    }
}

/* Now and then a control stays down. */
static void press(Monkey *monkey, Event event)
{
    send(monkey, event);
    event.value = 0;
    if (below(monkey, 8) > 0) {
        send(monkey, event);
    }
}

static void use_menu_key(Monkey *monkey)
{
    static const int KEYS[] = {KEY_DOWN,  KEY_DOWN,  KEY_DOWN,  KEY_UP,    KEY_LEFT,
                               KEY_RIGHT, KEY_ENTER, KEY_ENTER, KEY_ESCAPE};

    press(monkey, (Event){EVENT_KEY, .code = ANY(monkey, KEYS), .value = FIXED_ONE});
}

static void use_any_key(Monkey *monkey)
{
    int key = below(monkey, 8) > 0 ? random_between(&monkey->random, KEY_R, KEY_DELETE)
                                   : below(monkey, KEY_COUNT);

    press(monkey, (Event){EVENT_KEY, .code = key, .value = FIXED_ONE});
}

static void use_pad(Monkey *monkey)
{
    Event event = {below(monkey, 30) > 0 ? EVENT_PAD : EVENT_PAD_LOST};

    event.source = below(monkey, PAD_MAX);
    event.code = below(monkey, PAD_CONTROL_COUNT);
    event.value = int_min(below(monkey, 2 * FIXED_ONE), FIXED_ONE);
    press(monkey, event);
}

static void use_mouse(Monkey *monkey)
{
    static const int TYPES[] = {EVENT_MOUSE_BUTTON, EVENT_MOUSE_BUTTON, EVENT_MOUSE_MOVE,
                                EVENT_MOUSE_WHEEL};
    Event event = {ANY(monkey, TYPES), .value = FIXED_ONE};
    int reach = below(monkey, 10) > 0 ? monkey->app->ui.picture.height / 2 : 8000;

    event.code = event.type == EVENT_MOUSE_WHEEL ? random_spread(&monkey->random, 3)
                                                 : int_max(below(monkey, 6) - 2, MOUSE_LEFT);
    event.at = box_middle(monkey->app->ui.picture);
    event.at.x += FIXED(random_spread(&monkey->random, reach));
    event.at.y += FIXED(random_spread(&monkey->random, reach));
    press(monkey, event);
}

static void type_text(Monkey *monkey)
{
    static const char *const TEXTS[] = {
        "a",  "%s%n", "\xc3\xa9", "\xf0\x9f\x9a\x80\xf0\x9f\x9a\x80",
        ": ", "\"'#", "\x7f\t",   "\xe2\x80\xa8",
        "~",  " ",    "\xc2\x85", "\xef\xbb\xbf"};

    for (const char *text = ANY(monkey, TEXTS); *text; text++) {
        send(monkey, (Event){EVENT_TEXT, .code = (unsigned char)*text});
    }
}

static void idle(Monkey *monkey)
{
    for (int ticks = below(monkey, 200); ticks > 0 && app_is_running(monkey->app); ticks--) {
        app_tick(monkey->app);
    }
}

static void drop(Monkey *monkey)
{
    static const char *const NAMES[] = {"user/replays/last.replay",
                                        "user/replays/last.replay",
                                        "user/settings.yaml",
                                        "user/mods/extra",
                                        "user",
                                        "nothing"};

    app_drop(monkey->app, scratch_path(monkey->scratch, ANY(monkey, NAMES)));
}

static void lose_focus(Monkey *monkey)
{
    send(monkey, (Event){EVENT_FOCUS_LOST});
}

static void turn_window(Monkey *monkey)
{
    monkey->tall_height =
        monkey->tall_height > 0 ? 0 : FIELD_WIDTH + below(monkey, TALL_MOST_HEIGHT);
}

/* Modes, stages and waves come and go under whatever is open. */
static void edit(Monkey *monkey)
{
    static const char *const FILES[] = {
        "",
        "broken: [",
        "ship: {look: {size: 9}}\nmagazines: {stars: 500, sparks: 1}",
        "modes: {campaign: {stages: fight, time_limit: 30}}\nscoring: {chain_ticks: 9}",
        "modes: {a: {title: A, order: 0, stages: [calm, fight, fight], shuffle: 2}}",
        "modes: {b: {title: B, order: 0, stages: calm, mod: extra}, campaign: {mod: extra}}",
        "stages: {fight: {waves: {name: lone, ticks: 1}, boss: none}}\ntick_rate: 1",
        "start: {lives: 1, place: {enemy: gunner, at: [270, 640]}}\nship: {respawn: 0}",
        "pacing: {hurry: 1, results: 1, jump: 1}\nmodes: {campaign: {stages: calm}}",
        ("modes: {m: {kind: mission, title: M, stages: fight, time_limit: 90, goal: {count: "
         "ticks}},"
         " n: {like: m, goal: {race: 20}}, d: {title: D, stages: calm, daily: true}}"),
        ("modes: {t: {kind: training, title: T, stages: calm}, g: {like: t, kind: hangar},"
         " h: {like: t, kind: help, moves: {hold: fire, ticks: 9}}}"),
        "modes: {campaign: {kind: mission, goal: {count: kills}}}"};

    small_game_edit(monkey->scratch, monkey->app, ANY(monkey, FILES));
}

static void act(Monkey *monkey)
{
    static const struct {
        void (*act)(Monkey *);
        int percent;
    } HABITS[] = {{use_menu_key, 44}, {use_any_key, 18}, {use_pad, 10}, {use_mouse, 12},
                  {type_text, 6},     {idle, 4},         {drop, 1},     {lose_focus, 1},
                  {edit, 3},          {turn_window, 1}};
    int roll = below(monkey, 100);
    int habit = 0;

    while ((roll -= HABITS[habit].percent) >= 0) {
        habit++;
    }
    HABITS[habit].act(monkey);
    if (app_is_running(monkey->app) && below(monkey, 3) > 0) {
        small_game_step(monkey->app);
    }
    if (app_is_running(monkey->app) && monkey->tall_height > 0) {
        static DrawList list;

        picture_fit_window(&list, FIELD_WIDTH, monkey->tall_height);
        app_draw(monkey->app, &list, FIXED_ONE);
    }
}

static void expect_good_saves(Scratch *scratch, const char *user)
{
    const char *folder = path_join(&scratch->arena, user, "replays");
    Names replays = folder_list(&scratch->arena, folder);
    Settings settings;
    Scoreboard scoreboard = {0};

    settings_load(&settings, user, &scratch->problems);
    scoreboard_sync(&scoreboard, user, &scratch->problems);
    scoreboard_free(&scoreboard);
    for (int i = 0; i < replays.count; i++) {
        const char *path = path_join(&scratch->arena, folder, replays.items[i]);
        Replay *replay = replay_load(path, &(ContentSource){0}, &scratch->problems);
        scratch_expect_none(scratch);
        replay_verify(replay, &scratch->problems);
        replay_free(replay);
    }
    scratch_expect_none(scratch);
}

static void let_loose(Scratch *scratch, uint32_t seed)
{
    ContentSource source = small_game_tiny(scratch);
    Monkey monkey = {scratch, .random = {seed}};

    scratch_file(scratch, "user/mods/extra/data/a.yaml", "modes: {c: {title: C, stages: calm}}");
    for (int acts = 0; acts < ACTS;) {
        monkey.app = small_game_open(source);
        for (; acts < ACTS && app_is_running(monkey.app); acts++) {
            act(&monkey);
        }
        app_finish(monkey.app);
        assert_false(scoreboard_unsaved(&monkey.app->profile.scoreboard));
        assert_memory_equal(&monkey.app->profile.settings, &monkey.app->profile.saved_settings,
                            sizeof(Settings));
        app_free(monkey.app);
    }
    expect_good_saves(scratch, source.user);
}

static void the_app_survives(void **state)
{
    int first = workout_setting("FIRST_SEED", 1);
    int end = first + workout_setting("SEEDS", 8);

    for (uint32_t seed = (uint32_t)first; seed < (uint32_t)end; seed++) {
        workout_announce(seed);
        scratch_set_up(state);
        let_loose(*state, seed);
        scratch_tear_down(state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_app_survives)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
