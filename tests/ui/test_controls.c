/* From keys, pads and the mouse to the ship. */
#include "game/players.h"
#include "game/recall.h"
#include "game/rounds.h"
#include "ui/rig.h"

static App *fly(Rig *rig)
{
    rig->launch.skip_title = true;
    rig->launch.request.invincible = true;
    return rig_start(rig);
}

static void the_shortest_tap_reaches_one_tick(void **state)
{
    fly(*state);
    rig_tap(*state, KEY_SPACE);
    rig_tap(*state, KEY_A);
    Input input = rig_next_input(*state, 0);
    assert_int_equal(input.buttons, BUTTON_FIRE);
    assert_int_equal(input.x, -INPUT_TILT);
    input = rig_next_input(*state, 0);
    assert_int_equal(input.buttons | input.x, 0);
}

static void any_order_of_presses_and_releases_works(void **state)
{
    static const int KEYS[] = {KEY_LEFT, KEY_A, KEY_RIGHT, KEY_LEFT_SHIFT, KEY_Z};
    Random random = {1};
    bool down[COUNT_OF(KEYS)] = {0};

    fly(*state);
    for (int i = 0; i < 300; i++) {
        int key = random_between(&random, 0, COUNT_OF(KEYS) - 1);
        down[key] = !down[key];
        rig_send(*state, EVENT_KEY, KEYS[key], down[key] * FIXED_ONE);
        Input input = rig_next_input(*state, 0);
        assert_int_equal(input.x, (down[2] - (down[0] || down[1])) * INPUT_TILT);
        assert_int_equal(input.buttons, down[3] * BUTTON_FOCUS + down[4] * BUTTON_FIRE);
    }
}

static void losing_the_focus_or_a_pad_pauses_and_lets_go(void **state)
{
    ((Rig *)*state)->launch.source.mods.count = 0; /* A mod's folder would play on. */
    App *app = fly(*state);

    rig_send(*state, EVENT_KEY, KEY_LEFT, FIXED_ONE);
    rig_send(*state, EVENT_FOCUS_LOST, 0, 0);
    assert_int_equal(ui_top(&app->ui), SCENE_PAUSE);
    rig_tap(*state, KEY_ESCAPE);
    assert_int_equal(rig_next_input(*state, 0).x, 0);

    rig_send(*state, EVENT_PAD, PAD_STICK_RIGHT, FIXED_ONE);
    rig_send(*state, EVENT_PAD_LOST, 0, 0);
    assert_int_equal(ui_top(&app->ui), SCENE_PAUSE);
    rig_tap(*state, KEY_ESCAPE);
    assert_int_equal(rig_next_input(*state, 0).x, 0);
}

static void a_stick_is_analogue_beyond_its_dead_zone(void **state)
{
    static const int TILTS[][2] = {{10, 0}, {25, 0}, {44, 2}, {62, 4}, {90, 7}, {100, 7}};

    fly(*state);
    for (int i = 0; i < COUNT_OF(TILTS); i++) {
        rig_send(*state, EVENT_PAD, PAD_STICK_RIGHT, fixed_ratio(TILTS[i][0], 100));
        assert_int_equal(rig_next_input(*state, 0).x, TILTS[i][1]);
    }
}

static void the_keyboard_overrules_a_stuck_stick(void **state)
{
    fly(*state);
    rig_send(*state, EVENT_PAD, PAD_STICK_RIGHT, FIXED_ONE);
    rig_send(*state, EVENT_KEY, KEY_LEFT, FIXED_ONE);
    assert_int_equal(rig_next_input(*state, 0).x, -INPUT_TILT);
}

static void each_of_two_players_has_their_own_keys_and_pad(void **state)
{
    Rig *rig = *state;

    rig->launch.request.players = 2;
    App *app = fly(rig);
    rig_send(rig, EVENT_KEY, KEY_N, FIXED_ONE);
    assert_int_equal(rig_next_input(rig, 0).buttons, 0);
    assert_int_equal(rig_next_input(rig, 1).buttons, BUTTON_FIRE);

    controls_set_pads(&app->ui.controls, (int[]){0, PAD_ABSENT, PAD_ABSENT, PAD_ABSENT});
    rig_send(rig, EVENT_PAD, PAD_STICK_LEFT, FIXED_ONE);
    assert_int_equal(rig_next_input(rig, 0).x, 0);
    assert_int_equal(rig_next_input(rig, 1).x, -INPUT_TILT);
}

static void the_mouse_steers_at_the_ships_own_speed(void **state)
{
    App *app = fly(*state);
    const Sprite *ship = ship_of(rig_game(*state), 0);

    app->profile.settings.mouse_steering = true;
    app_event(app, (Event){EVENT_MOUSE_MOVE});
    app_event(app, (Event){EVENT_MOUSE_MOVE, .at = vec_at(field_box(app->ui.picture).x + 60, 400)});
    for (int i = 0; i < 70; i++) {
        rig_ticks(*state, 1);
        assert_true(vec_length(ship->vel) <= rig_game(*state)->defs->ship.speed);
    }
    assert_true(vec_within(ship->pos, vec_at(60, 400), FIXED_ONE));
}

static void focus_can_be_a_toggle_and_fire_automatic(void **state)
{
    App *app = fly(*state);

    app->profile.settings.focus_toggle = app->profile.settings.auto_fire = true;
    rig_tap(*state, KEY_LEFT_SHIFT);
    rig_ticks(*state, 5);
    assert_int_equal(rig_next_input(*state, 0).buttons, BUTTON_FIRE | BUTTON_FOCUS);
    rig_tap(*state, KEY_LEFT_SHIFT);
    assert_int_equal(rig_next_input(*state, 0).buttons, BUTTON_FIRE);
}

