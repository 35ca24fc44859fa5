#!/usr/bin/env bash
# Installs to a scratch prefix, then builds games outside the checkout against the installed
# library alone, and runs them from another folder. Usage: library.sh PROGRAM, through make.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

prefix=$work/prefix
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

run_make() {
    "$MAKE" -s -C "$project" "$@" >/dev/null
}

# build PROGRAM ARGUMENT...: the manual's command. `exits` then runs that program.
build() {
    mkdir -p "$(dirname "$1")"
    program=$(cd "$(dirname "$1")" && pwd)/${1##*/}
    # shellcheck disable=SC2046 # The flags are several words.
    $CC -o "$program" "${@:2}" $(pkg-config --cflags --libs warpengine)
}

# game FIELD...: writes game.c, a game that fills the picture with image 1.
game() {
    write game.c '#include "platform/simple_game.h"' \
        'static void draw(const Frame *f) { draw_box(f->list, (Box){0, 0, 64, 64}, 1, COLOUR_WHITE); }' \
        'int main(int argc, char **argv) { return simple_game_main(&(SimpleGame){' \
        '.names = {{(const char *[]){"", "ship"}, 2}}, .rules = &(Rules){.draw_background = draw},' \
        '.width = 64, .height = 64,' "$@" '}, argc, argv); }'
}

# shows IMAGE: the program's picture is what it would be with that file as assets/images/ship.png.
shows() {
    exits 0 --screenshot got.png
    complains_of_nothing
    mkdir -p model/assets/images
    cp "$1" model/assets/images/ship.png
    game
    build model/game game.c
    exits 0 --screenshot wanted.png
    cmp got.png wanted.png
}

test_the_two_player_example_runs_anywhere_with_no_assets() {
    cp "$project/src/examples/paddles/main.c" game.c
    build games/paddles -Wall -Werror game.c
    mkdir elsewhere
    cd elsewhere
    exits 0 --ticks 30 --overlay
    complains_of_nothing
    exits 0 --ticks 30 --screenshot installed.png
    complains_of_nothing

    # With the shooter's assets at hand it looks the same, so its text needed none of them.
    ln -s "$project/assets" ../games/assets
    exits 0 --ticks 30 --screenshot with-assets.png
    cmp installed.png with-assets.png
}

test_the_released_examples_build_and_run() {
    cp -R "$project/tests/released/examples" .
    mkdir -p games/assets
    cp -R "$project/assets/examples" games/assets
    for name in smallest dunk_tank grocery_conveyor paddles; do
        build "games/$name" -Wall -Werror -I. "examples/$name"/*.c
        exits 0 --ticks 3
        complains_of_nothing
    done
}

test_each_header_compiles_alone() {
    for header in "$prefix"/include/warpengine/*/*.h; do
        # shellcheck disable=SC2046
        $CC -std=c11 -Wall -Werror -fsyntax-only -include "$header" -x c /dev/null \
            $(pkg-config --cflags warpengine)
    done
}

test_a_game_may_use_the_names_that_the_library_uses_inside() {
    game
    printf '%s\n' 'enum { KEY_A, KEY_W, KEY_1 };' 'typedef int Window, Audio, Font, Input, Player;' \
        'int window_open, window_show, audio_open, media_new, platform_run, text_copy;' >>game.c
    mkdir assets
    build mine game.c
    exits 0 --ticks 2
}

test_assets_are_beside_the_program_and_a_folder_comes_first() {
    mkdir -p games/assets/images games/assets/mine/images
    cp "$project/assets/images/ship.png" games/assets/images
    cp "$project/assets/images/icon.png" games/assets/mine/images/ship.png
    game '.folder = "mine"'
    build games/mine game.c
    shows "$project/assets/images/icon.png"
}

test_an_installed_game_has_its_own_assets_or_else_the_shooters() {
    mkdir -p "$prefix/share/mine/assets/images"
    cp "$project/assets/images/icon.png" "$prefix/share/mine/assets/images/ship.png"
    game '.name = "mine"'
    build "$prefix/bin/mine" game.c
    shows "$project/assets/images/icon.png"
    game
    build "$prefix/bin/mine" game.c
    shows "$project/assets/images/ship.png"
}

test_a_game_that_names_a_file_and_has_no_assets_says_so() {
    game '.name = "mine"'
    build mine game.c
    exits 1 --ticks 1
    complains 'has neither assets nor ../share/mine/assets'
}

test_the_built_in_fonts_licence_is_installed() {
    cmp "$project/assets/licences/Play-OFL.txt" "$prefix/share/warpengine/Play-OFL.txt"
}

test_destdir_is_not_recorded_and_uninstall_leaves_no_file() {
    run_make install DESTDIR="$PWD/staged root" PREFIX='/opt/warp games'
    PKG_CONFIG_PATH="$PWD/staged root/opt/warp games/lib/pkgconfig" pkg-config --cflags warpengine |
        grep -qxF -- '-I/opt/warp\ games/include/warpengine '
    run_make uninstall DESTDIR="$PWD/staged root" PREFIX='/opt/warp games'
    [ -z "$(find . ! -type d)" ]
}

run_make install PREFIX="$prefix" DESTDIR= || exit 1
finish
