#!/bin/bash
# run.sh PROGRAMS CORPUS TARGET FLAG...: runs one libFuzzer target on fresh seeds and a fresh
# dictionary. What it discovers is kept in CORPUS/TARGET, and a failing input in PROGRAMS.
set -euo pipefail

programs=$1
corpus=$2/$3
target=$3
shift 3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$corpus" "$work"/{content,scenario,settings,scores,replay}

# Numbers the files, since many have the same name.
add_seeds() {
    local count=0 file
    while read -r file; do
        cp "$file" "$work/$target/$((count += 1)).yaml"
    done < <(find "$@" -name '*.yaml' | LC_ALL=C sort)
}

case $target in
content)
    tables=(src/content/keys_*.c)
    add_seeds assets/data assets/mods/*/data tests/fixture-mod/data
    cat assets/data/{bullets,patterns,paths,enemies}.yaml > "$work/content/bestiary.yaml"
    ;;
scenario)
    tables=(src/scenario/scenario.c src/content/keys_*.c)
    add_seeds tests/scenarios
    ;;
replay) tables=(src/run/replay.c src/content/keys_*.c) ;;
*)
    tables=(src/profile/settings.c src/profile/score_files.c)
    add_seeds tests/saves/*/"$target.yaml"
    ;;
esac
"$programs/write_seeds" "$work"

# Each row of a schema table gives its key, and the ends of its range.
{
    sed -nE 's/^ *\{[A-Z_]+\(([a-z_]+)[,)].*/\1: /p' "${tables[@]}"
    sed -nE 's/^ *\{[A-Z_]+\([a-z_]+, (-?[0-9.]+), ([0-9.]+)[,)].*/\1 \2/p' "${tables[@]}" | tr ' ' '\n'
    printf '%s\n' true false none easy hard 'like: ' '&a ' '*a' '<<: ' '- ' '..' '1e9' '\xef\xbb\xbf'
} | LC_ALL=C sort -u | sed 's/.*/"&"/' > "$work/dictionary"

log=$programs/$target.log
if ! "$programs/fuzz_$target" -dict="$work/dictionary" -artifact_prefix="$programs/$target-" \
    -max_len=32768 -timeout=60 -print_final_stats=1 "$@" "$corpus" "$work/$target" > "$log" 2>&1; then
    tail -n 80 "$log"
    exit 1
fi
echo "$target: $(grep DONE "$log")"
