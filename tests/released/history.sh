#!/usr/bin/env bash
# history.sh PROGRAM: takes each release out of git, and gives PROGRAM its mods, its stock data, its
# scenarios and its tests of the commands.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

RELEASES=(c5a9074 d3f4c6c)

its_mods_work() {
    local mod
    for mod in "$1"/assets/mods/* "$1/assets/mod-template"; do
        exits 0 check --mod "$mod"
        complains_of_nothing
        exits 0 test "$mod"
    done
}

# A mod may be a copy of the stock files, with changes.
its_stock_data_works_as_a_mod() {
    mkdir copy
    cp -R "$1/assets/data" copy
    exits 0 sim --mod copy --autopilot --ticks 3000
    state '.kills > 0'
}

its_scenarios_pass() {
    exits 0 test "$1/tests/scenarios"
}

its_commands_work() {
    local name
    for name in limits sim test usage; do
        "$1/tests/cli/$name.sh" "$program" >/dev/null
    done
}

for release in "${RELEASES[@]}"; do
    mkdir "$work/$release"
    git -C "$project" archive "$release" assets/{data,mods,mod-template} tests |
        tar -xC "$work/$release" || exit 1
done

# Two scenarios expect what has changed on purpose: a boss that escapes pays no bonus, and one that
# is beaten offers a round. They pass once they ask for the old rules.
mkdir "$work/c5a9074/tests/changed"
mv "$work"/c5a9074/tests/scenarios/stage-{bonus,clear}.yaml "$work/c5a9074/tests/changed"
test_two_scenarios_pass_by_the_old_rules() {
    local scenario
    write no-offers/data/modes.yaml 'modes: {campaign: {offers: []}}'
    for scenario in "$work"/c5a9074/tests/changed/*; do
        echo 'revision: 1' >>"$scenario"
        exits 0 test --mod no-offers "$scenario"
    done
}

for release in "${RELEASES[@]}"; do
    for test in its_mods_work its_stock_data_works_as_a_mod its_scenarios_pass its_commands_work; do
        check "$test" "$work/$release"
    done
done
finish
