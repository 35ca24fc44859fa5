#!/usr/bin/env bash
# usage.sh PROGRAM: help, version, wrong usage, and what the program leaves behind.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_help_names_every_command_and_option() {
    exits 0 --help
    complains_of_nothing
    for word in sim check test verify watch new-mod --mod --mode --stage --wave --difficulty \
        --players --seed --autopilot --invincible --ticks --record --hold --trace --screenshot \
        --window --fullscreen --renderer --mute --wait --user-dir --report --junit --failures \
        list drive balance render scenario pack --seeds --json --from --out --date; do
        prints " $word"
    done
    exits 0 verify --help
    prints Usage:
}

test_version() {
    exits 0 --version
    prints 'Warp Magazine'
}

# misused WORDS ARGUMENT...
misused() {
    exits 2 "${@:2}"
    complains "$1"
    complains Usage:
    prints_nothing
}

check misused "did you mean 'verify'" verfy
check misused nonsense sim --nonsense
check misused ticks sim --ticks
check misused "'-1' is no good for --ticks" sim --ticks -1
check misused "'1.5' is no good for --ticks" sim --ticks 1.5
check misused 'from 0 to 4294967295' sim --seed 4294967296
check misused '1 or 2' sim --players 3
check misused 'easy, normal or hard' sim --difficulty brutal
check misused 'left,right' sim --hold fire,jump
check misused novice sim --autopilot=robot
check misused "did you mean 'classic'" sim --mode clasic
check misused 'there is no stage 99' sim --stage 99
check misused "'0' is no good for --stage" sim --stage 0
check misused 'there is no wave' sim --wave %s%n
check misused 'no good for --window' --window 640
check misused 'no good for --wait' --wait 0
check misused '--hold is not an option of check' check --hold fire
check misused "'sim' takes" sim extra
check misused PATH test
check misused 'there are ships, rounds' list shps
check misused '--out must say' render r
check misused 'must end in .mp4' render r --out film.avi
check misused 'the limit is 8192' sim --window 8193x100
check misused 'a report must be' balance pilot
check misused 'chooses its own' balance habits --stage 2
check misused 'last seed' balance --seed 4294967295 --seeds 2
check misused 'no good for --seeds' balance --seeds 1001
check misused "no command or file 'gone.replay'" gone.replay
check misused "'play' takes" . ..
check misused 'no good for --date' sim --mode daily --date 2025-02-29
check misused 'no good for --date' sim --mode daily --date 2025-1-100
check misused '--date is for --mode daily' sim --date 2024-02-29
check misused 'is its date' sim --mode daily --seed 5
check misused '--out must say' pack .
check misused FILE verify
check misused DIR new-mod

test_wrong_usage_shows_only_that_command() {
    exits 2 pack .
    complains 'Usage: warpmag pack DIR --out FILE'
    [ "$(wc -l <"$work/err")" -eq 3 ]
}

test_check_takes_a_mod_as_test_and_pack_do() {
    write m/data/a.yaml 'ship: {sped: 9}'
    exits 1 check m
    complains "did you mean 'speed'"
}

test_only_playing_writes_to_the_users_folder() {
    write t.yaml 'expect: {at: 1, tick: 1}'
    exits 0 sim --ticks 100 --record r
    exits 0 verify r
    exits 0 test t.yaml --user-dir "$HOME/given"
    exits 0 new-mod m
    exits 0 check --mod m
    [ -z "$(ls -A "$HOME")" ]
    [ "$(echo ./*)" = './m ./r ./t.yaml' ]
}

test_assets_are_found_from_the_program_and_not_the_working_folder() {
    write assets/data/tuning.yaml 'nonsense'
    exits 0 sim --ticks 1
    cp "$program" alone
    rm -r assets
    program=./alone exits 1 sim --ticks 1
    complains 'keep the assets with the program'
}

test_output_that_cannot_be_written_is_a_failure() {
    local status=0
    "$program" sim --ticks 1 1</dev/null 2>message || status=$?
    [ "$status" -eq 1 ]
    grep -q 'standard output: cannot be written' message
}

test_the_schema_is_json_and_the_reference_has_the_same_keys() {
    exits 0 schema
    state '[.. | objects | .focus_speed? // empty] | .[0].maximum == 64'
    exits 0 schema --markdown
    prints focus_speed
}

finish
