/* bench_load FOLDER: writes a mod of ten times the stock data's bytes there, and compares
 * the time that the game takes to load with it and without it. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "content/content.h"
#include "content/keys.h"
#include "io/text.h"

enum { TIMES_THE_SIZE = 10, TARGET = 12, ROUNDS = 50 };

static bool opens_table(Arena *arena, const char *line)
{
    const Field *field = record_field(&DATA_RECORD, arena_text(arena, line, strcspn(line, ":")));

    return field && field->type == TYPE_TABLE;
}

/* Copies a data file's tables with their entries renamed, and returns the copy's size. A stage is
 * named by its file; in other files a name is what is indented by two spaces. */
static size_t write_copy(const AssetFile *file, int number, const char *mod, Problems *problems)
{
    Arena arena = {0};
    TextBuilder copy = {&arena};
    Bytes bytes = {0};
    bool is_stage = strncmp(file->name, "stages/", strlen("stages/")) == 0;
    bool in_table = true;
    const char *path = arena_format(&arena, "%s/data/%s_%d.yaml", mod, file->name, number);

    file_read(file->path, YAML_SIZE_LIMIT, &bytes, problems);
    for (char *line = strtok(arena_text(&arena, (char *)bytes.data, bytes.size), "\n"); line;
         line = strtok(NULL, "\n")) {
        bool is_name = !is_stage && strspn(line, " ") == 2 && isalpha((unsigned char)line[2]);

        if (!is_stage && isalpha((unsigned char)line[0])) {
            in_table = opens_table(&arena, line);
        }
        if (in_table) {
            text_append(&copy, is_name ? arena_format(&arena, "  c%d_%s", number, line + 2) : line);
        }
        text_append(&copy, "\n");
    }
    folder_make(path_folder(&arena, path), problems);
    file_write(path, copy.text, copy.length, problems);
    free(bytes.data);
    arena_free(&arena);
    return copy.length;
}

/* Returns how many times the stock data's size it is. */
static double write_mod(const Assets *assets, const char *mod, Problems *problems)
{
    size_t stock_size = 0;
    size_t size = 0;

    for (const AssetFile *file = assets->files; file < assets->files + assets->count; file++) {
        stock_size += file->kind == ASSET_DATA ? (size_t)file_info(file->path).size : 0;
    }
    for (int i = 0; size < TIMES_THE_SIZE * stock_size; i++) {
        const AssetFile *file = &assets->files[i % assets->count];
        if (file->kind == ASSET_DATA) {
            size += write_copy(file, i / assets->count, mod, problems);
        }
    }
    return (double)size / (double)stock_size;
}

static double load_ms(const ContentSource *source, Problems *problems)
{
    clock_t start = clock();
    Content *content = content_load(source, problems);
    double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;

    content_free(content);
    return ms;
}

int main(int argc, char **argv)
{
    ContentSource stock = {"assets"};
    ContentSource modded = {"assets", .mods = {(const char **)argv + 1, 1}};
    Problems problems = {0};
    Content *content = argc == 2 ? content_load(&stock, &problems) : NULL;
    double stock_ms = 0;
    double modded_ms = 0;

    if (!content) {
        fputs("usage, from the project's root: bench_load FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    double size = write_mod(&content->assets, argv[1], &problems);
    content_free(content);
    /* Means, taken in turn: the best of a short task would be luckier than that of a long one. */
    for (int i = 0; i < ROUNDS; i++) {
        stock_ms += load_ms(&stock, &problems) / ROUNDS;
        modded_ms += load_ms(&modded, &problems) / ROUNDS;
    }
    if (problems.errors > 0) {
        problems_print(&problems);
        return EXIT_FAILURE;
    }
    bool met = modded_ms <= TARGET * stock_ms;
    printf("Loading with a mod of %.1fx the stock data: %.1f ms against %.1f ms, %.1fx "
           "(target: at most %dx): %s\n",
           size, modded_ms, stock_ms, modded_ms / stock_ms, TARGET, met ? "met" : "MISSED");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
