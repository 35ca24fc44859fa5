#!/bin/sh
# Bakes every sound effect and music track, or only the named ones: audio.sh [NAME...]
# Needs sox, and Python 3.10 or later with numpy and PyYAML ($PYTHON chooses which).
set -eu
cd "$(dirname "$0")/../.."
python=${PYTHON:-/usr/bin/python3}

baked=$(
    for sources in assets/source/sounds assets/source/examples/*/sounds; do
        "$python" tools/bake/effects.py "$sources" "assets/${sources#assets/source/}" "$@" || exit
    done
    "$python" tools/bake/music.py assets/source/music assets/music "$@"
)
echo "$baked"

for name; do
    case $baked in
    *"/$name."*) ;;
    *) echo "audio.sh: no effect or track is called '$name'" >&2 && exit 1 ;;
    esac
done
