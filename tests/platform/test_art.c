/* Art as artists have it, from a mod's files to the strip that is drawn: grids, GIFs, Aseprite's
 * sheets, recolouring, pixel art, photographs and tracker music. */
#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "content/media_hints.h"
#include "game/draw/look.h"
#include "platform/assets/decode_image.h"
#include "platform/assets/decode_sound.h"
#include "platform/assets/encoded.h"
#include "platform/assets/restyle.h"
#include "platform/fixture.h"
#include "run/setup.h"

#define RED 0xffff0000
#define GREEN 0xff00ff00
#define BLUE 0xff0000ff
#define WHITE 0xffffffff

static Content *content;

static void write_text(Fixture *fixture, const char *path, const char *text)
{
    fixture_write(fixture, path, text, strlen(text));
}

/* Loads the stock game under the fixture's mod, whose ship has this look. */
static const Look *load_ship(Fixture *fixture, const char *look)
{
    const char *mod = fixture_path(fixture, "mod");

    write_text(fixture, "mod/data/a.yaml", arena_format(&fixture->arena, "ship: {look: %s}", look));
    content_free(content);
    content = content_load(&(ContentSource){"assets", .mods = {&mod, 1}}, &fixture->problems);
    assert_non_null(content);
    media_set_hints(fixture->media, content_media_hints(content, &fixture->arena));
    media_bind(fixture->media, &content->assets, content->media.names);
    return &content->defs.ship.look;
}

static void assert_strip(Fixture *fixture, ImageId image, int width, int height,
                         const Pixel *pixels)
{
    Bitmap strip = media_image(fixture->media, image)->levels[0];

    assert_int_equal(strip.width, width);
    assert_int_equal(strip.height, height);
    assert_memory_equal(strip.pixels, pixels, (size_t)(width * height) * sizeof(Pixel));
}

static void a_grid_plays_along_its_rows_or_in_the_order_of_its_cells(void **state)
{
    Fixture *fixture = *state;

    fixture_write_png(fixture, "mod/images/a.png", 2, 2, (Pixel[]){RED, GREEN, BLUE, WHITE});
    const Look *look = load_ship(fixture, "{image: a, grid: [2, 2]}");
    assert_int_equal(look->frames, 4);
    assert_strip(fixture, look->image, 4, 1, (Pixel[]){RED, GREEN, BLUE, WHITE});
    assert_int_equal(defs_ship(&content->defs, "anvil")->ship.look.frames, 1);

    look = load_ship(fixture, "{image: a, grid: [2, 2], frames: 3}");
    assert_strip(fixture, look->image, 3, 1, (Pixel[]){RED, GREEN, BLUE});
    look = load_ship(fixture, "{image: a, grid: [2, 2], cells: [4, 1, 4]}");
    assert_strip(fixture, look->image, 3, 1, (Pixel[]){WHITE, RED, WHITE});
    assert_int_equal(fixture->problems.count, 0);

    load_ship(fixture, "{image: a, grid: [2, 2], cells: 5}");
    assert_one_problem(&fixture->problems, "a.yaml:1: warning", "has only 4");
}

static void a_sheet_too_large_for_one_strip_is_made_smaller(void **state)
{
    ImageSize size =
        restyle_size((ImageSize){4096, 4096}, &(ImageStyle){.count = 64, .columns = 8, .rows = 8});

    (void)state;
    assert_int_equal(size.width, 64 * 256);
    assert_int_equal(size.height, 256);
}

static void an_image_too_large_for_the_gpu_has_a_level_that_fits(void **state)
{
    Image *image = image_new(bitmap_new(4096, 3));

    (void)state;
    assert_int_equal(image_level_within(image, (ImageSize){2047, 2047}), 2);
    assert_int_equal(image_level_within(image, (ImageSize){4096, 2}), 1);
    assert_int_equal(image_level_within(image, (ImageSize){0}), 0);
    image->loaded.destroy(&image->loaded);
}

static Pixel middle_of(const Image *image)
{
    Bitmap bitmap = image->levels[0];

    return bitmap.pixels[bitmap.height / 2 * bitmap.width + bitmap.width / 2];
}

