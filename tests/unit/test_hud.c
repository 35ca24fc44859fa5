/* The picture's shape, and the HUD in each shape. */
#include "game/draw/draw_game.h"
#include "game/draw/hud.h"
#include "game/draw/picture.h"
#include "game/effect.h"
#include "support/playing.h"

static DrawList list;

static void begin(int window_width, int window_height)
{
    picture_fit_window(&list, window_width, window_height);
    draw_begin(&list, 0);
}

static bool shows(const char *words)
{
    for (int at = 0; at < list.text_used; at += (int)strlen(list.text + at) + 1) {
        if (strcmp(list.text + at, words) == 0) {
            return true;
        }
    }
    return false;
}

static bool hud_shows(const View *view, const char *words)
{
    draw_begin(&list, 0);
    draw_hud(view, &list);
    return shows(words);
}

TEST(a_window_taller_than_wide_gets_a_picture_of_its_shape)
{
    static const int SIZES[][4] = {
        {1280, 720, 1280, 720}, {2560, 1080, 1280, 720}, {800, 800, 1280, 720},
        {0, 0, 1280, 720},      {799, 800, 540, 864},    {1200, 1920, 540, 864},
        {1080, 1920, 540, 960}, {768, 1366, 540, 960},   {1, 16384, 540, 1170}};

    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        begin(SIZES[i][0], SIZES[i][1]);
        assert_int_equal(list.width, SIZES[i][2]);
        assert_int_equal(list.height, SIZES[i][3]);
    }
}

static void expect_words_clear_of_field(void)
{
    Box picture = picture_box(&list);

    for (const DrawCommand *at = list.commands; at < list.commands + list.count; at++) {
        for (int side = -1; at->type == DRAW_LABEL && side <= 1; side += 2) {
            Vec edge = vec_add(at->label.at, vec_at(0, side * at->label.style.size / 2));

            if (!box_holds(picture, edge) || box_holds(field_box(picture), edge)) {
                fail_msg("'%s' is out of place at height %d", list.text + at->label.start,
                         picture.height);
            }
        }
    }
}

TEST(at_every_height_the_hud_says_what_matters_and_leaves_the_field_clear)
{
    for (int players = 1; players <= PLAYER_MAX; players++) {
        Run *run = playing_parade(scratch, "", players);
        View view = view_of(run->game, &run->content->strings);

        playing_fly(run, PILOT_ACE, 200);
        view.best_score = 7654321;
        view.tag = "PRACTICE";
        for (int height = TALL_LEAST_HEIGHT; height <= TALL_MOST_HEIGHT; height++) {
            view.ghost = height % 2 ? run->game : NULL;
            begin(FIELD_WIDTH, height);
            draw_hud(&view, &list);
            expect_words_clear_of_field();
            assert_true(shows(score_text(view.strings, run->game->play.score).text));
            assert_true(shows("7 654 321") && shows("PRACTICE") && shows("CHAIN"));
            assert_true(shows(
                TR_WITH(view.strings, "hud.warp", {"level", .number = run->game->play.warp})));
            assert_int_equal(shows("P2"), players > 1);
        }
        playing_finish(run);
    }
}

TEST(the_controls_give_way_once_they_are_learnt_or_the_run_is_well_under_way)
{
    begin(PICTURE_WIDTH, PICTURE_HEIGHT);
    for (int players = 1; players <= PLAYER_MAX; players++) {
        Run *run = playing_parade(scratch, "", players);
        View view = view_of(run->game, &run->content->strings);

        assert_true(hud_shows(&view, "CONTROLS"));
        view.learnt = UINT32_MAX;
        assert_int_equal(hud_shows(&view, "CONTROLS"), players > 1);
        view.learnt = 0;
        run->game->engine.tick = run_ticks_in(run, 90);
        assert_true(hud_shows(&view, "THIS RUN"));
        playing_finish(run);
    }
}

TEST(of_two_scores_in_one_place_only_the_greater_shows)
{
    Run *run = playing_parade(scratch, "", 1);
    View view = view_of(run->game, &run->content->strings);

    effect_popup(run->game, 111, 2, FIELD_MIDDLE);
    effect_popup(run->game, 222, 4, FIELD_MIDDLE);
    effect_popup(run->game, 77, 0, FIELD_MIDDLE);
    draw_begin(&list, 0);
    draw_field(&view, &list, FIXED_ONE);
    assert_true(shows("222") && shows("77"));
    assert_false(shows("111"));
    playing_finish(run);
}

TEST(tapping_fire_does_not_cut_a_stages_results_short)
{
    Content *content = playing_load(scratch, "");
    Run *run = playing_start(scratch, content, "campaign", 1);
    int shown = 0;

    while (run->game->play.director.act != ACT_RESULTS) {
        playing_fly(run, PILOT_NONE, 1);
        assert_in_range(run_tick(run), 0, 2000);
    }
    for (; run->game->play.director.act == ACT_RESULTS; shown++) {
        run_record(run, (Input[PLAYER_MAX]){{.buttons = shown % 2 ? BUTTON_FIRE : 0}});
    }
    assert_true(shown >= content->defs.pacing.results);
    playing_finish(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_window_taller_than_wide_gets_a_picture_of_its_shape),
        CASE(at_every_height_the_hud_says_what_matters_and_leaves_the_field_clear),
        CASE(the_controls_give_way_once_they_are_learnt_or_the_run_is_well_under_way),
        CASE(of_two_scores_in_one_place_only_the_greater_shows),
        CASE(tapping_fire_does_not_cut_a_stages_results_short),
    };
    return cmocka_run_group_tests_name("hud", tests, NULL, NULL);
}
