/* What to load: the folders, the mods, and any changes to their data. */
#ifndef CONTENT_SOURCE_H
#define CONTENT_SOURCE_H

#include "content/range.h"

typedef struct {
    const char *stock;     /* The stock asset folder; NULL for data with no pictures or sound. */
    const char *user;      /* The user's folder, or NULL. */
    Names mods;            /* Folders, zips or names; later ones win. */
    const char *mode;      /* If this mode brings a mod, that goes beneath the others. Or NULL. */
    const Node *overrides; /* Merged over all the files. Or NULL. */
    Range range;
    Names languages; /* Tags, the most wanted first. With none of them, it is English. */
} ContentSource;

#endif
