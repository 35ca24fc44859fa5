#include "io/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 1024 };

/* Messages quote users' text, often cut short. It must not break the line, drive
 * the terminal, or leave half a character for the screen or for XML. */
static void make_printable(unsigned char *text)
{
    while (*text) {
        int needed = 1 + (*text >= 0x80) + (*text >= 0xe0) + (*text >= 0xf0);
        int length = 1;
        while (length < needed && (text[length] & 0xc0) == 0x80) {
            length++;
        }
        if (*text < ' ' || (*text & 0xc0) == 0x80 || length < needed) {
            memset(text, ' ', (size_t)length);
        }
        text += length;
    }
}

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
    make_printable((unsigned char *)text);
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
