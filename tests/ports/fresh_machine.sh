#!/usr/bin/env bash
# Makes a minimal Debian with only git and make, and in a separate copy of it tries each of:
# make run, make test, and installing the .deb. It clones HEAD, and needs root and a display.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# inside COMMAND: runs it in a clone, in a new copy of the system, and keeps what it prints.
inside() {
    echo "== $1"
    rm -rf --one-file-system "$work/root"
    cp -a "$work/base" "$work/root"
    unshare --pid --fork --mount-proc="$work/root/proc" chroot "$work/root" env -i \
        PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root DISPLAY="$DISPLAY" XAUTHORITY=/display-key \
        sh -ec "command -v cc && exit 1; git clone -q /warpmag.bundle game; cd game; $1" \
        </dev/null 2>&1 | tee "$work/log"
}

# The same mirror and release as this system's.
# shellcheck disable=SC2016 # The fields are apt's.
read -r release mirror < <(apt-get indextargets --format '$(CODENAME) $(REPO_URI)' \
    'Origin: Debian' 'Label: Debian' | sort -u)
debootstrap --variant=minbase --include=git,make "$release" "$work/base" "$mirror"
git bundle create -q "$work/base/warpmag.bundle" HEAD
cp "$XAUTHORITY" "$work/base/display-key"

play='--stage 1 --ticks 120 --report'
inside "make run ARGS='$play' && make dist-deb"
grep -q '^{"tick": 120,' "$work/log"
cp "$work"/root/game/build/dist/*.deb "$work/base/warpmag.deb"

inside 'make test'

inside "cd /; rm -r game; apt-get update; apt-get install -y --no-install-recommends ./warpmag.deb; warpmag $play"
grep -q '^{"tick": 120,' "$work/log"
echo 'make run, make test and the .deb each work on a fresh machine'
