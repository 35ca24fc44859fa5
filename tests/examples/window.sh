#!/bin/bash
# Plays each example with a real pointer and keyboard, and watches pixels of its window.
# Usage: window.sh BUILD_DIRECTORY, on an X display of 1280x720 with nothing else on it.
set -euo pipefail
export SDL_AUDIODRIVER=dummy

build=$1
game=
trap '[[ -z $game ]] || kill "$game"' EXIT

# expect WHAT X Y is|is-not RRGGBB [XDOTOOL_ARGUMENT...] waits for a pixel, and
# gives the input, if there is any, each time that it is not yet as expected.
expect() {
    local what=$1 x=$2 y=$3 wanted=$4 colour=$5 seen found deadline=$((SECONDS + 30))
    shift 5
    while ((SECONDS < deadline)); do
        seen=$(import -silent -window root -crop "1x1+$x+$y" -depth 8 rgb:- | od -An -tx1 | tr -d ' ')
        [[ $seen == "$colour" ]] && found=is || found=is-not
        if [[ $found == "$wanted" ]]; then
            echo "ok   $what"
            return
        fi
        (($# == 0)) || xdotool "$@"
        sleep 0.1
    done
    echo "FAIL $what: the pixel at $x,$y is $seen" >&2
    exit 1
}

start() {
    "$build/$1" &
    game=$!
    xdotool mousemove 640 70
}

# quit_with KEY: it must end the game with status 0.
quit_with() {
    xdotool key "$1"
    timeout 30 tail --pid="$game" -f /dev/null
    wait "$game"
    game=
    echo "ok   $1 quits"
}

show_magazines_and_quit() {
    xdotool key F1
    expect "F1 shows the magazines" 1276 4 is 04070f
    quit_with Escape
}

start dunk_tank
expect "Dunk tank shows its ticket" 620 400 is fff6e0
xdotool click 1
expect "a click starts it" 620 400 is-not fff6e0
expect "throwing takes a ball from the rack" 761 696 is 7a4630 click 1
expect "the ball comes back" 761 696 is-not 7a4630
expect "a hit knocks the guy off his seat" 150 331 is-not c98a4b mousemove 860 435 click 1
show_magazines_and_quit

start grocery_conveyor
expect "Grocery conveyor shows its sign" 354 216 is ffffff
xdotool key space
expect "Space starts it" 354 216 is-not ffffff
expect "one bag for everything loses the last life" 708 100 is-not ff5f7a key Left
expect "the shop closes" 354 216 is ffffff
expect "a click opens it again" 708 100 is ff5f7a click 1
show_magazines_and_quit

# Its window is 960x600, in the middle of the screen.
start paddles
expect "Paddles shows its prompt" 420 305 is 1a2342
xdotool keydown w keydown Down
expect "holding W takes the left paddle to the top" 208 74 is 4fd8ff
expect "holding Down takes the right one to the bottom" 1072 645 is ffa04a
xdotool keyup w keyup Down
expect "Space serves" 420 305 is-not 1a2342 key space
xdotool key F1
expect "F1 shows the magazines" 1116 64 is 04070f
quit_with q

"$build/smallest" --ticks 10
echo "ok   the smallest game opens a window and ends"
