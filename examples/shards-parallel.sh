#!/usr/bin/env bash
# A census or a benchmark in shards, with GNU parallel. If it is stopped, run it again to resume.
#
#   examples/shards-parallel.sh 64 shards census 7x8 > census-7x8.csv
#   examples/shards-parallel.sh 4 shards bench --suite bitset     # the whole is shards/merged
#
# A census runs a shard on each core. A benchmark runs one at a time on each machine, since two
# would disturb each other. For machines that share this folder: PARALLEL="-S a,b --workdir ."
set -euo pipefail
shards=${1:?give the number of shards}
folder=${2:?give a folder for the shards}
command=${3:?give the command: census or bench, and its arguments}
shift 2
mkdir -p "$folder"

if [[ $command == census ]]; then
    prefix=$folder/$2- suffix=-of-$shards.csv jobs=100%
    # As part of the command, since a remote shell does not get this one's environment.
    program=(env RAYON_NUM_THREADS=1 tiltbench)
else
    prefix=$folder/run- suffix=-of-$shards jobs=1
    program=(tiltbench)
    # Finished shards are kept, so they must be of this very benchmark.
    [[ -f $folder/arguments ]] || printf '%q ' "$shards" "$@" >"$folder/arguments"
    if [[ $(<"$folder/arguments") != "$(printf '%q ' "$shards" "$@")" ]]; then
        echo "$folder holds the shards of another benchmark; choose a new folder" >&2
        exit 2
    fi
fi
pieces=()
unfinished=()
for ((shard = 1; shard <= shards; shard++)); do
    piece=$prefix$shard$suffix
    pieces+=("$piece")
    # A census's file is written whole or not at all. A benchmark goes on from where it stopped.
    if [[ ! -f $piece ]] && { [[ ! -f $piece/index.html ]] || grep -q '"partial": true' "$piece/run.json"; }; then
        unfinished+=("$shard")
    fi
done
if ((${#unfinished[@]})); then
    parallel --quote --jobs "$jobs" --halt soon,fail=1 \
        "${program[@]}" "$@" --shard "{}/$shards" --out "$prefix{}$suffix" ::: "${unfinished[@]}" >&2
fi

if [[ $command == census ]]; then
    tiltbench census --merge "${pieces[@]}"
elif [[ -f $folder/merged/index.html ]]; then
    echo "It is all done already. The report is $folder/merged/index.html" >&2
else
    tiltbench merge "${pieces[@]}" --out "$folder/merged"
fi
