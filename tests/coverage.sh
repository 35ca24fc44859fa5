#!/usr/bin/env bash
# coverage.sh BUILD FOLDER...: after the tests have run in a --coverage build, prints the share
# of lines that they reached in each folder of src/, and fails if any is below 95%.
# The lines that nothing reached are listed in BUILD/missed.txt.
set -euo pipefail

build=${1:?usage: coverage.sh BUILD FOLDER...}
shift

# A line of a header counts once, and is reached if it is in any file that includes it.
find "$build/obj" -name '*.gcno' -exec "${GCOV:-gcov}" --stdout {} \; 2>/dev/null |
    awk -F : -v folders="$*" -v missed="sort -t : -k 1,1 -k 2n >'$build/missed.txt'" '
        $2 + 0 == 0 && $3 == "Source" { file = $4 }
        $2 + 0 > 0 && $1 ~ /[0-9#]\*?$/ { reached[file ":" $2 + 0] += $1 !~ /#/ }
        END {
            for (line in reached) {
                split(line, parts, "/")
                folder = parts[1] "/" parts[2]
                lines[folder]++
                hits[folder] += reached[line] > 0
                if (!reached[line] && index(" " folders " ", " " parts[2] " ")) print line | missed
            }
            for (i = 1; i <= split(folders, names, " "); i++) {
                folder = "src/" names[i]
                share = lines[folder] ? 100 * hits[folder] / lines[folder] : 0
                printf "%-12s %5.1f%% of %4d lines%s\n", folder, share, lines[folder],
                    share < 95 ? ", which is below 95%" : ""
                failed += share < 95
            }
            exit failed > 0
        }'