static void open_bindings(Rig *rig)
{
    rig_start(rig);
    rig_choose(rig, "Options");
    rig_choose(rig, "Controls");
    rig_choose(rig, "Keys and buttons");
}

static void a_new_key_is_kept_works_and_shows_in_prompts(void **state)
{
    open_bindings(*state);
    rig_choose(*state, "Drop out");
    rig_tap(*state, KEY_Q);
    assert_false(rig_shows(*state, "Conflict"));

    fly(*state);
    assert_true(rig_shows(*state, "Q: drop out"));
    rig_send(*state, EVENT_PAD, PAD_Y, FIXED_ONE);
    assert_true(rig_shows(*state, "B: drop out"));
    rig_tap(*state, KEY_X);
    assert_int_equal(rig_next_input(*state, 0).buttons, 0);
    rig_tap(*state, KEY_Q);
    assert_int_equal(rig_next_input(*state, 0).buttons, BUTTON_DROP);
}

static void a_conflict_is_shown_until_a_reset(void **state)
{
    open_bindings(*state);
    rig_choose(*state, "When you set a key or button");
    rig_choose(*state, "Focus");
    rig_tap(*state, KEY_N);
    assert_true(rig_shows(*state, "N, Left Shift"));
    assert_true(rig_shows(*state, "Conflict: also player 2's Fire"));
    rig_choose(*state, "Reset all to the defaults");
    assert_false(rig_shows(*state, "Conflict"));
}

static void the_second_players_pad_can_be_rebound(void **state)
{
    Rig *rig = *state;

    open_bindings(rig);
    rig_choose(rig, "Player");
    rig_choose(rig, "Device");
    rig_choose(rig, "Fire");
    rig_send(rig, EVENT_PAD, PAD_Y, FIXED_ONE);
    const Settings *settings = &rig_start(rig)->profile.settings;
    assert_string_equal(settings->layouts[1][DEVICE_PAD].actions[ACTION_FIRE].items[0], "Y");
    assert_string_equal(settings->layouts[0][DEVICE_PAD].actions[ACTION_FIRE].items[0], "A");
}

static void assert_recalls_between(Rig *rig, void (*take_focus)(Rig *), void (*let_go)(Rig *))
{
    take_focus(rig);
    rig_ticks(rig, 120);
    assert_int_equal(recall_ripe_count(rig_game(rig), 0), slot_count(rig_game(rig)));
    assert_int_equal(rig_game(rig)->play.run_tally.recalls, 0);
    let_go(rig);
    rig_ticks(rig, 2);
    assert_int_equal(rig_game(rig)->play.run_tally.recalls, 1);
}

static void tap_shift(Rig *rig)
{
    rig_tap(rig, KEY_LEFT_SHIFT);
}

static void press_both_buttons(Rig *rig)
{
    rig_send(rig, EVENT_MOUSE_BUTTON, MOUSE_RIGHT, FIXED_ONE);
    rig_send(rig, EVENT_MOUSE_BUTTON, MOUSE_LEFT, FIXED_ONE);
}

static void release_right_button(Rig *rig)
{
    rig_send(rig, EVENT_MOUSE_BUTTON, MOUSE_RIGHT, 0);
}

static void toggled_focus_recalls_with_auto_fire(void **state)
{
    Settings *settings = &fly(*state)->profile.settings;

    settings->auto_fire = settings->focus_toggle = true;
    assert_recalls_between(*state, tap_shift, tap_shift);
}

static void the_mouse_lodges_recalls_climbs_and_drops(void **state)
{
    fly(*state)->profile.settings.mouse_steering = true;
    assert_recalls_between(*state, press_both_buttons, release_right_button);
    rig_ticks(*state, 10); /* Past the hit-stop. */
    rig_send(*state, EVENT_MOUSE_WHEEL, 0, FIXED_ONE);
    assert_int_equal(rig_next_input(*state, 0).buttons, BUTTON_FIRE | BUTTON_WARP);
    rig_send(*state, EVENT_MOUSE_BUTTON, MOUSE_MIDDLE, FIXED_ONE);
    assert_int_equal(rig_next_input(*state, 0).buttons, BUTTON_FIRE | BUTTON_DROP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_shortest_tap_reaches_one_tick),
        RIG_TEST(any_order_of_presses_and_releases_works),
        RIG_TEST(losing_the_focus_or_a_pad_pauses_and_lets_go),
        RIG_TEST(a_stick_is_analogue_beyond_its_dead_zone),
        RIG_TEST(the_keyboard_overrules_a_stuck_stick),
        RIG_TEST(each_of_two_players_has_their_own_keys_and_pad),
        RIG_TEST(the_mouse_steers_at_the_ships_own_speed),
        RIG_TEST(focus_can_be_a_toggle_and_fire_automatic),
        RIG_TEST(a_new_key_is_kept_works_and_shows_in_prompts),
        RIG_TEST(a_conflict_is_shown_until_a_reset),
        RIG_TEST(the_second_players_pad_can_be_rebound),
        RIG_TEST(toggled_focus_recalls_with_auto_fire),
        RIG_TEST(the_mouse_lodges_recalls_climbs_and_drops),
    };
    return cmocka_run_group_tests_name("controls", tests, NULL, NULL);
}
