#!/usr/bin/env bash
# Compiles the engine of the playground, or of the report's page. Run it after changing what that
# engine runs, and commit the result. It needs `rustup target add wasm32-unknown-unknown wasm32-wasip1`.
# Usage: build.sh [playground|report] [FILE]. With no argument it builds both, in place.
set -euo pipefail
case ${1:-} in
    playground) target=wasm32-unknown-unknown profile=engine features=engine,allocator place=engine.wasm.gz ;;
    # For the other target, plotters would bring bindings to the whole browser.
    report) target=wasm32-wasip1 profile=report-engine features=cli place=../report/page/engine.wasm.gz ;;
    "") "$0" playground && exec "$0" report ;;
    *) echo "there is no engine '$1'; give playground or report" >&2 && exit 2 ;;
esac
out=$(realpath "${2:-$(dirname "$0")/$place}")
cd "$(dirname "$0")/../.."

# The stack has room for the default recursion budget. Messages of panics name source files, and
# should not name this machine's folders.
flags=(-Clink-arg=-zstack-size=4194304 "--remap-path-prefix=$PWD=." "--remap-path-prefix=$(rustc --print sysroot)=rust")
cargo fetch --locked --target "$target"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f'; echo "${flags[*]}") cargo rustc --locked --lib --crate-type cdylib \
    --target "$target" --profile "$profile" --no-default-features --features "$features"
# A page carries it packed, and packing it anew would be most of the time that a small report takes.
gzip -9 --no-name <"${CARGO_TARGET_DIR:-target}/$target/$profile/tiltbench.wasm" >"$out"
