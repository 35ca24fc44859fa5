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

# bytes COUNT NUMBER: prints the number, least significant byte first.
bytes() {
    local i
    for ((i = 0; i < $1; i++)); do
        printf '%b' "\\0$(printf %o $(($2 >> 8 * i & 255)))"
    done
}

# wav PATH SECONDS: 8-bit mono sound at 1,000 samples a second.
wav() {
    mkdir -p "$(dirname "$1")"
    {
        printf RIFF && bytes 4 $((36 + $2 * 1000))
        printf 'WAVEfmt ' && bytes 4 16 && bytes 2 1 && bytes 2 1 && bytes 4 1000 && bytes 4 1000
        bytes 2 1 && bytes 2 8
        printf data && bytes 4 $(($2 * 1000)) && repeat $(($2 * 1000)) '\200'
    } >"$1"
}

test_an_effect_of_60_seconds() {
    wav m/sounds/hit.wav 61
    refused m/sounds/hit.wav: 'the limit is 60 seconds'
    mv m/sounds/hit.wav m/sounds/unused.wav
    refused m/sounds/unused.wav: 'the limit is 60 seconds'
}

test_a_layer_of_10_minutes() {
    wav m/music/stage5_warp4.wav 600
    wav m/music/stage5.wav 1200
    exits 0 sim --ticks 1 --mod m
    wav m/music/stage5_warp4.wav 601
    refused m/music/stage5_warp4.wav: 'the limit is 600 seconds'
    exits 1 check --mod m
    complains 'the limit is 600 seconds'
}

# huge_images SIZE: sixty PNGs of 4096 x 4096 that are drawn at this size. They have no pixels,
# which only a decoder would notice.
huge_images() {
    mkdir -p m/images m/data
    echo pickups: >m/data/a.yaml
    for i in {1..60}; do
        printf '\211PNG\r\n\32\n\0\0\0\rIHDR\0\0\20\0\0\0\20\0\10\6\0\0\0....\0\0\0\0IEND....' >"m/images/p$i.png"
        echo "  p$i: {look: {image: p$i, size: $1}}" >>m/data/a.yaml
    done
}

test_512_mib_of_images_at_their_drawn_size() {
    huge_images 2000
    refused m/images/p1.png: 'the limit is 512 MiB'
    exits 1 check --mod m
    complains 'the limit is 512 MiB'

    huge_images 500
    refused m/images/p60.png: 'cannot be decoded'
    [ "$(grep -c 'the limit is' "$work/err")" -eq 0 ]
}

# links FOLDER TARGET: makes twenty links to the target.
links() {
    mkdir -p "$1"
    for i in {1..20}; do
        ln -s "$2" "$1/link$i"
    done
}

test_links_that_loop_are_passed_over() {
    [ -z "${MSYSTEM:-}" ] || return 0 # There, ln makes copies.
    links m/images .
    links m/sounds ..
    exits 0 sim --ticks 1 --mod m
}

test_20000_files_and_folders() {
    [ -z "${MSYSTEM:-}" ] || return 0
    links m/images ../a
    links m/a ../b
    links m/b ../c
    mkdir m/c
    exits 0 sim --ticks 1 --mod m
    links m/c ../d
    refused 'm: holds too many files and folders' 'the limit is 20000'
}

test_text_and_fonts_folders_may_hold_anything() {
    write m/text/en.txt 'notes: [not YAML'
    write m/text/story/part1.yaml '['
    write m/fonts/sources/old.ttf 'not a font'
    write m/fonts/glyphs.png 'not an image'
    write m/fonts/glyphs.xml '<glyphs/>'
    write outside.ttf 'not a font'
    [ -n "${MSYSTEM:-}" ] || ln -s ../../outside.ttf m/fonts/linked.ttf
    exits 0 sim --ticks 1 --mod m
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
