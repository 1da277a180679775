#!/usr/bin/env bash
# Checks of the built program that are too slow for `cargo test`, or need more than Rust.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for corpus in random by-depth by-size traps eight fifteen rooms maze scatter; do
    data/rebuild.sh "$corpus" | cmp - "data/$corpus.txt"
done

examples/census-parallel.sh 6x7 5 "$scratch/shards" | cmp - <(tiltbench census 6x7)

# A stand-in for ssh that, like the real one, passes on no environment. It runs the job on this machine.
mkdir "$scratch/far"
cat >"$scratch/far/ssh" <<END
#!/bin/sh
while [ "\$1" != -- ]; do shift; done
shift
exec env -i SHELL=/bin/sh HOME="$scratch" PATH="$scratch/far:$PATH" sh -c "\$*"
END
cat >"$scratch/far/tiltbench" <<END
#!/bin/sh
echo "threads: \$RAYON_NUM_THREADS" >>"$scratch/far/seen"
exec "$(command -v tiltbench)" "\$@"
END
chmod +x "$scratch"/far/*
PARALLEL="--ssh $scratch/far/ssh -S 2/far --workdir ." examples/shards-parallel.sh 3 "$scratch/remote" census 5x6 |
    cmp - <(tiltbench census 5x6)
[[ $(grep -c '^threads: 1$' "$scratch/far/seen") == 3 ]]

sweep=(bench --generate 20 --sweep "size=8,10,12" --sweep "weight=1,3" --rounds 3)
examples/shards-parallel.sh 2 "$scratch/pieces" "${sweep[@]}"
tiltbench "${sweep[@]}" --out "$scratch/whole"
cmp <(cut -d, -f1-10 "$scratch/pieces/merged/results.csv") <(cut -d, -f1-10 "$scratch/whole/results.csv")

tiltbench report reports/reference --out "$scratch/reference"
cmp "$scratch/reference/README.md" reports/reference/README.md
tiltbench report reports/reference --workloads by-depth-13460 --charts ranking --figures svg \
    --strategies dfs-copy,bfs-hash,bfs-bitset,iddfs-bound --width 7in --font-size 10 --out "$scratch/core"
cmp "$scratch/core/by-depth-13460-ranking.svg" docs/images/core-four.svg

tiltbench bench --suite quick --out "$scratch/quick"
tiltbench bench --suite tradeoffs --out "$scratch/tradeoffs"
tiltbench bench --puzzle tiles --out "$scratch/tiles"
tiltbench bench --puzzle grid --out "$scratch/grid"
tiltbench verify by-size --problem 15653 --strategies tuned | grep '200 boards, no disagreement$'
tiltbench verify fifteen-easy --strategies idastar
tiltbench verify --puzzle tiles --random 200 --max-side 4 \
    --strategies bfs-bidirectional,astar,idastar:heuristic=pattern,astar-pathfinding,greedy,tuned |
    grep 'random boards: 200 boards, no disagreement$'

# A long trace needs memory in proportion to its size.
(
    export MALLOC_ARENA_MAX=1 RAYON_NUM_THREADS=1
    ulimit -v 300000
    trace=(explain records --board 10x10 --strategies dfs-positions --limit 24 --max-expanded 600000 --out /dev/null)
    tiltbench "${trace[@]}" --max-events 1500000 --max-depth 2000
    tiltbench "${trace[@]}" --max-events 100000 --format posthoc
)
