#!/usr/bin/env bash
# play.sh PROGRAM: the game in a real window, with a window manager, keys and a pointer.
# shellcheck source=tests/window/desk.sh
. "$(dirname "$0")/desk.sh"

# A page dims the title's sky.
on_page() { [[ $(pixel 3 600) == 0[01]0[01][bc]? ]]; }

test_start_move_fire_and_quit() {
    launch --user-dir 'Zoë folder' --invincible
    xdotool getwindowname "$window" | grep -q '^Warp Magazine'
    xprop -id "$window" _NET_WM_ICON >/dev/null
    await "the title shows" at_title
    xdotool key Return
    await "Enter opens the hangar" on_page
    xdotool key Return
    await "Enter again starts a run" in_play
    xdotool keydown Shift_L keydown Left keydown space
    await "the ship has flown left" at_left_edge
    await "it fires" is_firing
    xdotool keyup Shift_L keyup Left keyup space key Escape
    await "it pauses" in_dialog
    xdotool key Up Return
    await "the title is back" at_title
    xdotool key Escape Escape
    ends
    state '.ship.x < 270 and .magazines.torpedoes.taken >= 2'
    local hash
    hash=$(output | jq .hash)
    exits 0 verify 'Zoë folder/replays/last.replay'
    state ".hash == $hash"
}

test_holding_focus_lodges_and_letting_go_recalls() {
    write lodge/data/recall.yaml \
        'recall: {enabled: true, ripe_colour: "#ffffff", flare: {image: red, glow: false}}'
    launch --mod lodge --stage 1
    await "the run starts" in_play
    xdotool keydown Shift_L keydown space
    await "the last pair is ripe" pixel_is 1196 535 ff0000
    xdotool keyup space keyup Shift_L
    await "it is recalled" pixel_is_not 1196 535 ff0000
    quit
    state '.recalls == 1'
}

test_the_result_is_the_same_with_any_speed_or_display_option() {
    local run=(--autopilot --seed 7 --ticks 400) flags
    exits 0 sim "${run[@]}" --record headless.replay
    "$program" verify --trace headless.replay | jq .hash >headless
    write user/settings.yaml 'version: 1' 'interpolate: false' 'shake: 0' 'high_contrast: true'
    for flags in '--wait 3' '--wait 0.5 --mute --window 640x360 --overlay' \
        '--wait 1 --renderer gpu --mod paper' '--wait 2 --fullscreen --user-dir user'; do
        # shellcheck disable=SC2086 # Several words.
        exits 0 "${run[@]}" $flags --record window.replay
        "$program" verify --trace window.replay | jq .hash | cmp - headless
    done
}

test_losing_the_focus_pauses_and_lets_go_of_the_keys() {
    launch --stage 1 --invincible
    await "the run starts" in_play
    xdotool keydown space
    await "it fires" is_firing
    xdotool windowminimize --sync "$window" keyup space windowactivate "$window"
    await "it has the focus again" has_focus
    await "it has paused" in_dialog
    xdotool key Escape
    await "it resumes" in_play
    await "the fire has stopped" is_reloaded
    quit
    state '.magazines.torpedoes.in_use == []'
}

# The name that the HUD gives for the fire key, as a checksum of its picture.
fire_key_name() { import -silent -window "$window" -crop 120x24+1120+262 -depth 8 rgb:- | cksum; }

# with_fire_on KEY: starts a run in which that place on the keyboard fires.
with_fire_on() {
    write user/settings.yaml 'version: 1' "keys: {fire: $1}"
    launch --user-dir user --stage 1
    await "the run starts" in_play
}

test_keys_keep_their_places_on_another_layout_and_show_its_names() {
    local z
    with_fire_on Z
    z=$(fire_key_name)
    quit
    with_fire_on W
    [ "$(fire_key_name)" != "$z" ]
    quit

    setxkbmap fr # Z is in the place of W there, and Q in that of A.
    with_fire_on W
    [ "$(fire_key_name)" = "$z" ]
    xdotool keydown 38
    await "the ship has flown left" at_left_edge
    xdotool keyup 38
    quit
}

