#!/usr/bin/env bash
# A census in shards, with GNU parallel. If it is stopped, run it again to resume.
#
#   examples/census-parallel.sh 7x8 64 shards > census-7x8.csv
set -euo pipefail
exec "$(dirname "$0")/shards-parallel.sh" "${2:?give a size, the number of shards and a folder}" \
    "${3:?give a folder for the shards}" census "$1"
