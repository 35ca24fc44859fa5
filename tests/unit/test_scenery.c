/* Sceneries and stars, as they reach the draw list. Each layer here is a picture that nothing else
 * on the field uses. */
#include "content/image_walk.h"
#include "content/keys.h"
#include "content/media_hints.h"
#include "game/draw/draw_game.h"
#include "run/setup.h"
#include "support/playing.h"

enum { FIELD_LEFT = (PICTURE_WIDTH - FIELD_WIDTH) / 2 };

static DrawList list;

/* A stage with the scenery `a`, and with `b` and `c` from its second and fourth waves. */
static const char STAGE[] =
    "modes: {campaign: {stages: [place, test_second]}}\n"
    "stages:\n"
    "  place:\n"
    "    {title: Place, scenery: a, ground_speed: 2, waves: [\n"
    "      {name: one, ticks: 100, rest: true},\n"
    "      {name: two, ticks: 100, rest: true, scenery: b, spawns: {enemy: post, at: [90, 30]}},\n"
    "      {name: three, ticks: 100, rest: true},\n"
    "      {name: four, ticks: 100, rest: true, scenery: c}]}\n"
    "enemies: {post: {look: {image: turret}, ground: true, body: low}}\n"
    "sceneries: {a: {}, b: {}, c: {}}\n";

static Content *load(Scratch *scratch, const char *changes)
{
    ContentSource source = {"assets", .mods = {(const char *[]){"tests/fixture-mod"}, 1}};
    const Node *stage = node_merge(&scratch->arena, scratch_yaml(scratch, "start: {waves: true}"),
                                   scratch_yaml(scratch, STAGE), NULL);

    source.overrides = node_merge(&scratch->arena, stage, scratch_yaml(scratch, changes), NULL);
    return content_load(&source, &scratch->problems);
}

static Run *start_at(Scratch *scratch, const char *changes, int step)
{
    Content *content = load(scratch, changes);
    RunRequest request = request_default();
    Setup setup;

    scratch_expect_none(scratch);
    assert_true(setup_resolve(&content->defs, &request, &setup, "test", &scratch->problems));
    setup.step = step;
    return run_new(content, setup);
}

static Run *start(Scratch *scratch, const char *changes)
{
    return start_at(scratch, changes, 0);
}

static void draw(const Run *run, Fixed blend)
{
    View view = view_of(run->game, &run->content->strings);

    view.shake = 0;
    draw_begin(&list, 0);
    draw_game(&view, &list, blend);
}

static void play(Run *run, int ticks, int8_t tilt)
{
    for (int i = 0; i < ticks; i++) {
        run_record(run, (Input[PLAYER_MAX]){{tilt}});
    }
    draw(run, FIXED_ONE);
}

/* The place in the list of the next quad with this image, or -1. */
static int find(const Run *run, const char *image, int from)
{
    const Names *names = &run->content->media.names[ASSET_IMAGE];

    for (int i = from; i < list.count; i++) {
        const DrawCommand *command = &list.commands[i];
        if (command->type == DRAW_QUAD && command->quad.image > 0 &&
            strcmp(names->items[command->quad.image], image) == 0) {
            return i;
        }
    }
    return -1;
}

static int count(const Run *run, const char *image)
{
    int quads = 0;

    for (int i = find(run, image, 0); i >= 0; i = find(run, image, i + 1)) {
        quads++;
    }
    return quads;
}

/* The one quad with this image, in the field's coordinates. */
static Quad only(const Run *run, const char *image)
{
    assert_int_equal(count(run, image), 1);
    Quad quad = list.commands[find(run, image, 0)].quad;

    quad.centre.x -= FIXED(FIELD_LEFT);
    return quad;
}

static int opacity(const Run *run, const char *image)
{
    return count(run, image) > 0 ? (int)(only(run, image).tint & 0xff) : 0;
}

