#!/usr/bin/env bash
# lost_display.sh PROGRAM: a run is saved when its X server goes away. It starts a server of its own.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/running_game.sh
. "$project/tests/support/running_game.sh"

test_the_run_is_saved_when_the_server_ends() {
    Xvfb -displayfd 3 -nolisten tcp 3>display 2>/dev/null &
    local server=$!
    trap 'kill "$server"' EXIT
    await "the server is up" test -s display
    start env DISPLAY=":$(cat display)" SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
    is_playing
    kill -TERM "$server"
    ends_with 1
    run_was_saved
}

finish
