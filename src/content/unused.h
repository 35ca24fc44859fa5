/* Finds a mod's unused files. Each of its files is used, is plainly harmless, such as a README
 * or an artist's source, or gets a warning with the cure. */
#ifndef CONTENT_UNUSED_H
#define CONTENT_UNUSED_H

#include "content/content.h"

/* It also says if a mod changes nothing. With no mods, it is the stock folder's assets that are
 * judged. */
void unused_warn_files(const Content *content, Problems *problems);

#endif
