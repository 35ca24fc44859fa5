/* Files that must be read rightly, and files that must be refused with the cause. */
#include "fixture.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "platform/assets/decode_image.h"
#include "platform/assets/decode_sound.h"
#include "platform/assets/encoded.h"

/* A string literal's bytes, without the terminator. */
#define BYTES(text) ((Bytes){(uint8_t *)(text), sizeof(text) - 1})

static void assert_refused(Fixture *fixture, AssetKind kind, const char *name, const char *cause)
{
    const char *path = fixture_path(fixture, name);

    if (kind == ASSET_IMAGE) {
        assert_null(decode_image(path, IMAGE_FULL_SIZE, &fixture->problems));
    } else if (kind == ASSET_SOUND) {
        assert_null(decode_sound(path, EFFECT_SECONDS_LIMIT, &fixture->problems));
    } else {
        assert_null(decode_track(path, &fixture->problems));
    }
    assert_one_problem(&fixture->problems, name, cause);
    problems_clear(&fixture->problems);
}

static void colours_are_premultiplied_and_halved_down_to_one_pixel(void **state)
{
    Fixture *fixture = *state;

    fixture_write_png(fixture, "stock/images/a.png", 3, 1,
                      (Pixel[]){0x80ff4000, 0x00ffffff, 0xff102030});
    fixture_bind(fixture);

    Image *image = media_image(fixture->media, ID_A);
    assert_int_equal(image->level_count, 3);
    assert_int_equal(image_level(image, 2)->pixels[0], 0xa0281818);
    assert_memory_equal(image->levels[0].pixels, ((Pixel[]){0x80802000, 0, 0xff102030}), 12);
    assert_memory_equal(image_level(image, 1)->pixels, ((Pixel[]){0x40401000, 0xff102030}), 8);
}

static void a_grey_png_with_a_transparent_shade_keeps_its_greys(void **state)
{
    Fixture *fixture = *state;
    Bytes png = BYTES("\x89PNG\r\n\x1a\n"
                      "\0\0\0\15IHDR\0\0\0\2\0\0\0\1\10\0\0\0\0\321\111\40\126"
                      "\0\0\0\2tRNS\0\310\343\54\207\272"
                      "\0\0\0\13IDAT\170\234\143\160\70\1\0\1\113\1\11\316\205\175\123"
                      "\0\0\0\0IEND\256\102\140\202");

    fixture_write(fixture, "grey.png", png.data, png.size);
    Bitmap bitmap = decode_bitmap(fixture_path(fixture, "grey.png"), &fixture->problems);
    assert_int_equal(bitmap.pixels[0], 0xff404040);
    assert_int_equal(bitmap.pixels[1] >> 24, 0);
    free(bitmap.pixels);
}

static void an_oversized_image_is_refused_by_its_header_alone(void **state)
{
    Fixture *fixture = *state;
    const Bytes headers[] = {
        BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x10\x01\0\0\0\x08"),
        BYTES("\xff\xd8\xff\xe0\0\x04..\xff\xc2\0\x11\x08\0\x08\x10\x01"),
        BYTES("BM............\x28\0\0\0\x01\x10\0\0\xf8\xff\xff\xff"),
    };

    for (int i = 0; i < COUNT_OF(headers); i++) {
        fixture_write(fixture, "big", headers[i].data, headers[i].size);
        assert_refused(fixture, ASSET_IMAGE, "big", "4097 x 8 pixels: the limit is 4096 x 4096");
    }
}

static void an_image_at_the_limit_loads(void **state)
{
    Fixture *fixture = *state;
    static const Pixel CLEAR[IMAGE_SIDE_LIMIT];

    fixture_write_png(fixture, "stock/images/a.png", IMAGE_SIDE_LIMIT, 1, CLEAR);
    fixture_bind(fixture);
    assert_int_equal(media_image(fixture->media, ID_A)->level_count, 13);
}

