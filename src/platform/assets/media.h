/* The images, sounds and music of a game, which refers to them by their index in three lists
 * of names. Index 0 means plain white, or silence.
 *
 * A file is loaded when it is first used. If it is broken, its last good version stays; failing
 * that, the file that it hides is used; failing that, a chequered placeholder or silence. A name
 * that has no file gets the placeholder too, or a quiet stand-in if the hints expect that, and is
 * not a problem. Nothing here needs a display. */
#ifndef PLATFORM_ASSETS_MEDIA_H
#define PLATFORM_ASSETS_MEDIA_H

#include "engine/draw.h"
#include "io/assets.h"

enum { MEDIA_PREPARED_TUNES = 2 };

typedef struct Media Media;

Media *media_new(void);
void media_free(Media *media);

/* Optional, and used up by the next media_bind: the hints must stay valid until then. Without
 * them, images are kept at their files' sizes, and music has no layers. */
void media_set_hints(Media *media, MediaHints hints);

/* Call it whenever the index or the lists change. It keeps no pointer to either. What is loaded
 * stays loaded, and is replaced if its file has changed. A mod that would take the decoded
 * total over its limit is reported, and none of its images and sounds is used. */
void media_bind(Media *media, const Assets *assets, const Names names[MEDIA_KINDS]);

/* With hints, call this before painting each list, with the window's size in pixels. An image
 * that would be blurred is loaded again, larger. */
void media_fit_images(Media *media, const DrawList *list, ImageSize window);

/* Loads a list's images in parallel, which is quicker than one by one as they are painted.
 * They are sharp in the largest window so far, or else in one of the picture's size. */
void media_load_drawn(Media *media, const DrawList *list);

/* The same in two halves. Other threads work in between, so do not use the media then. */
void media_start_loading(Media *media, const DrawList *list);
void media_finish_loading(Media *media);

/* Has these images decoded on another thread, the first one first, so that play will not wait for
 * them. Frees all other images, so include the font; any other that is drawn later is freed once it
 * has been out of sight for a while. A mod's files are loaded before it returns,
 * so that a broken one is reported at once; so is every sound effect, if the audio is open. */
void media_prepare(Media *media, const ImageId *images, int count);

/* Names the tracks that may be next, or zero. A mod's are loaded before it returns. */
void media_prepare_music(Media *media, const int32_t tracks[MEDIA_PREPARED_TUNES]);

/* In a browser, has these files fetched when nothing is needed sooner. See download.h. */
void media_download(const Media *media, const ImageId *images, int count,
                    const int32_t tracks[MEDIA_PREPARED_TUNES]);

/* Returns when all that has been prepared is decoded. */
void media_wait_until_prepared(Media *media);

/* What is wrong with the files used so far. The list grows as files are loaded, and media_bind
 * starts it again with what is still broken. */
Problems *media_problems(Media *media);

/* Decodes every image, sound and track from root number `first_root` upward, and reports each
 * that is broken. It needs no sound device. */
void media_check(const Assets *assets, int first_root, Problems *problems);

/* Reports what media_bind would find over the limits on decoded size, and returns true if there
 * is nothing. It reads only headers, so it is quick. */
bool media_check_limits(const Assets *assets, const Names names[MEDIA_KINDS], MediaHints hints,
                        Problems *problems);

/* The first character of the text that none of the font files has, or NULL. */
const char *media_missing_character(Media *media, const char *text);

/* Paints a list at its picture's size with the software painter, and saves it as a PNG. */
bool media_screenshot(Media *media, const DrawList *list, const char *path, Problems *problems);

#endif
