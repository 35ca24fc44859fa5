#!/usr/bin/env bash
# readme-media.sh PROGRAM: makes the README's pictures, from runs that the autopilot flies.
set -euo pipefail
program=$1
out=docs/images
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/warp4/data"
echo 'start: {warp: 4}' >"$work/warp4/data/start.yaml"

# shoot NAME TICKS OPTION...
shoot() {
    "$program" sim --autopilot --invincible --ticks "$2" --screenshot "$work/$1.png" "${@:3}" >/dev/null
}

field=(-crop 540x720+370+0 +repage)

recalls=(--mod "$work/warp4" --difficulty hard --wave gatekeeper-portcullis --rounds 'burst,arc,fork,mine')
shoot boss 473 "${recalls[@]}"
convert "$work/boss.png" -quality 88 "$out/boss.jpg"

shoot magazines 900 --mode classic --autopilot=novice --overlay
convert "$work/magazines.png" -resize 75% -quality 88 "$out/magazines.jpg"

shoot stage-1 360 --wave quarry-drills
shoot stage-2 400 --wave prism-lighthouse
shoot stage-3 420 --wave leviathan-infinity
convert "$work"/stage-?.png "${field[@]}" +append -resize 66% -quality 88 "$out/stages.jpg"

for tick in $(seq 392 2 500); do
    shoot "frame-$tick" "$tick" "${recalls[@]}"
done
convert -delay 4 "$work"/frame-*.png "${field[@]}" -resize 50% -dither None -colors 128 -layers optimize "$out/warp.gif"
