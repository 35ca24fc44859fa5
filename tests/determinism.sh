#!/usr/bin/env bash
# determinism.sh PROGRAM OTHER...: other builds of the game, and a reskin, must give the
# same hash as PROGRAM on every tick, both flying a run afresh and verifying its replay.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/support/cli.sh"

others=()
for other in "${@:2}"; do
    others+=("$(cd "$(dirname "$other")" && pwd)/$(basename "$other")")
done

hashes() { output | cut -d , -f 1,7; }

# agrees TICKS ARGUMENT...
agrees() {
    local run=(sim --trace --ticks "$@")

    exits 0 "${run[@]}" --record replay
    hashes >expected
    [ "$(grep -c '"hash": ' expected)" -eq "$1" ]
    exits 0 "${run[@]}" --mod paper
    hashes | cmp expected -
    for other in "${others[@]}"; do
        program=$other exits 0 "${run[@]}"
        hashes | cmp expected -
        program=$other exits 0 verify --trace replay
        hashes | cmp expected -
    done
}

[ "${#others[@]}" -gt 0 ] || { echo 'usage: determinism.sh PROGRAM OTHER...' >&2 && exit 2; }
check agrees 10000 --autopilot
check agrees 10000 --autopilot --stage 5 --difficulty hard --invincible
check agrees 6000 --autopilot=novice --mode endless --players 2 --seed 77 --invincible
check agrees 4000 --autopilot --stage 4 --ship wasp --rounds cutter,arc,ricochet,fork,mine,ward
check agrees 2000 --autopilot --mode classic
finish
