#!/usr/bin/env bash
# Races programs as they are: two settings of a planner, and a class of 8-puzzle solvers. It needs
# pyperplan on the PATH.
# Usage: programs.sh [FOLDER], which keeps the runs there.
set -euo pipefail
source "$(dirname "$0")/common.sh"
top=$PWD
scratch=${1:-$(mktemp -d)}
(($#)) || trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The first commands of the manual's page, as they stand there.
cp -r "$top/examples" .
awk '/^```sh/ { inside = 1; next } inside && /^```/ { exit } inside' "$top/docs/programs.md" | bash -e | tee said
grep -q "The costs are equal on the 12 instances" said || fail "the lengths of the plans"
grep -q "Agreement is all that was checked" planners/index.html || fail "what the report says was checked"
python3 - <<'END'
import csv

with open("planners/results.csv") as file:
    rows = list(csv.DictReader(file))
assert len(rows) == 24, rows
assert all(int(row["expanded"]) > 0 and int(row["peak_bytes"]) > 5e6 for row in rows), rows
END
diff -r "$top/examples" examples || fail "a planner wrote beside its tasks"
pdftotext planners/figures/planning-cactus.pdf - | grep "instances finished" >/dev/null || fail "the cactus plot"
printf '%s\n' '\documentclass{article}\usepackage{booktabs}' '\begin{document}\input{planners}\end{document}' >paper.tex
pdflatex -interaction=nonstopmode -halt-on-error paper.tex >latex.out || fail "the table"
pdftotext paper.pdf - | grep "nodes" >/dev/null || fail "the nodes in the table"

cp -r "$top/.ci/class" class
mv class/Main.java class/java-bfs.java
# The blank slides off the end of one row and onto the next.
sed 's|return Math.abs.*|return Math.abs(a - b) == 1 \|\| Math.abs(a - b) == 3;|' class/java-bfs.java >class/java-wrong.java
sed 's/int main() {/int main( {/' class/cpp-bfs.cpp >class/cpp-broken.cpp
tiltbench bench --puzzle tiles --source class --timeout 2 --out leaderboard | tee said
grep -q "^cpp-broken.cpp is disqualified. It does not compile" said || fail "the one that does not compile"
[[ $(grep -c "wrong.* is disqualified. It answered" said) == 2 ]] || fail "the wrong ones"
[[ $(grep -c "is disqualified" said) == 3 ]] || fail "a right one is disqualified"
grep -Eq "^ 5 +python-slow.py .*timed-out" said || fail "the slow one"
[[ $(grep -c " 40/40 " said) == 4 ]] || fail "the right ones"
if grep -E "error|$scratch|bfs-hash" leaderboard/index.html; then fail "the page has other matters"; fi
echo "Programs and a class are raced as they are."