static void a_jpeg_loads_whatever_it_is_called_but_not_half_of_one(void **state)
{
    Fixture *fixture = *state;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 400, 300, 32, SDL_PIXELFORMAT_RGB888);

    assert_int_equal(IMG_SaveJPG(surface, fixture_path(fixture, "photo.png"), 90), 0);
    SDL_FreeSurface(surface);

    Bitmap bitmap = decode_bitmap(fixture_path(fixture, "photo.png"), &fixture->problems);
    assert_int_equal(bitmap.width, 400);
    assert_int_equal(bitmap.pixels[0], 0xff000000);
    free(bitmap.pixels);

    fixture_cut(fixture, "photo.png");
    assert_refused(fixture, ASSET_IMAGE, "photo.png", "JPEG file that is cut short");
}

/* SDL2_image would take it for the picture that it holds, of a size that nothing has checked. */
static void a_jpeg_that_holds_an_svg_is_not_read_as_one(void **state)
{
    static const char FILE_BYTES[] = "\xff\xd8\xd8<svg width='9' height='9'></svg>"
                                     "\xff\xc0\x00\x08\x08\x00\x10\x00\x20\x00\xff\xd9";
    Fixture *fixture = *state;

    fixture_write(fixture, "a.jpg", FILE_BYTES, sizeof FILE_BYTES - 1);
    assert_null(decode_image(fixture_path(fixture, "a.jpg"), IMAGE_FULL_SIZE, &fixture->problems));
    assert_one_problem(&fixture->problems, "a.jpg", "JPEG file that cannot be decoded");
}

static void bad_sounds_are_refused_as_effects_and_as_music(void **state)
{
    Fixture *fixture = *state;
    const AssetKind kinds[] = {ASSET_SOUND, ASSET_MUSIC};

    audio_device_open_silent();
    fixture_write(fixture, "empty.wav", "", 0);
    fixture_write(fixture, "words.wav", "not a sound", 11);
    fixture_write_level(fixture, "silent.wav", 0, 0);
    fixture_write_level(fixture, "half.wav", 1, 1000);
    fixture_cut(fixture, "half.wav");
    fixture_write_flac(fixture, "half.flac", 10, true);
    fixture_cut(fixture, "half.flac");
    fixture_write_ogg(fixture, "half.ogg", 1);
    fixture_cut(fixture, "half.ogg");
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_refused(fixture, kinds[i], "empty.wav", "is empty");
        assert_refused(fixture, kinds[i], "words.wav", "is not a WAV, Ogg, MP3 or FLAC");
        assert_refused(fixture, kinds[i], "silent.wav", "its length is zero");
        assert_refused(fixture, kinds[i], "half.wav", "cut short");
        assert_refused(fixture, kinds[i], "half.flac", "cut short");
        assert_refused(fixture, kinds[i], "half.ogg", "cut short");
        assert_refused(fixture, kinds[i], "stock", "is a folder");
    }
    audio_device_close();
}

static void a_sound_is_kept_as_mono_only_if_its_sides_never_differ(void **state)
{
    Fixture *fixture = *state;

    audio_device_open_silent();
    for (int16_t gap = 0; gap <= 1; gap++) {
        const Sample samples[] = {{1, 1}, {-2, -2}, {3, 3}, {4, (int16_t)(4 + gap)}};
        fixture_write_wav(fixture, "a.wav", samples, COUNT_OF(samples));

        Sound *sound = decode_sound(fixture_path(fixture, "a.wav"), 1, &fixture->problems);
        assert_int_equal(sound->mono, gap == 0);
        assert_int_equal(sound->length, COUNT_OF(samples));
        for (int i = 0; i < sound->length; i++) {
            assert_int_equal(sound_sample(sound, i).left, samples[i].left);
            assert_int_equal(sound_sample(sound, i).right, samples[i].right);
        }
        sound->loaded.destroy(&sound->loaded);
    }
    audio_device_close();
}

static void an_ogg_file_is_whole_only_with_all_of_its_last_page(void **state)
{
    Bytes ogg = BYTES("OggS\0\x02....................\x01\x03one"
                      "OggS\0\x04....................\x01\x03two");

    (void)state;
    assert_false(sniff_sound(ogg).cut_short);
    while (--ogg.size >= strlen("OggS")) {
        assert_true(sniff_sound(ogg).cut_short);
    }
}

