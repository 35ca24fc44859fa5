#!/usr/bin/env bash
# signals.sh PROGRAM: no signal that can be caught loses a run's score or replay.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/running_game.sh
. "$project/tests/support/running_game.sh"

[ -z "${MSYSTEM:-}" ] || exit 0 # A Windows program gets no POSIX signals.
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software

saves_and_quits_on() {
    start
    is_playing
    kill -"$1" "$game"
    ends_with 0
    run_was_saved
}
for signal in HUP INT QUIT TERM; do
    check saves_and_quits_on $signal
done

test_nohup_is_honoured() {
    start nohup
    await "the first frame is shown" grep -q ship.png "$work/err"
    kill -HUP "$game"
    is_playing
    kill -TERM "$game"
    ends_with 0
    run_was_saved
}

# The disk driver makes its file while the game starts, before the first frame.
test_a_signal_during_start_up_is_a_clean_exit() {
    start env SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard
    until [ -e heard ] || has_ended; do :; done
    kill -HUP "$game"
    ends_with 0
    exits 0 verify run.replay
}

plays_to_the_end() {
    write_mod
    "${play[@]}" --ticks 60 --wait 1 --report >report
    jq -e '.tick == 60' report >/dev/null
}

test_a_closed_pipe_does_not_end_play() {
    mkfifo pipe
    true <pipe &
    exec 3>pipe
    wait
    plays_to_the_end 2>&3
    run_was_saved
}

test_a_log_at_its_size_limit_does_not_end_play() {
    dd if=/dev/null of=log bs=1 seek=100000000 2>/dev/null
    (ulimit -f 50000 && plays_to_the_end 2>>log)
    run_was_saved
}

test_a_score_that_cannot_be_saved_fails_the_exit() {
    start
    is_playing
    mv user moved
    write user 'a file, where the folder should be'
    kill -TERM "$game"
    ends_with 1
    complains 'user: a score could not be saved here'
}

finish
