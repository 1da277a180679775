#!/usr/bin/env bash
# Measures how well the timing holds on this machine, beside some busy loops.
#
#   cargo build --release --bins --examples
#   benches/steadiness.sh 0 ratios
#   benches/steadiness.sh 4 ratios runner suite gate
set -euo pipefail
loops=${1:?give the number of busy loops, then any of: ratios diff runner adapters suite gate}
shift
build=${BUILD:-target/release}
scratch=$(mktemp -d)
busy=()
trap 'kill "${busy[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
for ((loop = 0; loop < loops; loop++)); do
    (while :; do :; done) &
    busy+=($!)
done

# Prints one column of the summaries, for the rows of one strategy, from the least value up.
column() {
    awk -F, -v name="$1" -v strategy="$2" '
        FNR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i }
        $2 == strategy { printf "%.4f\n", $at }' "${@:3}" | sort -n | xargs
}

# Makes $1 runs named $2, with the remaining arguments.
runs() {
    for ((run = 1; run <= $1; run++)); do
        "$build/tiltbench" bench "${@:3}" --out "$scratch/$2-$run" >/dev/null 2>>"$scratch/$2.log" ||
            tail -n 1 "$scratch/$2.log"
    done
}

# Prints how often each exit status came up, of $1 runs of the remaining arguments.
statuses() {
    for ((run = 1; run <= $1; run++)); do
        "${@:2}" >/dev/null 2>&1 && echo 0 || echo $?
    done | sort | uniq -c | awk '{ printf "exit %s: %s times. ", $2, $1 }'
}

random=(random --problem 15653 --boards 4000)
for check in "$@"; do
    case $check in
    ratios)
        runs 20 ratios "${random[@]}" --strategies bfs-hash,bfs-bitset,tuned
        echo "self-race: $(column self_race bfs-hash "$scratch"/ratios-*/summary.csv)"
        for strategy in bfs-bitset tuned; do
            echo "$strategy over bfs-hash: $(column ratio $strategy "$scratch"/ratios-*/summary.csv)"
        done
        ;;
    diff) # Of every pair of the runs that `ratios` made.
        for old in "$scratch"/ratios-?; do
            for new in "$scratch"/ratios-1?; do
                "$build/tiltbench" diff "$old" "$new" --fail-over 10 >/dev/null 2>&1 && echo exit-0 || echo "exit-$?"
            done
        done | sort | uniq -c | xargs echo "diff --fail-over 10 on unchanged runs:"
        ;;
    runner)
        runs 10 runner "${random[@]}" --strategies bfs-hash --contestant "child=$build/tiltbench runner bfs-hash"
        echo "runner over in-process: $(column ratio child "$scratch"/runner-*/summary.csv)"
        ;;
    adapters)
        for file in python:runner.py cpp:runner.cpp java:Runner.java; do
            "$build/tiltbench" runner --template "${file%:*}" >"$scratch/${file#*:}"
        done
        g++ -O2 -std=c++17 "$scratch/runner.cpp" -o "$scratch/cpp"
        runs 20 adapters by-depth --boards 100 --rounds 5 --strategies bfs-hash \
            --contestant "python=python3 $scratch/runner.py" --contestant "pypy=pypy3 $scratch/runner.py" \
            --contestant "cpp=$scratch/cpp" --contestant "java=java $scratch/Runner.java"
        for adapter in python pypy cpp java; do
            echo "$adapter is ranked in $(column rank $adapter "$scratch"/adapters-*/summary.csv | grep -o '[1-9]\.' | wc -l) of 20"
        done
        ;;
    suite)
        SECONDS=0
        runs 1 suite
        echo "default suite: $SECONDS s, $(grep -c ^warning "$scratch/suite.log" || true) warnings"
        echo "its self-races: $(column self_race bfs-hash "$scratch"/suite-1/summary.csv)"
        awk -F, 'FNR == 1 { next }
            NR == FNR { sum[$1, $5] += $12; next }
            $5 != "" { print sum[$1, $2] / ($4 * $5) }' "$scratch"/suite-1/{results,summary}.csv |
            sort -g | sed -n '1p; $p' | xargs echo "the times of boards over their total, least and most:"
        # The breadth-first searches do the same work on the two, so their intervals should overlap.
        awk -F, '$1 ~ /^by-depth/ && $2 ~ /^bfs/ && $16 != "" {
                if ($2 in low) print ($16 <= high[$2] && low[$2] <= $17 ? "overlap" : "APART:" $2)
                low[$2] = $16; high[$2] = $17 }' "$scratch"/suite-1/summary.csv |
            sort | uniq -c | xargs echo "per-board intervals of the two by-depth workloads:"
        rm -r "$scratch/suite-1" "$scratch/suite.log"
        ;;
    gate)
        slowed=$build/examples/slowed_runner
        gate=(--strategies bfs-hash --fail-over 2)
        SECONDS=0
        echo "unchanged: $(statuses 20 "$build/tiltbench" ab "$build/tiltbench" "$build/tiltbench" "${gate[@]}")"
        echo "5% slower: $(statuses 20 "$build/tiltbench" ab "$slowed 0" "$slowed 5" "${gate[@]}")"
        echo "$SECONDS s for the 40"
        ;;
    *) echo "no check is named $check" >&2 && exit 2 ;;
    esac
done
