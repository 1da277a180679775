#!/usr/bin/env bash
# Races the working tree against the commit where its branch left BASE. The other arguments, and
# the exit status, are those of `tiltbench ab`.
#
#   examples/compare-with-base.sh origin/main --strategies tuned --fail-over 2
set -euo pipefail
base=$(git merge-base HEAD "${1:?give the base, such as origin/main}")
shift
program=${PROGRAM:-tiltbench}
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# One target folder serves both, so the dependencies are compiled once. Each build removes the
# program first, or cargo could take the other tree's for its own.
build() {
    (cd "$1" && cargo clean --release --quiet --package "$(cargo pkgid)" && cargo build --release --bin "$program") >&2
    cp "$CARGO_TARGET_DIR/release/$program" "$scratch/$2"
}

mkdir "$scratch/source"
git archive "$base" | tar -x -C "$scratch/source"
build "$scratch/source" old
build . new
"$scratch/new" ab "$scratch/old" "$scratch/new" "$@"
