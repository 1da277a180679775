#!/usr/bin/env bash
# Compiles the playground's engine. Run it after changing the puzzle, a strategy or the trace, and
# commit the result. It needs `rustup target add wasm32-unknown-unknown`.
# Usage: build.sh [FILE], which is src/engine/engine.wasm unless given.
set -euo pipefail
out=$(realpath "${1:-$(dirname "$0")/engine.wasm}")
cd "$(dirname "$0")/../.."

# The stack has room for the default recursion budget. Messages of panics name source files, and
# should not name this machine's folders.
flags=(-Clink-arg=-zstack-size=4194304 "--remap-path-prefix=$PWD=." "--remap-path-prefix=$(rustc --print sysroot)=rust")
cargo fetch --locked --target wasm32-unknown-unknown
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f'; echo "${flags[*]}") cargo rustc --locked --lib --crate-type cdylib \
    --target wasm32-unknown-unknown --profile engine --no-default-features --features engine,allocator
install -m 644 "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/engine/tiltbench.wasm" "$out"