test_clicks_land_in_a_window_of_any_shape_which_is_remembered() {
    launch
    xdotool windowsize --sync "$window" 1500 400
    await "the picture is letterboxed" pixel_is 390 200 000000
    await "the picture is in the middle" pixel_is 400 200 0000ff
    xdotool mousemove --window "$window" 580 163 click 1
    await "a click on Play opens the hangar" pixel_is_not 400 200 0000ff
    xdotool mousemove --window "$window" 992 339 click 1
    await "a click on Launch starts a run" pixel_is 397 330 00ff00
    quit
    launch
    await "the size is remembered" size_is 1500x400
    quit
}

test_fullscreen_comes_and_goes_with_the_picture_whole() {
    local renderer
    for renderer in software gpu; do
        launch --renderer "$renderer" --stage 1 --invincible
        await "the run starts" in_play
        xdotool key F11
        await "F11 fills the screen" size_is 1600x900
        await "the picture is there" pixel_is 3 880 00ff00
        xdotool key alt+Return
        await "Alt+Enter goes back" size_is 1280x720
        await "the picture is still there" pixel_is 3 600 00ff00
        quit
    done
}

test_f1_shows_the_magazines_and_f12_saves_a_screenshot() {
    launch --user-dir user --mode classic --invincible
    await "the run starts" in_play
    xdotool key F1
    await "F1 shows the magazines" pixel_is 1277 2 04070f
    xdotool key F12
    await "F12 saves" test -f user/screenshots/warpmag-001.png
    quit
    state '.magazines.stars | .first == 3 and .final == 7'
}

test_saved_files_show_at_once_and_broken_ones_are_named() {
    mkdir -p 'mod é/Images' 'mod é/data'
    launch --mod 'mod é' --stage 1 --invincible
    await "the run starts" in_play
    convert -size 9x9 xc:'#ffff00' PNG:new && mv new 'mod é/Images/Green.PNG'
    await "a new image shows" pixel_is 3 600 ffff00
    head -c 60 "$work/marks/images/red.png" >'mod é/Images/Green.PNG'
    await "a half-written one is reported" pixel_is 2 10 ff00ff
    pixel_is 3 600 ffff00
    rm 'mod é/Images/Green.PNG'
    await "the one beneath comes back" in_play
    write 'mod é/data/tuning.yaml' 'magazines:' '  torpedoes: 5'
    await "bad data is reported" pixel_is 2 10 ff00ff
    write 'mod é/data/tuning.yaml' 'magazines:' '  torpedoes: 12'
    await "mending it clears the message" pixel_is_not 2 10 ff00ff
    quit
    complains 'Green.PNG'
    complains 'tuning.yaml:2:'
    state '.magazines.torpedoes | .final - .first == 11'
}

# A mod in which a run scores 700 points, and is then lost at once.
write_brief_mod() {
    write brief/data/brief.yaml 'start: {lives: 1, waves: false, place: [{at: [270, 640], pickup: prize}, {at: [270, 640], enemy: rock}]}' \
        'pickups: {prize: {look: {}, score: 700}}'
}

test_a_score_outlives_sigkill_and_a_name_is_typed() {
    write_brief_mod
    launch --mod brief --user-dir user --stage 1
    await "the run is over" on_page
    kill -KILL "$game"
    wait "$game" 2>/dev/null || true
    grep -q 'score: 700' user/scores.yaml

    launch --mod brief --user-dir user --stage 1
    await "the run is over" on_page
    xdotool key Down Down Return
    await "the name is asked for" pixel_is 412 280 ff0000
    xdotool type 'z "%s"'
    setxkbmap es && sleep 1 && xdotool key 47 48 26 # ñ, and é by a dead key.
    sleep 1 && setxkbmap ru && sleep 1 && xdotool key 47 Return
    await "the name is saved" grep -q 'name: z "%s"ñéж' user/scores.yaml
    quit
}