TEST(a_ground_layer_stays_under_what_stands_on_it_at_any_warp_and_in_hit_stop)
{
    for (int warp = 1; warp <= 4; warp++) {
        Run *run =
            start(scratch, arena_format(&scratch->arena,
                                        "start: {warp: %d}\nsceneries: {b: {fade: 1, layers: "
                                        "{look: {image: rock}, at: [90, 30], ground: 1}}}",
                                        warp));
        play(run, 105, 0);
        for (int tick = 0; tick < 60; tick++) {
            run->game->play.hit_stop += tick == 20 ? 5 : 0;
            play(run, 1, 0);
            for (Fixed blend = 0; blend <= FIXED_ONE; blend += FIXED_ONE / 4) {
                draw(run, blend);
                assert_true(vec_within(only(run, "rock").centre, only(run, "turret").centre,
                                       FIXED_ONE / 100));
            }
        }
        playing_finish(run);
    }
}

TEST(depths_lie_between_stars_the_ground_and_all_that_flies)
{
    Run *run = start_at(scratch,
                        "ship: {look: {image: diver}}\n"
                        "sceneries: {b: {layers: [{look: {image: mine}, depth: overhead},\n"
                        "  {look: {image: dart}, depth: ground}, {look: {image: rock}}]}}",
                        1);

    play(run, 5, 0);
    assert_true(count(run, "star") > 0);
    for (int i = find(run, "star", 0); i >= 0; i = find(run, "star", i + 1)) {
        assert_in_range(i, find(run, "rock", 0), find(run, "dart", 0));
    }
    assert_in_range(find(run, "turret", 0), find(run, "dart", 0), find(run, "mine", 0));
    assert_true(find(run, "mine", 0) < find(run, "diver", 0));
    playing_finish(run);
}

TEST(tiles_cover_the_field_without_a_gap)
{
    Run *run = start(scratch, "sceneries: {a: {layers: {look: {image: rock, size: [100, 70]},\n"
                              "  at: [-19000, 19000], repeat: 70, repeat_across: 100, speed: -7,\n"
                              "  drift: [3.3, 1], sway: 1, changes: {ticks: 80, scale: 3}}}}");
    Random random = {1};

    for (int tick = 0; tick < 95; tick++) {
        play(run, 1, INPUT_TILT);
        Vec point = {random_between(&random, FIXED(FIELD_LEFT), FIXED(FIELD_LEFT + FIELD_WIDTH)),
                     random_between(&random, 0, FIXED(FIELD_HEIGHT))};
        int deep = 0;
        for (int i = find(run, "rock", 0); i >= 0; i = find(run, "rock", i + 1)) {
            const Quad *tile = &list.commands[i].quad;
            deep += vec_within(box_nearest(tile->centre, tile->size, point), point, 0);
        }
        assert_int_equal(deep, 1);
    }
    playing_finish(run);
}

TEST(changes_are_made_in_turn)
{
    Run *run = start(scratch, "sceneries: {a: {layers: {look: {image: rock, size: 40}, at: 100,\n"
                              "  changes: [{delay: 10, ticks: 20, scale: 3, move: [50, 0]},\n"
                              "            {ticks: 10, tint: '#ff000080', move: [0, 8]}]}}}");

    play(run, 10, 0);
    assert_int_equal(only(run, "rock").size.x, FIXED(40));
    play(run, 10, 0);
    assert_int_equal(only(run, "rock").size.x, FIXED(80));
    assert_int_equal(only(run, "rock").centre.x, FIXED(125));
    assert_int_equal(only(run, "rock").tint, COLOUR_WHITE);
    play(run, 30, 0);
    assert_int_equal(only(run, "rock").size.x, FIXED(120));
    assert_true(vec_within(only(run, "rock").centre, vec_at(150, 108), 0));
    assert_int_equal(only(run, "rock").tint, 0xff000080);
    assert_false(only(run, "rock").fluid);
    playing_finish(run);
}

