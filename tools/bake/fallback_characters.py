"""Print the code points that the fallback font keeps, in hexadecimal, one a line."""

RANGES = [
    (0x0020, 0x04FF),  # Latin, combining accents, Greek and Cyrillic
    (0x1E00, 0x1EFF),  # Vietnamese
    (0x2000, 0x21FF),  # Punctuation, currencies, Roman numerals and arrows
    (0x2460, 0x2473),  # Circled numbers
    (0x25A0, 0x266F),  # Shapes, stars, suits and notes
    (0x3000, 0x30FF),  # Japanese punctuation and kana
    (0xFF01, 0xFF9F),  # Full-width Latin and half-width kana
    (0xFFE0, 0xFFE6),  # Full-width currency signs
]

# Rows 1 and 2 of JIS X 0208 are symbols, and rows 16 to 47 are its 2,965 common kanji.
JIS_ROWS = [1, 2, *range(16, 48)]

# The Joyo kanji that those rows lack.
OTHER_KANJI = "丼傲刹哺喩嗅嘲毀彙恣惧慄憬拉摯曖楷鬱璧瘍箋籠緻羞訃諧貪踪辣錮𠮟塡剝頰"


def jis_character(row: int, cell: int) -> str:
    """Return a character of JIS X 0208, or nothing for an empty cell."""
    try:
        return bytes([0xA0 + row, 0xA0 + cell]).decode("euc_jp")
    except UnicodeDecodeError:
        return ""


def code_points() -> set[int]:
    """Return every code point to keep."""
    jis = "".join(jis_character(row, cell) for row in JIS_ROWS for cell in range(1, 95))
    ranges = {code for first, last in RANGES for code in range(first, last + 1)}
    return ranges | set(map(ord, jis + OTHER_KANJI))


if __name__ == "__main__":
    for code_point in sorted(code_points()):
        print(f"{code_point:04X}")
