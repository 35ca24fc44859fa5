#!/usr/bin/env bash
# data.sh PROGRAM SAMPLES: tries a folder of files, as modders bring them, inside a mod.
#
#   text/ok_*     as data/tuning.yaml, must set the ship's speed to 2.5
#   text/error_*  as data/tuning.yaml, must get a message with the file, a line and a cause
#   broken/*      as a picture, a sound or a tune, must be named in an error
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

samples=$(cd "${2:?usage: data.sh PROGRAM SAMPLES}" && pwd) || exit 1

install_as() {
    mkdir -p "$(dirname "$2")"
    cp "$1" "$2"
}

sets_the_speed() {
    install_as "$1" m/data/tuning.yaml
    exits 0 sim --ticks 2 --hold right --mod m
    complains_of_nothing
    state '.ship.x == 275'
}

is_explained() {
    install_as "$1" m/data/tuning.yaml
    exits 1 sim --ticks 1 --mod m
    grep -qE '^m/data/tuning\.yaml:[0-9]+: .{20}' "$work/err" || wrong 'no file, line and cause'
}

is_named() {
    local path
    case $1 in
    *.wav) path=m/sounds/torpedo.wav ;;
    *.ogg) path=m/music/title.ogg ;;
    *) path=m/images/ship.${1##*.} ;;
    esac
    install_as "$1" "$path"
    exits 1 check --mod m
    complains "$path: "
    exits 1 sim --ticks 1 --mod m
    complains "$path: "
}

for file in "$samples"/text/ok_*; do
    check sets_the_speed "$file"
done
for file in "$samples"/text/error_*; do
    check is_explained "$file"
done
for file in "$samples"/broken/*; do
    check is_named "$file"
done
finish
