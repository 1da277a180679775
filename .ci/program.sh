#!/usr/bin/env bash
# Checks of the built program that are too slow for `cargo test`, or need more than Rust.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for corpus in random by-depth by-size traps; do
    data/rebuild.sh "$corpus" | cmp - "data/$corpus.txt"
done

examples/census-parallel.sh 6x7 5 "$scratch/shards" | cmp - <(tiltbench census 6x7)

tiltbench report reports/reference --out "$scratch/reference"
cmp "$scratch/reference/README.md" reports/reference/README.md

tiltbench bench --suite quick --out "$scratch/quick"
