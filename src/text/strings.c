#include "text/strings.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const StringEntry *strings_find(const Strings *strings, const char *key)
{
    for (int32_t low = 0, high = strings->count; low < high;) {
        int32_t middle = (low + high) / 2;
        int order = strcmp(key, strings->items[middle].key);
        if (order == 0) {
            return &strings->items[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return NULL;
}

const char *tr(const Strings *strings, const char *key)
{
    const StringEntry *entry = strings_find(strings, key);

    return entry ? entry->text : key;
}

const char *tr_count(const Strings *strings, const char *key, int64_t count)
{
    const StringEntry *entry = strings_find(strings, key);

    for (int32_t i = 0; entry && i < entry->forms.count; i++) {
        if (plural_takes(entry->forms.items[i].counts, count)) {
            return entry->forms.items[i].text;
        }
    }
    return entry ? entry->text : key;
}

/* Appends as much as fits, without cutting a UTF-8 character in two. */
static void append(Text *out, const char *text, size_t length)
{
    size_t used = strlen(out->text);

    if (used + length >= TEXT_SIZE) {
        length = TEXT_SIZE - 1 - used;
        while (length > 0 && (text[length] & 0xc0) == 0x80) {
            length--;
        }
    }
    memcpy(out->text + used, text, length);
    out->text[used + length] = '\0';
}

Text text_of(const char *text, size_t length)
{
    Text out = {""};

    append(&out, text, length);
    return out;
}

static const char *tr_english(const Strings *strings, const char *section, const char *english)
{
    Text key = text_of(section, strlen(section));

    append(&key, english, strlen(english));
    for (char *c = key.text; *c; c++) {
        *c = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    }
    const StringEntry *entry = strings_find(strings, key.text);
    return entry ? entry->text : english;
}

const char *tr_data(const Strings *strings, const char *english)
{
    return tr_english(strings, DATA_SECTION, english);
}

Text tr_title(const Strings *strings, const char *title, const char *name)
{
    Text english = text_of(name, strlen(name));

    for (char *letter = english.text; *letter; letter++) {
        if (*letter == '-' || *letter == '_') {
            *letter = ' ';
        } else if (letter == english.text && *letter >= 'a' && *letter <= 'z') {
            *letter += 'A' - 'a';
        }
    }
    const char *words = tr_data(strings, *title ? title : english.text);

    return text_of(words, strlen(words));
}

const char *tr_key_name(const Strings *strings, const char *english)
{
    return tr_english(strings, KEY_NAME_SECTION, english);
}

/* The argument whose {name} the pattern starts with, or NULL. */
static const TextArg *arg_at(const char *pattern, const TextArg *args)
{
    for (; *pattern == '{' && args->name; args++) {
        size_t length = strlen(args->name);
        if (strncmp(pattern + 1, args->name, length) == 0 && pattern[length + 1] == '}') {
            return args;
        }
    }
    return NULL;
}

Text text_fill(const char *pattern, const TextArg *args)
{
    Text out = {""};

    while (*pattern) {
        const TextArg *arg = arg_at(pattern, args);
        size_t length = arg ? strlen(arg->name) + 2 : 1 + strcspn(pattern + 1, "{");
        if (!arg) {
            append(&out, pattern, length);
        } else if (arg->text) {
            append(&out, arg->text, strlen(arg->text));
        } else {
            char digits[24];
            append(&out, digits, (size_t)snprintf(digits, sizeof digits, "%" PRId64, arg->number));
        }
        pattern += length;
    }
    return out;
}

Text score_text(const Strings *strings, int64_t score)
{
    const StringEntry *separator = strings_find(strings, "format.thousands");
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, score);
    Text out = {""};

    for (int i = 0; i < count; i++) {
        if (separator && i > 0 && (count - i) % 3 == 0) {
            append(&out, separator->text, strlen(separator->text));
        }
        append(&out, &digits[i], 1);
    }
    return out;
}

Text date_text(const Strings *strings, int32_t date)
{
    char month[] = {(char)('0' + date / 1000 % 10), (char)('0' + date / 100 % 10), '\0'};
    char day[] = {(char)('0' + date / 10 % 10), (char)('0' + date % 10), '\0'};

    return text_fill(
        tr(strings, "format.date"),
        (const TextArg[]){{"year", .number = date / 10000}, {"month", month}, {"day", day}, {0}});
}

Text stored_date_text(const Strings *strings, const char *date)
{
    static const char SHAPE[] = "0000-00-00";
    int32_t number = 0;

    for (size_t i = 0; i < sizeof SHAPE; i++) {
        bool digit = date[i] >= '0' && date[i] <= '9';

        if (SHAPE[i] == '0' ? !digit : date[i] != SHAPE[i]) {
            return text_of(date, strlen(date));
        }
        number = digit ? number * 10 + (date[i] - '0') : number;
    }
    return date_text(strings, number);
}
