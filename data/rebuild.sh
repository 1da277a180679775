#!/usr/bin/env bash
# Prints a built-in corpus, byte for byte:  data/rebuild.sh NAME > data/NAME.txt
# `tiltbench` must be on the PATH.
set -euo pipefail

case "${1:-}" in
random)
    tiltbench generate --size 10x10 --count 10000 --seed 1
    ;;
by-depth)
    for moves in {1..11}; do
        tiltbench generate --size 10x10 --count 150 --moves "$moves" --seed $((100 + moves))
    done
    tiltbench generate --size 10x10 --count 150 --moves 12..19 --seed 112
    tiltbench generate --size 10x10 --count 100 --moves none --seed 113
    tiltbench generate --size 10x10 --count 50 --moves none --min-states 200 --seed 114
    ;;
deep)
    for moves in {20..85}; do
        tiltbench generate --size 10x10 --count 5 --moves "$moves" --seed $((200 + moves))
    done
    ;;
by-size)
    for side in 10 16 32 64 100; do
        tiltbench generate --size "${side}x$side" --count 40 --seed $((300 + side))
    done
    ;;
traps)
    for mistake in both-drop-wins fallen-blocks overlap pass-through red-first starts-as-walls \
        red-only-visited grid-per-marble skip-red-still blue-ends-search first-path \
        limit-9 limit-11 depth-cap; do
        case "$mistake" in
        # What these get wrong depends on the order of their tilts, so they need more boards.
        red-only-visited | grid-per-marble | first-path) count=3 ;;
        *) count=1 ;;
        esac
        tiltbench generate --size 8x8 --count "$count" --mistake "$mistake" --seed 400
    done
    ;;
eight)
    for moves in {6..30}; do
        tiltbench generate --puzzle tiles --size 3x3 --count 20 --moves "$moves" --seed $((500 + moves))
    done
    ;;
fifteen-easy)
    for moves in {16..40}; do
        tiltbench generate --puzzle tiles --size 4x4 --count 8 --moves "$moves" --seed $((600 + moves))
    done
    ;;
fifteen)
    tiltbench generate --puzzle tiles --size 4x4 --count 100 --seed 700
    ;;
rooms | maze | scatter)
    tiltbench generate --puzzle grid --terrain "$1" --size 128x128 --count 200 --seed 800
    ;;
judge)
    tiltbench slips --choose
    ;;
*)
    echo "usage: $0 random|by-depth|deep|by-size|traps|eight|fifteen-easy|fifteen|rooms|maze|scatter|judge" >&2
    exit 2
    ;;
esac
