#include "io/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 63 };

#define HUGE_WHOLE INT64_C(100000000000000)
#define BILLION INT64_C(1000000000)

char *text_lower(char *text)
{
    for (char *c = text; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') {
            *c = (char)(*c - 'A' + 'a');
        }
    }
    return text;
}

int text_char_length(const char *text)
{
    static const uint32_t LOWEST[] = {0, 0x80, 0x800, 0x10000}; /* By the bytes after the first. */
    unsigned char first = (unsigned char)*text;
    int more = text_bytes_after(*text);
    uint32_t code = first & (more > 0 ? 0x3fU >> more : 0x7fU);

    for (int i = 1; i <= more; i++) {
        if (!text_continues(text[i])) {
            return 0;
        }
        code = code << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    bool good = !text_continues(*text) && first < 0xf8 && code >= LOWEST[more] &&
                code <= 0x10ffff && !surrogate;
    return good ? 1 + more : 0;
}

bool text_is_utf8(const char *text)
{
    for (int length = 0; *text; text += length) {
        length = (unsigned char)*text < 0x80 ? 1 : text_char_length(text);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

static bool is_printable(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    bool control = bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0);

    return text_char_length(text) > 0 && !control &&
           !(bytes[0] == 0xef && bytes[1] == 0xbf && bytes[2] >= 0xbe);
}

char *text_make_printable(char *text)
{
    for (char *c = text; *c; c += text_char_length(c)) {
        if (!is_printable(c)) {
            *c = '?';
        }
    }
    return text;
}

void text_copy(char *to, size_t size, const char *from)
{
    size_t length = strlen(from);

    if (length >= size) {
        length = size - 1;
        while (length > 0 && text_continues(from[length])) {
            length--;
        }
    }
    memmove(to, from, length);
    to[length] = '\0';
}

int text_choice(const char *text, const char *const *choices)
{
    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(text, choices[i]) == 0) {
            return i;
        }
    }
    return -1;
}

char *text_reserve(TextBuilder *builder, size_t length)
{
    if (builder->length + length >= builder->capacity) {
        builder->capacity = 2 * (builder->length + length) + 64;
        char *larger = arena_alloc(builder->arena, builder->capacity, 1);
        builder->text = builder->text ? memcpy(larger, builder->text, builder->length) : larger;
    }
    return builder->text + builder->length;
}

void text_append(TextBuilder *builder, const char *text)
{
    size_t length = strlen(text);

    memcpy(text_reserve(builder, length), text, length + 1);
    builder->length += length;
}

