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
mkdir -p "$corpus" "$work"/{"$target",settings,scores,replay,zip,art}

# Numbers the files, since many have the same name.
add_seeds() {
    local count=0 file
    while read -r file; do
        cp "$file" "$work/$target/$((count += 1)).yaml"
    done < <(find "$@" -name '*.yaml' | LC_ALL=C sort)
}

words=()
count=0
case $target in
content)
    tables=(src/content/keys_*.c)
    add_seeds assets/data assets/mods/*/data tests/fixture-mod/data
    cat assets/data/{bullets,patterns,paths,enemies}.yaml > "$work/content/bestiary.yaml"
    # shellcheck disable=SC2016 # The backticks are Markdown's.
    sed -n '/^```yaml/,/^```$/{/^ /p}' docs/cookbook.md | sed -E '1i patterns:
        s/fire: [a-z]+/fire: test_pellet/' > "$work/content/cookbook.yaml"
    ;;
bulletml)
    tables=(/dev/null)
    cp tests/bulletml/corners/*.xml "$work/bulletml"
    # shellcheck disable=SC2016 # These are BulletML's.
    words=('$rank' '$rand' '$1' '$16' 999999 horizontal '<vanish/>' '<bullet/>' '<wait>1</wait>' "<actionRef label='top'/>" '<!ENTITY ' '&a;')
    ;;
expression)
    tables=(/dev/null)
    for seed in 1 -999999 'aim + 10 * random' 'min(x, 3) / (health - 1)' 'not parts > 2 or sin(age % 7)'; do
        count=$((count + 1))
        echo "$seed" >"$work/expression/$count"
    done
    mapfile -t words < <(grep -oE '"[a-z_<>=!]+"' src/content/script/expression.c | tr -d '"')
    ;;
zip | art)
    tables=(src/content/mod_info.c)
    python3 tests/fuzz/seeds.py "$work"
    words=(../ data/ images/ mod.yaml 'PK\x06\x06' .zip pingpong_reverse rotated 4096 65535)
    ;;
scenario)
    tables=(src/scenario/scenario.c src/content/keys_*.c)
    add_seeds tests/scenarios
    ;;
drive)
    tables=(/dev/null)
    cp tests/fuzz/drive.jsonl "$work/drive"
    split -l 1 tests/fuzz/drive.jsonl "$work/drive/"
    words=(hold2 forget continue drop stage wave '\\ud83d\\ude00' '\\u0000' '\x22: ' '\x0a' null)
    ;;
language)
    tables=(/dev/null)
    add_seeds tests/saves/text-*
    # A whole language is longer than an input may be, so each section is a seed.
    for file in assets/text/*.yaml; do
        csplit -sz -n 3 -f "$work/language/${file##*/}" "$file" '/^[a-z]/' '{*}'
    done
    words=('{' '}' '{number}' '%s' 'one: ' 'few: ' 'other: ' '\xe3\x81\x82')
    ;;
replay) tables=(src/run/replay_format.c src/content/keys_*.c) ;;
*)
    tables=(src/profile/settings.c src/profile/score_files.c src/profile/bests.c)
    add_seeds tests/saves/*/"$target.yaml" tests/saves/bests-*
    ;;
esac
"$programs/write_seeds" "$work"

# Each row of a schema table gives its key, and the ends of its range.
{
    sed -nE 's/^ *\{[A-Z_]+\(([a-z_]+)[,)].*/\1: /p' "${tables[@]}"
    sed -nE 's/^ *\{[A-Z_]+\([a-z_]+, (-?[0-9.]+), ([0-9.]+)[,)].*/\1 \2/p' "${tables[@]}" | tr ' ' '\n'
    printf '%s\n' "${words[@]}" true false none easy hard 'like: ' '&a ' '*a' '<<: ' '- ' '..' '1e9' '\xef\xbb\xbf'
} | LC_ALL=C sort -u | sed 's/.*/"&"/' > "$work/dictionary"

log=$programs/$target.log
if ! "$programs/fuzz_$target" -dict="$work/dictionary" -artifact_prefix="$programs/$target-" \
    -max_len=32768 -timeout=60 -print_final_stats=1 "$@" "$corpus" "$work/$target" > "$log" 2>&1; then
    tail -n 80 "$log"
    exit 1
fi
echo "$target: $(grep DONE "$log")"
