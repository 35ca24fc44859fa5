#!/usr/bin/env bash
# arm.sh PROGRAM VERIFIER: replays on aarch64, where `char` is unsigned.
# shellcheck source=tests/ports/replays.sh
. "$(dirname "$0")/replays.sh"

verifier=$(realpath "$2")

ported() {
    qemu-aarch64 "$verifier" "$@"
}

finish
