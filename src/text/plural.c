#include "text/plural.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char GAPS[] = " ,";

/* Moves `*rule` to its next word, and returns the word's length: 0 at the end. */
static size_t next_word(const char **rule)
{
    *rule += strspn(*rule, GAPS);
    return strcspn(*rule, GAPS);
}

static bool is_not(const char *word, size_t length)
{
    return length == 3 && strncmp(word, "not", length) == 0;
}

bool plural_is_rule(const char *rule)
{
    bool ends_in_count = false;

    for (size_t length; (length = next_word(&rule)) > 0; rule += length) {
        size_t star = *rule == '*';
        bool is_count = star + strspn(rule + star, "0123456789") == length;
        if (!is_count && !(ends_in_count && is_not(rule, length))) {
            return false;
        }
        ends_in_count = is_count;
    }
    return ends_in_count;
}

static bool word_takes(const char *word, size_t length, int64_t count)
{
    char padded[24]; /* With zeros in front, so that 3 ends in 03. */
    size_t end = (size_t)snprintf(padded, sizeof padded, "%020" PRIu64,
                                  count < 0 ? 0 - (uint64_t)count : (uint64_t)count);
    size_t star = *word == '*';
    size_t digits = length - star;

    return digits <= end && strncmp(word + star, padded + end - digits, digits) == 0 &&
           (star || strspn(padded, "0") >= end - digits);
}

bool plural_takes(const char *rule, int64_t count)
{
    bool taken = false;
    bool excepting = false;

    for (size_t length; (length = next_word(&rule)) > 0; rule += length) {
        if (is_not(rule, length)) {
            excepting = true;
        } else if (word_takes(rule, length, count)) {
            taken = !excepting;
        }
    }
    return taken;
}
