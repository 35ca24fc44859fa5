# shellcheck shell=bash
# The start of the tests of another system, which define `ported` to run their build.
# Replays must end there in the very state that they end in here.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

verifies_alike() {
    exits 0 verify "$@"
    output >expected
    program=ported exits 0 verify "$@"
    output | tr -d '\r' | cmp expected -
}

test_a_campaign_recorded_here_ends_alike() {
    exits 0 sim --autopilot --invincible --players 2 --record campaign.replay
    state '.result == "cleared"'
    verifies_alike campaign.replay
}

test_the_golden_replays_end_alike() {
    verifies_alike "$project"/tests/golden/*.replay
    prints '"result": "cleared"'
}

test_a_damaged_replay_is_refused() {
    exits 0 sim --ticks 600 --autopilot --record whole
    head -c -20 whole >damaged
    program=ported exits 1 verify damaged
    complains damaged
}
