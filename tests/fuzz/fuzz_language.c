/* The input is a mod's changes to English, and also a language of its own. It is refused with a
 * reason, or each string can be filled in for any count. */
#include <unistd.h>

#include "fuzz/harness.h"

static void fill_in(const Strings *strings)
{
    static const int64_t COUNTS[] = {0, 1, 22, INT64_MAX};

    for (int i = 0; i < strings->count; i++) {
        const char *key = strings->items[i].key;

        assert_ptr_equal(strings_find(strings, key), &strings->items[i]);
        for (int n = 0; n < COUNT_OF(COUNTS); n++) {
            assert_true(strlen(TR_COUNT(strings, key, COUNTS[n], {"number", .number = COUNTS[n]})) <
                        TEXT_SIZE);
        }
    }
    assert_true(score_text(strings, INT64_MAX).text[0]);
    assert_true(strlen(date_text(strings, 20270131).text) < TEXT_SIZE);
}

/* Gives the small game the stock words, and returns the folder for the mod. */
static const char *set_up(const ContentSource *source)
{
    Scratch *scratch = harness_get()->scratch;
    Arena *arena = &scratch->arena;
    const char *mod = path_join(arena, source->user, "words");

    folder_make(path_join(arena, mod, "text"), &scratch->problems);
    folder_make(path_join(arena, source->stock, "text"), &scratch->problems);
    assert_int_equal(symlink(path_resolve(arena, "assets/text/en.yaml"),
                             path_join(arena, source->stock, "text/en.yaml")),
                     0);
    return mod;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *mod;
    ContentSource source = harness_get()->source;
    Problems problems = {0};

    mod = mod ? mod : set_up(&source);
    harness_plant("words/text/en.yaml", (Bytes){(uint8_t *)data, size});
    harness_plant("words/text/xx.yaml", (Bytes){(uint8_t *)data, size});
    source.mods = (Names){&mod, 1};
    Content *content = content_load(&source, &problems);

    if (content) {
        fill_in(&content->strings);
        content_use_language(content, "xx", &problems);
        fill_in(&content->strings);
    } else {
        assert_true(problems.errors > 0);
    }
    content_free(content);
    problems_clear(&problems);
    return 0;
}
