#include "text/message.h"

#include <string.h>

enum { PART_LIMIT = 3, DEPTH_LIMIT = 8 };

static const char SECTION[] = "message.";

/* What a pattern's placeholders stand for. */
typedef struct {
    int count;
    char names[PART_LIMIT][NAME_SIZE];
    Text texts[PART_LIMIT];
} Parts;

/* Each placeholder takes the least that lets the rest match. */
static bool match(const char *pattern, const char *line, Parts *parts, int part)
{
    size_t plain = strcspn(pattern, "{");

    if (strncmp(pattern, line, plain) != 0) {
        return false;
    }
    pattern += plain;
    line += plain;
    parts->count = part;
    if (!*pattern) {
        return !*line;
    }
    size_t name = strcspn(++pattern, "}");

    if (!pattern[name] || name >= NAME_SIZE || part == PART_LIMIT) {
        return false;
    }
    for (size_t length = 1; line[length - 1]; length++) {
        if (match(pattern + name + 1, line + length, parts, part + 1)) {
            memcpy(parts->names[part], pattern, name);
            parts->names[part][name] = '\0';
            parts->texts[part] = text_of(line, length);
            return true;
        }
    }
    return false;
}

static Text translate(const Strings *strings, const char *line, int depth)
{
    const char *pattern = NULL;
    TextArg args[PART_LIMIT + 1] = {0};
    Parts parts;

    for (int32_t i = 0; i < strings->count && !pattern; i++) {
        const StringEntry *entry = &strings->items[i];
        bool is_message = entry->stock && strncmp(entry->key, SECTION, strlen(SECTION)) == 0;

        pattern = is_message && match(entry->stock, line, &parts, 0) ? entry->text : NULL;
    }
    if (!pattern && match("{path}: {rest}", line, &parts, 0)) {
        pattern = "{path}: {rest}";
    }
    if (!pattern || depth == DEPTH_LIMIT) {
        return text_of(line, strlen(line));
    }
    for (int i = 0; i < parts.count; i++) {
        parts.texts[i] = translate(strings, parts.texts[i].text, depth + 1);
        args[i] = (TextArg){parts.names[i], parts.texts[i].text};
    }
    return text_fill(pattern, args);
}

Text tr_message(const Strings *strings, const char *line)
{
    return translate(strings, line, 0);
}
