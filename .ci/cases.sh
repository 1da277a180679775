#!/usr/bin/env bash
# Checks the built program against cases kept outside the repository: the judge's samples,
# boards that learners posted, an independent census, and files as people save them.
set -euo pipefail
source "$(dirname "$0")/common.sh"
outside=${1:?give the folder that holds cases/ and forms/}

# Those that promise less than a shortest path are held to their promise by verify, below.
mapfile -t strategies < <(tiltbench list | awk 'NR > 1 && NF == 0 { exit } NR > 1 && !/promises:/ { print $1 }')
((${#strategies[@]} >= 12)) || fail "tiltbench list shows ${#strategies[@]} strategies"
posted=$(awk -F, 'NR > 1 { print $2 }' "$outside/cases/posted.csv")
# Strategies that need a move limit get one that cuts off no answer.
longest=$(cat - "$outside"/cases/official/15653-*.out <<<"$posted" | sort -n | tail -n 1)

for strategy in "${strategies[@]}"; do
    no_limit=()
    if tiltbench list | grep "^ *$strategy .*needs a move limit" >/dev/null; then
        refusal=$(tiltbench solve --problem 15653 --strategy "$strategy" traps 2>&1) && fail "$strategy ran with no limit"
        [[ $refusal == *unsupported*--limit* ]] || fail "$strategy said: $refusal"
        no_limit=(--limit "$longest" --max-memory 2GiB)
    fi
    for input in "$outside"/cases/official/*.in; do
        problem=$(basename "$input" | cut -d- -f1)
        flags=(--problem "$problem" --strategy "$strategy")
        [[ $problem == 15653 ]] && flags+=("${no_limit[@]}")
        if [[ $problem == 15644 ]]; then
            # Any shortest path is right, so the referee decides.
            tiltbench judge "$input" --problem 15644 -- tiltbench solve "${flags[@]}" >/dev/null 2>&1 || fail "$strategy, path on $input"
        fi
        got=$(tiltbench solve "${flags[@]}" <"$input" | sed -n 1p)
        [[ $got == "$(sed -n '1s/\r//; 1p' "${input%.in}.out")" ]] || fail "$strategy on $input: $got"
    done
    got=$(tiltbench solve --problem 15653 --strategy "$strategy" "${no_limit[@]}" "$outside/cases/posted.txt")
    [[ $got == "$posted" ]] || fail "$strategy on the posted boards"
done

tiltbench verify "$outside/cases/posted.txt" --problem 15653 --strategies astar-weighted,beam >/dev/null 2>&1 || fail "a promise is broken"
diff <(tr -d '\r' <"$outside/cases/census.csv") <(tiltbench census 5x5 2>/dev/null && tiltbench census 5x6 2>/dev/null | tail -n +2)

# What the message for each refused form must contain.
declare -A causes=(
    [empty]='no board found'
    [header-disagrees]='header says * rows*has * rows'
    [header-swapped]='look swapped'
    [count-disagrees]='3 boards announced, but 2 found'
    [ragged-row]='line *wide, but the row on line * is '
    [two-reds]='line *column *second R*first is on line *column'
    [no-blue]='B is missing'
    [open-border]='line *column *gap'
    [unknown-character]='line *column *is not a tile'
    [second-board-broken]='line *header says 7 rows*has 6 rows'
    [huge-header]='size limit'
)
while IFS=, read -r file answers _; do
    status=0
    output=$(tiltbench solve "$outside/forms/$file" 2>&1) || status=$?
    cause=${causes[${file%.*}]:-}
    if [[ -n $cause ]]; then
        # shellcheck disable=SC2053 # The cause is a pattern.
        [[ $status == 2 && $output == error:*"$file"*$cause* ]] || fail "$file: $output"
    else
        [[ $status == 0 && $(xargs <<<"$output") == "$answers" ]] || fail "$file: $output"
        tiltbench verify "$outside/forms/$file" --strategies tuned >/dev/null 2>&1 || fail "$file: its answer lines"
    fi
done < <(tail -n +2 "$outside/forms/expected.csv")

while IFS=, read -r file answers stated; do
    form=$outside/forms-in-code/$file
    [[ $(tiltbench solve "$form" | xargs) == "$answers" ]] || fail "$file is misread"
    said=$(tiltbench verify "$form" --strategies tuned 2>&1) || fail "$file: $said"
    [[ $said == *"gives answers for $stated of"* ]] || fail "$file has $stated stated answers: $said"
done < <(tail -n +2 "$outside/forms-in-code/expected.csv")

# Each wrong program, and what the judge must say of it.
programs=$outside/wrong-programs
python=$(python3 -c 'import sys; print(sys.executable)')
says() {
    local status=0 said
    said=$(tiltbench judge "${@:2}" 2>/dev/null) || status=$?
    # shellcheck disable=SC2053 # It is a pattern.
    [[ $said == $1 && $status == $([[ $1 == accepted* ]] && echo 0 || echo 1) ]] || fail "judge ${*:2}: $said"
}
says 'wrong answer*Diagnosis: limit-checked-late.*' --source "$programs/goal-before-limit.py"
for name in limit-checked-late zero-for-hole distance-typo swap-on-one-axis no-minus-one reads-input-txt; do
    says "*Diagnosis: $name.*" -- "$python" -S "$programs/learner.py" "$name"
done
says 'bad output*would have been right*' -- "$python" -S "$programs/learner.py" debug-line
says '*Diagnosis: zero-for-hole.*crashes only on boards of 10 rows and 10 columns*' -- "$python" -S "$programs/learner.py" crash-sometimes
says 'accepted*' -- "$python" -S "$programs/learner.py" none
echo "The outside cases pass."
