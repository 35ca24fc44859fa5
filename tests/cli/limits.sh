#!/usr/bin/env bash
# limits.sh PROGRAM: what is at a limit is taken, and what is past it is refused by name.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

MEBIBYTE=1048576

# repeat COUNT CHARACTER
repeat() { head -c "$1" /dev/zero | tr '\0' "$2"; }

# hollow PATH SIZE: makes a file that takes no room on the disk.
hollow() {
    mkdir -p "$(dirname "$1")"
    dd if=/dev/null of="$1" bs=1 seek="$2" 2>/dev/null
}

refused() {
    exits 1 sim --ticks 1 --mod m
    complains "$1"
    complains "$2"
}

test_a_yaml_file_of_1_mib() {
    mkdir -p m/data
    repeat $MEBIBYTE '#' >m/data/a.yaml
    exits 0 sim --ticks 1 --mod m
    echo >>m/data/a.yaml
    refused m/data/a.yaml: 'the limit is 1 MiB'
}

test_yaml_nested_32_deep() {
    write m/data/a.yaml "$(repeat 100000 '[')"
    refused m/data/a.yaml:1: 'the limit is 32 levels'
}

test_aliases_that_expand_past_1_mib() {
    write m/data/a.yaml "a: &a $(repeat 300000 x)" 'b: [*a, *a, *a]'
    refused m/data/a.yaml:2: 'the limit is 1 MiB'
}

test_1000_problems() {
    write m/data/a.yaml "$(awk 'BEGIN { for (i = 0; i < 3000; i++) print "key" i ": 1" }')"
    refused "m/data/a.yaml:1: 'key0' is an unknown key" 'only the first 1000 problems'
}

test_an_image_of_4096_by_4096() {
    mkdir -p m/images
    # The start of a PNG of 4097 x 1, and its end.
    printf '\211PNG\r\n\32\n\0\0\0\rIHDR\0\0\20\1\0\0\0\1\10\6\0\0\0\261\343\0\102' >m/images/ship.png
    printf '\0\0\0\0IEND\256B`\202' >>m/images/ship.png
    refused m/images/ship.png: 4096
}

test_a_sound_of_64_mib() {
    hollow m/sounds/hit.wav $((64 * MEBIBYTE + 1))
    refused m/sounds/hit.wav: 'the limit is 64 MiB'
}

test_16384_channels() {
    local others='stars: 1, torpedoes: 2, explosions: 1, enemies: 1, pickups: 1, sparks: 1'
    write m/data/a.yaml "magazines: {$others, bullets: 16373}"
    exits 0 sim --ticks 60 --hold fire --players 2 --mod m
    state '[.magazines[].final] | max == 16384'
    write m/data/a.yaml "magazines: {$others, bullets: 16374}"
    refused m/data/a.yaml:1: 'the limit is 16384'
}

test_a_replay_of_24_hours() {
    exits 1 sim --ticks $((24 * 3600 * 60 + 1)) --record r
    complains '24 hours'
    [ ! -e r ]
    hollow r $((1024 * MEBIBYTE))
    exits 1 verify r
    complains 'r: is too large'
}

finish
