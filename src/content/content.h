/* Content: the stock data and any mods, read, merged and checked into the
 * tables that the game runs on. Only its language changes once it is loaded. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "content/mod_info.h"
#include "content/source.h"
#include "game/defs.h"
#include "schema/schema.h"
#include "text/strings.h"

/* Of all data files together, as yaml_size_bound measures them. A replay must hold them. */
enum { DATA_SIZE_LIMIT = 32 * MEBIBYTE, DATA_NODE_LIMIT = 500000 };

#define PREVIEW_IMAGE "/preview" /* No file has such a name. */

typedef struct {
    Arena arena;
    Assets assets;
    ModInfo *mods;          /* For each of the assets' roots. */
    const Node **root_data; /* For each root, its own data or NULL. A replay's content has none. */
    const Node *data;       /* The merged tree, which is what a replay carries. */
    size_t data_size;
    int data_nodes;
    Defs defs;
    MediaNames media;
    ImageStyle *image_styles; /* For each image name. */
    ImageId preview_image;    /* Named PREVIEW_IMAGE. The Mods menu gives it a file. */
    Names languages;          /* The tags of those that it has. */
    Strings strings;
    Arena strings_arena;
    char language[NAME_SIZE]; /* Their tag. */
    Hash fingerprint; /* Differs unless two contents differ only in how they look and sound. */
} Content;

/* Returns NULL if the data cannot be played. A missing image or sound is a
 * problem too, but does not stop it. The overrides must outlive the content. */
Content *content_load(const ContentSource *source, Problems *problems);

/* As content_load, but `data`, which must outlive the content, stands for all the
 * data files. Images and sounds that are no longer there are no problem. */
Content *content_from_data(const ContentSource *source, const Node *data, Problems *problems);

/* Changes the strings to those of one of its `languages`, or with NULL to English. Text from the
 * old ones is freed. */
void content_use_language(Content *content, const char *tag, Problems *problems);

/* The time from one tick to the next, at full speed. */
int64_t content_tick_ns(const Content *content);

/* A key of a table's entry, which it may have from the entry that it is `like`; or NULL. */
const Node *content_entry_key(const Content *content, const char *table, const char *name,
                              const char *key);

/* The mode of this name, in any letter case, or NULL. */
const ModeDef *defs_mode(const Defs *defs, const char *name);

/* Practice offers its stages. A mode that shuffles has no order of waves, and one that brings a
 * mod has other stages. */
static inline bool mode_is_practised(const ModeDef *mode)
{
    return mode->kind == MODE_RUN && mode->shuffle == 0 && !mode->mod[0];
}

void content_free(Content *content);

#endif
