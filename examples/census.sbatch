#!/usr/bin/env bash
# A census as a Slurm job array. Submit it again to redo only the shards that are missing.
#
#   sbatch --array=1-64 --time=2:00:00 examples/census.sbatch 8x8 64 shards
#   tiltbench census --merge shards/8x8-*-of-64.csv
#
# Slurm numbers its tasks only up to 1,000 unless it is set up for more. So task N also counts
# shards N + 1000, N + 2000 and so on, and --array=1-1000 does for any larger number of shards.
# Without --time, the partition's limit holds.
#
#SBATCH --job-name=census
#SBATCH --cpus-per-task=1
set -euo pipefail
size=${1:?give a size, such as 8x8}
shards=${2:?give the number of shards}
folder=${3:?give a folder for the shards}

# An array that does reach beyond 1,000 has a task for each of those shards.
step=$((${SLURM_ARRAY_TASK_MAX:-0} > 1000 ? SLURM_ARRAY_TASK_MAX : 1000))
for ((shard = SLURM_ARRAY_TASK_ID; shard <= shards; shard += step)); do
    out=$folder/$size-$shard-of-$shards.csv
    [[ -e $out ]] || RAYON_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1} \
        tiltbench census "$size" --shard "$shard/$shards" --out "$out"
done
