#include "fixture.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int fixture_set_up(void **state)
{
    Fixture *fixture = memory_new(1, sizeof *fixture);
    char *beside_program = SDL_GetBasePath();

    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_setenv("SDL_RENDER_DRIVER", "software", true); /* Direct3D takes even a dummy window. */
    fixture->folder =
        arena_format(&fixture->arena, "%sscratch é %d", beside_program, (int)getpid());
    fixture->media = media_new();
    fixture->list = memory_new(1, sizeof *fixture->list);
    draw_begin(fixture->list, ID_FONT);
    SDL_free(beside_program);
    *state = fixture;
    return !folder_make(fixture_path(fixture, "stock"), &fixture->problems) ||
           !folder_make(fixture_path(fixture, "mod"), &fixture->problems);
}

void fixture_remove(Fixture *fixture, const char *path)
{
    Arena *arena = &fixture->arena;
    Names entries = folder_list(arena, path);

    for (int i = 0; i < entries.count; i++) {
        fixture_remove(fixture, path_join(arena, path, entries.items[i]));
    }
    if (rmdir(path) != 0) {
        remove(path);
    }
}

int fixture_tear_down(void **state)
{
    Fixture *fixture = *state;

    fixture_remove(fixture, fixture->folder);
    media_free(fixture->media);
    assets_free(&fixture->assets);
    problems_clear(&fixture->problems);
    arena_free(&fixture->arena);
    free(fixture->list);
    free(fixture);
    SDL_Quit();
    return 0;
}

const char *fixture_path(Fixture *fixture, const char *path)
{
    return path_join(&fixture->arena, fixture->folder, path);
}

void fixture_bind(Fixture *fixture)
{
    const char *roots[] = {fixture_path(fixture, "stock"), fixture_path(fixture, "mod")};
    const char *names[] = {"", "a", "b", "c", "font"};
    const char *suffixes[] = {"_2", "_3", "_4"};

    assets_free(&fixture->assets);
    assets_scan(&fixture->assets, (Names){roots, COUNT_OF(roots)}, &fixture->problems);
    media_set_hints(fixture->media,
                    (MediaHints){fixture->drawn_sizes, {suffixes, COUNT_OF(suffixes)}});
    media_bind(fixture->media, &fixture->assets,
               (Names[]){{names, ID_FONT + 1}, {names, ID_C + 1}, {names, ID_C + 1}});
}

void fixture_write(Fixture *fixture, const char *path, const void *data, size_t size)
{
    path = fixture_path(fixture, path);
    assert_true(folder_make(path_folder(&fixture->arena, path), &fixture->problems));
    assert_true(file_write(path, data, size, &fixture->problems));
}

/* Room for a file that is made in memory. */
typedef struct {
    void *data;
    SDL_RWops *stream;
} Draft;

static Draft start_draft(Fixture *fixture, int payload_size)
{
    int size = 2 * payload_size + 1024;
    void *data = arena_alloc(&fixture->arena, (size_t)size, 1);

    return (Draft){data, SDL_RWFromMem(data, size)};
}

static void save_draft(Fixture *fixture, const char *path, Draft draft)
{
    fixture_write(fixture, path, draft.data, (size_t)SDL_RWtell(draft.stream));
    SDL_RWclose(draft.stream);
}

void fixture_write_png(Fixture *fixture, const char *path, int width, int height,
                       const Pixel *pixels)
{
    Draft draft = start_draft(fixture, width * height * 4);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 32,
                                                              width * 4, SDL_PIXELFORMAT_ARGB8888);

    assert_int_equal(IMG_SavePNG_RW(surface, draft.stream, false), 0);
    SDL_FreeSurface(surface);
    save_draft(fixture, path, draft);
}

void fixture_write_wav(Fixture *fixture, const char *path, const Sample *samples, int length)
{
    Uint32 size = (Uint32)length * sizeof(Sample);
    Draft draft = start_draft(fixture, (int)size);
    const Uint32 format[] = {16, 1 | 2 << 16, SOUND_RATE, 4 * SOUND_RATE, 4 | 16 << 16};

    SDL_RWwrite(draft.stream, "RIFF", 4, 1);
    SDL_WriteLE32(draft.stream, 36 + size);
    SDL_RWwrite(draft.stream, "WAVEfmt ", 8, 1);
    for (int i = 0; i < COUNT_OF(format); i++) {
        SDL_WriteLE32(draft.stream, format[i]);
    }
    SDL_RWwrite(draft.stream, "data", 4, 1);
    SDL_WriteLE32(draft.stream, size);
    SDL_RWwrite(draft.stream, samples, 1, size);
    save_draft(fixture, path, draft);
}

