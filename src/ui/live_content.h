/* The content in use, kept playable whatever happens to its files: a broken edit leaves
 * the last good data, and a mod that is broken from the start gives only its images and sounds. */
#ifndef UI_LIVE_CONTENT_H
#define UI_LIVE_CONTENT_H

#include "content/content.h"
#include "profile/high_scores.h"

enum { KNOWN_TABLES = 8 };

/* Set the members up to `system_languages`, and zero the rest. */
typedef struct {
    const ContentSource *base; /* The folders, and the mods from the command line. */
    const ModList *menu_mods;  /* They go beneath those. */
    char mode[NAME_SIZE];      /* The mode that it is loaded for. */

    char language[NAME_SIZE]; /* The one that is wanted; "" is the system's. */
    Names system_languages;   /* The most wanted first. With none of them, it is English. */

    Range range; /* The pattern that is being tried, if any. Set it with live_content_set_range. */
    char *range_text;
    uint64_t range_stamp; /* Of its file, when that was last read. */

    Content *content;
    Content *previous; /* Still alive, so that a run can be carried over from it. */
    Content *replay;   /* A replay's own content, which is shown instead; or NULL. */
    Assets assets;     /* The files as they are now, even if the data is older. */
    Problems problems; /* What is wrong with them now. */
    Problems warnings; /* What play can go on with. Whoever shows them empties the list. */
    int loads;         /* Counts the loads, good or not. */
    int version;       /* Changes whenever the images and sounds must be bound again. */

    /* The last few that have been worked out since the last load. */
    ScoreTable tables[KNOWN_TABLES];
    int table_count;
} LiveContent;

ContentSource live_content_source(const LiveContent *live, Arena *arena);

/* Loads for a new choice of mods. Returns false, keeping the content that it had, only if
 * the stock data itself cannot be played. */
bool live_content_load(LiveContent *live);

/* For the next load. `range.pattern` is copied. */
void live_content_set_range(LiveContent *live, Range range);

/* True if the range's file has been saved since it was loaded. It lies outside the asset folders,
 * so nothing else watches it. */
bool live_content_range_is_stale(const LiveContent *live);

/* Loads again after files have changed. Returns false if the old content stays. */
bool live_content_reload(LiveContent *live);

/* Loads again if this mode brings another mod with it. No run may be in progress. */
void live_content_use_mode(LiveContent *live, const char *mode);

/* Changes `language`, and the strings of what is loaded. */
void live_content_use_language(LiveContent *live, const char *tag);

/* Makes this file, or with NULL none, the content's preview image until the next load. */
void live_content_show_preview(LiveContent *live, const char *path);

/* Shows a replay's content, or with NULL the game's own again. */
void live_content_show_replay(LiveContent *live, Content *replay);

/* The content that is on show, and the files that its images and sounds come from. */
const Content *live_content_shown(const LiveContent *live);
const Assets *live_content_shown_assets(const LiveContent *live);

/* The table for a run in this mode, with no difficulty or players set. It may load data. */
ScoreTable live_content_score_table(LiveContent *live, const char *mode);

void live_content_free(LiveContent *live);

#endif
