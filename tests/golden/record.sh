#!/usr/bin/env bash
# record.sh PROGRAM NAME...: plays sources/NAME.yaml, saves it as NAME.replay, and adds its
# ending to endings.txt. It never replaces a replay. README.md has the steps.
set -euo pipefail

program=${1:?usage: record.sh PROGRAM NAME...}
golden=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A replay carries all the data that the program loaded. A copy of the program that has
# base.yaml in place of the stock data makes replays of 3 kB instead of 60.
mkdir "$work/small"
cp "$program" "$work/small/warpmag"
cp -RL "$(dirname "$program")/assets" "$work/small/"
rm -r "$work/small/assets/data/"*
cp "$golden/sources/base.yaml" "$work/small/assets/data/"
cp -R "$golden/sources" "$work/"

for name in "${@:2}"; do
    if [ -e "$golden/$name.replay" ]; then
        echo "$golden/$name.replay exists, and a golden is never made again" >&2
        exit 1
    fi
    case $name in
    stock-*) player=$program ;;
    *) player=$work/small/warpmag ;;
    esac
    "$player" test "$golden/sources/$name.yaml"

    # `test` saves a replay only of a failure, so add an expectation that fails at the last tick.
    echo '  - {lives: -1}' >>"$work/sources/$name.yaml"
    "$player" test "$work/sources/$name.yaml" --failures "$work/saved/$name" >"$work/log" 2>&1 || true
    mv "$work/saved/$name/"*.replay "$golden/$name.replay" || { cat "$work/log" >&2 && exit 1; }
    "$program" verify "$golden/$name.replay" |
        jq -r --arg name "$name" '"\($name) \(.tick) \(.result) \(.score) \(.hash)"' >>"$golden/endings.txt"
done
