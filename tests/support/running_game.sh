# shellcheck shell=bash
# Sourced after cli.sh by tests that end a game from outside, in the middle of a run.

# shellcheck disable=SC2154 # cli.sh sets program and work.

# await WHAT COMMAND...: waits until the command succeeds.
await() {
    local deadline=$((SECONDS + 40))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || wrong "gave up waiting until $1" || return 1
        sleep 0.02
    done
}

# In this mod a run scores 700 points at once, and never ends. Its broken image makes the game
# print a line after the first frame.
write_mod() {
    write m/data/a.yaml 'start: {waves: false, place: [{at: [270, 640], pickup: prize}]}' \
        'pickups: {prize: {look: {}, score: 700}}'
    write m/images/ship.png 'not an image'
}
play=("$program" --mod m --user-dir user --stage 1 --window 320x180 --record run.replay)

# start [WRAPPER...]: starts a run in the background.
start() {
    write_mod
    : >"$work/err"
    set -m # Without job control, the shell would make the game ignore SIGINT and SIGQUIT.
    "$@" "${play[@]}" </dev/null >"$work/out" 2>"$work/err" &
    game=$!
    set +m
    trap 'kill -KILL $(jobs -p) 2>/dev/null || true' EXIT
}

# Breaks a sound, and waits until the game says so. That takes it at least a fifth of a second.
is_playing() {
    await "the first frame is shown" grep -q ship.png "$work/err"
    write m/sounds/hit.wav 'not a sound'
    await "the game sees a saved file" grep -q hit.wav "$work/err"
}

has_ended() { ! kill -0 "$game"; }

# ends_with STATUS
ends_with() {
    local status=0
    await "the game ends" has_ended
    wait "$game" || status=$?
    [ "$status" -eq "$1" ] || wrong "exit status $status, not $1"
}

run_was_saved() {
    grep -q 'score: 700' user/scores.yaml || wrong "the score was lost"
    exits 0 verify run.replay user/replays/*.replay
}
