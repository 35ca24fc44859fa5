#!/bin/bash
# Bakes each assets/source/PATH.svg into assets/PATH.png, at the size the SVG's
# width and height ask for.
#
#   tools/bake/images.sh             every picture
#   tools/bake/images.sh A.svg ...   only these pictures
#
# Needs rsvg-convert and optipng.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd -P)
sources=$root/assets/source

# The first frame waits for the title's sky, so that one gets the row filter that decodes fastest.
compress() {
    case $1 in
    */title_sky.png) optipng -quiet -strip all -force -f1 "$1" ;;
    *) optipng -quiet -strip all "$1" ;;
    esac
}

bake_picture() {
    local svg png
    svg=$(realpath -- "$1")
    if [[ ! -f $svg || $svg != "$sources"/*.svg ]]; then
        echo "images.sh: $1 is not an SVG file under assets/source" >&2
        exit 1
    fi
    png=$root/assets/${svg#"$sources"/}
    png=${png%.svg}.png
    mkdir -p "$(dirname "$png")"
    rsvg-convert --output "$png" "$svg"
    compress "$png"
}

if (($# == 0)); then
    shopt -s globstar nullglob
    set -- "$sources"/**/*.svg
fi
for picture in "$@"; do
    bake_picture "$picture"
done
