#!/usr/bin/env bash
# Checks that the GPU and the software painter paint the same scene. Needs a display.
#
# The software painter nudges sprites by up to a pixel, so both pictures are
# blurred before they are compared. Ten bullets too many must still be noticed.
set -euo pipefail

paint=${PAINT_SCENE:-build/tests/platform/paint_scene}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints how many pixels differ plainly from the GPU's picture.
differences() {
    "$paint" software "$1" "$2" "$3" "$work/software.bmp" >/dev/null
    convert "$work/gpu.bmp" "$work/software.bmp" -blur 0x3 -compose difference -composite \
        -colorspace gray -threshold 16% -format '%[fx:round(mean*w*h)]' info:
}

# SIZE/FRAMES. The second frame is the one that overfills the glyph image.
for scene in 1280x720/3 800x600/3 1500x700/3 1280x720/2; do
    size=${scene%/*} frames=${scene#*/}
    "$paint" gpu "$size" 100 "$frames" "$work/gpu.bmp" >/dev/null
    same=$(differences "$size" 100 "$frames")
    other=$(differences "$size" 110 "$frames")
    echo "$size, frame $frames: $same pixels differ; $other with ten bullets more"
    [ "$same" -eq 0 ]
    [ "$other" -gt 0 ]
done