static void a_wav_that_was_written_to_a_pipe_is_whole(void **state)
{
    (void)state;
    assert_false(sniff_sound(BYTES("RIFF\xff\xff\xff\xffWAVEdata\xff\xff\xff\xff....")).cut_short);
}

static void a_header_gives_the_length_that_decoding_does(void **state)
{
    Fixture *fixture = *state;
    const char *const names[] = {"wav", "ogg", "mp3", "flac", "piped flac"};

    audio_device_open_silent();
    fixture_write_level(fixture, "wav", 1, 12345);
    fixture_write_ogg(fixture, "ogg", 1);
    fixture_write_mp3(fixture, "mp3", 3);
    fixture_write_flac(fixture, "flac", 20, true);
    fixture_write_flac(fixture, "piped flac", 20, false);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *path = fixture_path(fixture, names[i]);
        Sound *sound = decode_sound(path, EFFECT_SECONDS_LIMIT, &fixture->problems);
        int stated = (int)(decode_header(path, ASSET_SOUND).seconds * SOUND_RATE + 0.5);

        assert_non_null(sound);
        assert_in_range(sound->length, stated - SOUND_RATE / 20, stated + SOUND_RATE / 20);
        sound->loaded.destroy(&sound->loaded);
    }
    audio_device_close();
}

/* No device is open, so a refusal for length can only have come from the headers. */
static void a_sound_that_is_too_long_is_refused_before_decoding(void **state)
{
    Fixture *fixture = *state;

    fixture_write_level(fixture, "wav", 1, 61 * SOUND_RATE);
    assert_refused(fixture, ASSET_SOUND, "wav",
                   "too long at 61.0 seconds: the limit is 60 seconds");
    fixture_write_mp3(fixture, "mp3", 61);
    assert_refused(fixture, ASSET_SOUND, "mp3", "too long at 61.0 seconds");
    fixture_write_flac(fixture, "flac", 3600, true);
    assert_refused(fixture, ASSET_SOUND, "flac", "too long at 3599.9 seconds");
    fixture_write_flac(fixture, "piped flac", 3600, false);
    assert_refused(fixture, ASSET_SOUND, "piped flac", "too long at 3599.9 seconds");
    fixture_write_ogg(fixture, "ogg", 30);
    assert_refused(fixture, ASSET_SOUND, "ogg", "too long");
}

static void a_flac_header_cannot_hide_a_long_sound(void **state)
{
    enum { SHORTEST_FRAME = 8, LONGEST_FRAME = 10, LENGTH = 24 }; /* The offsets of its fields. */
    static const uint8_t LIES[][3] = {
        {0x10, 0x10, 0x40}, {0x01, 0x10, 0x40}, {0x01, 0x10, 0}, {0x01, 0x01, 0}};
    Fixture *fixture = *state;
    Bytes file;

    fixture_write_flac(fixture, "flac", 600, false);
    assert_true(file_read(fixture_path(fixture, "flac"), MEBIBYTE, &file, &fixture->problems));
    for (int i = 0; i < COUNT_OF(LIES); i++) {
        file.data[SHORTEST_FRAME] = LIES[i][0];
        file.data[LONGEST_FRAME] = LIES[i][1];
        file.data[LENGTH] = LIES[i][2];
        fixture_write(fixture, "flac", file.data, file.size);
        assert_refused(fixture, ASSET_SOUND, "flac", "too long at 599.9 seconds");
    }
    free(file.data);
}

static void an_ogg_page_cannot_hide_a_long_sound(void **state)
{
    enum { POSITION = 6 };
    Fixture *fixture = *state;
    Bytes file;

    fixture_write_ogg(fixture, "ogg", 120);
    assert_true(
        file_read(fixture_path(fixture, "ogg"), (size_t)64 * MEBIBYTE, &file, &fixture->problems));
    for (size_t at = 0; at + POSITION + 4 < file.size; at++) {
        if (memcmp(file.data + at, "OggS", 4) == 0) {
            memcpy(file.data + at + POSITION, (uint8_t[4]){1}, 4);
        }
    }
    fixture_write(fixture, "ogg", file.data, file.size);
    assert_refused(fixture, ASSET_SOUND, "ogg", "too long");
    free(file.data);
}

