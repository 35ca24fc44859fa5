"""Bake a typeface into the game's font atlas: font.py FACE.ttf ATLAS.png.

The atlas is a grid of white glyphs, one cell for each code point from U+0020 to
U+017F. The game measures a glyph's width from its ink, so there are no metrics.
"""

import sys

from PIL import Image, ImageDraw, ImageFont

CODE_POINTS = range(0x20, 0x180)
COLUMNS = 16
CELL_WIDTH = 48
CELL_HEIGHT = 64
BASELINE = 48
FONT_SIZE = 46
MARGIN = 2  # Keeps texture filtering from reaching into the next cell.
OVERSAMPLE = 4  # Drawing large and shrinking undoes the face's hinting.
NOT_A_CHARACTER = "\uffff"


def draw(face: ImageFont.FreeTypeFont, character: str) -> Image.Image:
    """Return a character's coverage, a cell high, with room on both sides."""
    width, height = CELL_WIDTH * OVERSAMPLE, CELL_HEIGHT * OVERSAMPLE
    canvas = Image.new("L", (3 * width, height))
    origin = (width, BASELINE * OVERSAMPLE)
    ImageDraw.Draw(canvas).text(origin, character, fill=255, font=face, anchor="ls")
    return canvas.reduce(OVERSAMPLE)


def fit(glyph: Image.Image) -> Image.Image:
    """Return a cell with the glyph's ink centred and squeezed within the margins."""
    cell = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    box = glyph.getbbox()
    if box is not None:
        left, top, right, bottom = box
        width = min(right - left, CELL_WIDTH - 2 * MARGIN)
        top, bottom = max(top, MARGIN), min(bottom, CELL_HEIGHT - MARGIN)
        ink = glyph.crop(box).resize((width, bottom - top))
        cell.paste(ink, ((CELL_WIDTH - width) // 2, top))
    return cell


def bake(face_path: str, atlas_path: str) -> None:
    """Write the atlas, leaving control codes and glyphs the face lacks empty."""
    face = ImageFont.truetype(face_path, FONT_SIZE * OVERSAMPLE)
    missing = draw(face, NOT_A_CHARACTER)
    rows = len(CODE_POINTS) // COLUMNS
    coverage = Image.new("L", (COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT))
    for index, character in enumerate(map(chr, CODE_POINTS)):
        if character.isprintable() and (glyph := draw(face, character)) != missing:
            row, column = divmod(index, COLUMNS)
            coverage.paste(fit(glyph), (column * CELL_WIDTH, row * CELL_HEIGHT))
    atlas = Image.new("RGBA", coverage.size, "white")
    atlas.putalpha(coverage)
    atlas.save(atlas_path)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: font.py FACE.ttf ATLAS.png")
    bake(sys.argv[1], sys.argv[2])