void text_append_format(TextBuilder *builder, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = memory_new(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    text_append(builder, text);
    free(text);
}

void text_append_xml(TextBuilder *builder, const char *text)
{
    for (; *text; text++) {
        bool special = strchr("<>&\"'\n", *text) != NULL;
        text_append(builder,
                    special ? arena_format(builder->arena, "&#%d;", *text) : (char[]){*text, '\0'});
    }
}

char *text_json(Arena *arena, const char *text)
{
    enum { ESCAPE_SIZE = sizeof "\\u0000", REPLACEMENT_CHARACTER = 0xfffd };
    char *json = arena_alloc(arena, strlen(text) + 1, ESCAPE_SIZE);
    char *end = json;

    *end++ = '"';
    while (*text) {
        int length = text_char_length(text);
        if (length == 0 || (unsigned char)*text < ' ' || *text == '"' || *text == '\\') {
            end += snprintf(end, ESCAPE_SIZE, "\\u%04x",
                            length == 0 ? REPLACEMENT_CHARACTER : (unsigned char)*text);
            text++;
        } else {
            memcpy(end, text, (size_t)length);
            end += length;
            text += length;
        }
    }
    *end = '"';
    return json;
}

/* The size of the number that `count` digits make when the point comes after
 * the first `whole_digits` of them. The digits may have a '.' among them. */
static int64_t magnitude(const char *digits, int64_t count, int64_t whole_digits)
{
    int64_t whole = 0;
    int64_t billionths = 0;
    int64_t places = count > whole_digits ? 9 : 0; /* Most numbers have no fraction to read. */

    for (int64_t i = whole_digits < 0 ? whole_digits : 0; i < whole_digits + places; i++) {
        int digit = 0;
        if (i >= 0 && i < count) {
            digits += *digits == '.';
            digit = *digits++ - '0';
        }
        if (i >= whole_digits) {
            billionths = billionths * 10 + digit;
        } else {
            whole = whole < HUGE_WHOLE / 10 ? whole * 10 + digit : HUGE_WHOLE;
        }
    }
    return whole * FIXED_ONE + (billionths * FIXED_ONE + BILLION / 2) / BILLION;
}

bool text_to_decimal(const char *text, int64_t *value)
{
    static const char DIGITS[] = "0123456789";
    const char *digits = text + (*text == '-' || *text == '+');
    int64_t whole_digits = (int64_t)strspn(digits, DIGITS);
    int64_t count = whole_digits;
    const char *rest = digits + whole_digits;

    if (*rest == '.') {
        count += (int64_t)strspn(rest + 1, DIGITS);
        rest = digits + count + 1;
    }
    if (*rest == 'e' || *rest == 'E') {
        const char *power = rest + 1 + (rest[1] == '-' || rest[1] == '+');
        size_t length = strspn(power, DIGITS);
        if (length == 0 || length > 3) {
            return false;
        }
        whole_digits += strtol(rest + 1, NULL, 10);
        rest = power + length;
    }
    if (count == 0 || *rest != '\0') {
        return false;
    }
    *value = magnitude(digits, count, whole_digits) * (*text == '-' ? -1 : 1);
    return true;
}

bool text_to_whole(const char *text, int64_t *value)
{
    int64_t decimal = 0;

    if (!text_to_decimal(text, &decimal) || decimal % FIXED_ONE != 0) {
        return false;
    }
    *value = decimal / FIXED_ONE;
    return true;
}

/* Returns the end of what it wrote. A state has thousands of numbers, and printf is slow. */
static char *put_digits(char *to, uint64_t number)
{
    char *end = to + 1;

    for (uint64_t rest = number / 10; rest > 0; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > to; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

char *text_put_decimal(char *to, int64_t value)
{
    int64_t size = value < 0 ? -value : value;

    *to = '-';
    char *point = put_digits(to + (value < 0), (uint64_t)size / FIXED_ONE);
    int64_t fraction = size % FIXED_ONE;

    /* Five places always suffice, as 100,000 is more than 65,536. */
    for (int scale = 10; fraction != 0 && scale <= 100000; scale *= 10) {
        int64_t digits = (fraction * scale + FIXED_ONE / 2) / FIXED_ONE;
        int64_t error = digits * FIXED_ONE + scale / 2 - fraction * scale;

        if (error >= 0 && error < scale) { /* It rounds back to the fraction. */
            /* The leading 1 keeps the zeros after it, and then becomes the point. */
            char *end = put_digits(point, (uint64_t)(scale + digits));
            *point = '.';
            return end;
        }
    }
    return point;
}

Decimal text_from_decimal(int64_t value)
{
    Decimal decimal = {""};

    text_put_decimal(decimal.text, value);
    return decimal;
}

/* Levenshtein distance. `b` has at most LONGEST_WORD characters. */
static int edits_between(const char *a, const char *b)
{
    int row[LONGEST_WORD + 1];
    int length = (int)strlen(b);

    for (int j = 0; j <= LONGEST_WORD; j++) {
        row[j] = j;
    }
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = int_min(replace, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void spelling_offer(Spelling *spelling, const char *known)
{
    size_t length = strlen(spelling->typed);

    if (length <= LONGEST_WORD) {
        int distance = edits_between(known, spelling->typed);
        if (spelling->best ? distance < spelling->distance : distance <= 1 + (int)length / 3) {
            spelling->best = known;
            spelling->distance = distance;
        }
    }
}

const char *spelling_suggestion(Arena *arena, const Spelling *spelling)
{
    return spelling->best ? arena_format(arena, "; did you mean '%s'?", spelling->best) : "";
}
