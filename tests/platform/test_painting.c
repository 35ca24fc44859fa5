/* What the software painter makes of a draw list, pixel by pixel. */
#include "canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "platform/assets/decode_image.h"
#include "platform/video/window_events.h"

static const Pixel RED = 0xffff0000;
static const Pixel GREEN = 0xff00ff00;

static void assert_lit(Canvas canvas, Box expected)
{
    Box box = lit_box(canvas);

    assert_memory_equal(&box, &expected, sizeof box);
}

static void save_image(Fixture *fixture, int width, int height, const Pixel *pixels)
{
    fixture_write_png(fixture, "stock/images/a.png", width, height, pixels);
    fixture_bind(fixture);
}

static void the_picture_is_letterboxed_in_any_shape(void **state)
{
    Fixture *fixture = *state;
    Box beyond = {-100, -100, 2000, 2000};

    draw_box(fixture->list, beyond, 0, COLOUR_WHITE);
    assert_lit(paint(fixture, 800, 600), (Box){0, 75, 800, 450});
    draw_box(fixture->list, beyond, 0, COLOUR_WHITE);
    assert_lit(paint(fixture, 1000, 360), (Box){180, 0, 640, 360});
}

static void a_picture_of_another_size_is_letterboxed_and_clipped_as_such(void **state)
{
    Fixture *fixture = *state;

    fixture->list->width = 600;
    fixture->list->height = 1200;
    draw_unclip(fixture->list);
    draw_box(fixture->list, (Box){300, 600, 2000, 2000}, 0, COLOUR_WHITE);
    assert_lit(paint(fixture, 800, 600), (Box){400, 300, 150, 300});
}

static void the_mouse_is_mapped_to_the_last_list_shown(void **state)
{
    Fixture *fixture = *state;
    WindowOptions options = {"test", 800, 600, .renderer = RENDERER_SOFTWARE};
    Window *window = window_open(&options, &fixture->problems);

    assert_int_equal(window_to_picture(window, 400, 300).x, FIXED(640));
    fixture->list->width = 600;
    fixture->list->height = 1200;
    window_show(window, fixture->media, fixture->list);
    assert_int_equal(window_to_picture(window, 300, 450).x, FIXED(100));
    assert_int_equal(window_to_picture(window, 300, 450).y, FIXED(900));
    window_close(window);
}

static void no_tint_is_untinted_but_what_was_made_clear_stays_so(void **state)
{
    Fixture *fixture = *state;
    Quad quad = {.centre = vec_at(5, 5), .size = vec_at(10, 10)};

    draw_quad(fixture->list, quad);
    assert_int_equal(at(paint(fixture, PICTURE_WIDTH, PICTURE_HEIGHT), 5, 5), 0xffffffff);

    quad.tint = colour_fade(0x000000ff, 0);
    draw_quad(fixture->list, quad);
    draw_box(fixture->list, (Box){0, 0, 10, 10}, 0, 0);
    draw_line(fixture->list, vec_at(0, 0), vec_at(9, 9), FIXED(2), 0);
    assert_int_equal(fixture->list->count, 0);
}

static void a_clip_holds_for_fills_sprites_and_fluid_quads(void **state)
{
    Fixture *fixture = *state;

    save_image(fixture, 1, 1, &RED);
    for (int i = 0; i < 3; i++) {
        draw_clip(fixture->list, (Box){102, 104, 22, 26});
        draw_quad(fixture->list, (Quad){i > 0 ? ID_A : 0, 0, 0, vec_at(110, 110), vec_at(80, 80),
                                        5000, COLOUR_WHITE, .fluid = i == 2});
        assert_lit(paint(fixture, 640, 360), (Box){51, 52, 11, 13});
    }
}

static void opacity_covers_and_glow_adds_up_to_white(void **state)
{
    Fixture *fixture = *state;
    Quad glow = {ID_A, 0, 0, vec_at(25, 5), vec_at(10, 10), 0, 0xff8000ff, .glow = true};

    save_image(fixture, 1, 1, &(Pixel){0xffffffff});
    draw_box(fixture->list, (Box){0, 0, 30, 10}, 0, 0x804020ff);
    draw_box(fixture->list, (Box){10, 0, 10, 10}, ID_A, 0x00000080);
    draw_quad(fixture->list, glow);

    Canvas canvas = paint(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);
    for (int x = 0; x < 10; x++) {
        assert_int_equal(at(canvas, x, 5), 0xff804020);
        assert_int_equal(at(canvas, 10 + x, 5), 0xff402010);
        assert_int_equal(at(canvas, 20 + x, 5), 0xffffc020);
    }
}

