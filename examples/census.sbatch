#!/usr/bin/env bash
# A census as a Slurm job array. Submit it again to redo only the shards that are missing.
#
#   sbatch --array=1-64 examples/census.sbatch 8x8 64 shards
#   tiltbench census --merge shards/8x8-*-of-64.csv
#
#SBATCH --job-name=census
#SBATCH --cpus-per-task=1
#SBATCH --time=02:00:00
set -euo pipefail
size=${1:?give a size, such as 8x8}
shards=${2:?give the number of shards}
out=${3:?give a folder for the shards}/$size-$SLURM_ARRAY_TASK_ID-of-$shards.csv

[[ -e $out ]] || RAYON_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1} \
    tiltbench census "$size" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out"
