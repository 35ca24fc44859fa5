/* Installs a zipped mod: the zip is copied, whole, into mods/ in the user's folder. */
#ifndef CONTENT_MOD_INSTALL_H
#define CONTENT_MOD_INSTALL_H

#include "content/source.h"

typedef enum {
    CLASH_NONE,
    CLASH_SAME,  /* This very zip is installed already. */
    CLASH_ZIP,   /* Another zip of the user's has its name, and could be replaced. */
    CLASH_FOLDER /* A folder or a bundled mod has its name. Those are never replaced. */
} NameClash;

/* What is installed under this zip's name. */
NameClash mod_install_clash(Arena *arena, const ContentSource *source, const char *zip);

/* Returns the name that it is installed under, or NULL after adding a problem. Unless it is to
 * `replace` a CLASH_ZIP, a name that is taken gets a number. */
const char *mod_install(Arena *arena, const ContentSource *source, const char *zip, bool replace,
                        Problems *problems);

#endif
