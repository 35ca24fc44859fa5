#!/usr/bin/env bash
# readme-media.sh PROGRAM: makes the README's pictures with `warpmag render`, from whole runs that
# the autopilots fly. It needs ffmpeg, ImageMagick and jq.
set -euo pipefail
program=$1
out=docs/images
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# still NAME REPLAY TICK OPTION...
still() {
    "$program" render "$work/$2" --out "$work/$1/" --from "$(($3 - 1))" --ticks 1 "${@:4}"
    mv "$work/$1"/*.png "$work/$1.png"
}

# Each line is a state's stage, act, medals, bullets, tick and lodged pairs, for choosing moments by.
"$program" sim --autopilot --difficulty hard --record "$work/campaign" --trace |
    jq -r '[.stage, .act, .medals, (.magazines.bullets.in_use | length), .tick, .ship.lodged] | @tsv' >"$work/trace"

# The richest recall of all four pairs in a boss fight, of those that take under three seconds: the ticks
# at which its first pair lodged, and at which it was let go.
read -r lodge recall < <(awk '{ medals[$5] = $3 } lodged == 0 && $6 > 0 { first = $5 }
    lodged == 4 && $6 == 0 && $2 == "boss" && $5 - first < 180 { began[$5] = first } { lodged = $6 }
    END {
        for (t in began) if (medals[t + 40] - medals[t] > most) { most = medals[t + 40] - medals[t]; best = t }
        print began[best], best
    }' "$work/trace")

still boss campaign "$((recall + 8))"
convert "$work/boss.png" -quality 88 "$out/boss.jpg"
"$program" render "$work/campaign" --out "$out/recall.gif" --from "$((lodge - 30))" \
    --ticks "$((recall - lodge + 100))" --every 3 --window 315x560

# In each of three stages, the tick of its waves with most bullets.
for stage in 2 3 4; do
    tick=$(awk -v stage="$stage" '$1 == stage && $2 == "waves" && $4 > most { most = $4; best = $5 }
        END { print best }' "$work/trace")
    still "stage-$stage" campaign "$tick" --field --window 357x476
done
convert "$work"/stage-?.png +append -quality 88 "$out/stages.jpg"

"$program" sim --mode classic --autopilot=novice --invincible --ticks 900 --record "$work/classic" >/dev/null
still magazines classic 900 --overlay --window 960x540
convert "$work/magazines.png" -quality 88 "$out/magazines.jpg"