/* `rock` is in all three, at different places in their lists. */
static const char JOURNEY[] =
    "sceneries:\n"
    "  a: {layers: [{look: {image: dart}}, &rock {look: {image: rock}, drift: [0, 1]}]}\n"
    "  b: {fade: 40, layers: [{look: {image: mine}}, {look: {image: diver}, drift: [1, 0]}, "
    "*rock]}\n"
    "  c: {layers: [*rock, {look: {image: drone}}]}\n";

TEST(a_cross_fade_takes_its_time_and_a_shared_layer_goes_on)
{
    Run *run = start(scratch, JOURNEY);

    for (int tick = 1; tick < 390; tick++) {
        play(run, 1, 0);
        assert_int_equal(only(run, "rock").centre.y, FIXED(tick));
        assert_int_equal(opacity(run, "rock"), 255);
        if (tick == 100 || tick == 140) {
            assert_int_equal(opacity(run, "dart"), tick == 100 ? 255 : 0);
            assert_int_equal(opacity(run, "mine"), tick == 100 ? 0 : 255);
        } else if (tick == 120) {
            assert_in_range(opacity(run, "dart"), 180, 200);
            assert_in_range(opacity(run, "mine"), 180, 200);
            assert_in_range(find(run, "mine", 0), find(run, "dart", 0), find(run, "rock", 0));
            assert_int_equal(only(run, "diver").centre.x, FIXED(20));
        }
    }
    playing_finish(run);
}

TEST(a_fade_that_is_cut_short_does_not_blink)
{
    Run *run = start(scratch, "sceneries: {a: {layers: {look: {image: dart}}},\n"
                              "  b: {fade: 400, layers: {look: {image: mine}}},\n"
                              "  c: {fade: 30, layers: {look: {image: drone}}}}");
    const char *const images[] = {"dart", "mine", "drone"};
    int last[] = {255, 0, 0};

    for (int tick = 0; tick < 360; tick++) {
        play(run, 1, 0);
        for (int i = 0; i < COUNT_OF(images); i++) {
            assert_in_range(int_abs(opacity(run, images[i]) - last[i]), 0, 30);
            last[i] = opacity(run, images[i]);
        }
    }
    assert_memory_equal(last, ((int[]){0, 0, 255}), sizeof last);
    playing_finish(run);
}

TEST(a_shared_layer_glides_to_its_new_size_and_tint)
{
    Run *run =
        start(scratch, "sceneries: {a: {layers: {look: {image: rock, size: 100}}}, b: {fade: "
                       "40,\n  layers: {look: {image: rock, size: 200, tint: '#000000'}}}}");

    play(run, 120, 0);
    assert_in_range(only(run, "rock").size.x, FIXED(149), FIXED(151));
    assert_in_range(only(run, "rock").tint, 0x7e7e7eff, 0x808080ff);
    playing_finish(run);
}

TEST(a_later_start_shows_what_flying_there_would)
{
    Run *run = start_at(scratch, JOURNEY, 2);

    draw(run, FIXED_ONE);
    assert_int_equal(opacity(run, "mine"), 255);
    play(run, 7, 0);
    assert_int_equal(opacity(run, "dart"), 0);
    assert_int_equal(only(run, "rock").centre.y, FIXED(207));
    assert_int_equal(only(run, "diver").centre.x, FIXED(107));
    playing_finish(run);
}

TEST(shuffled_waves_pass_the_sceneries_in_order)
{
    const char *const images[] = {"dart", "mine", "mine", "drone"};
    Run *run = start(scratch, "modes: {campaign: {shuffle: 30}}\n"
                              "sceneries: {a: {fade: 9, layers: {look: {image: dart}}},\n"
                              "  b: {fade: 9, layers: {look: {image: mine}}},\n"
                              "  c: {fade: 9, layers: {look: {image: drone}}}}");
    unsigned seen = 0;

    draw(run, FIXED_ONE);
    assert_int_equal(opacity(run, images[0]), 255);
    for (int wave = 0; wave < 30; wave++) {
        play(run, wave == 0 ? 50 : 100, 0);
        assert_int_equal(opacity(run, images[wave * 4 / 30]), 255);
        assert_int_equal(count(run, "dart") + count(run, "mine") + count(run, "drone"), 1);
        seen |= 1U << run->game->play.director.step;
    }
    assert_int_equal(seen, 15);
    playing_finish(run);
}