static void a_replays_missing_pictures_are_grey_and_a_missing_backdrop_is_left_out(void **state)
{
    Fixture *fixture = *state;

    fixture_write_png(fixture, "mod/images/a.png", 1, 1, (Pixel[]){RED});
    fixture_write_png(fixture, "mod/images/b.png", 1, 1, (Pixel[]){RED});
    load_ship(fixture, "{image: a, cells: [1, 1]}, flame: {image: b, size: 700}");
    Content *replay =
        content_from_data(&(ContentSource){"assets"}, content->data, &fixture->problems);

    media_set_hints(fixture->media, content_media_hints(replay, &fixture->arena));
    media_bind(fixture->media, &replay->assets, replay->media.names);
    Pixel ship = middle_of(media_image(fixture->media, replay->defs.ship.look.image));

    assert_true(ship >> 24 > 0);
    assert_in_range(ship >> 8 & 0xff, ship >> 16 & 0xff, ship & 0xff);
    assert_int_equal(middle_of(media_image(fixture->media, replay->defs.ship.flame.image)), 0);
    content_free(replay);
}

/* A frame of one pixel, in colour 1, 2 or 3. Its codes are "clear", the colour and "end". */
#define GIF_FRAME(x, colour, hundredths, disposal)                                                \
    '!', 0xf9, 4, (disposal) << 2 | 1, hundredths, 0, 0, 0, ',', x, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, \
        4 | (colour) << 3 | 0x40, 1, 0

/* Three pixels wide. Red stays, green is cleared, and blue is drawn over red and taken back. */
static const uint8_t GIF[] = {
    /* clang-format off */
    'G', 'I', 'F', '8', '9', 'a', 3, 0, 1, 0, 0x81, 0, 0,
    0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255,
    GIF_FRAME(1, 1, 5, 1), GIF_FRAME(0, 2, 20, 2), GIF_FRAME(1, 3, 0, 3), GIF_FRAME(2, 2, 5, 0), ';'
    /* clang-format on */
};

static void a_gif_plays_as_a_viewer_shows_it_and_at_its_own_pace(void **state)
{
    Fixture *fixture = *state;

    fixture_write(fixture, "mod/images/Ship.GIF", GIF, sizeof GIF);
    const Look *look = load_ship(fixture, "{}");

    assert_strip(fixture, look->image, 12, 1,
                 (Pixel[]){0, RED, 0, GREEN, RED, 0, 0, BLUE, 0, 0, RED, GREEN});
    static const int FRAME_AT[][2] = {{0, 0},  {2, 0},  {3, 1},  {14, 1},
                                      {15, 2}, {21, 3}, {23, 3}, {24, 0}};
    for (int i = 0; i < COUNT_OF(FRAME_AT); i++) {
        assert_int_equal(look_frame(look, FRAME_AT[i][0]), FRAME_AT[i][1]);
    }
    assert_int_equal(look_frame(load_ship(fixture, "{frame_ticks: 1}"), 3), 3);
    assert_int_equal(fixture->problems.count, 0);
}

static void a_gif_that_is_cut_anywhere_or_too_large_is_refused(void **state)
{
    Fixture *fixture = *state;
    uint8_t huge[sizeof GIF];

    for (size_t size = 4; size < sizeof GIF; size++) {
        assert_true(sniff_image((Bytes){(uint8_t *)GIF, size}).cut_short);
    }
    memcpy(huge, GIF, sizeof GIF);
    huge[7] = huge[9] = 15;
    fixture_write(fixture, "a.gif", huge, sizeof huge);
    assert_null(decode_image(fixture_path(fixture, "a.gif"), IMAGE_FULL_SIZE, &fixture->problems));
    assert_one_problem(&fixture->problems, "a.gif", "is too large at 4 frames");
}

static void a_picture_that_stands_in_for_an_animation_has_as_many_frames(void **state)
{
    Fixture *fixture = *state;

    fixture_write(fixture, "mod/images/a.gif", GIF, sizeof GIF);
    fixture_write_png(fixture, "mod/images/b.png", 1, 1, (Pixel[]){WHITE});
    write_text(fixture, "mod/data/b.yaml", "enemies: {a1: {look: {image: a}, shielded_image: b}}");
    load_ship(fixture, "{}");
    assert_strip(fixture, content->defs.enemies.items[0].shielded_image, 4, 1,
                 (Pixel[]){WHITE, WHITE, WHITE, WHITE});
}

/* Frames of two pixels, trimmed to one. The names' order is not the alphabet's. */
#define SHEET_FRAME(x, left, ms)                                                       \
    "{\"frame\":{\"x\":" #x ",\"y\":0,\"w\":1,\"h\":1},\"rotated\":false,"             \
    "\"spriteSourceSize\":{\"x\":" #left ",\"y\":0},\"sourceSize\":{\"w\":2,\"h\":1}," \
    "\"duration\":" #ms "}"
