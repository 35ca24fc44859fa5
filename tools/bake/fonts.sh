#!/bin/sh
# Writes assets/fonts from Debian's fonts-play and fonts-noto-cjk, and a pad's shapes. Needs
# Python with fontTools. The game searches a folder's fonts by name, hence the numbers.
set -eu
cd "$(dirname "$0")/../.."
python=${PYTHON:-/usr/bin/python3}

# Play is copied whole: its licence reserves the name for unchanged copies.
install -m 644 /usr/share/fonts/truetype/play/Play-Bold.ttf assets/fonts/1-play-bold.ttf

"$python" tools/bake/pad_font.py assets/fonts/2-buttons.ttf

# The large one comes last, so that it is opened only for a character that the others lack.
"$python" tools/bake/fallback_characters.py |
    "$python" -m fontTools.subset /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc \
        --font-number=0 --unicodes-file=/dev/stdin --layout-features= --no-hinting \
        --drop-tables+=BASE,GDEF,GPOS,GSUB,VORG,vhea,vmtx --name-IDs='*' \
        --output-file=assets/fonts/2-noto-sans-jp-bold.otf
