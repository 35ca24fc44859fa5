#include "fuzz/harness.h"

#include <stdio.h>

static Harness harness;
static void *scratch_state;

static void tidy(void)
{
    app_free(harness.app);
    scratch_tear_down(&scratch_state);
}

const Harness *harness_get(void)
{
    if (!harness.app) {
        setenv("CMOCKA_TEST_ABORT", "1", true); /* libFuzzer takes an abort for a finding. */
        scratch_set_up(&scratch_state);
        harness.scratch = scratch_state;
        harness.source = small_game_make(harness.scratch);
        harness.app = small_game_open(harness.source);
        scratch_expect_none(&(Scratch){.problems = harness.app->content.problems});
        atexit(tidy);
    }
    return &harness;
}

static const char *user_path(Arena *arena, const char *name, const char *suffix)
{
    return arena_format(arena, "%s/%s%s", harness_get()->source.user, name, suffix);
}

void harness_plant(const char *name, Bytes bytes)
{
    Arena arena = {0};
    FILE *file = fopen(user_path(&arena, name, ""), "wb");

    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    fclose(file);
    remove(user_path(&arena, name, ".bak"));
    remove(user_path(&arena, name, ".damaged"));
    arena_free(&arena);
}

void harness_expect_kept(const char *name, Bytes bytes)
{
    Arena arena = {0};
    Problems problems = {0};
    const char *aside = user_path(&arena, name, ".damaged");
    Bytes kept;

    assert_true(
        file_read(file_info(aside).type == FILE_MISSING ? user_path(&arena, name, "") : aside,
                  YAML_SIZE_LIMIT, &kept, &problems));
    assert_int_equal(kept.size, bytes.size);
    assert_memory_equal(kept.data, bytes.data, bytes.size);
    free(kept.data);
    arena_free(&arena);
}

void harness_browse(void)
{
    for (int i = 0; i < 3; i++) {
        small_game_step(harness.app);
        small_game_tap(harness.app, KEY_UP);
    }
    ui_open(&harness.app->ui, SCENE_TITLE);
}
