# shellcheck shell=bash
# What the scripts of this folder share.

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
