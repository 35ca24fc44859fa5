#include "platform/video/characters.h"

#include "io/text.h"

enum {
    NOT_A_CHARACTER = 0xffff,
    LAST_CODE = 0x10ffff,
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
    U"!%),.:;?]}’”…‥、。々〉》」』】〕〜・ー！％），．：；？］｝～｡｣､･"
    U"ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶヽヾｧｨｩｪｫｬｭｮｯｰﾞﾟ\u3099\u309a";
static const uint_least32_t NEVER_END_A_LINE[] = U"([{‘“〈《「『【〔（［｛｢";
static const uint_least32_t END_A_CLAUSE[] = U"…、。！？：";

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

static bool is_chinese_or_japanese(uint32_t code)
{
    return is_within(code, 0x2e80, 0x30ff) || is_within(code, 0x3400, 0x9fff) ||
           is_within(code, 0xf900, 0xfaff) || is_within(code, 0xff00, 0xff9f) ||
           is_within(code, 0x20000, 0x3ffff);
}

bool character_is_digit(uint32_t code)
{
    return is_within(code, '0', '9');
}

static bool is_katakana(uint32_t code)
{
    return is_within(code, U'ァ', U'ヺ') || code == U'ー';
}

static bool is_hiragana(uint32_t code)
{
    return is_within(code, U'ぁ', U'ゖ');
}

static Break break_without_spaces(uint32_t before, uint32_t after)
{
    if (is_among(before, NEVER_END_A_LINE) || is_among(after, NEVER_START_A_LINE)) {
        return BREAK_FORBIDDEN;
    }
    /* A run of katakana is one word, and so is a number with its unit. */
    if ((is_katakana(before) && is_katakana(after)) || character_is_digit(before)) {
        return BREAK_WITHIN_WORD;
    }
    /* A Japanese phrase ends with its particles and endings, which are in hiragana. */
    bool ends_phrase =
        is_among(before, END_A_CLAUSE) || (is_hiragana(before) && !is_hiragana(after));
    return ends_phrase ? BREAK_BETWEEN_WORDS : BREAK_WITHIN_PHRASE;
}

Break characters_break(uint32_t before, uint32_t after)
{
    if (character_is_breaking_space(before)) { /* Russian starts no line with a dash. */
        return after == EM_DASH ? BREAK_FORBIDDEN : BREAK_BETWEEN_WORDS;
    }
    if (is_chinese_or_japanese(before) || is_chinese_or_japanese(after)) {
        return break_without_spaces(before, after);
    }
    bool after_dash = before == '-' || before == '/' || before == EN_DASH || before == EM_DASH;
    bool before_letter = after >= 'A'; /* Not within "-5" or "1/2". */
    return after_dash && before_letter ? BREAK_BETWEEN_WORDS : BREAK_WITHIN_WORD;
}
