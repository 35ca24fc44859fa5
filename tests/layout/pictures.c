/* Writes a picture of each stop of the tour, for people to look at. `make screens` runs it:
 *
 *     pictures FOLDER WxH[,WxH...] [TAG[,TAG...] [WORD]]
 *
 * Each goes to FOLDER/TAG-WxH/NUMBER-NAME.png. WORD keeps to the stops that have it in their names.
 */
#include <stdio.h>

#include "layout/screens.h"

typedef struct {
    Screens screens;
    const char *folder, *sizes, *tags, *word;
    int number;
    Problems problems;
} Album;

static void save(Album *album, const TourLanguage *language, ImageSize size, const char *name)
{
    Screens *screens = &album->screens;
    Arena scratch = {0};
    const char *folder = arena_format(&scratch, "%s/%s-%dx%d", album->folder, language->tag,
                                      size.width, size.height);

    screens_draw(screens, &language->strings, size);
    if (folder_make(folder, &album->problems)) {
        media_screenshot(screens->media, screens->list,
                         arena_format(&scratch, "%s/%02d-%s.png", folder, album->number, name),
                         &album->problems);
    }
    arena_free(&scratch);
}

static void visit(void *self, const char *name, bool variant)
{
    Album *album = self;

    album->number += !variant;
    for (const char *next = album->sizes; !variant && strstr(name, album->word) && *next;) {
        char *end = NULL;
        ImageSize size = {(int)strtol(next, &end, 10)};

        size.height = *end == 'x' ? (int)strtol(end + 1, &end, 10) : 0;
        next = end + (*end != '\0');
        for (int i = 0; size.height > 0 && i < album->screens.language_count; i++) {
            const TourLanguage *language = &album->screens.languages[i];

            if (!*album->tags || strstr(album->tags, language->tag)) {
                save(album, language, size, name);
            }
        }
    }
}

int main(int count, char **arguments)
{
    if (count < 3) {
        fputs("usage: pictures FOLDER WxH[,WxH...] [TAG[,TAG...] [WORD]]\n", stderr);
        return 2;
    }
    void *rig = NULL;
    Album album = {.folder = arguments[1],
                   arguments[2],
                   count > 3 ? arguments[3] : "",
                   count > 4 ? arguments[4] : ""};

    rig_open(&rig);
    album.screens.tour = (Tour){rig, .visit = visit, .self = &album};
    screens_open(&album.screens);
    tour_all(&album.screens.tour);
    screens_close(&album.screens);
    rig_close(&rig);
    problems_print(&album.problems);
    return album.problems.errors > 0;
}