static void the_bottom_edge_faces_the_heading(void **state)
{
    Fixture *fixture = *state;

    save_image(fixture, 1, 2, (Pixel[]){RED, GREEN});
    for (int fluid = 0; fluid <= 1; fluid++) {
        draw_quad(fixture->list, (Quad){ID_A, 0, 0, vec_at(100, 100), vec_at(10, 40), ANGLE_RIGHT,
                                        COLOUR_WHITE, .fluid = fluid});
        Canvas canvas = paint(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);
        assert_lit(canvas, (Box){80, 95, 40, 10});
        assert_int_equal(at(canvas, 80, 100), RED);
        assert_int_equal(at(canvas, 119, 100), GREEN);
    }
}

static void a_frame_of_a_strip_shows_nothing_of_its_neighbours(void **state)
{
    Fixture *fixture = *state;

    save_image(fixture, 3, 1, (Pixel[]){RED, GREEN, RED});
    draw_quad(fixture->list, (Quad){ID_A, 1, 3, vec_at(20, 20), vec_at(40, 40), 0, COLOUR_WHITE});

    Canvas canvas = paint(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);
    assert_int_equal(at(canvas, 0, 20), GREEN);
    assert_int_equal(at(canvas, 39, 20), GREEN);
}

static void scrolling_tiles_leave_no_gap_at_an_awkward_scale(void **state)
{
    Fixture *fixture = *state;

    save_image(fixture, 1, 1, &RED);
    for (Fixed scroll = 0; scroll < FIXED(4); scroll += 12345) {
        for (int tile = -1; tile < 8; tile++) {
            draw_quad(fixture->list, (Quad){ID_A,
                                            0,
                                            0,
                                            {0, FIXED(101 * tile) + scroll},
                                            vec_at(100, 101),
                                            0,
                                            COLOUR_WHITE});
        }
        Canvas canvas = paint(fixture, 333, 187);
        for (int y = 0; y < canvas.height; y++) {
            assert_int_equal(at(canvas, 5, y), RED);
        }
    }
}

static void a_hairline_is_faint_but_unbroken_in_a_small_window(void **state)
{
    Fixture *fixture = *state;

    draw_line(fixture->list, vec_at(100, 0), vec_at(100, 720), FIXED_ONE, COLOUR_WHITE);
    assert_lit(paint(fixture, 320, 180), (Box){24, 0, 1, 180});
}

/* Ever new sizes overfill the cache, and there are more than a queue of them. */
static void a_full_cache_or_queue_changes_no_pixel(void **state)
{
    Fixture *fixture = *state;
    Canvas painted[2];

    save_image(fixture, 2, 2, (Pixel[]){RED, 0x8000ff00, 0x400000ff, 0xffffffff});
    for (int fluid = 0; fluid <= 1; fluid++) {
        for (int i = 0; i < 34000; i++) {
            Vec size = vec_at(4 + i % 101 * 4, 4 + i % 97 * 4);
            draw_quad(fixture->list, (Quad){ID_A, 0, 0,
                                            vec_add(vec_at(i % 331 * 4 - 40, i % 197 * 4 - 40),
                                                    vec_scale(size, FIXED_ONE / 2)),
                                            size, 0, COLOUR_WHITE, .fluid = fluid});
        }
        painted[fluid] = paint(fixture, 320, 180);
    }
    for (size_t i = 0; i < sizeof(Pixel) * 320 * 180; i++) {
        int gap = ((uint8_t *)painted[0].pixels)[i] - ((uint8_t *)painted[1].pixels)[i];
        assert_in_range(abs(gap), 0, 4); /* The two round places in the image differently. */
    }
}

/* One frame may fill only part of a cache, so the first samples what the last has cached. */
static void a_picture_stays_the_same_while_the_caches_fill(void **state)
{
    enum { SIDE = 7, FRAMES = 12 };
    Fixture *fixture = *state;
    SoftPainter painter = {0};
    Pixel pixels[SIDE * SIDE];
    Canvas first = {0};

    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = (Pixel)i * 0x9e3779b1;
    }
    save_image(fixture, SIDE, SIDE, pixels);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < 200; i++) {
            int side = i < 4 ? 900 + 37 * i : 40 + i;
            draw_quad(fixture->list, (Quad){ID_A, .centre = vec_at(i * 97 % 1300, i * 61 % 700),
                                            .size = vec_at(side, side),
                                            .heading = i % 4 * ANGLE_RIGHT, .tint = COLOUR_WHITE});
        }
        Canvas canvas = paint_with(fixture, &painter, 640, 360);

        first = frame == 0 ? canvas : first;
        assert_memory_equal(canvas.pixels, first.pixels, sizeof(Pixel) * 640 * 360);
    }
    soft_painter_free(&painter);
}

