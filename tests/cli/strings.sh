#!/usr/bin/env bash
# strings.sh PROGRAM: the keys that the source names are the keys that text/en.yaml has.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_the_source_and_the_file_have_the_same_keys() {
    awk -F : '{ gsub(/"/, "", $1) } /^[a-z]/ { section = $1 } /^  [a-z0-9]/ { print section "." substr($1, 3) }' \
        "$project/assets/text/en.yaml" | sed 's/_help$//' | grep -vE '^(plural|key_name|message)\.' | sort -u >file
    grep --exclude=old_strings.c -rhoE "[\"']($(cut -d . -f 1 file | uniq | paste -sd '|' -))\\.[a-z_0-9]+[\"']" \
        "$project"/src/{app,cli,content,game/draw,platform/web/page,text,ui} | tr -d "\"'" | sort -u >source
    [ "$(wc -l <source)" -gt 200 ]
    diff file source
}

test_every_key_of_a_released_text_file_is_still_taken() {
    exits 0 check --mod "$project/tests/saves/text-whole"
    ! grep 'en\.yaml' "$work/err"
}

finish
