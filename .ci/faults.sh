#!/usr/bin/env bash
# Checks every row of faults/expected.csv, which is kept outside the repository.
set -euo pipefail
faults=$(realpath "${1:?give the folder that holds faults/}/faults")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Runs tiltbench with the remaining arguments. Its status must be $1, and its output must fit $2.
expect() {
    local status=0 said
    said=$(tiltbench "${@:3}" 2>&1 | xargs -d '\n') || status=$?
    # shellcheck disable=SC2053 # It is a pattern.
    [[ $status == "$1" && $said == $2 ]] && return
    echo "FAILED: tiltbench ${*:3}: status $status: $said" >&2
    exit 1
}

while IFS=, read -r file command right _; do
    path=$faults/$file
    case "$command => $right" in
    "judge --source => accepted"*) expect 0 '*accepted: problem*' judge --source "$path" ;;
    "judge --source => wrong answer: "*)
        read -r _ _ mistake _ <<<"$right"
        expect 1 "*wrong answer: problem*Diagnosis: $mistake.*" judge --source "$path" --random 0
        ;;
    "judge --source on the folder above it => one submission; accepted")
        mkdir class && cp -r "$path" class/
        expect 0 '*1 submission: 1 accepted' judge --source class
        chmod -R u+w class && rm -r class
        ;;
    "verify --script => agrees") expect 0 '*no disagreement *no disagreement *' verify traps by-depth --strategies tuned --script "mine=$path" ;;
    "solve => "*"or a refusal that says that the rows are on one line") expect 2 '*rows*are on one line*' solve "$path" ;;
    solve*)
        read -ra words <<<"$command"
        expect 0 "$right" "${words[@]}" "$path"
        ;;
    *) echo "FAILED: there is no check for $file: $command => $right" >&2 && exit 1 ;;
    esac
done < <(tail -n +2 "$faults/expected.csv")
echo "The known faults are mended."
