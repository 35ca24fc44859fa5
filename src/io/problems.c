#include "io/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 1024 };

static void append(Problems *problems, const char *path, int line, const char *lead,
                   const char *format, va_list arguments)
{
    char message[MESSAGE_SIZE];

    if (problems->count == PROBLEMS_KEPT) {
        return;
    }
    vsnprintf(message, sizeof message, format, arguments);

    Arena scratch = {0};
    char *text = line > 0 ? arena_format(&scratch, "%s:%d: %s%s", path, line, lead, message)
                          : arena_format(&scratch, "%s: %s%s", path, lead, message);
    /* Messages quote users' text, which must not break the line or drive the terminal. */
    for (char *c = text; *c; c++) {
        if ((unsigned char)*c < ' ') {
            *c = ' ';
        }
    }
    bool repeat = false;
    for (int i = 0; i < problems->count && !repeat; i++) {
        repeat = strcmp(problems->lines[i], text) == 0;
    }
    if (!repeat) {
        problems->lines =
            arena_append(&problems->arena, problems->lines, problems->count, sizeof(char *));
        problems->lines[problems->count++] = arena_text(&problems->arena, text, strlen(text));
    }
    arena_free(&scratch);
}

void problems_add(Problems *problems, const char *path, int line, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    append(problems, path, line, "", format, arguments);
    va_end(arguments);
    problems->errors++;
}

void problems_warn(Problems *problems, const char *path, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    append(problems, path, 0, "warning: ", format, arguments);
    va_end(arguments);
}

void problems_print(Problems *problems)
{
    while (problems->printed < problems->count) {
        fprintf(stderr, "%s\n", problems->lines[problems->printed++]);
        if (problems->printed == PROBLEMS_KEPT) {
            fprintf(stderr, "only the first %d problems are listed\n", PROBLEMS_KEPT);
        }
    }
}

void problems_clear(Problems *problems)
{
    arena_free(&problems->arena);
    *problems = (Problems){0};
}