TEST(a_backdrop_wins_over_sceneries)
{
    Run *run =
        start(scratch, "stages: {place: {backdrop: {look: {image: rock}, at: 9, speed: 2}}}\n"
                       "sceneries: {a: {layers: {look: {image: dart}}, stars: {density: 0}}}");

    play(run, 10, 0);
    assert_int_equal(only(run, "rock").centre.y, FIXED(29));
    assert_int_equal(count(run, "dart"), 0);
    assert_true(count(run, "star") > 0);
    playing_finish(run);
}

TEST(stars_take_a_scenerys_colour_and_density_and_a_jump_brings_them_back)
{
    Run *run = start(scratch, "sceneries: {a: {stars: {colours: '#ff0000'}},\n"
                              "  b: {like: a, fade: 9, stars: {density: 0}}, c: {like: b}}\n"
                              "stars: {colours: '#00ff00'}");

    play(run, 50, 0);
    assert_true(count(run, "star") > 20);
    for (int i = find(run, "star", 0); i >= 0; i = find(run, "star", i + 1)) {
        assert_int_equal(list.commands[i].quad.tint >> 8, 0xff0000);
    }
    play(run, 200, 0);
    assert_int_equal(count(run, "star"), 0);
    while (run->game->play.director.act != ACT_JUMP) {
        play(run, 1, 0);
    }
    play(run, run->game->defs->pacing.jump - 1, 0);
    assert_true(count(run, "star") > 20);
    assert_int_equal(list.commands[find(run, "star", 0)].quad.tint >> 8, 0x00ff00);
    playing_finish(run);
}

static int stars_within(const Run *run, Vec at, int radius)
{
    int stars = 0;

    for (int i = find(run, "star", 0); i >= 0; i = find(run, "star", i + 1)) {
        stars += vec_within(list.commands[i].quad.centre, vec_add(at, vec_at(FIELD_LEFT, 0)),
                            FIXED(radius));
    }
    return stars;
}

TEST(a_lens_keeps_stars_out_of_its_circle)
{
    Run *run = start(scratch, "sceneries: {b: {fade: 1, layers: {at: [300, 250], lens: 100}}}");

    play(run, 90, 0);
    assert_true(stars_within(run, vec_at(300, 250), 99) > 5);
    play(run, 20, 0);
    assert_int_equal(stars_within(run, vec_at(300, 250), 99), 0);
    assert_true(stars_within(run, vec_at(300, 250), 140) > 5);
    playing_finish(run);
}

TEST(layers_and_stars_slide_against_the_ship)
{
    const char *data =
        "sceneries: {a: {layers: {look: {image: rock}, at: 270, sway: 0.2}, bank: 0.5}}";
    Run *still = start(scratch, data);
    Run *right = start(scratch, data);

    play(still, 95, 0);
    assert_int_equal(only(still, "rock").centre.x, FIXED(270));
    int left_stars = stars_within(still, vec_at(-2000, 200), 2270);
    play(right, 95, INPUT_TILT);
    assert_in_range(only(right, "rock").centre.x, FIXED(218), FIXED(222));
    assert_true(stars_within(right, vec_at(-2000, 200), 2270) > left_stars + 10);
    playing_finish(still);
    playing_finish(right);
}

