#!/usr/bin/env bash
# languages.sh PROGRAM: --language, and languages that a mod adds.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_a_language_changes_the_picture_and_nothing_else() {
    write m/text/pt_BR.yaml 'hud: {score: "%s%n PONTOS"}'
    LANGUAGE=pt_BR exits 0 sim --mod m --ticks 5 --screenshot en.png --record en.replay
    output >en.json
    exits 0 sim --mod m --ticks 5 --screenshot pt.png --record pt.replay --language PT-br
    output | cmp - en.json
    cmp en.replay pt.replay
    cmp -s en.png pt.png && wrong "the picture is still in English"
    exits 0 render en.replay --mod m --from 4 --out en/
    exits 0 render en.replay --mod m --from 4 --out pt/ --language pt
    ! cmp -s en/*.png pt/*.png
}

test_an_unknown_language_is_wrong_usage() {
    exits 2 sim --ticks 1 --language zz
    complains "there is no language 'zz'"
    exits 2 --language zz
    complains "there is no language 'zz'"
}

test_only_a_file_that_is_named_by_a_tag_is_a_language() {
    write m/text/FR.yml 'hud: {score: ᚠ}' 'menu: {back: "e\u0301"}'
    write m/text/french.yaml 'hud: {score: X}'
    exits 0 list languages --mod m
    output | grep -qx fr
    output | grep -q french && wrong "french is listed"
    exits 0 pack m --out m.zip
    complains "french.yaml: warning: nothing uses this file"
    complains "FR.yml:1: warning: no font has the character 'ᚠ'"
    complains "FR.yml:2: warning: an accent here is stored apart"
    complains "FR.yml:1: warning: 'hud.best' is missing"
}

finish
