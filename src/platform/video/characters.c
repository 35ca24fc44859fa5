#include "platform/video/characters.h"

#include "io/text.h"

enum {
    NOT_A_CHARACTER = 0xffff,
    LAST_CODE = 0x10ffff,
    NO_BREAK_SPACE = 0xa0,
    SOFT_HYPHEN = 0xad,
    THIN_SPACE = 0x2009,
    ZERO_WIDTH_SPACE = 0x200b,
    EN_DASH = 0x2013,
    EM_DASH = 0x2014,
    NARROW_NO_BREAK_SPACE = 0x202f,
    IDEOGRAPHIC_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xfeff
};

static const uint_least32_t NEVER_START_A_LINE[] =
    U"!%),.:;?]}’”…‥、。々〉》」』】〕〜・ー！％），．：；？］｝～"
    U"ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶヽヾ\u3099\u309a";
static const uint_least32_t NEVER_END_A_LINE[] = U"([{‘“〈《「『【〔（［｛";

static bool is_within(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

static bool is_among(uint32_t code, const uint_least32_t *list)
{
    while (*list && *list != code) {
        list++;
    }
    return *list != 0;
}

uint32_t character_read(const char **text)
{
    static const uint32_t LOWEST[] = {0, 0x80, 0x800, 0x10000}; /* By the count of extra bytes. */
    int extra = text_bytes_after(**text);
    uint32_t code = (uint8_t)(*(*text)++);

    if (extra == 0) {
        return code < 0x80 ? code : NOT_A_CHARACTER;
    }
    code &= 0x7fU >> extra;
    for (int i = 0; i < extra; i++) {
        if (!text_continues(**text)) {
            return NOT_A_CHARACTER;
        }
        code = code << 6 | ((uint8_t)(*(*text)++) & 0x3f);
    }
    return is_within(code, LOWEST[extra], LAST_CODE) ? code : NOT_A_CHARACTER;
}

bool character_is_space(uint32_t code)
{
    return code == ' ' || code == '\t' || code == '\n' || code == NO_BREAK_SPACE ||
           code == THIN_SPACE || code == NARROW_NO_BREAK_SPACE;
}

bool character_is_invisible(uint32_t code)
{
    return code == '\r' || code == SOFT_HYPHEN || code == BYTE_ORDER_MARK ||
           is_within(code, ZERO_WIDTH_SPACE, 0x200f) || /* Joiners and direction marks. */
           is_within(code, 0x2060, 0x2069) ||           /* More of those. */
           is_within(code, 0xfe00, 0xfe0f);             /* Variation selectors. */
}

bool character_is_breaking_space(uint32_t code)
{
    return code == ' ' || code == '\t' || code == '\n' || code == '\r' || code == THIN_SPACE ||
           code == ZERO_WIDTH_SPACE || code == IDEOGRAPHIC_SPACE;
}

/* Chinese and Japanese have no spaces, and may break between most characters. */
static bool is_chinese_or_japanese(uint32_t code)
{
    return is_within(code, 0x2e80, 0x30ff) || is_within(code, 0x3400, 0x9fff) ||
           is_within(code, 0xf900, 0xfaff) || is_within(code, 0xff00, 0xff9f) ||
           is_within(code, 0x20000, 0x3ffff);
}

bool characters_may_break(uint32_t before, uint32_t after)
{
    if (character_is_breaking_space(before)) {
        return true;
    }
    if (is_chinese_or_japanese(before) || is_chinese_or_japanese(after)) {
        return !is_among(before, NEVER_END_A_LINE) && !is_among(after, NEVER_START_A_LINE);
    }
    bool after_dash = before == '-' || before == '/' || before == EN_DASH || before == EM_DASH;
    return after_dash && after >= 'A'; /* Not within "-5" or "1/2". */
}
