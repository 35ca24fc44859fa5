#!/usr/bin/env bash
# golden_coverage.sh BUILD: verifies the golden replays with a --coverage build, and fails if they
# leave a line of the simulation unreached. Run it from the project's root.
set -euo pipefail

# The simulation is src/game/*.c, less these files and functions, which no tick calls.
NOT_SIMULATION=(src/game/snapshot.c channels_used warp_fullness game_music game_swap_defs)

build=${1:?usage: golden_coverage.sh BUILD}

find "$build/obj" -name '*.gcda' -delete
"$build/warpmag" verify tests/golden/*.replay >/dev/null

for source in src/game/*.c; do
    "${GCOV:-gcov}" --json-format --stdout "$build/obj/${source%.c}.gcno" |
        jq --arg source "$source" '.files[] | select(.file == $source) | .lines[] + {file}'
done | jq --raw-output --slurp --args '
    ($ARGS.positional - map(.file, .function_name)) as $unknown
    | map(select(IN(.file, .function_name; $ARGS.positional[]) | not))
    | map(select(.count == 0)) as $missed
    | [($unknown[] | "tests/golden_coverage.sh: NOT_SIMULATION names \(.), which is not in src/game/*.c"),
       ($missed[] | "\(.file):\(.line_number): no golden replay reaches this line of \(.function_name)")]
      as $problems
    | "The golden replays reach \(length - ($missed | length)) of \(length) lines of the simulation.",
      if $problems == [] then empty else $problems | join("\n") + "\n" | halt_error(1) end
' "${NOT_SIMULATION[@]}"
