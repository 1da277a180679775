#!/usr/bin/env bash
# A benchmark as a Slurm job array, a node for each shard so that nothing disturbs its times.
# Submit it again to go on with the shards that are unfinished.
#
#   sbatch --array=1-8 --time=2:00:00 examples/bench.sbatch 8 shards --suite bitset
#   tiltbench merge shards/run-*-of-8 --out whole
#
# Ask for one kind of node, with --constraint or --partition, if times are to be compared between
# workloads.
#
#SBATCH --job-name=tiltbench
#SBATCH --exclusive
set -euo pipefail
shards=${1:?give the number of shards}
out=${2:?give a folder for the shards, and then the arguments of bench}/run-$SLURM_ARRAY_TASK_ID-of-$shards
shift 2

# A finished shard is kept, so it must be of this very benchmark.
mkdir -p "$(dirname "$out")"
arguments=$(printf '%q ' "$@")
[[ -f $out.arguments ]] || echo "$arguments" >"$out.arguments"
if [[ $(<"$out.arguments") != "$arguments" ]]; then
    echo "$out is a shard of another benchmark; choose a new folder" >&2
    exit 2
fi

if [[ ! -f $out/index.html ]] || grep -q '"partial": true' "$out/run.json"; then
    tiltbench bench "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out"
fi
