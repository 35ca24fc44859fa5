#!/usr/bin/env bash
# desktop.sh PROGRAM: how the window behaves on a 1600x900 desktop.
# shellcheck source=tests/window/desk.sh
. "$(dirname "$0")/desk.sh"

# X, Y, width and height. xdotool's own are out by the frame's size.
geometry() { xwininfo -id "$window" | awk '/Absolute|Width|Height/ { print $NF }' | xargs; }

# Whether the window, with its frame, lies on the screen.
is_on_screen() {
    local left right top bottom x y width height
    read -r left right top bottom < <(xprop -id "$window" _NET_FRAME_EXTENTS | sed 's/.*=//; s/,//g')
    read -r x y width height < <(geometry)
    ((top > 0 && x >= left && y >= top && x + width + right <= 1600 && y + height + bottom <= 900))
}

is_maximised() { xprop -id "$window" _NET_WM_STATE | grep -q MAXIMIZED_VERT; }

# A double click on the title bar.
toggle_maximised() { xdotool mousemove --window "$window" -- 200 -10 click --repeat 2 --delay 40 1; }

test_a_window_saved_on_a_larger_screen_fits_this_one() {
    local size
    for size in 2560x1440 1600x900 700x2000; do
        write user/settings.yaml 'version: 1' "window_width: ${size%x*}" "window_height: ${size#*x}"
        launch --user-dir user
        await "$size is on the screen" is_on_screen
        quit
    done
}

test_a_maximised_window_comes_back_so_and_remembers_its_other_size() {
    launch --user-dir user
    await "the title shows" at_title
    toggle_maximised
    await "it is maximised" is_maximised
    await "the picture has followed" pixel_is 1580 780 0000ff
    quit
    launch --user-dir user
    await "it is maximised again" is_maximised
    toggle_maximised
    await "it has its first size" size_is 1280x720
    quit
}

# Tries to move the pointer to the screen's corner, as a hand would.
pointer_escapes() {
    xdotool mousemove_relative -- 2000 2000
    xdotool getmouselocation | grep -q '^x:1599 y:899 '
}
pointer_stays() { ! pointer_escapes; }

test_with_mouse_steering_the_pointer_is_confined_until_a_pause() {
    write user/settings.yaml 'version: 1' 'mouse_steering: true'
    launch --user-dir user --stage 1 --invincible
    await "the run starts" in_play
    await "the pointer is held" pointer_stays
    xdotool click 1
    has_focus
    xdotool key Escape
    await "the pointer is free" pointer_escapes
    quit
}

# upright ANGLE FILE: the window, turned back.
upright() { import -silent -window "$window" png:- | convert - -rotate "-$1" "$2"; }
# A GPU may give a pixel on a quad's very edge to the other side when it paints into a texture.
looks_like() { upright "$1" now.png && [ "$(compare -metric AE -fuzz 3% now.png "$2" null: 2>&1)" -lt 50 ]; }
looks_unlike() { ! looks_like "$@"; }
is_still() { upright 0 "$1" && sleep 0.2 && looks_like 0 "$1"; }

# The first move that a window hears of is taken for a pointer at rest.
point_at() {
    local x y
    read -r x y _ < <(geometry)
    xdotool mousemove $((x + 5)) $((y + 5)) sleep 0.1 mousemove $((x + $1)) $((y + $2))
}

# The Options menu is still, so it can be compared with the same one in an upright window.
open_options() {
    await "the title shows" pixel_is_not 400 400 000000
    xdotool key Up Up Up Return
}

test_a_rotated_window_shows_the_same_picture_and_the_mouse_matches() {
    local renderer turn
    for renderer in software gpu; do
        local flags=(--renderer "$renderer" --window 800x800)
        launch "${flags[@]}"
        open_options
        await "the menu is open" pixel_is 260 400 ff0000
        await "the menu is still" is_still menu.png
        point_at 400 430
        await "the pointer moves the cursor" looks_unlike 0 menu.png
        await "the menu is still" is_still pointed.png
        quit
        for turn in '90 369 400' '270 430 399'; do
            launch "${flags[@]}" --rotate "${turn%% *}"
            open_options
            await "$renderer turns the menu by $turn" looks_like "${turn%% *}" menu.png
            # shellcheck disable=SC2086 # Two numbers.
            point_at ${turn#* }
            await "the pointer is on the same row" looks_like "${turn%% *}" pointed.png
            quit
        done
    done
}

# in_tall_window ANGLE X Y: where a point of the field is, in a window that is seen as 450x800.
in_tall_window() {
    local x=$(($2 * 5 / 6)) y=$((($3 + 137) * 5 / 6))
    case $1 in
    0) echo "$x $y" ;;
    90) echo "$((799 - y)) $x" ;;
    270) echo "$y $((449 - x))" ;;
    esac
}

# shellcheck disable=SC2046 # Two numbers.
ship_is_at() {
    pixel_is $(in_tall_window "$1" $(($2 - 22)) $(($3 - 28))) 0000ff &&
        pixel_is $(in_tall_window "$1" $(($2 + 22)) $(($3 + 28))) 0000ff
}

# shellcheck disable=SC2046 # Two numbers.
test_the_mouse_steers_in_a_tall_window_whether_upright_turned_or_resized() {
    local renderer way angle first_size
    write user/settings.yaml 'version: 1' 'mouse_steering: true'
    for renderer in software gpu; do
        for way in '0 450x800' '0 800x450' '90 800x450' '270 800x450'; do
            read -r angle first_size <<<"$way"
            launch --user-dir user --stage 1 --renderer "$renderer" --rotate "$angle" --window "$first_size"
            [ "$angle" != 0 ] || xdotool windowsize "$window" 450 800
            await "$renderer, $way: the ship shows" ship_is_at "$angle" 270 640
            point_at $(in_tall_window "$angle" 120 300)
            await "$renderer, $way: the ship comes to the pointer" ship_is_at "$angle" 120 300
            quit
            state '(.ship.x - 120 | fabs) < 10 and (.ship.y - 300 | fabs) < 10'
        done
    done
}

has_message_box() { xdotool getactivewindow getwindowname | grep -q '^Warp Magazine'; }

test_a_failure_that_nobody_would_read_shows_a_message_box() {
    cp "$program" warpmag
    program=./warpmag exits 1
    complains 'unpack the whole download'
    ./warpmag sim </dev/null >/dev/null 2>&1 || [ $? -eq 1 ]

    local log status
    for log in /dev/null "$HOME/.xsession-errors"; do
        timeout 60 ./warpmag </dev/null >"$log" 2>&1 &
        await "the box shows" has_message_box
        xdotool key Return
        status=0
        wait $! || status=$?
        [ "$status" -eq 1 ]
    done
}

test_an_empty_or_relative_data_home_is_taken_as_unset() {
    local value
    for value in '' relative; do
        rm -rf "${HOME:?}/.local"
        XDG_DATA_HOME=$value exits 0 --ticks 1
        [ -s "$HOME/.local/share/warpmag/settings.yaml" ]
        write "$HOME/.local/share/warpmag/mods/mine/data/a.yaml" 'start: {lives: 2}'
        XDG_DATA_HOME=$value exits 0 list mods
        prints mine
    done
}

finish
