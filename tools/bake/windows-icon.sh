#!/bin/sh
# Bakes the Windows icon, at each size that Explorer asks for, from assets/images/icon.png.
# Needs Python with Pillow ($PYTHON chooses which).
set -eu
cd "$(dirname "$0")/../.."

"${PYTHON:-/usr/bin/python3}" -c 'import sys, PIL.Image; PIL.Image.open(sys.argv[1]).save(sys.argv[2])' \
    assets/images/icon.png tools/package/windows/warpmag.ico
