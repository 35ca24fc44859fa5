#include "io/yaml_slips.h"

#include "base/table.h"
#include "io/bytes.h"
#include "io/text.h"

static const char *const ODD_SPACES[] = {NO_BREAK_SPACE_TEXT, "\xe2\x80\xaf", "\xe2\x80\x8b",
                                         "\xe3\x80\x80"};

static void step(Bytes text, TextPlace *place)
{
    uint32_t byte = byte_at(text, place->offset++);

    if (byte == '\n' || (byte == '\r' && byte_at(text, place->offset) != '\n')) {
        place->line++;
        place->column = 0;
    } else {
        place->offset += (size_t)text_bytes_after((char)byte);
        place->column++;
    }
}

static void move_to(Bytes text, TextPlace *place, size_t line, size_t column)
{
    if (place->offset == 0 && has_text(text, 0, "\xef\xbb\xbf")) {
        place->offset = 3;
    }
    while (place->offset < text.size &&
           (place->line < line || (place->line == line && place->column < column))) {
        step(text, place);
    }
}

static bool is_tight_comment(Bytes text, size_t at)
{
    uint32_t after = byte_at(text, at + 2);

    return has_text(text, at, " #") && after > ' ' && after != '#';
}

bool yaml_slips_has_tight_comment(Bytes text, TextPlace *place, size_t line, size_t column)
{
    move_to(text, place, line, column);
    return is_tight_comment(text, place->offset);
}

bool yaml_slips_has_any_tight_comment(Bytes text)
{
    for (size_t at = 1; at < text.size; at++) {
        if (text.data[at] == '#' && is_tight_comment(text, at - 1)) {
            return true;
        }
    }
    return false;
}

static bool is_odd_space(Bytes text, size_t at)
{
    for (int i = 0; i < COUNT_OF(ODD_SPACES); i++) {
        if (has_text(text, at, ODD_SPACES[i])) {
            return true;
        }
    }
    return false;
}

bool yaml_slips_has_odd_space(const char *text)
{
    size_t length = strlen(text);
    size_t last = length;

    while (last > 0 && text_continues(text[--last])) {
    }
    return is_odd_space((Bytes){(uint8_t *)text, length}, 0) ||
           is_odd_space((Bytes){(uint8_t *)text, length}, last);
}

/* The digits of a colour that has no quotes, where a value starts; or 0. */
static size_t bare_colour_digits(Bytes text, size_t at)
{
    size_t digits = 0;

    if (!has_text(text, at, ": #") && !has_text(text, at, ", #") && !has_text(text, at, " [#")) {
        return 0;
    }
    for (uint32_t byte; (byte = byte_at(text, at + 3 + digits)) && digits <= 8 &&
                        strchr("0123456789abcdefABCDEF", (int)byte);) {
        digits++;
    }
    return digits == 6 || digits == 8 ? digits : 0;
}

bool yaml_slips_report(const char *path, Bytes text, size_t first, size_t last, Problems *problems)
{
    TextPlace place = {0};
    bool indenting = true;

    for (move_to(text, &place, first, 0); place.offset < text.size && place.line <= last;
         step(text, &place)) {
        size_t at = place.offset;
        size_t digits = bare_colour_digits(text, at);
        uint32_t before = byte_at(text, at - 1);

        indenting = place.column == 0 || (indenting && before == ' ');
        if (digits > 0) {
            problems_add(problems, path, (int)place.line + 1,
                         "a colour needs quotes, as in \"#%.*s\"; without them, # starts a comment",
                         (int)digits, (const char *)text.data + at + 3);
            return true;
        }
        if (is_odd_space(text, at) && (indenting || before == ':' || before == '-')) {
            problems_add(problems, path, (int)place.line + 1, "this line has " ODD_SPACE_ADVICE);
            return true;
        }
    }
    return false;
}
