/* The draw list, and what the game's draw hooks put in it. */
#include "game/draw/draw_game.h"
#include "support/playing.h"

enum { FIELD_LEFT = (PICTURE_WIDTH - FIELD_WIDTH) / 2 };

static DrawList list;

static void draw(const View *view, Fixed blend)
{
    draw_begin(&list, view->game->defs->theme.font);
    draw_game(view, &list, blend);
}

static bool shows_text(const char *words)
{
    for (int at = 0; at < list.text_used; at += (int)strlen(list.text + at) + 1) {
        if (strstr(list.text + at, words)) {
            return true;
        }
    }
    return false;
}

/* The place in the list of the last quad with this image, or -1. */
static int place_of(ImageId image)
{
    int place = list.count - 1;

    while (place >= 0 &&
           (list.commands[place].type != DRAW_QUAD || list.commands[place].quad.image != image)) {
        place--;
    }
    return place;
}

TEST(the_list_leaves_out_what_is_unseen_or_does_not_fit)
{
    draw_begin(&list, 0);
    draw_box(&list, (Box){0, 0, 0, 5}, 0, COLOUR_WHITE);
    draw_box(&list, (Box){0, 0, 5, 5}, 0, colour_fade(COLOUR_WHITE, 0));
    assert_int_equal(list.count, 0);

    for (int i = 0; i < DRAW_CAPACITY; i++) {
        draw_text(&list, (Vec){0, 0}, (TextStyle){0}, "%s", "seven!!");
        draw_line(&list, vec_at(0, 0), vec_at(3, 4), FIXED_ONE, COLOUR_WHITE);
    }
    assert_int_equal(list.count, DRAW_CAPACITY);
    assert_int_equal(list.text_used, DRAW_TEXT_CAPACITY);
    assert_int_equal(list.commands[1].quad.size.y, FIXED(5));
}

TEST(a_box_holds_its_top_left_edges_only)
{
    assert_true(box_holds((Box){1, 2, 3, 4}, vec_at(1, 2)));
    assert_false(box_holds((Box){1, 2, 3, 4}, vec_at(4, 2)));
    assert_false(box_holds((Box){1, 2, 3, 4}, vec_at(1, 6)));
}

TEST(the_ship_is_drawn_between_its_last_two_places_and_under_bullets)
{
    Content *content = playing_load(scratch, "ship: {look: {image: logo}}\n"
                                             "start: {place: {pattern: test_hover, at: [9, 9]}}");
    Run *run = playing_start(scratch, content, "campaign", 1);
    View view = view_of(run->game, &run->content->strings);
    int ships = 0;

    run_record(run, (Input[PLAYER_MAX]){{INPUT_TILT}});
    draw(&view, FIXED_ONE / 2);
    int bullet = place_of(content->defs.start.place.items[0].pattern->bullet->look.image);
    for (int i = 0; i < bullet; i++) {
        const DrawCommand *command = &list.commands[i];
        if (command->type == DRAW_QUAD && command->quad.image == content->defs.ship.look.image) {
            assert_int_equal(command->quad.centre.x, FIXED(FIELD_LEFT + 273) + FIXED_ONE / 4);
            ships++;
        }
    }
    assert_int_equal(ships, 1);
    playing_finish(run);
}

TEST(each_act_has_its_words_and_its_music)
{
    static const struct {
        int tick;
        const char *words, *music;
    } MOMENTS[] = {{30, "First", "stage1"},  {31, "Press Space {or not}", "stage1"},
                   {170, "WARNING", "boss"}, {200, "Test Boss", "boss"},
                   {820, "ESCAPED", ""},     {880, "Second", ""},
                   {920, "STAGE CLEAR", ""}, {1000, "25 000", "ending"}};
    Content *content = playing_load(scratch, "stages: {test_first: {music: stage1}}\n"
                                             "bosses: {test_boss: {music: boss}}");
    Run *run = playing_start(scratch, content, "campaign", 1);
    View view = view_of(run->game, &run->content->strings);

    for (int i = 0; i < COUNT_OF(MOMENTS); i++) {
        playing_fly(run, PILOT_NONE, MOMENTS[i].tick - run_tick(run));
        draw(&view, FIXED_ONE);
        if (!shows_text(MOMENTS[i].words)) {
            fail_msg("tick %d does not show %s", MOMENTS[i].tick, MOMENTS[i].words);
        }
        assert_string_equal(content->media.names[ASSET_MUSIC].items[game_music(run->game)],
                            MOMENTS[i].music);
    }
    playing_finish(run);
}

TEST(the_overlay_shows_each_magazine_as_it_is)
{
    Run *run = playing_parade(scratch, "", 1);
    View view = view_of(run->game, &run->content->strings);

    run_record(run, (Input[PLAYER_MAX]){{.buttons = BUTTON_FIRE}});
    draw(&view, FIXED_ONE);
    assert_false(shows_text("channels 259-266"));
    view.magazines = true;
    draw(&view, FIXED_ONE);
    assert_true(shows_text("torpedoes   channels 259-266, in pairs"));
    assert_true(shows_text("busy 2   free 6   taken 2   refused 0"));
    playing_finish(run);
}