#define SHEET_TAGS                                                                   \
    "\"meta\":{\"frameTags\":[{\"name\":\"Idle\",\"from\":0,\"to\":2,\"direction\":" \
    "\"pingpong\"},{\"name\":\"back\",\"from\":1,\"to\":2,\"direction\":\"reverse\"}]}"

static void an_aseprite_sheet_gives_its_frames_timing_and_tags(void **state)
{
    static const char *const SHEETS[] = {
        "{\"frames\":{\"a 9\":" SHEET_FRAME(2, 0, 50) ",\"a 10\":" SHEET_FRAME(
            0, 1, 100) ",\"a 11\":" SHEET_FRAME(1, 0, 50) "}," SHEET_TAGS "}",
        "\xef\xbb\xbf{\r\n\t\"frames\": [\r\n\t" SHEET_FRAME(2, 0, 50) ",\r\n\t" SHEET_FRAME(
            0, 1, 100) ",\r\n\t" SHEET_FRAME(1, 0, 50) "],\r\n" SHEET_TAGS "}"};
    Fixture *fixture = *state;

    fixture_write_png(fixture, "mod/images/a.png", 3, 1, (Pixel[]){GREEN, BLUE, RED});
    for (int i = 0; i < COUNT_OF(SHEETS); i++) {
        write_text(fixture, "mod/images/a.json", SHEETS[i]);
        const Look *look = load_ship(fixture, "{image: a, tag: idle}");
        assert_strip(fixture, look->image, 8, 1, (Pixel[]){RED, 0, 0, GREEN, BLUE, 0, 0, GREEN});
        assert_memory_equal(look->frame_ends, ((int32_t[]){3, 9, 12, 18}), 4 * sizeof(int32_t));
    }
    assert_strip(fixture, load_ship(fixture, "{image: a, tag: back}")->image, 4, 1,
                 (Pixel[]){BLUE, 0, 0, GREEN});
    assert_int_equal(fixture->problems.count, 0);

    assert_int_equal(load_ship(fixture, "{image: a, tag: walk}")->frames, 3);
    assert_one_problem(&fixture->problems, "a.yaml:1: warning", "its tags are Idle, back");
    problems_clear(&fixture->problems);
    write_text(fixture, "mod/images/a.json", "{\"frames\": [{}]}");
    assert_int_equal(load_ship(fixture, "{image: a}")->frames, 1);
    assert_one_problem(&fixture->problems, "a.json:1: warning", "needs a 'frame'");
}

static void recolouring_gives_the_colour_asked_for_and_keeps_black_and_white(void **state)
{
    Fixture *fixture = *state;
    const Pixel pixels[] = {0xff00ffff, WHITE, 0xff000000};

    fixture_write_png(fixture, "mod/images/ship.png", 3, 1, pixels);
    write_text(fixture, "mod/data/b.yaml", "enemies: {a1: {look: {image: ship}}}");
    const Look *look = load_ship(fixture, "{recolour: \"#ff8800\"}");

    assert_strip(fixture, look->image, 3, 1, (Pixel[]){0xffff8800, WHITE, 0xff000000});
    assert_strip(fixture, content->defs.enemies.items[0].look.image, 3, 1, pixels);
}

/* How many of the image's pixels are neither of its two colours. */
static int blended_pixels(Fixture *fixture, const Look *look, int window_height)
{
    const char *path = fixture_path(fixture, "shot.png");
    Quad quad = look_quad(look, vec_at(20, 20), 0, 0);
    int blended = 0;

    draw_begin(fixture->list, 0);
    fixture->list->width = fixture->list->height = 40;
    draw_quad(fixture->list, quad);
    media_fit_images(fixture->media, fixture->list, (ImageSize){window_height, window_height});
    assert_true(media_screenshot(fixture->media, fixture->list, path, &fixture->problems));
    Bitmap shot = decode_bitmap(path, &fixture->problems);

    for (int i = 0; i < shot.width * shot.height; i++) {
        blended += shot.pixels[i] != RED && shot.pixels[i] != BLUE && shot.pixels[i] != 0xff000000;
    }
    free(shot.pixels);
    return blended;
}

static void pixel_art_stays_square_by_its_look_or_its_mod_and_follows_the_window(void **state)
{
    Fixture *fixture = *state;

    fixture_write_png(fixture, "mod/images/ship.png", 2, 2, (Pixel[]){RED, BLUE, BLUE, RED});
    assert_true(blended_pixels(fixture, load_ship(fixture, "{size: 10}"), 40) > 50);
    assert_int_equal(blended_pixels(fixture, load_ship(fixture, "{size: 10, crisp: true}"), 40), 0);
    write_text(fixture, "mod/mod.yaml", "pixel_art: true");
    assert_true(blended_pixels(fixture, load_ship(fixture, "{size: 10, crisp: no}"), 40) > 50);

    const Look *look = load_ship(fixture, "{size: 10}");
    assert_int_equal(blended_pixels(fixture, look, 40), 0);
    blended_pixels(fixture, look, 120);
    assert_int_equal(media_image(fixture->media, look->image)->levels[0].width, 30);
}