static void what_an_opaque_box_covers_in_part_still_shows_round_it(void **state)
{
    Fixture *fixture = *state;
    const Box cover = {33, 70, 1001, 500};

    save_image(fixture, 1, 1, &RED);
    draw_box(fixture->list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, ID_A, COLOUR_WHITE);
    draw_box(fixture->list, cover, 0, 0x00ff00ff);
    Canvas canvas = paint(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);

    for (int i = 0; i < PICTURE_WIDTH * PICTURE_HEIGHT; i++) {
        Box inside = box_overlap(cover, (Box){i % PICTURE_WIDTH, i / PICTURE_WIDTH, 1, 1});

        assert_int_equal(canvas.pixels[i], inside.width * inside.height > 0 ? GREEN : RED);
    }
}

/* A quad at its image's own size has nothing to round, so the two ways must agree exactly. */
static void tiles_and_slices_give_the_pixels_that_sampling_does(void **state)
{
    enum { WIDTH = 150, HEIGHT = 230, TRIALS = 60 };
    const Colour tints[] = {COLOUR_WHITE, 0x000000ff, 0xff8040c0};
    Fixture *fixture = *state;
    Pixel *pixels = arena_alloc(&fixture->arena, (size_t)WIDTH * HEIGHT, sizeof(Pixel));
    Random random = {1};

    for (int i = 0; i < WIDTH * HEIGHT; i++) { /* Patches that are clear, opaque or in between. */
        const Pixel noise = random_next(&random);
        const Pixel kinds[] = {0, noise | BLACK, noise, 0};
        pixels[i] = i / WIDTH % 70 < 11 ? 0 : kinds[(i % WIDTH / 21 + i / WIDTH / 19) % 4];
    }
    save_image(fixture, WIDTH, HEIGHT, pixels);
    for (int trial = 0; trial < TRIALS; trial++) {
        Quad quad = {ID_A, .size = vec_at(WIDTH, HEIGHT), .heading = trial % 4 * ANGLE_RIGHT,
                     .tint = tints[trial % 3], .glow = trial % 5 == 0};
        Canvas painted[2];

        quad.centre.x = FIXED(random_between(&random, -50, 350));
        quad.centre.y = FIXED(random_between(&random, -50, 350));
        for (int fluid = 0; fluid <= 1; fluid++) {
            fixture->list->width = fixture->list->height = 300;
            draw_box(fixture->list, (Box){0, 0, 300, 300}, 0, 0x406080ff);
            draw_clip(fixture->list, (Box){trial, trial, 240, 300});
            quad.fluid = fluid;
            draw_quad(fixture->list, quad);
            painted[fluid] = paint(fixture, 300, 300);
        }
        assert_int_equal(memcmp(painted[0].pixels, painted[1].pixels, sizeof(Pixel) * 300 * 300),
                         0);
    }
}

static void an_image_that_is_kept_shrunk_is_painted_as_the_whole_one_is(void **state)
{
    enum { SIDE = 400, DRAWN = 250 };
    Fixture *fixture = *state;
    Pixel *pixels = arena_alloc(&fixture->arena, (size_t)SIDE * SIDE, sizeof(Pixel));
    ImageSize hints[ID_FONT + 1] = {[ID_A] = {DRAWN, DRAWN}};
    Random random = {1};
    Canvas painted[2];

    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = random_next(&random);
    }
    for (int shrunk = 0; shrunk <= 1; shrunk++) {
        fixture->drawn_sizes = shrunk ? hints : NULL;
        media_prepare(fixture->media, NULL, 0);
        save_image(fixture, SIDE, SIDE, pixels);
        assert_int_equal(media_image(fixture->media, ID_A)->levels[0].width, shrunk ? DRAWN : SIDE);
        draw_box(fixture->list, (Box){0, 0, DRAWN, DRAWN}, ID_A, COLOUR_WHITE);
        painted[shrunk] = paint(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);
    }
    for (size_t i = 0; i < sizeof(Pixel) * PICTURE_WIDTH * DRAWN; i++) {
        int gap = ((uint8_t *)painted[0].pixels)[i] - ((uint8_t *)painted[1].pixels)[i];
        assert_in_range(abs(gap), 0, 4); /* The two round places in the image differently. */
    }
}

