#!/usr/bin/env bash
# Holds grid pathfinding to the lengths that Moving AI publishes, which are kept outside the
# repository. It takes every tenth query of each scenario, or with `all` every one.
set -euo pipefail
source "$(dirname "$0")/common.sh"
grid=$(realpath "${1:?give the folder that holds grid/}")/grid
[[ ${2:-} == all ]] && step=1 || step=10
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

mkdir maps scenarios
ln -s "$grid"/*.map maps
for name in AR0011SR Berlin_0_256 arena brc202d den520d lak203d ost003d; do
    awk -v step="$step" 'NR == 1 || NR % step == 0' "$grid/$name.map.scen" >"scenarios/$name.map.scen"
done
strategies=dijkstra,astar:heuristic=zero,astar,astar:heuristic=landmarks,astar-pathfinding,jps,tuned,tuned:megabytes=0,tuned:megabytes=1
tiltbench verify scenarios --strategies "$strategies" | tee verified
[[ $(grep -c ' boards, no disagreement$' verified) == 7 ]] || fail "the published lengths"

tiltbench verify --puzzle grid --random 100000 --max-side 16 --strategies astar,tuned

warcraft=$grid/divideandconquer.map.scen
if tiltbench verify "$warcraft" --strategies astar,jps 2>said; then fail "Warcraft's lengths were taken"; fi
grep -q "follows other rules.*--ignore-answers" said || fail "the advice on Warcraft's lengths"
tiltbench verify "$warcraft" --strategies astar,jps --ignore-answers

tiltbench bench "$grid/lak203d.map.scen" --boards 40 --seconds 0.1 --strict --out run
echo "Grid pathfinding matches the published lengths."