static void a_photograph_is_turned_as_its_exif_says(void **state)
{
    /* Where the file's top left corner goes: right, and down. */
    static const int CORNERS[8][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1},
                                      {0, 0}, {1, 0}, {1, 1}, {0, 1}};
    uint8_t exif[] = "\xff\xd8\xff\xe1\0\36Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0";
    Fixture *fixture = *state;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 32, 16, 32, SDL_PIXELFORMAT_ARGB8888);
    uint8_t jpeg[4096];
    SDL_RWops *stream = SDL_RWFromMem(jpeg + sizeof exif - 3, sizeof jpeg - sizeof exif);

    SDL_FillRect(surface, &(SDL_Rect){0, 0, 8, 8}, WHITE);
    assert_int_equal(IMG_SaveJPG_RW(surface, stream, false, 90), 0);
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        exif[31] = (uint8_t)(i + 1);
        memcpy(jpeg, exif, sizeof exif - 1);
        fixture_write(fixture, "a.jpg", jpeg, sizeof exif - 3 + (size_t)SDL_RWtell(stream));
        Bitmap photo = decode_bitmap(fixture_path(fixture, "a.jpg"), &fixture->problems);
        int corner =
            CORNERS[i][1] * (photo.height - 1) * photo.width + CORNERS[i][0] * (photo.width - 1);

        assert_int_equal(photo.width, i < 4 ? 32 : 16);
        assert_int_equal(decode_header(fixture_path(fixture, "a.jpg"), ASSET_IMAGE).width,
                         photo.width);
        assert_true((photo.pixels[corner] & 0xff) > 200);
        free(photo.pixels);
    }
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
}

static void a_tracker_module_is_music_but_no_sound_effect(void **state)
{
    enum { SAMPLE = 42, ORDERS = 950, MARK = 1080, PATTERN = 1084, SAMPLES = PATTERN + 1024 };
    Fixture *fixture = *state;
    uint8_t module[SAMPLES + 32] = {[SAMPLE + 1] = 16,
                                    [SAMPLE + 3] = 64,
                                    [ORDERS] = 1,
                                    [MARK] = 'M',
                                    '.',
                                    'K',
                                    '.',
                                    1,
                                    0xac,
                                    0x10,
                                    [SAMPLES] = 100};
    const char *path = fixture_path(fixture, "tune.mod");

    fixture_write(fixture, "tune.mod", module, sizeof module);
    audio_device_open_silent();
    Track *track = decode_track(path, &fixture->problems);
    assert_non_null(track);
    track->loaded.destroy(&track->loaded);
    assert_null(decode_sound(path, EFFECT_SECONDS_LIMIT, &fixture->problems));
    assert_one_problem(&fixture->problems, "tune.mod", "is MOD tracker music");
    audio_device_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_grid_plays_along_its_rows_or_in_the_order_of_its_cells),
        FIXTURE_TEST(a_sheet_too_large_for_one_strip_is_made_smaller),
        FIXTURE_TEST(an_image_too_large_for_the_gpu_has_a_level_that_fits),
        FIXTURE_TEST(a_replays_missing_pictures_are_grey_and_a_missing_backdrop_is_left_out),
        FIXTURE_TEST(a_gif_plays_as_a_viewer_shows_it_and_at_its_own_pace),
        FIXTURE_TEST(a_gif_that_is_cut_anywhere_or_too_large_is_refused),
        FIXTURE_TEST(a_picture_that_stands_in_for_an_animation_has_as_many_frames),
        FIXTURE_TEST(an_aseprite_sheet_gives_its_frames_timing_and_tags),
        FIXTURE_TEST(recolouring_gives_the_colour_asked_for_and_keeps_black_and_white),
        FIXTURE_TEST(pixel_art_stays_square_by_its_look_or_its_mod_and_follows_the_window),
        FIXTURE_TEST(a_photograph_is_turned_as_its_exif_says),
        FIXTURE_TEST(a_tracker_module_is_music_but_no_sound_effect),
    };
    int failed = cmocka_run_group_tests_name("art", tests, NULL, NULL);

    content_free(content);
    return failed;
}
