/* What the platform cannot tell from the files: how large the data draws each image, and how the
 * warp layers of a track are named. */
#ifndef CONTENT_MEDIA_HINTS_H
#define CONTENT_MEDIA_HINTS_H

#include "content/content.h"

/* The result points into `arena`. */
MediaHints content_media_hints(const Content *content, Arena *arena);

#endif
