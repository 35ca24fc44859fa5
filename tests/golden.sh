#!/usr/bin/env bash
# golden.sh PROGRAM: what the first release stored still opens, whole. Nothing in
# tests/golden is ever made again; if this fails, it is the change that is wrong.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/support/cli.sh"

golden=$project/tests/golden

# Each line of endings.txt is a replay's name, and how its run ended.
ends_as_recorded() {
    exits 0 verify "$golden/$1.replay"
    state ".tick == $2 and .result == \"$3\" and .score == $4 and .hash == \"$5\""
}

test_the_mod_loads_and_passes_its_own_scenario() {
    exits 0 check --mod "$golden/mod"
    complains_of_nothing
    exits 0 test "$golden/mod"
}

test_every_replay_has_an_ending() {
    local replay
    for replay in "$golden"/*.replay; do
        grep -q "^$(basename "$replay" .replay) " "$golden/endings.txt"
    done
}

while read -r name tick result score hash; do
    check ends_as_recorded "$name" "$tick" "$result" "$score" "$hash"
done <"$golden/endings.txt"
finish
