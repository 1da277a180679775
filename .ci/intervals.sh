#!/usr/bin/env bash
# Holds examples/intervals.py to the figures of summary.csv, on a run of each puzzle.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() {
    local corpus=$1 strategy=$2 baseline=$3 run=$scratch/$1
    tiltbench bench "$corpus" --boards 60 --strategies "$strategy,$baseline" --baseline "$baseline" \
        --seconds 0.2 --out "$run" >/dev/null
    python3 examples/intervals.py "$run" "$(sed -n '2s/,.*//p' "$run/summary.csv")" "$strategy" "$baseline" >"$run/again"
    # The table of Student's t is good to half a percent, and the file to six digits.
    awk -F , -v strategy="$strategy" '
        function abs(x) { return x < 0 ? -x : x }
        NR == 1 { for (i = 1; i <= NF; i++) column[i] = $i }
        NR == FNR { if ($2 == strategy) for (i = 1; i <= NF; i++) ours[column[i]] = $i; next }
        {
            split($0, theirs, " ")
            figure = ours[theirs[1]]
            print theirs[1], theirs[2], figure
            agreed += abs(log(theirs[2] / figure)) <= 0.006 * abs(log(figure / ours[/^nodes/ ? "nodes_ratio" : "ratio"])) + 0.00005
        }
        END { exit agreed != 8 }' "$run/summary.csv" "$run/again"
}

check random iddfs-bound bfs-hash
check eight idastar astar
check maze jps astar
