#!/usr/bin/env bash
# A census in shards, with GNU parallel. If it is stopped, run it again to resume.
#
#   examples/census-parallel.sh 7x8 64 shards > census-7x8.csv
set -euo pipefail
size=${1:?give a size, such as 7x8}
shards=${2:?give the number of shards}
folder=${3:?give a folder for the shards}

mkdir -p "$folder"
# A shard is written whole or not at all, so its file is the record that it is done.
for ((shard = 1; shard <= shards; shard++)); do
    [[ -e $folder/$size-$shard-of-$shards.csv ]] || echo "$shard"
done |
    # One thread for each shard, and as many shards at once as there are cores.
    (cd "$folder" && RAYON_NUM_THREADS=1 parallel --quote --no-run-if-empty --halt soon,fail=1 \
        tiltbench census "$size" --shard "{}/$shards" --out "$size-{}-of-$shards.csv")

tiltbench census --merge "$folder/$size"-*-of-"$shards".csv
