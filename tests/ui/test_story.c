/* The story as a player meets it: announcements, the radio, the last fight and the endings. */
#include "game/players.h"
#include "game/stage.h"
#include "ui/rig.h"

/* One quiet stage, and a last fight against a boss that sits in the line of fire. */
#define STORY(last_fight)                                                                    \
    "pacing: {results: 5, jump: 5, warning: 30}\n"                                           \
    "modes:\n"                                                                               \
    "  campaign:\n"                                                                          \
    "    stages: [rig]\n"                                                                    \
    "    ending: An old line.\n"                                                             \
    "    story: {stages: [rig]" last_fight "}\n"                                             \
    "deaths: {rig: {like: towed, ticks: 40}}\n"                                              \
    "enemies: {rig_rival: {look: {image: weaver}, health: 1}}\n"                             \
    "bosses:\n"                                                                              \
    "  rig:\n"                                                                               \
    "    title: The Rival\n"                                                                 \
    "    at: [270, 500]\n"                                                                   \
    "    death: rig\n"                                                                       \
    "    phases:\n"                                                                          \
    "      - {name: one, title: First Figure, enemy: rig_rival, par: 100}\n"                 \
    "      - {name: two, enemy: rig_rival}\n"                                                \
    "stages:\n"                                                                              \
    "  rig:\n"                                                                               \
    "    waves:\n"                                                                           \
    "      name: calm\n"                                                                     \
    "      ticks: 60\n"                                                                      \
    "      rest: true\n"                                                                     \
    "      prompt: A prompt.\n"                                                              \
    "      radio: {speaker: control, delay: 20, text: Come in.}\n"                           \
    "      spawns: {enemy: rig_target, at: [270, 300], mid_boss: true, title: The Warden}\n" \
    "  duel: {title: The Duel, boss: rig, waves: {name: hush, ticks: 30, rest: true}}\n"
#define WITH_LAST_FIGHT STORY(", last_fight: duel")

#define TALK(radio)                                                                  \
    "modes: {campaign: {stages: [rig], story: {stages: [rig], last_fight: none}}}\n" \
    "stages: {rig: {waves: {name: calm, rest: true" radio "}}}\n"

/* As a second mod, since it replaces keys of the rig's. */
static void edit(Rig *rig, const char *data)
{
    scratch_file(rig->scratch, "story/data/story.yaml", data);
    if (rig->app) {
        app_files_changed(rig->app);
    } else if (rig->launch.source.mods.count == 1) {
        names_add(&rig->scratch->arena, &rig->launch.source.mods,
                  scratch_path(rig->scratch, "story"));
    }
}

static void play(Rig *rig, const char *data)
{
    edit(rig, data);
    rig_start(rig);
    rig_play(rig);
}

static void tick_until_shown(Rig *rig, const char *words)
{
    for (int ticks = 0; !rig_shows(rig, words); ticks += 10) {
        assert_true(ticks < 5000);
        rig_ticks(rig, 10);
    }
}

static void tick_until_scene(Rig *rig, SceneId scene)
{
    for (int ticks = 0; ui_top(&rig->app->ui) != scene; ticks++) {
        assert_true(ticks < 5000);
        rig_ticks(rig, 1);
    }
}

static bool shows_image(Rig *rig, ImageId image)
{
    DrawList *list = memory_new(1, sizeof(DrawList));
    bool found = false;

    app_draw(rig->app, list, FIXED_ONE);
    for (int i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->commands[i];
        found =
            found || (command->type == DRAW_QUAD && command->quad.image == image &&
                      command->quad.centre.x < FIXED(field_box(picture_box(list)).x + FIELD_WIDTH));
    }
    free(list);
    return found;
}

static void the_radio_and_a_mid_boss_show_and_rewind(void **state)
{
    Rig *rig = *state;

    rig->launch.request.invincible = true; /* Only an unranked run may rewind. */
    play(rig, WITH_LAST_FIGHT);
    rig_ticks(rig, 30);
    assert_true(rig_shows(rig, "STAGE 1") && rig_shows(rig, "A prompt."));
    assert_true(rig_shows(rig, "The Warden") && rig_shows(rig, "Come in."));
    rig_send(rig, EVENT_KEY, KEY_BACKSPACE, FIXED_ONE);
    rig_ticks(rig, 10);
    assert_false(rig_shows(rig, "Come in."));
    rig_send(rig, EVENT_KEY, KEY_BACKSPACE, 0);
    rig_ticks(rig, 20);
    assert_true(rig_shows(rig, "Come in."));
}