test_sigkill_at_any_moment_and_copies_at_once_lose_no_score() {
    write_brief_mod
    local run=(--mod brief --user-dir user --stage 1 --wait 0.1 --ticks 60 --window 320x180) copies=() delay before
    export SDL_VIDEODRIVER=dummy # Real windows would pause each other, by taking the focus.
    for _ in 1 2 3 4; do
        "$program" "${run[@]}" 2>>errors &
        copies+=($!)
    done
    wait "${copies[@]}"
    [ "$(grep -c 'score: 700' user/scores.yaml)" -eq 4 ]
    for delay in 0.05 0.1 0.15 0.2 0.25 0.3 0.4 0.5; do
        before=$(grep -c 'score: 700' user/scores.yaml)
        (timeout -s KILL "$delay" "$program" "${run[@]}" || true) 2>>errors
        [ "$(grep -c 'score: 700' user/scores.yaml)" -ge "$before" ]
    done
    exits 0 "${run[@]}"
    ! grep -q damaged errors "$work/err"
}

test_a_full_disk_or_no_home_is_a_warning_and_loses_nothing() {
    write_brief_mod
    local run=(--mod brief --stage 1 --wait 0.1 --ticks 60 --report)
    exits 0 "${run[@]}" --user-dir user
    cp -R user before
    # No file can grow, which is how a full disk looks; the pipe is exempt.
    (trap '' XFSZ && ulimit -f 0 && "$program" "${run[@]}" --user-dir user 2>&1) | cat >"$work/err"
    complains 'scores.yaml: cannot be written'
    complains '"score": 700'
    diff -r before user

    HOME=/dev/null exits 0 "${run[@]}"
    complains 'warning'
    state '.score == 700'
}

test_numbers_do_not_follow_a_decimal_comma_locale() {
    mkdir locales
    localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
    write mod/data/tuning.yaml 'ship: {start: [100.5, 600]}'
    env LOCPATH="$PWD/locales" LC_ALL=de_DE.UTF-8 "$program" --mod mod --stage 1 --ticks 1 --report >"$work/out"
    state '.ship.x == 100.5'
}

test_no_display_is_an_error_that_points_to_sim() {
    DISPLAY='' exits 1
    complains 'warpmag sim'
}

test_a_sound_device_may_be_missing_or_fail() {
    SDL_AUDIODRIVER=none-such exits 0 --stage 1 --ticks 20 --report
    complains 'warning'
    state '.tick == 20'
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=/dev/full exits 0 --stage 1 --ticks 60 --report
    state '.tick == 60'
}

# level FILE FIELD: a line of sox's stats, in dB.
level() { sox -t raw -r 44100 -e signed -b 16 -c 2 "$1" -n stats 2>&1 | awk -v name="$2" 'index($0, name) == 1 { print $4 }'; }

test_the_busiest_scene_is_heard_and_does_not_clip_and_mute_is_silent() {
    write busy/data/start.yaml 'start: {warp: 4}'
    local run=(--mod busy --players 2 --autopilot --invincible --stage 5 --wave revolver-six-chambers)
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=loud.raw exits 0 "${run[@]}" --ticks 900 --wait 6
    echo "busiest scene: peak $(level loud.raw 'Pk lev') dB, RMS $(level loud.raw 'RMS lev') dB"
    awk "BEGIN { exit !($(level loud.raw 'Pk lev') < -0.5 && $(level loud.raw 'RMS lev') > -35) }"
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=mute.raw exits 0 "${run[@]}" --ticks 60 --mute
    [ "$(level mute.raw 'Pk lev')" = -inf ]
}

test_watch_plays_a_replay_and_writes_nothing() {
    exits 0 sim --autopilot --ticks 200 --record run.replay
    local hash
    hash=$(output | jq .hash)
    exits 0 watch run.replay --wait 1 --ticks 200 --report
    state ".hash == $hash"
    [ -z "$(ls -A "$HOME")" ]
}

finish