TEST(sceneries_change_no_hash_and_survive_a_reload_and_a_rewind)
{
    Run *plain = start(scratch, "");
    Run *run = start(scratch, JOURNEY);
    Content *journey = (Content *)run->content;

    assert_int_equal(journey->fingerprint, plain->content->fingerprint);
    run_keep_recent(run);
    play(run, 120, 1);
    Quad fading = only(run, "dart");

    run_swap_content(run, plain->content);
    play(run, 200, 1);
    assert_int_equal(count(run, "rock"), 0);
    play(plain, 320, 1);
    assert_int_equal(game_hash(run->game), game_hash(plain->game));

    run_swap_content(run, journey);
    run_rewind(run, 200);
    draw(run, FIXED_ONE);
    assert_int_equal(only(run, "rock").centre.y, FIXED(120));
    assert_int_equal(only(run, "dart").tint, fading.tint);
    playing_finish(plain);
    playing_finish(run);
}

TEST(a_growing_layer_is_loaded_with_its_stage_and_at_its_largest)
{
    Content *content = load(scratch, "sceneries: {c: {layers: {look: {image: mine, size: 300},\n"
                                     "  changes: [{scale: 3}, {move: 9}, {scale: 2}]}}}");
    const StageDef *stage = defs_mode(&content->defs, "campaign")->stages.items[0];
    ImageId image = stage->waves.items[3].scenery->layers.items[0].look.image;
    ImageWalk *walk = image_walk_new(content);
    int found = 0;

    image_walk_record(walk, &STAGE_RECORD, stage);
    for (int i = 0; i < image_walk_found(walk).count; i++) {
        found += image_walk_found(walk).items[i] == image;
    }
    assert_int_equal(found, 1);
    assert_int_equal(content_media_hints(content, &scratch->arena).drawn_sizes[image].width, 900);
    image_walk_free(walk);
    content_free(content);
}

TEST(the_last_fight_has_its_own_scenery)
{
    Run *run =
        start(scratch, "modes: {campaign: {stages: [test_first], story: {last_fight: place}}}\n"
                       "sceneries: {a: {layers: {look: {image: rock}}}}");

    run->game->play.director.stage = 1;
    play(run, 1, 0);
    assert_int_equal(count(run, "rock"), 1);
    playing_finish(run);
}

TEST(tiles_that_would_stall_drawing_are_refused)
{
    static const char *const FAULTS[][2] = {
        {"repeat: 63", "at least 64 pixels"},
        {"repeat_across: 100, changes: {scale: 0.5}", "at the layer's smallest scale"},
        {"repeat: 100, look: {size: 202}", "at least half the look's size"},
    };

    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_null(load(scratch, arena_format(&scratch->arena, "sceneries: {a: {layers: {%s}}}",
                                               FAULTS[i][0])));
        scratch_expect_problem(scratch, FAULTS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_ground_layer_stays_under_what_stands_on_it_at_any_warp_and_in_hit_stop),
        CASE(depths_lie_between_stars_the_ground_and_all_that_flies),
        CASE(tiles_cover_the_field_without_a_gap),
        CASE(changes_are_made_in_turn),
        CASE(a_cross_fade_takes_its_time_and_a_shared_layer_goes_on),
        CASE(a_fade_that_is_cut_short_does_not_blink),
        CASE(a_shared_layer_glides_to_its_new_size_and_tint),
        CASE(a_later_start_shows_what_flying_there_would),
        CASE(shuffled_waves_pass_the_sceneries_in_order),
        CASE(a_backdrop_wins_over_sceneries),
        CASE(stars_take_a_scenerys_colour_and_density_and_a_jump_brings_them_back),
        CASE(a_lens_keeps_stars_out_of_its_circle),
        CASE(layers_and_stars_slide_against_the_ship),
        CASE(sceneries_change_no_hash_and_survive_a_reload_and_a_rewind),
        CASE(a_growing_layer_is_loaded_with_its_stage_and_at_its_largest),
        CASE(the_last_fight_has_its_own_scenery),
        CASE(tiles_that_would_stall_drawing_are_refused),
    };

    return cmocka_run_group_tests_name("scenery", tests, NULL, NULL);
}
