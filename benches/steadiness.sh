#!/usr/bin/env bash
# Measures how well the timing holds on this machine, beside some busy loops.
#
#   cargo build --release --bins --examples
#   benches/steadiness.sh 0 ratios
#   benches/steadiness.sh 4 ratios runner suite gate
set -euo pipefail
loops=${1:?give the number of busy loops, then any of: ratios runner suite gate diff}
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
        "$build/tiltbench" bench "${@:3}" --out "$scratch/$2-$run" >/dev/null 2>>"$scratch/$2.log"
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
                "$build/tiltbench" diff "$old" "$new" --fail-over 5 >/dev/null 2>&1 && echo passed || echo failed
            done
        done | sort | uniq -c | xargs echo "diff --fail-over 5 on unchanged runs:"
        ;;
    runner)
        runs 10 runner "${random[@]}" --strategies bfs-hash --contestant "child=$build/tiltbench runner bfs-hash"
        echo "runner over in-process: $(column ratio child "$scratch"/runner-*/summary.csv)"
        ;;
    suite)
        SECONDS=0
        runs 1 suite
        echo "default suite: $SECONDS s, $(grep -c ^warning "$scratch/suite.log" || true) warnings"
        echo "its self-races: $(column self_race bfs-hash "$scratch"/suite-1/summary.csv)"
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
