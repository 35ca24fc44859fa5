/* The menus in a tall window: a click on a word does what the word says, and the keys follow the
 * layout. tests/layout checks that the words fit. */
#include "game/draw/picture.h"
#include "game/stage.h"
#include "ui/rig.h"

/* Draws a frame in a window of this height, and clicks on the last text that is just `words`. */
static void click_on(Rig *rig, int height, const char *words)
{
    DrawList *list = memory_new(1, sizeof(DrawList));
    Vec at = {-1, -1};

    picture_fit_window(list, FIELD_WIDTH, height);
    app_draw(rig->app, list, FIXED_ONE);
    for (int i = 0; i < list->count; i++) {
        const Label *label = &list->commands[i].label;

        if (list->commands[i].type == DRAW_LABEL && strcmp(list->text + label->start, words) == 0) {
            at = label->at;
        }
    }
    free(list);
    if (at.x < 0) {
        fail_msg("the screen does not show '%s'", words);
    }
    app_event(rig->app, (Event){EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, FIXED_ONE, at});
    rig_send(rig, EVENT_MOUSE_BUTTON, MOUSE_LEFT, 0);
}

static void a_click_on_a_word_does_what_it_says(void **state)
{
    static const struct {
        const char *words;
        SceneId then;
    } CLICKS[] = {{"Scores", SCENE_SCORES},
                  {"Back", SCENE_TITLE},
                  {"Mods", SCENE_MODS},
                  {"Back", SCENE_TITLE},
                  {"How to play", SCENE_HELP},
                  {"Back", SCENE_TITLE},
                  {"Options", SCENE_OPTIONS},
                  {"Accessibility", SCENE_ACCESSIBILITY},
                  {"Auto-fire", SCENE_ACCESSIBILITY},
                  {"Back", SCENE_OPTIONS},
                  {"Back", SCENE_TITLE},
                  {"Practice", SCENE_PRACTICE},
                  {"Back", SCENE_TITLE},
                  {"Play", SCENE_HANGAR},
                  {"Wasp", SCENE_HANGAR},
                  {"Hard", SCENE_HANGAR},
                  {"LAUNCH", SCENE_PLAY}};
    Rig *rig = *state;
    App *app = rig_start(rig);

    for (int height = TALL_LEAST_HEIGHT; height <= TALL_MOST_HEIGHT; height += 102) {
        bool auto_fire = app->profile.settings.auto_fire;

        ui_open(&app->ui, SCENE_TITLE);
        for (int i = 0; i < COUNT_OF(CLICKS); i++) {
            click_on(rig, height, CLICKS[i].words);
            assert_int_equal(ui_top(&app->ui), CLICKS[i].then);
        }
        assert_true(app->profile.settings.auto_fire != auto_fire);
        assert_string_equal(game_ship_type(rig_game(rig))->name, "wasp");
        assert_int_equal(rig_game(rig)->play.setup.difficulty, DIFFICULTY_HARD);

        ui_open(&app->ui, SCENE_PAUSE);
        click_on(rig, height, "Quit to the title");
        click_on(rig, height, "Missions");
        click_on(rig, height, "14");
        assert_int_equal(game_mode(rig_game(rig))->order, 14);
    }
}

static const char *chosen(Rig *rig)
{
    return rig->app->ui.menu.rows[ui_build_menu(&rig->app->ui)->row].label;
}

static void the_keys_cross_the_titles_columns_and_the_results_lines(void **state)
{
    Rig *rig = *state;
    App *app = rig_start(rig);

    app->ui.picture = (Box){0, 0, FIELD_WIDTH, TALL_LEAST_HEIGHT};
    rig_tap(rig, KEY_RIGHT);
    assert_string_equal(chosen(rig), "Replays");
    rig_tap(rig, KEY_DOWN);
    rig_tap(rig, KEY_LEFT);
    assert_string_equal(chosen(rig), "Missions");

    rig_tap(rig, KEY_ENTER);
    rig_tap(rig, KEY_ENTER);
    ui_open(&app->ui, SCENE_ENDING);
    rig_tap(rig, KEY_RIGHT);
    assert_string_equal(chosen(rig), "Next mission");
    rig_tap(rig, KEY_DOWN);
    assert_string_equal(chosen(rig), "Title");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_click_on_a_word_does_what_it_says),
        RIG_TEST(the_keys_cross_the_titles_columns_and_the_results_lines),
    };
    return cmocka_run_group_tests_name("tall menus", tests, NULL, NULL);
}