static void a_saved_image_replaces_its_cached_sprites(void **state)
{
    Fixture *fixture = *state;
    SoftPainter painter = {0};
    Canvas canvas = paint(fixture, 640, 360);
    const Pixel colours[] = {RED, GREEN};

    draw_box(fixture->list, (Box){0, 0, 20, 20}, ID_A, COLOUR_WHITE);
    for (int i = 0; i < COUNT_OF(colours); i++) {
        save_image(fixture, 1, 1, &colours[i]);
        soft_painter_paint(&painter, canvas, fixture->media, fixture->list);
        assert_int_equal(at(canvas, 5, 5), colours[i]);
    }
    soft_painter_free(&painter);
}

/* Alters one thing about a quad, or now and then nothing. */
static void alter(Quad *quad, Random *random)
{
    int32_t number = random_between(random, 1, 1 << 24);
    Quad altered[] = {*quad, *quad, *quad, *quad, *quad, *quad, *quad, *quad, *quad, *quad};

    altered[0].centre = (Vec){number % FIXED(130) * 10, number % FIXED(73) * 10};
    altered[1].centre.x += number % FIXED(2);
    altered[2].size.y = number;
    altered[3].heading = number;
    altered[4].tint = (Colour)number << 8 | 0xc0;
    altered[5].image = quad->image == ID_A ? 0 : ID_A;
    altered[6].frame = (int16_t)!quad->frame;
    altered[7].glow = !quad->glow;
    altered[8].fluid = !quad->fluid;
    *quad = altered[random_between(random, 0, COUNT_OF(altered) - 1)];
}

static void painting_only_the_changes_gives_the_same_picture(void **state)
{
    enum { WIDTH = 333, HEIGHT = 200, FRAMES = 400, CROWD = 33000 };
    Fixture *fixture = *state;
    Canvas kept = paint(fixture, WIDTH, HEIGHT);
    Canvas screen = paint(fixture, WIDTH, HEIGHT); /* It gets only what is said to have changed. */
    SoftPainter painter = {0};
    Random random = {1};
    Quad quads[12];

    save_image(fixture, 2, 2, (Pixel[]){RED, 0x8000ff00, 0x400000ff, 0xffffffff});
    for (int i = 0; i < COUNT_OF(quads); i++) {
        quads[i] = (Quad){ID_A, 0, 2, vec_at(100 * i, 60 * i), vec_at(90, 70), 0, COLOUR_WHITE};
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        alter(&quads[frame % COUNT_OF(quads)], &random);
        draw_clip(fixture->list, (Box){0, 0, PICTURE_WIDTH - frame / 30 * 9, PICTURE_HEIGHT});
        for (int i = 0; i < (frame % 200 == 50 ? CROWD : COUNT_OF(quads)); i++) {
            draw_quad(fixture->list, quads[(i + frame / 7) % COUNT_OF(quads)]);
        }
        DirtyRects changes = soft_painter_paint(&painter, kept, fixture->media, fixture->list);
        for (const Box *box = changes.boxes; box < changes.boxes + changes.count; box++) {
            for (int y = box->y; y < box->y + box->height; y++) {
                memcpy(&screen.pixels[y * WIDTH + box->x], &kept.pixels[y * WIDTH + box->x],
                       (size_t)box->width * sizeof(Pixel));
            }
        }
        Canvas fresh = paint(fixture, WIDTH, HEIGHT);
        assert_int_equal(memcmp(screen.pixels, fresh.pixels, sizeof(Pixel) * WIDTH * HEIGHT), 0);
    }
    soft_painter_free(&painter);
}