void fixture_write_level(Fixture *fixture, const char *path, int16_t level, int length)
{
    Sample *samples = arena_alloc(&fixture->arena, (size_t)length, sizeof *samples);

    for (int i = 0; i < length; i++) {
        samples[i] = (Sample){level, level};
    }
    fixture_write_wav(fixture, path, samples, length);
}

static unsigned crc(const uint8_t *bytes, size_t size, int bits, unsigned polynomial)
{
    unsigned sum = 0;

    for (size_t i = 0; i < size; i++) {
        sum ^= (unsigned)bytes[i] << (bits - 8);
        for (int bit = 0; bit < 8; bit++) {
            sum = sum >> (bits - 1) ? sum << 1 ^ polynomial : sum << 1;
        }
    }
    return sum;
}

/* 4,096 mono samples of one value. The frame's number is coded as in UTF-8. */
static void write_flac_frame(SDL_RWops *stream, int number)
{
    uint8_t frame[16] = {0xff, 0xf8, 0xc9, 0x08};
    int more = (number >= 0x80) + (number >= 0x800);
    size_t size = 4;

    frame[size++] = (uint8_t)((more > 0 ? 0xff80 >> more : 0) | number >> 6 * more);
    while (more-- > 0) {
        frame[size++] = (uint8_t)(0x80 | (number >> 6 * more & 0x3f));
    }
    frame[size] = (uint8_t)crc(frame, size, 8, 0x107);
    size += 4; /* That checksum, and a constant subframe of zero. */
    SDL_RWwrite(stream, frame, size, 1);
    SDL_WriteBE16(stream, (Uint16)crc(frame, size, 16, 0x18005));
}

void fixture_write_flac(Fixture *fixture, const char *path, double seconds, bool stated)
{
    enum { FRAME_LENGTH = 4096 };
    int frames = (int)(seconds * SOUND_RATE / FRAME_LENGTH);
    Draft draft = start_draft(fixture, frames * 16);

    SDL_RWwrite(draft.stream, "fLaC\x80\0\0\x22\x10\0\x10\0\0\0\0\0\0\0", 18, 1);
    SDL_WriteBE32(draft.stream, SOUND_RATE << 12 | 15 << 4); /* One channel of 16 bits. */
    SDL_WriteBE32(draft.stream, stated ? (Uint32)frames * FRAME_LENGTH : 0);
    SDL_RWseek(draft.stream, 16, RW_SEEK_CUR); /* No MD5 sum. */
    for (int number = 0; number < frames; number++) {
        write_flac_frame(draft.stream, number);
    }
    save_draft(fixture, path, draft);
}

void fixture_write_mp3(Fixture *fixture, const char *path, double seconds)
{
    enum { FRAME_LENGTH = 1152 };
    static const uint8_t FRAME[104] = {0xff, 0xfb, 0x10, 0xc0}; /* Mono, at 32 kbit/s. */
    int frames = (int)(seconds * SOUND_RATE / FRAME_LENGTH);
    Draft draft = start_draft(fixture, frames * (int)sizeof FRAME);

    for (int i = 0; i < frames; i++) {
        SDL_RWwrite(draft.stream, FRAME, sizeof FRAME, 1);
    }
    save_draft(fixture, path, draft);
}

void fixture_write_ogg(Fixture *fixture, const char *path, int copies)
{
    Bytes ogg;

    assert_true(file_read("assets/music/stage1_warp2.ogg", MEBIBYTE, &ogg, &fixture->problems));
    Draft draft = start_draft(fixture, copies * (int)ogg.size);
    for (int i = 0; i < copies; i++) {
        SDL_RWwrite(draft.stream, ogg.data, ogg.size, 1);
    }
    save_draft(fixture, path, draft);
    free(ogg.data);
}

void fixture_cut(Fixture *fixture, const char *path)
{
    Bytes whole;

    assert_true(file_read(fixture_path(fixture, path), MEBIBYTE, &whole, &fixture->problems));
    fixture_write(fixture, path, whole.data, whole.size / 2);
    free(whole.data);
}

void assert_one_problem(const Problems *problems, const char *path, const char *cause)
{
    assert_int_equal(problems->count, 1);
    if (!strstr(problems->lines[0], path) || !strstr(problems->lines[0], cause)) {
        fail_msg("\"%s\" lacks \"%s\" or \"%s\"", problems->lines[0], path, cause);
    }
}
