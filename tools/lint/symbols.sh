#!/bin/sh
# symbols.sh OBJECT...: checks that these objects have no variable that can be written, and take
# nothing from outside themselves but string functions and assert: so no heap, clock or I/O.
# They must be built with -fno-pic, or a constant table of pointers looks writable.
set -eu

symbols=$(nm -A -P "$@")
echo "$symbols" | awk '
$3 ~ /^[bBCdDgGsS]$/ {
    print $1, $2, "is a mutable global; keep it in the state, or make it const"
    failed = 1
}
$3 == "U" { wanted[$2] = $1 }
$3 ~ /^[TR]$/ { defined[$2] = 1 }

END {
    harmless = "^(mem(chr|cmp|cpy|move|set)|str(n?(cmp|cpy|len|casecmp)|r?chr|c?spn|str)"
    harmless = harmless "|v?snprintf|__assert_fail|__popcount[sd]i2)$"
    for (name in wanted) {
        if (!(name in defined) && name !~ harmless) {
            print wanted[name], name, "comes from outside the pure layers"
            failed = 1
        }
    }
    exit failed
}' >&2