static void a_prompt_lies_clear_of_a_ship_at_its_start(void **state)
{
    enum { SHIP_REACH = 80 }; /* Past the call that shows above a ship. */
    Rig *rig = *state;
    DrawList *list = memory_new(1, sizeof(DrawList));
    int prompts = 0;

    play(rig, WITH_LAST_FIGHT);
    rig_ticks(rig, 50);
    app_draw(rig->app, list, FIXED_ONE);
    for (int i = 0; i < list->count; i++) {
        const Label *label = &list->commands[i].label;

        if (list->commands[i].type == DRAW_LABEL &&
            strcmp(list->text + label->start, "A prompt.") == 0) {
            assert_true(label->at.y < ship_of(rig_game(rig), 0)->pos.y - FIXED(SHIP_REACH));
            prompts++;
        }
    }
    assert_int_equal(prompts, 1);
    free(list);
}

static void nothing_is_announced_without_waves(void **state)
{
    Rig *rig = *state;

    scratch_file(rig->scratch, "mod/data/quiet.yaml", "start: {waves: false}\n");
    play(rig, WITH_LAST_FIGHT);
    rig_ticks(rig, 30);
    assert_false(rig_shows(rig, "STAGE 1") || rig_shows(rig, "A prompt.") ||
                 rig_shows(rig, "Come in."));
}

static void a_line_may_be_edited_away_while_it_is_heard(void **state)
{
    Rig *rig = *state;

    play(rig, TALK(", radio: {speaker: control, text: Come in.}"));
    rig_ticks(rig, 30);
    assert_true(rig_shows(rig, "Come in."));
    edit(rig, TALK(""));
    assert_false(rig_shows(rig, "Come in."));
    rig_ticks(rig, 1);
    assert_int_equal(rig_game(rig)->engine.tick, 31);
}

static void the_last_fight_leads_to_the_true_ending(void **state)
{
    Rig *rig = *state;

    play(rig, WITH_LAST_FIGHT);
    tick_until_shown(rig, "THE LAST FIGHT");
    tick_until_shown(rig, "PHASE 1");
    assert_true(rig_shows(rig, "First Figure"));
    tick_until_shown(rig, "Past par: medals pay 90%");

    /* The boss is in the picture on every tick, from phase to phase and into its tow. */
    ImageId rival = current_phase(rig_game(rig))->enemy->look.image;
    rig_send(rig, EVENT_KEY, KEY_SPACE, FIXED_ONE);
    for (int ticks = 0; ui_top(&rig->app->ui) == SCENE_PLAY; ticks++) {
        assert_true(ticks < 1000 && shows_image(rig, rival));
        rig_ticks(rig, 1);
    }
    rig_ticks(rig, 40);
    assert_true(rig_shows(rig, "An old line.") && shows_image(rig, rival));
    tick_until_shown(rig, "one ship, returned");
    tick_until_shown(rig, "The Warden");
    tick_until_shown(rig, "The Rival");
    tick_until_shown(rig, "YOUR FLIGHT");
    tick_until_shown(rig, "The Warp Magazine contributors");
    tick_until_shown(rig, "THE END");
    tick_until_scene(rig, SCENE_ENDING);
    assert_true(rig_shows(rig, "ALL CLEAR"));
    assert_false(rig_shows(rig, "An old line."));
}

static void the_cast_is_named_without_its_stage(void **state)
{
    Rig *rig = *state;

    play(rig, "modes: {campaign: {stages: [rig], story: {stages: [rig], last_fight: none}}}\n"
              "enemies: {rig_ore_barge: {like: rig_target}}\n"
              "stages: {rig: {waves: {name: calm, ticks: 5,\n"
              "                       spawns: {enemy: rig_ore_barge, at: [60, 60]}}}}\n");
    tick_until_shown(rig, "Ore barge");
    assert_int_equal(ui_top(&rig->app->ui), SCENE_HOMECOMING);
}

static void the_plain_ending_is_skipped_with_keys_pad_or_mouse(void **state)
{
    static const Event SKIPS[] = {{EVENT_KEY, .code = KEY_ESCAPE},
                                  {EVENT_PAD, .code = PAD_B},
                                  {EVENT_MOUSE_BUTTON, .code = MOUSE_RIGHT}};
    static const Event NEXTS[] = {{EVENT_KEY, .code = KEY_ENTER},
                                  {EVENT_PAD, .code = PAD_A},
                                  {EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT}};
    Rig *rig = *state;

    for (int i = 0; i < COUNT_OF(SKIPS); i++) {
        play(rig, STORY(", last_fight: none"));
        tick_until_scene(rig, SCENE_HOMECOMING);
        rig_ticks(rig, 40);
        rig_tap(rig, KEY_SPACE); /* Fire skips nothing. */
        assert_true(rig_shows(rig, "An old line."));
        rig_send(rig, (EventType)NEXTS[i].type, NEXTS[i].code, FIXED_ONE);
        assert_true(rig_shows(rig, "still calling"));
        rig_send(rig, (EventType)SKIPS[i].type, SKIPS[i].code, FIXED_ONE);
        assert_int_equal(ui_top(&rig->app->ui), SCENE_ENDING);
    }
}

