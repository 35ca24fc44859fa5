/* What the platform's tests share: a stock folder and a mod in a scratch folder,
 * made-up files to put in them, and media that is bound to them. */
#ifndef PLATFORM_FIXTURE_H
#define PLATFORM_FIXTURE_H

/* cmocka 1.1 needs these four before its own header. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <cmocka.h>

#include "platform/assets/media.h"
#include "platform/assets/media_use.h"

/* The bound names: "a", "b" and "c" of each kind, and the image "font". */
enum { ID_A = 1, ID_B, ID_C, ID_FONT };

typedef struct {
    Arena arena;
    const char *folder; /* Holds stock/ and mod/. The paths below start from it. */
    Assets assets;
    ImageSize *drawn_sizes; /* By id, for fixture_bind. It starts as NULL. */
    Media *media;
    DrawList *list;
    Problems problems;
} Fixture;

/* They also choose SDL's dummy drivers. The test's state is the Fixture. */
int fixture_set_up(void **state);
int fixture_tear_down(void **state);

#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_set_up, fixture_tear_down)

const char *fixture_path(Fixture *fixture, const char *path);

/* Scans the two folders again, and binds the media. A track's layers end in _2, _3 and _4. */
void fixture_bind(Fixture *fixture);

void fixture_write(Fixture *fixture, const char *path, const void *data, size_t size);
void fixture_write_png(Fixture *fixture, const char *path, int width, int height,
                       const Pixel *pixels);
void fixture_write_wav(Fixture *fixture, const char *path, const Sample *samples, int length);

/* A sound that holds one level throughout. */
void fixture_write_level(Fixture *fixture, const char *path, int16_t level, int length);

/* Silence, which takes little room. The length is rounded down to whole frames. A FLAC file
 * states its length only if `stated`. */
void fixture_write_flac(Fixture *fixture, const char *path, double seconds, bool stated);
void fixture_write_mp3(Fixture *fixture, const char *path, double seconds);

/* A few seconds of the stock music, as this many streams chained in one file. */
void fixture_write_ogg(Fixture *fixture, const char *path, int copies);

/* Removes a file or a whole folder, by its full path. */
void fixture_remove(Fixture *fixture, const char *path);

/* Leaves the first half of a file. */
void fixture_cut(Fixture *fixture, const char *path);

/* Fails unless there is exactly one problem, and it holds both texts. */
void assert_one_problem(const Problems *problems, const char *path, const char *cause);

#endif
