#!/bin/sh
# conda.sh FOLDER PACKAGE...: puts programs that Debian lacks into FOLDER/bin, from conda-forge.
set -eu

folder=$1
shift
[ "$(cat "$folder/packages" 2>/dev/null)" != "$*" ] || exit 0

if ! command -v micromamba >/dev/null; then
    echo "Missing: micromamba, which gets $* from conda-forge" >&2
    exit 1
fi
echo "Getting $* from conda-forge, once, into $folder"
rm -rf "$folder"
micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
echo "$*" >"$folder/packages"
