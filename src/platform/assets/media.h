/* The images, sounds and music of a game, which refers to them by their place
 * in three lists of names. Place 0 means plain white, or silence.
 *
 * A file is loaded when it is first used. If it is broken, its last good
 * version stays; failing that, the file that it hides is used; failing that, a
 * chequered placeholder or silence. A name that has no file gets the
 * placeholder too, and is no problem. Nothing here needs a display. */
#ifndef PLATFORM_ASSETS_MEDIA_H
#define PLATFORM_ASSETS_MEDIA_H

#include "engine/draw.h"
#include "io/assets.h"

enum { MEDIA_PREPARED_TUNES = 2 };

typedef struct Media Media;

Media *media_new(void);
void media_free(Media *media);

/* Call it whenever the index or the lists change. It keeps no pointer to
 * either. What is loaded stays loaded, and is swapped if its file has changed. */
void media_bind(Media *media, const Assets *assets, const Names names[MEDIA_KINDS]);

/* Loads a list's images side by side, which is quicker than one by one as they are painted. */
void media_load_drawn(Media *media, const DrawList *list);

/* The same in two halves. Other cores work in between, while the media must be left alone. */
void media_start_loading(Media *media, const DrawList *list);
void media_finish_loading(Media *media);

/* Loads these images, and every sound effect if the audio is open, so that play
 * will not wait for them. Frees all other images: name the font here too. */
void media_prepare(Media *media, const ImageId *images, int count);

/* The same for music, whose layers take some frames to load: name a stage's
 * track and its boss's. Zero is none. The tune that is playing is kept too. */
void media_prepare_music(Media *media, const int32_t tracks[MEDIA_PREPARED_TUNES]);

/* What is wrong with the files used so far. The list grows as files are loaded,
 * and media_bind makes it anew from what is still broken. */
Problems *media_problems(Media *media);

/* Loads every image, sound and track from root number `first_root` upward, as
 * play would, and reports each that is broken. It needs no sound device. */
void media_check(const Assets *assets, int first_root, Problems *problems);

/* Paints a list at 1280x720 with the software painter, and saves it as a PNG. */
bool media_screenshot(Media *media, const DrawList *list, const char *path, Problems *problems);

#endif