static void tapping_through_the_ending_stops_at_the_results(void **state)
{
    static const Event TAPS[] = {{EVENT_KEY, .code = KEY_ENTER},
                                 {EVENT_KEY, .code = KEY_ESCAPE},
                                 {EVENT_PAD, .code = PAD_A}};
    Rig *rig = *state;

    for (int i = 0; i < COUNT_OF(TAPS); i++) {
        play(rig, STORY(", last_fight: none"));
        tick_until_scene(rig, SCENE_HOMECOMING);
        rig_ticks(rig, 40);
        for (int taps = 0; taps < 60; taps++) {
            rig_send(rig, (EventType)TAPS[i].type, TAPS[i].code, FIXED_ONE);
            rig_send(rig, (EventType)TAPS[i].type, TAPS[i].code, 0);
            rig_ticks(rig, 20);
        }
        assert_int_equal(ui_top(&rig->app->ui), SCENE_ENDING);
        rig_ticks(rig, 40);
        rig_send(rig, (EventType)TAPS[i].type, TAPS[i].code, FIXED_ONE);
        assert_int_not_equal(ui_top(&rig->app->ui), SCENE_ENDING);
    }
}

static void a_mod_with_its_own_stages_keeps_its_own_ending(void **state)
{
    Rig *rig = *state;

    play(rig, "modes: {campaign: {stages: [rig], ending: An old line.}}\n"
              "stages: {rig: {waves: {name: calm, ticks: 5}}}\n");
    tick_until_scene(rig, SCENE_ENDING);
    assert_true(rig_shows(rig, "An old line."));
}

static void a_mod_that_takes_the_last_fight_away_has_other_rules(void **state)
{
    Rig *rig = *state;

    play(rig, WITH_LAST_FIGHT);
    Hash told = game_mode(rig_game(rig))->fingerprint;
    scratch_file(rig->scratch, "other/data/other.yaml",
                 "modes: {campaign: {story: {stages: [duel]}}}");
    names_add(&rig->scratch->arena, &rig->launch.source.mods, scratch_path(rig->scratch, "other"));
    play(rig, WITH_LAST_FIGHT);
    assert_true(game_mode(rig_game(rig))->fingerprint != told);
}

static bool practice_offers_the_duel(Rig *rig)
{
    ui_open(&rig->app->ui, SCENE_PRACTICE);
    rig_tap(rig, KEY_DOWN);
    rig_tap(rig, KEY_RIGHT);
    return rig_shows(rig, "The Duel");
}

static void reaching_the_last_fight_opens_it_for_practice_and_counts_as_a_clear(void **state)
{
    Rig *rig = *state;

    edit(rig, WITH_LAST_FIGHT);
    rig_start(rig);
    assert_false(practice_offers_the_duel(rig));
    play(rig, WITH_LAST_FIGHT);
    tick_until_shown(rig, "First Figure");
    rig_send(rig, EVENT_KEY, KEY_UP, FIXED_ONE); /* Into the boss. */
    tick_until_scene(rig, SCENE_ENDING);
    assert_true(rig_shows(rig, "GAME OVER"));
    assert_true(rig->app->session.score.cleared);
    rig_start(rig);
    assert_true(practice_offers_the_duel(rig));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_radio_and_a_mid_boss_show_and_rewind),
        RIG_TEST(a_prompt_lies_clear_of_a_ship_at_its_start),
        RIG_TEST(nothing_is_announced_without_waves),
        RIG_TEST(a_line_may_be_edited_away_while_it_is_heard),
        RIG_TEST(the_last_fight_leads_to_the_true_ending),
        RIG_TEST(the_cast_is_named_without_its_stage),
        RIG_TEST(the_plain_ending_is_skipped_with_keys_pad_or_mouse),
        RIG_TEST(tapping_through_the_ending_stops_at_the_results),
        RIG_TEST(a_mod_with_its_own_stages_keeps_its_own_ending),
        RIG_TEST(a_mod_that_takes_the_last_fight_away_has_other_rules),
        RIG_TEST(reaching_the_last_fight_opens_it_for_practice_and_counts_as_a_clear),
    };
    return cmocka_run_group_tests_name("story", tests, NULL, NULL);
}
