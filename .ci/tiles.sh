#!/usr/bin/env bash
# Holds sliding tiles to published figures that are kept outside the repository: Korf's lengths and
# node counts, and a census of the 8-puzzle. With `all` it counts all of Korf's 100, in ten minutes.
set -euo pipefail
source "$(dirname "$0")/common.sh"
tiles=$(realpath "${1:?give the folder that holds tiles/}")/tiles
[[ ${2:-} == all ]] && count=100 || count=40
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Korf counts the root once, and `generated` does not.
tail -n +2 "$tiles/korf100-nodes.csv" | tr -d '\r' | sort -t, -k3,3n | sed -n "1,${count}p" | sort -n >expected.csv
awk -F'[, ]' 'NR == FNR { wanted[$1]; next } $1 in wanted' expected.csv "$tiles/korf100.txt" >cheapest.txt
tiltbench bench cheapest.txt --puzzle tiles --strategies idastar --max-expanded 4000000000 --strict --no-report --out korf
awk -F, 'NR > 1 { printf "%s,%s,%.0f\n", $2, $7, $9 + 1 }' korf/results.csv | diff - expected.csv || fail "Korf's counts"

tiltbench solve --puzzle tiles "$tiles/korf100.txt" | diff - <(awk '{ print $18 + 0 }' "$tiles/korf100.txt") || fail "Korf's lengths"

python3 -c 'import itertools; print("\n".join(map(" ".join, itertools.permutations("012345678"))))' >eight.txt
for strategy in idastar tuned; do
    tiltbench solve --puzzle tiles --strategy "$strategy" eight.txt | sort -n | uniq -c | awk '{ print $2 "," $1 }' |
        diff - <(echo "-1,181440" && tail -n +2 "$tiles/eight-census.csv" | tr -d '\r') || fail "the census by $strategy"
done

while IFS=, read -r file flags expected; do
    status=0
    # shellcheck disable=SC2086 # They are several words.
    answers=$(tiltbench solve --puzzle tiles $flags "$tiles/forms/$file" 2>said | xargs) || status=$?
    case $expected in
    refused:*) [[ $status == 2 && $(<said) == *"line 1: it has ${expected#*line 1 has }" ]] ;;
    *hint*) [[ $answers == -1 && $(<said) == *"${expected#*a hint that } move" ]] ;;
    *) [[ $status == 0 && $answers == "$expected" ]] ;;
    esac || fail "$file: $answers $(<said)"
done < <(tail -n +2 "$tiles/forms/expected.csv" | tr -d '\r')
echo "Sliding tiles match the published figures."
