#include "cli/test_pictures.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/camera.h"
#include "io/text.h"
#include "platform/assets/decode_image.h"

/* Of 255. Processors, and versions of FreeType, round a little differently. */
enum { LEAST_DIFFERENCE = 26 };

static bool look_alike(Pixel a, Pixel b)
{
    int most = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        most = int_max(most, int_abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    }
    return most < LEAST_DIFFERENCE;
}

/* Turns `stored` into a picture of the difference, and returns how many pixels differ. */
static int mark_difference(Bitmap stored, Bitmap frame)
{
    int count = 0;

    for (int i = 0; i < frame.width * frame.height; i++) {
        bool alike = look_alike(stored.pixels[i], frame.pixels[i]);

        stored.pixels[i] = alike ? frame.pixels[i] >> 2 & 0x3f3f3f : 0xff2020;
        count += !alike;
    }
    return count;
}

/* Returns what is wrong, or NULL. */
static const char *compare(PictureTester *tester, const Picture *picture, Bitmap frame)
{
    Problems unread = {0};
    Bitmap stored = decode_bitmap(picture->path, &unread);
    int pixels = frame.width * frame.height;
    const char *fault = NULL;

    if (!stored.pixels) {
        fault = file_info(picture->path).type == FILE_MISSING ? "is not there"
                                                              : "cannot be read as a picture";
    } else if (stored.width != frame.width || stored.height != frame.height) {
        fault = arena_format(tester->arena, "is %dx%d, not %dx%d", stored.width, stored.height,
                             frame.width, frame.height);
    } else {
        int count = mark_difference(stored, frame);

        if ((int64_t)count * FIXED(100) > (int64_t)picture->tolerance * pixels) {
            fault = arena_format(tester->arena, "differs from the frame in %d pixels (%.2f%%)",
                                 count, 100.0 * count / pixels);
            free(tester->difference.pixels);
            tester->difference = stored;
            stored = (Bitmap){0};
        }
    }
    free(stored.pixels);
    problems_clear(&unread);
    return fault;
}

void picture_tester_compare(void *context, const Picture *picture, const Run *run,
                            Problems *problems)
{
    PictureTester *tester = context;
    Arena *arena = tester->arena;
    Camera camera = camera_open(run->content, tester->options);

    camera.area = picture->area;
    Bitmap frame = camera_shoot(&camera, run);
    const char *fault = compare(tester, picture, frame);

    if (!names_hold(*tester->paths, picture->path)) {
        names_add(arena, tester->paths, arena_format(arena, "%s", picture->path));
    }
    if (fault && !tester->options->update) {
        problems_add(problems, picture->node->path, picture->node->line,
                     "tick %d: the screenshot %s %s; if the frame is right, store it with --update",
                     run_tick(run), picture->path, fault);
    } else if (fault && folder_make(path_folder(arena, picture->path), problems) &&
               bitmap_save_png(frame, picture->path, problems)) {
        printf("     stored %s\n", text_make_printable(arena_format(arena, "%s", picture->path)));
    }
    camera_close(&camera, problems);
}

void picture_tester_save_difference(const PictureTester *tester, const char *path,
                                    Problems *problems)
{
    if (tester->difference.pixels) {
        bitmap_save_png(tester->difference, path, problems);
    }
}