static void an_effect_at_the_limit_and_a_longer_track_load(void **state)
{
    Fixture *fixture = *state;

    audio_device_open_silent();
    fixture_write_level(fixture, "wav", 1, EFFECT_SECONDS_LIMIT * SOUND_RATE);
    fixture_write_flac(fixture, "flac", 3600, true);
    Sound *sound =
        decode_sound(fixture_path(fixture, "wav"), EFFECT_SECONDS_LIMIT, &fixture->problems);
    Track *track = decode_track(fixture_path(fixture, "flac"), &fixture->problems);

    assert_int_equal(fixture->problems.count, 0);
    sound->loaded.destroy(&sound->loaded);
    track->loaded.destroy(&track->loaded);
    audio_device_close();
}

/* The height takes three bands of rows, and both sides are odd. */
static void a_halved_image_has_the_pixels_of_that_level_of_the_whole(void **state)
{
    enum { WIDTH = 131, HEIGHT = 259 };
    Fixture *fixture = *state;
    const char *path = fixture_path(fixture, "a.png");
    Pixel *noise = arena_alloc(&fixture->arena, WIDTH * HEIGHT, sizeof *noise);
    Random random = {1};

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        noise[i] = random_next(&random);
    }
    fixture_write_png(fixture, "a.png", WIDTH, HEIGHT, noise);
    Image *whole = decode_image(path, IMAGE_FULL_SIZE, &fixture->problems);
    for (int level = 1; level <= IMAGE_MOST_HALVINGS; level++) {
        Image *halved =
            decode_image(path, (ImageSize){WIDTH >> level, HEIGHT >> level}, &fixture->problems);
        const Bitmap *expected = image_level(whole, level);

        assert_int_equal(halved->levels[0].width, expected->width);
        assert_int_equal(halved->levels[0].height, expected->height);
        assert_memory_equal(halved->levels[0].pixels, expected->pixels,
                            (size_t)(expected->width * expected->height) * sizeof(Pixel));
        halved->loaded.destroy(&halved->loaded);
    }
    whole->loaded.destroy(&whole->loaded);
}

static void an_mp3_is_held_to_the_length_that_it_states(void **state)
{
    Bytes mp3 = BYTES("ID3\4\0\0\0\0\0\2..\xff\xfb..Info\0\0\0\3....\0\0\0\x24....");

    (void)state;
    assert_false(sniff_sound(mp3).cut_short);
    mp3.size--;
    assert_true(sniff_sound(mp3).cut_short);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(colours_are_premultiplied_and_halved_down_to_one_pixel),
        FIXTURE_TEST(a_grey_png_with_a_transparent_shade_keeps_its_greys),
        FIXTURE_TEST(an_oversized_image_is_refused_by_its_header_alone),
        FIXTURE_TEST(an_image_at_the_limit_loads),
        FIXTURE_TEST(a_jpeg_loads_whatever_it_is_called_but_not_half_of_one),
        FIXTURE_TEST(a_jpeg_that_holds_an_svg_is_not_read_as_one),
        FIXTURE_TEST(bad_sounds_are_refused_as_effects_and_as_music),
        FIXTURE_TEST(a_sound_is_kept_as_mono_only_if_its_sides_never_differ),
        cmocka_unit_test(an_ogg_file_is_whole_only_with_all_of_its_last_page),
        cmocka_unit_test(a_wav_that_was_written_to_a_pipe_is_whole),
        FIXTURE_TEST(a_header_gives_the_length_that_decoding_does),
        FIXTURE_TEST(a_sound_that_is_too_long_is_refused_before_decoding),
        FIXTURE_TEST(a_flac_header_cannot_hide_a_long_sound),
        FIXTURE_TEST(an_ogg_page_cannot_hide_a_long_sound),
        FIXTURE_TEST(an_effect_at_the_limit_and_a_longer_track_load),
        FIXTURE_TEST(a_halved_image_has_the_pixels_of_that_level_of_the_whole),
        cmocka_unit_test(an_mp3_is_held_to_the_length_that_it_states),
    };
    return cmocka_run_group_tests_name("decode", tests, NULL, NULL);
}
