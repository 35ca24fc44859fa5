#!/usr/bin/env bash
# silence.sh PROGRAM: messages for a mod's slips, which give the real cause and line.
# tests/unit/test_unused.c has the warnings for what a mod holds in vain.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# says STATUS MESSAGE LINE...: a data file of these lines gets this message.
says() {
    write m/data/a.yaml "${@:3}"
    exits "$1" sim --ticks 1 --mod m
    complains "m/data/a.yaml:$2"
}

test_a_colour_without_quotes() {
    says 1 '2: a colour needs quotes, as in "#ff0000"' 'ship:' '  look: {tint: #ff0000}' 'start: {lives: 1}'
    says 1 '1: a colour needs quotes' 'stars: {colours: [#ff0000, #00ff00]}'
    says 1 "1: 'theme.text' is" 'theme: {text: “#ff0000”}'
    complains 'type straight quotes'
}

test_a_no_break_space() {
    local space=$'\302\240'
    says 1 '2: this line has a no-break' 'ship:' "$space${space}speed: 9"
    says 1 '3: this line has a no-break' 'ship:' '  radius: 2' " ${space}speed: 9"
    says 1 '2: this line has a no-break' 'ship:' "  speed:${space}9" '  radius: 2'
    says 1 "2: 'ship.speed' is '9$space'" 'ship:' "  speed: 9$space"
    complains 'no-break'
}

test_a_name_with_a_no_break_space_can_be_recorded() {
    write $'m/data/stages/a\302\240.yaml' '{title: A, waves: {name: a}}'
    exits 0 sim --ticks 1 --mod m --record r
    exits 0 verify r
}

test_a_misspelt_entry() {
    says 1 "2: 'enemies.drat' is a new name; did you mean 'dart'?" 'enemies:' '  drat:' '    health: 9'
}

test_a_name_of_the_wrong_kind() {
    says 1 "1: 'patterns.p.script.1.call' is 'orb'" 'patterns: {p: {script: {call: orb}}}'
    complains 'an unknown name among the patterns; it is one of the bullets'
}

test_a_misplaced_file_is_named_when_the_data_needs_it() {
    write m/swirl.xml '<bulletml><action label="top"/></bulletml>'
    write m/data/b.yaml.txt 'patterns: {swirl: {bullet: orb}}'
    says 1 "1: 'enemies.dart.on_death' is 'swirl'" 'enemies: {dart: {on_death: swirl}}'
    complains 'm/swirl.xml: warning: nothing uses this file; a BulletML file goes in data/patterns'
    complains 'm/data/b.yaml.txt: warning: nothing uses this file; rename it to b.yaml'
}

test_a_hash_in_text() {
    says 0 "3: warning: the text ends at 'Ünit'" $'\357\273\277stages:\r' $'  beacon:\r' $'    title: Ünit #7\r'
    write m/data/a.yaml 'stages:' '  beacon:' '    title: Sector # a comment' '    subtitle: "No. #7" #ok'
    exits 0 sim --ticks 1 --mod m
    complains_of_nothing
}

test_frames_that_do_not_fit_the_picture() {
    says 0 "1: warning: 'frames' is 7, but ship.png" 'ship: {look: {frames: 7}}'
    says 0 "1: warning: 'frames' is 2, but ship.png" 'ship: {look: {frames: 2}}'
    says 0 '1: warning: ship.png, at' 'ship: {look: {grid: [1, 61]}}'
    complains 'does not divide into 1 x 61 equal frames'
}

test_a_list_of_merges_gives_way_to_the_earlier() {
    write m/data/a.yaml 'ships:' '  a: {title: A, ship: &a {speed: 1}}' \
        '  b: {title: B, ship: &b {speed: 2, radius: 1}}' 'ship: {<<: [*a, *b]}'
    exits 0 sim --ticks 1 --hold right --mod m
    state '.ship.x == 271'
}

test_the_schema_takes_what_the_game_takes() {
    exits 0 schema
    # shellcheck disable=SC2016 # The dollars are jq's and JSON's.
    state '.["$defs"] | (.start.properties.waves.anyOf[1].pattern as $flag | "Yes" | test($flag))
        and (.look.properties.image.type | index("null")) and (.theme.properties.text.type | index("number"))'
}

test_check_warns_of_a_character_that_no_font_has_and_of_files_in_vain() {
    write m/data/a.yaml 'stages:' '  beacon:' '    title: “Ёж” 魚雷' '    subtitle: 안녕'
    write m/data/b.yaml.txt 'ship: {speed: 9}'
    exits 0 check --mod m
    complains "m/data/a.yaml:4: warning: no font has the character '안'"
    complains 'm/data/b.yaml.txt: warning: nothing uses this file; rename it to b.yaml'
    prints '2 warnings'
}

finish