TEST(each_aid_adds_to_the_picture)
{
    Run *run = playing_parade(scratch, "", 1);
    View view = view_of(run->game, &run->content->strings);
    bool *aids[] = {&view.hit_boxes, &view.paths, &view.high_contrast};

    playing_fly(run, PILOT_NONE, 60);
    draw(&view, FIXED_ONE);
    for (int i = 0; i < COUNT_OF(aids); i++) {
        int before = list.count;
        *aids[i] = true;
        draw(&view, FIXED_ONE);
        assert_true(list.count > before);
    }
    playing_finish(run);
}

TEST(no_way_of_drawing_changes_the_game_or_fills_the_list)
{
    for (int players = 1; players <= PLAYER_MAX; players++) {
        Run *run = playing_parade(scratch,
                                  players == 1 ? "start: {lives: 20}"
                                               : "modes: {test_parade: {time_limit: 1400}}",
                                  players);
        size_t size = game_snapshot_size(run->game);
        char *before = arena_alloc(&scratch->arena, 2, size);
        View view = view_of(run->game, &run->content->strings);

        view.tag = "PRACTICE";
        for (int frame = 0; frame < 300; frame++) {
            if (frame % 40 < 30) {
                playing_fly(run, PILOT_ACE, 5);
            } else {
                playing_mash(run, (uint64_t)frame, 9, NULL);
            }
            view.magazines = view.hit_boxes = view.paths = view.high_contrast = frame % 2;
            game_save(run->game, before);
            draw(&view, frame % 5 * FIXED_ONE / 4);
            game_save(run->game, before + size);
            assert_true(memcmp(before, before + size, size) == 0);
            assert_in_range(list.count, 50, DRAW_CAPACITY / 2);
            assert_true(shows_text("PRACTICE"));
        }
        playing_finish(run);
    }
}

TEST(a_boss_is_drawn_on_every_tick_of_its_fight)
{
    /* Its first phase is shot down, timed out, or killed late by a torpedo that it holds. */
    static const char *const CHANGES[] = {"{health: 2}", "{health: 9999}",
                                          "{hold: 5, hit_stop: 4}"};

    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        Content *content = playing_load(
            scratch,
            arena_format(&scratch->arena,
                         "enemies: {test_dummy: {look: {image: logo}}, last: {like: test_brick}, "
                         "first: %s}\n"
                         "bosses: {test_boss: {phases: [{name: a, enemy: first, ticks: 99}, {name: "
                         "b, enemy: last}]}}",
                         arena_format(&scratch->arena, "{like: test_dummy, %s", CHANGES[i] + 1)));
        Run *run = playing_start(scratch, content, "campaign", 1);
        View view = view_of(run->game, &run->content->strings);

        run->setup.step = 2;
        game_start(run->game, &content->defs, run->setup);
        while (run_tick(run) < 130) {
            int on_field = 0;
            run_record(run, (Input[PLAYER_MAX]){{.buttons = BUTTON_FIRE}});
            draw(&view, FIXED_ONE);
            for (const DrawCommand *command = list.commands; command < list.commands + list.count;
                 command++) {
                on_field +=
                    command->type == DRAW_QUAD && command->quad.image == content->defs.theme.logo &&
                    !command->quad.glow && command->quad.centre.x < FIXED(FIELD_LEFT + FIELD_WIDTH);
            }
            assert_int_equal(on_field, 1);
        }
        assert_int_equal(run->game->play.director.step, 3);
        playing_finish(run);
    }
}

TEST(a_look_tinted_clear_black_is_not_drawn)
{
    Run *run = playing_parade(scratch, "ship: {look: {image: logo, tint: '#00000000'}}", 1);
    View view = view_of(run->game, &run->content->strings);

    draw(&view, FIXED_ONE);
    assert_int_equal(place_of(run->content->defs.theme.logo), -1);
    playing_finish(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(the_list_leaves_out_what_is_unseen_or_does_not_fit),
        CASE(a_box_holds_its_top_left_edges_only),
        CASE(the_ship_is_drawn_between_its_last_two_places_and_under_bullets),
        CASE(each_act_has_its_words_and_its_music),
        CASE(the_overlay_shows_each_magazine_as_it_is),
        CASE(each_aid_adds_to_the_picture),
        CASE(no_way_of_drawing_changes_the_game_or_fills_the_list),
        CASE(a_boss_is_drawn_on_every_tick_of_its_fight),
        CASE(a_look_tinted_clear_black_is_not_drawn),
    };
    return cmocka_run_group_tests_name("drawing", tests, NULL, NULL);
}
