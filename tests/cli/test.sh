#!/usr/bin/env bash
# test.sh PROGRAM: `warpmag test`, and the reports that it writes.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

good() { write "$1" 'expect: {at: 5, score: 0}'; }
bad() { write "$1" 'expect:' '  - at: 5' '    score: 7'; }
ends_with() { [ "$(output | tail -n 1)" = "$1" ] || wrong "the last line is not: $1"; }

test_files_and_folders_are_run_and_counted() {
    good 'é one.yaml'
    good t/a.YML
    good t/deeper/b.yaml
    bad t/._a.yaml
    bad t/notes.txt
    exits 0 test 'é one.yaml' t
    ends_with '3 passed, 0 failed'
    complains_of_nothing
}

test_a_failure_names_file_line_tick_and_values_and_the_rest_still_run() {
    bad t/a.yaml
    good t/b.yaml
    exits 1 test t
    complains 't/a.yaml:3: tick 5: score: expected 7, actual 0'
    prints 'FAIL t/a.yaml'
    ends_with '1 passed, 1 failed'
}

test_nothing_to_run_is_a_failure() {
    mkdir empty
    write blank.yaml ''
    exits 1 test empty missing.yaml blank.yaml
    complains 'empty: there are no scenario files'
    complains 'missing.yaml: cannot be read'
    complains 'blank.yaml:1: this scenario expects nothing'
    ends_with '0 passed, 3 failed'
}

test_a_scenarios_own_mods_and_data_lie_over_the_commands() {
    write given/data/a.yaml 'start: {lives: 7}' 'ship: {speed: 1, focus_speed: 1}'
    write t/own/data/a.yaml 'ship: {speed: 2, start: [1, 1]}'
    write t/a.yaml 'mods: own' 'data: {ship: {start: [100, 100]}}' 'inputs: {hold: right}' \
        'expect: {at: 1, lives: 7, ship.x: 102}'
    exits 0 test t --mod given
    ends_with '1 passed, 0 failed'
}

test_junit_holds_each_result_with_text_escaped() {
    good t/a.yaml
    bad 't/<b> & "c".yaml'
    exits 1 test t --junit report.xml
    grep -qF 'tests="2" failures="1"' report.xml
    grep -qE 'time="[0-9]+\.[0-9]{3}" .*name="t/a.yaml"/>' report.xml
    grep -qF 'name="t/&#60;b&#62; &#38; &#34;c&#34;.yaml"><failure message=' report.xml
    grep -qF 'tick 5: score: expected 7, actual 0' report.xml
    exits 1 test t/a.yaml --junit no/report.xml
    complains 'no/report.xml: cannot be written'
}

test_failures_saves_a_picture_and_a_replay_of_the_moment() {
    good t/a.yaml
    bad t/b.yaml
    exits 1 test t --failures saved/here
    [ "$(echo saved/here/*)" = 'saved/here/t-b.png saved/here/t-b.replay' ]
    exits 0 verify saved/here/t-b.replay
    state '.tick == 5'
}

test_two_failures_never_share_a_file() {
    bad t/a/b.yaml
    bad t/a-b.yaml
    exits 1 test t --failures saved
    [ "$(echo saved/*.replay)" = 'saved/t-a-b-2.replay saved/t-a-b.replay' ]
}

test_a_mods_own_folder_is_tested_with_that_mod() {
    write m/mod.yaml 'title: M'
    write m/text/en.yaml 'title: {name: M}'
    write m/data/a.yaml 'start: {lives: 7}'
    write m/tests/own.yaml 'expect: {at: 0, lives: 7}'
    write m/tests/text/stock.yaml 'mods: []' 'expect: {at: 0, lives: ..6}'
    exits 0 test m
    ends_with '2 passed, 0 failed'
}

test_a_filter_picks_by_path_and_must_match() {
    good t/Boss-a.yaml
    bad t/wave.yaml
    exits 0 test t --filter bOSS
    ends_with '1 passed, 0 failed'
    exits 1 test t --filter gone
    complains "no scenario has 'gone'"
}

test_a_screenshot_is_stored_then_compared() {
    write t/a.yaml 'expect: {at: 5, screenshot: {file: shots/a.png, area: [590, 590, 100, 100]}}'
    exits 1 test t
    complains 't/a.yaml:1: tick 5: the screenshot t/shots/a.png is not there'
    exits 0 test t --update
    exits 0 test t
    echo 'inputs: {hold: left}' >>t/a.yaml
    exits 1 test t --failures saved
    complains 'differs from the frame in'
    [ -s saved/t-a.difference.png ]
}

# soon TEXT: waits for it in the output.
soon() {
    for _ in $(seq 600); do
        ! grep -qF "$1" "$work/out" || return 0
        sleep 0.1
    done
    wrong "never printed: $1"
}

test_watch_runs_again_when_a_mod_is_mended() {
    write m/data/a.yaml 'start: {lives: many}'
    write m/tests/a.yaml 'expect: {at: 0, lives: 7}'
    "$program" test m --watch >"$work/out" 2>"$work/err" &
    watcher=$!
    trap 'kill $watcher 2>/dev/null || true' EXIT
    soon Waiting
    prints '0 passed, 1 failed'
    write m/data/a.yaml 'start: {lives: 7}'
    soon '1 passed, 0 failed'
}

test_any_file_name_is_printed_and_reported_as_text() {
    # Not every file system takes these names.
    [ -z "${MSYSTEM:-}" ] || return 0
    bad $'t/caf\xe9 \e[31m\n\xef\xbf\xbe.yaml' 2>/dev/null || return 0
    exits 1 test t --junit report.xml --failures saved
    prints 'FAIL t/caf? ?[31m????.yaml'
    grep -qF 'name="t/caf? ?[31m????.yaml"><failure message="t/caf? ?[31m????.yaml:3' report.xml
    exits 0 verify saved/*.replay
}

test_a_scenario_from_a_replay_lists_only_input_that_was_given() {
    exits 0 sim --ticks 30 --hold fire --record r
    exits 0 scenario r
    [ "$(output | grep sequence)" = '    sequence: [30 fire]' ]
    exits 0 sim --ticks 30 --record r
    exits 0 scenario r --out idle.yaml
    exits 0 test idle.yaml
}

finish
