/* The little of Unicode that drawing text needs. Text is drawn one character at a time,
 * from left to right: there is no kerning, joining or reordering. */
#ifndef PLATFORM_VIDEO_CHARACTERS_H
#define PLATFORM_VIDEO_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>

enum { NO_BREAK_SPACE = 0xa0 };

/* Reads a character of UTF-8, and moves past it. Bad bytes give a code that no font has.
 * The text must not be at its end. */
uint32_t character_read(const char **text);

/* True for those that are drawn as a plain space, whether or not a line may break there. */
bool character_is_space(uint32_t code);

/* True for those that take no room and show nothing, such as a byte order mark. */
bool character_is_invisible(uint32_t code);

/* True for the spaces that are left out at the end of a line. */
bool character_is_breaking_space(uint32_t code);

bool character_is_digit(uint32_t code);

/* How good a place for the end of a line is, from worst to best. */
typedef enum {
    BREAK_FORBIDDEN,
    BREAK_WITHIN_WORD,
    BREAK_WITHIN_PHRASE, /* Of Chinese or Japanese, which have no spaces. */
    BREAK_BETWEEN_WORDS
} Break;

Break characters_break(uint32_t before, uint32_t after);

#endif
