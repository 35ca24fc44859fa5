#!/bin/sh
# includes.sh SRC: checks that each folder of SRC includes only the layers below it, and that
# only `platform` includes SDL.
set -eu
cd "$1"

find . -name '*.[ch]' -exec awk '
BEGIN {
    may["base"] = "base"
    may["engine"] = "base engine"
    may["game"] = "base engine game"
    may["io"] = "base io"
    may["content"] = "base engine game io content"
    may["run"] = "base engine game io content run"
    may["ui"] = "base engine game io content run ui"
    may["platform"] = "base engine io platform SDL"
    may["cli"] = "base engine game io content run ui platform cli"
    may["examples"] = "base engine platform examples"
}

/^[ \t]*#[ \t]*include/ {
    split(FILENAME, path, "/")
    split($0, words, /["<>]/)
    folder = path[2]
    layer = words[2]
    if (layer ~ /^SDL/) {
        layer = "SDL"
    } else if (!sub(/\/.*/, "", layer) || ($0 !~ /"/ && !(layer in may))) {
        next # A neighbour, or a header of the system.
    }
    if (!index(" " may[folder] " ", " " layer " ")) {
        printf "src/%s:%d: %s may not include %s, only: %s\n", substr(FILENAME, 3), FNR, folder,
            words[2], may[folder]
        failed = 1
    }
}

END { exit failed }' {} + >&2
