#!/usr/bin/env bash
# tutorial.sh PROGRAM: follows docs/tutorial.md as it is written, and loads the data that the
# other pages for modders list.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/support/cli.sh"

# A command that would open a window plays a few ticks unseen.
run_line() {
    local words
    read -ra words <<<"$1"
    if [[ ${words[1]} == --* ]]; then
        SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy exits 0 "${words[@]:1}" --ticks 5
    else
        exits 0 "${words[@]:1}"
    fi
    complains_of_nothing
}

# follow PAGE: runs each line of a sh listing. A yaml or xml listing is saved under the name on
# its first line, or else as a new data file.
follow() {
    local line kind='' file='' number=0
    while IFS= read -r line; do
        case $kind:$line in
        :'```'?*) kind=${line#'```'} number=$((number + 1)) ;;
        *:'```') kind='' file='' ;;
        sh:*) run_line "$line" ;;
        yaml:* | xml:*)
            if [ -z "$file" ]; then
                file=$(grep -o 'my-mod/[^ ]*' <<<"$line") || file=my-mod/data/$number.yaml
                write "$file" "$line"
            else
                printf '%s\n' "$line" >>"$file"
            fi
            ;;
        esac
    done <"$project/docs/$1.md"
}

test_every_step_of_the_tutorial_works() {
    follow tutorial
    state '.wave == "brood" and .ship.rounds[0] == "firefly"'
    state '.magazines | .bullets.taken >= 90 and (.torpedoes | .final - .first == 15)'
    [ -s queen.png ]
    exits 0 test my-mod
    prints '3 passed, 0 failed'
}

# plays PAGE FILTER OPTION...: with the page's data and these options, this is true after 2 seconds.
plays() {
    exits 0 new-mod my-mod
    follow "$1"
    exits 0 sim --mod my-mod --ticks 120 "${@:3}"
    complains_of_nothing
    state "$2"
}

check plays modding '.ship.rounds == ["comet", "comet", "photon"]' --ship egret --rounds comet,comet
check plays scripts '.magazines.bullets.taken == 100' --pattern fountain
check plays cookbook '.magazines.bullets.taken == 300' --pattern galaxy
check plays staging '.radio == "porter"' --mode jailbreak
check plays places '.wave == "nearing"' --stage 1

finish