static void a_frame_paints_only_around_what_differs(void **state)
{
    Fixture *fixture = *state;
    SoftPainter painter = {0};
    Canvas canvas = paint_with(fixture, &painter, PICTURE_WIDTH, PICTURE_HEIGHT);

    assert_int_equal(soft_painter_paint(&painter, canvas, fixture->media, fixture->list).count, 0);

    draw_box(fixture->list, (Box){100, 70, 10, 10}, 0, COLOUR_WHITE);
    DirtyRects changes = soft_painter_paint(&painter, canvas, fixture->media, fixture->list);
    assert_int_equal(changes.count, 1);
    assert_memory_equal(changes.boxes, (&(Box){96, 64, 32, 64}), sizeof(Box));

    canvas.pixels[0] = RED;
    soft_painter_invalidate(&painter);
    soft_painter_paint(&painter, canvas, fixture->media, fixture->list);
    assert_int_equal(at(canvas, 0, 0), BLACK);
    soft_painter_free(&painter);
}

static void extreme_quads_stay_within_the_canvas(void **state)
{
    Fixture *fixture = *state;
    const Fixed sizes[] = {1, FIXED(3), INT32_MAX};
    const Angle headings[] = {0, 1, ANGLE_RIGHT - 1, 12345, INT32_MIN};
    const Vec centres[] = {{0, 0}, {INT32_MAX, INT32_MIN}};

    save_image(fixture, 3, 1, (Pixel[]){RED, RED, RED});
    for (int i = 0; i < 3 * 3 * 5 * 2 * 2; i++) {
        draw_quad(fixture->list, (Quad){ID_A,
                                        (int16_t)(i - 9),
                                        7,
                                        centres[i / 45 % 2],
                                        {sizes[i % 3], sizes[i / 3 % 3]},
                                        headings[i / 9 % 5],
                                        COLOUR_WHITE,
                                        .fluid = i >= 90});
    }
    assert_lit(paint(fixture, 320, 200), (Box){0, 10, 320, 180});
}

static void a_screenshot_is_the_whole_picture_or_a_problem(void **state)
{
    Fixture *fixture = *state;
    const char *path = fixture_path(fixture, "shot.png");

    draw_box(fixture->list, (Box){1000, 700, 280, 20}, 0, 0xff0000ff);
    assert_true(media_screenshot(fixture->media, fixture->list, path, &fixture->problems));

    Bitmap shot = decode_bitmap(path, &fixture->problems);
    assert_lit((Canvas){shot.pixels, shot.width, shot.height}, (Box){1000, 700, 280, 20});
    assert_int_equal(shot.pixels[PICTURE_WIDTH * PICTURE_HEIGHT - 1], RED);
    free(shot.pixels);

    path = fixture_path(fixture, "nowhere/shot.png");
    assert_false(media_screenshot(fixture->media, fixture->list, path, &fixture->problems));
    assert_one_problem(&fixture->problems, "nowhere/shot.png", "cannot be written");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_picture_is_letterboxed_in_any_shape),
        FIXTURE_TEST(a_picture_of_another_size_is_letterboxed_and_clipped_as_such),
        FIXTURE_TEST(the_mouse_is_mapped_to_the_last_list_shown),
        FIXTURE_TEST(no_tint_is_untinted_but_what_was_made_clear_stays_so),
        FIXTURE_TEST(a_clip_holds_for_fills_sprites_and_fluid_quads),
        FIXTURE_TEST(opacity_covers_and_glow_adds_up_to_white),
        FIXTURE_TEST(the_bottom_edge_faces_the_heading),
        FIXTURE_TEST(a_frame_of_a_strip_shows_nothing_of_its_neighbours),
        FIXTURE_TEST(scrolling_tiles_leave_no_gap_at_an_awkward_scale),
        FIXTURE_TEST(a_hairline_is_faint_but_unbroken_in_a_small_window),
        FIXTURE_TEST(what_an_opaque_box_covers_in_part_still_shows_round_it),
        FIXTURE_TEST(a_full_cache_or_queue_changes_no_pixel),
        FIXTURE_TEST(a_picture_stays_the_same_while_the_caches_fill),
        FIXTURE_TEST(tiles_and_slices_give_the_pixels_that_sampling_does),
        FIXTURE_TEST(an_image_that_is_kept_shrunk_is_painted_as_the_whole_one_is),
        FIXTURE_TEST(a_saved_image_replaces_its_cached_sprites),
        FIXTURE_TEST(painting_only_the_changes_gives_the_same_picture),
        FIXTURE_TEST(a_frame_paints_only_around_what_differs),
        FIXTURE_TEST(extreme_quads_stay_within_the_canvas),
        FIXTURE_TEST(a_screenshot_is_the_whole_picture_or_a_problem),
    };
    return cmocka_run_group_tests_name("painting", tests, NULL, NULL);
}
