#!/usr/bin/env bash
# Builds a clone of HEAD in a folder with spaces, installs and packs it, deletes the clone, and
# checks that what is left runs from anywhere.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh" ./warpmag

clone="$work/a clone's folder"
installed="$work/staged root/opt/warp games"
unset MAKEFLAGS BUILD DIST

build() {
    make -s -C "$clone" -j2 CFLAGS=-O0 "$@"
}

# runs PROGRAM: as it is, and through a symbolic link.
runs() {
    ln -s "$1" link
    for program in "$1" ./link; do
        SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy exits 0 --stage 1 --ticks 5 --report
        state '.tick == 5'
        complains_of_nothing
    done
}

a_change_of_flags_rebuilds() {
    build --question
    if build --question CPPFLAGS=-DOTHER; then
        return 1
    fi
}

a_missing_library_is_named_and_nothing_is_installed() {
    for target in all 'run NO_INSTALL=1'; do
        # shellcheck disable=SC2086 # Two words.
        if PKG_CONFIG_LIBDIR=/nowhere build $target BUILD="$work/other" 2>"$work/err"; then
            return 1
        fi
        complains 'Missing: sdl2'
        complains 'libsdl2-dev'
    done
}

uninstall_leaves_no_file() {
    build install PREFIX="$PWD/prefix"
    [ -x prefix/bin/warpmag ]
    build uninstall PREFIX="$PWD/prefix"
    [ -z "$(find prefix ! -type d)" ]
}

test_the_installed_game_runs() {
    runs "$installed/bin/warpmag"
    exits 0 check
    exits 0 new-mod mine
    exits 0 test --mod mine mine/tests
    exits 0 pack mine --out mine.zip
    exits 0 test mine.zip
    python3 -B "$installed/share/doc/warpmag/drive/warpmag_env.py" "$installed/bin/warpmag" >/dev/null
}

test_the_installed_manual_finds_the_assets_and_its_pictures() {
    cd "$installed/share/doc/warpmag/docs" || return 1
    grep -ohE '\((\.\./assets|images)[^)# ]*' ./*.md | tr -d '(' | grep -v assets/source | xargs ls -d >/dev/null
}

test_the_desktop_files_are_valid() {
    desktop-file-validate "$installed"/share/applications/*.desktop
    appstreamcli validate --no-net "$installed"/share/metainfo/*.xml
    mandoc -T lint -W warning "$installed/share/man/man6/warpmag.6"
    mandoc -T ascii "$installed/share/man/man6/warpmag.6" | grep -q -- --autopilot
    [ -s "$installed/share/icons/hicolor/512x512/apps/$(sed -n 's/^Icon=//p' \
        "$installed"/share/applications/*.desktop).png" ]
}

test_the_tarball_runs() {
    tar -xf "$work"/dist/*.tar.gz
    mv warpmag-* 'déplacé ici'
    runs "$PWD/déplacé ici/warpmag"
}

test_the_deb_runs_and_names_its_libraries() {
    dpkg-deb --extract "$work"/dist/*.deb root
    runs "$PWD/root/usr/bin/warpmag"
    dpkg-deb --field "$work"/dist/*.deb Depends | grep -q 'libexpat.*libsdl2-mixer.*libyaml.*libzip'
}

test_each_archive_is_at_most_45_mb() {
    for archive in "$work"/dist/*; do
        [ "$(wc -c <"$archive")" -le 45000000 ]
    done
}

git clone -q "file://$project" "$clone" &&
    build install dist-linux dist-deb DESTDIR="$work/staged root" PREFIX='/opt/warp games' \
        DIST="$work/dist" || exit 1
check runs "$clone/build/warpmag"
check a_change_of_flags_rebuilds
check a_missing_library_is_named_and_nothing_is_installed
check uninstall_leaves_no_file
rm -rf "$clone"
finish
