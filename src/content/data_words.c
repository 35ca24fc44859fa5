#include "content/data_words.h"

#include <string.h>

#include "content/cast.h"
#include "content/data_walk.h"
#include "game/stage.h"

typedef struct {
    Arena *arena;
    Names words;
} Gatherer;

static const Strings ENGLISH = {0};

static void add(Gatherer *gatherer, const char *text)
{
    if (*text) {
        names_add(gatherer->arena, &gatherer->words,
                  arena_text(gatherer->arena, text, strlen(text)));
    }
}

static void add_marked_keys(void *context, const Record *record, const void *value)
{
    FOR_EACH_ITEM (Field, field, record->fields, record->count) {
        AnyList texts = {(char *)value + field->offset, field->translated};

        if (field->translated && field->element) {
            memcpy(&texts, texts.items, ANY_LIST_BYTES);
        }
        for (size_t i = 0; i < (size_t)texts.count; i++) {
            add(context, (char *)texts.items + (field->element ? i * field->element->size : 0));
        }
    }
}

/* The practice menu names each wave and phase. */
static void add_steps(Gatherer *gatherer, const StageDef *stage)
{
    for (int i = 0; i < stage->waves.count; i++) {
        const WaveDef *wave = &stage->waves.items[i];
        add(gatherer, tr_title(&ENGLISH, wave->title, wave->name).text);
    }
    for (int i = 0; stage->boss && i < stage->boss->phases.count; i++) {
        const PhaseDef *phase = &stage->boss->phases.items[i];
        add(gatherer, tr_title(&ENGLISH, phase->title, phase->name).text);
    }
}

static void add_made_titles(Gatherer *gatherer, const ModeDef *mode)
{
    Cast cast = {0};

    for (int number = 0; number < mode_stage_count(mode); number++) {
        const StageDef *stage = mode_stage(mode, number);
        int first = cast.count;

        if (mode_is_practised(mode)) {
            add_steps(gatherer, stage);
        }
        if (mode->story.ending) {
            cast_add_stage(&cast, stage);
        }
        for (int i = first; i < cast.count; i++) {
            add(gatherer, cast_name(&ENGLISH, stage, cast.spawns[i]).text);
        }
    }
}

Names data_words(const Content *content, Arena *arena)
{
    Gatherer gatherer = {arena};

    data_walk_records(&content->defs, add_marked_keys, &gatherer);
    for (int i = 0; i < content->defs.modes.count; i++) {
        add_made_titles(&gatherer, &content->defs.modes.items[i]);
    }
    return gatherer.words;
}
