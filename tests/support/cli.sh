# shellcheck shell=bash
# Sourced by shell tests whose first argument is the program. Each test is a function
# that fails at its first false command; it runs in a new, empty folder, with a new home.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
program=$(cd "$(dirname "${1:?give the path of warpmag}")" && pwd)/$(basename "$1")
export fixture=$project/tests/fixture-mod
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME LANG LANGUAGE
export HOME=$work/home APPDATA=$work/home LC_ALL=C
passed=0
failed=0

# exits STATUS ARGUMENT...: runs the program, and keeps what it prints for the checks below.
exits() {
    local status=0
    "$program" "${@:2}" >"$work/out" 2>"$work/err" || status=$?
    [ "$status" -eq "$1" ] || wrong "warpmag ${*:2}: exit status $status, not $1"
}

wrong() {
    echo "$1" >&2
    head -n 5 "$work/err" "$work/out" | cut -c 1-300 >&2
    return 1
}

output() { cat "$work/out"; }
prints() { grep -qF -- "$1" "$work/out" || wrong "standard output lacks: $1"; }
complains() { grep -qF -- "$1" "$work/err" || wrong "standard error lacks: $1"; }
prints_nothing() { [ ! -s "$work/out" ] || wrong "standard output is not empty"; }
complains_of_nothing() { [ ! -s "$work/err" ] || wrong "standard error is not empty"; }

# state FILTER: the output is one JSON object, of which this jq filter is true.
state() {
    jq -es "length == 1 and (.[0] | $1)" "$work/out" >/dev/null || wrong "not true: $1"
}

# write PATH LINE...
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# check FUNCTION [ARGUMENT...]
check() {
    rm -rf "${work:?}/here" "${work:?}/home"
    mkdir "$work/here" "$work/home"
    # Not the condition of an `if`, where the shell would ignore `set -e`.
    (
        set -e
        cd "$work/here"
        "$@"
    )
    local status=$?
    if [ "$status" -eq 0 ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAIL $*" >&2
    fi
}

# Checks each function whose name starts with test_, and prints the tally.
finish() {
    local name
    for name in $(compgen -A function test_); do
        check "$name"
    done
    echo "$(basename "$0"): $passed passed, $failed failed"
    [ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
}
