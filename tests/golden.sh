#!/usr/bin/env bash
# golden.sh PROGRAM: what any release stored still opens, whole. Nothing in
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

test_the_second_mod_does_too_as_a_folder_and_as_a_zip() {
    exits 0 check --mod "$golden/mod-2"
    complains_of_nothing
    exits 0 test "$golden/mod-2"
    exits 0 sim --mod "$golden/mod-2" --mode lantern --ticks 60
    output >folder.json
    exits 0 sim --mod "$golden/mod-2.zip" --mode lantern --ticks 60
    complains_of_nothing
    output | cmp - folder.json
}

test_what_the_second_mod_needs_is_loaded_with_it() {
    exits 0 list modes --mod "$golden/mod-2"
    prints warden
}

test_a_run_under_a_bulletml_mod_verifies_and_is_watched_without_it() {
    cp -R "$golden/mod-2" gone
    exits 0 sim --mod gone --mode lantern --ticks 90 --record run.replay
    state '.magazines.bullets.taken == 6'
    output >recorded.json
    rm -r gone

    exits 0 verify run.replay
    output | cmp - recorded.json
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy exits 0 watch run.replay --wait 1 --ticks 90 --report
    output | cmp - recorded.json
    complains "the mod 'gone', which is not installed"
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
