#!/usr/bin/env bash
# media.sh SAMPLES: checks the decoders on a folder of files as modders bring them.
#
#   images/, pngsuite/  must have the pixels that ImageMagick finds in them
#   sounds/             must have the length and loudness that sox finds in them
#   broken/             must be refused by name, as must the first half of each good file
set -uo pipefail
shopt -s nullglob

samples=${1:?usage: media.sh SAMPLES}
dump=${DUMP_MEDIA:-build/tests/platform/dump_media}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0
failed=0

check() {
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "failed: $*" >&2
    fi
}

# One decimal line for each pixel, as stored: no gamma, and no colour where it is clear.
pixels() {
    convert "$1" -set colorspace sRGB -background black -alpha background -depth 8 rgba:- |
        od -An -v -tu1 -w4
}

# 16-bit channels may be rounded or cut to 8 bits, so they may differ by one.
same_image() {
    local slack
    slack=$(($(identify -format %z "$1") > 8))
    "$dump" image "$1" >"$work/ours.pam" &&
        [ "$(identify -format %wx%h "$1")" = "$(identify -format %wx%h "$work/ours.pam")" ] &&
        paste <(pixels "$1") <(pixels "$work/ours.pam") | awk -v slack="$slack" '
            NF != 8 { exit 1 }
            { for (i = 1; i <= 4; i++) if (($4 > slack || i == 4) && ($i - $(i + 4)) ^ 2 > slack) exit 1 }
            END { if (NR == 0) exit 1 }'
}

# Prints the seconds and the energy of raw samples.
measure() {
    od -An -v -td2 -w2 | awk '{ energy += $1 * $1 } END { print NR / 88200, energy }'
}

# sox goes by the extension, so it is told the real type.
reference_samples() {
    case $(head -c 4 "$1" | tr -cd '[:alpha:]') in
    RIFF) sox -t wav "$1" "${raw[@]}" ;;
    OggS) sox -t ogg "$1" "${raw[@]}" ;;
    fLaC) sox -t flac "$1" "${raw[@]}" ;;
    *) sox -t mp3 "$1" "${raw[@]}" ;;
    esac
}
raw=(-t raw -e signed -b 16 -c 2 -r 44100 -)

# MP3 decoders differ in whether they keep the last frame.
same_sound() {
    "$dump" track "$1" && "$dump" sound "$1" >"$work/ours.raw" &&
        paste <(reference_samples "$1" | measure) <(measure <"$work/ours.raw") | awk '
            { exit !($2 > 0 && ($1 - $3) ^ 2 < 0.06 ^ 2 && $4 / $2 > 0.9 && $4 / $2 < 1.1) }'
}

refused() {
    "$dump" "$1" "$2" >/dev/null 2>"$work/message"
    [ $? -eq 1 ] && grep -qF "$2: " "$work/message"
}

half_refused() {
    head -c $(($(wc -c <"$2") / 2)) "$2" >"$work/half" && refused "$1" "$work/half"
}

for file in "$samples"/images/* "$samples"/pngsuite/*.png; do
    check same_image "$file"
done
for file in "$samples"/images/*; do
    check half_refused image "$file"
done
for file in "$samples"/sounds/*; do
    check same_sound "$file"
    if [[ $file != *.mp3 ]]; then # Half of an MP3 that states no length is a good MP3.
        check half_refused sound "$file"
        check half_refused track "$file"
    fi
done
for file in "$samples"/broken/*; do
    for kind in image sound track; do
        check refused "$kind" "$file"
    done
done

echo "$passed passed, $failed failed"
[ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
