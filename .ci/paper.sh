#!/usr/bin/env bash
# Sets a two-column paper from what `report` writes, and checks that it fits and can be read.
# Usage: paper.sh [FOLDER], which keeps the paper there.
set -euo pipefail
paper=${1:-$(mktemp -d)}
(($#)) || trap 'rm -rf "$paper"' EXIT
report() { tiltbench report reports/reference "$@"; }

# A column of the article class is 229.5pt wide, and its page 469pt.
report --workloads by-depth-13460 --strategies dfs-copy,bfs-hash,bfs-bitset,iddfs-bound \
    --figures pdf --charts time-by-length --width 229.5pt --no-titles --out "$paper/figures"
report --workloads by-size-15653 --figures pdf --charts profile --highlight astar \
    --width 469pt --font-size 7 --no-titles --out "$paper/figures"
report --format latex >"$paper/narrow.tex"
report --format latex --workloads by-depth-13460 --width 469pt | sed 's/{tab:/{tab:wide-/' >"$paper/wide.tex"

# Names that LaTeX would refuse, or set as other signs.
for pair in marbles:traps tiles:eight grid:maze; do
    corpus=${pair#*:} runner="tiltbench runner astar --puzzle ${pair%:*}"
    tiltbench bench "$corpus" --boards 12 --strategies astar --rounds 3 --seconds 0.02 --out "$paper/$corpus" \
        --contestant "A*ε=$runner" --contestant "a\"b\"--c=$runner" >/dev/null
    tiltbench report "$paper/$corpus" --format latex >>"$paper/names.tex"
done

# A study of heuristics, and a sweep that misses wins.
quick=(--rounds 3 --seconds 0.05 --no-report)
tiltbench bench eight --boards 100 --strategies astar --sweep heuristic=misplaced,manhattan,linear-conflict \
    "${quick[@]}" --out "$paper/heuristics" >/dev/null
labels=(--label 'astar=A*' --label 'astar:heuristic=misplaced=Misplaced' --label 'astar:heuristic=manhattan=Manhattan'
    --label 'astar:heuristic=linear-conflict=Linear conflict' --baseline astar:heuristic=manhattan)
tiltbench report "$paper/heuristics" "${labels[@]}" --format latex --tables sweep,by-length --width 229.5pt >"$paper/study.tex"
tiltbench report "$paper/heuristics" "${labels[@]}" --figures pdf --charts nodes-ratio --title 'What a heuristic saves' \
    --width 229.5pt --no-titles --out "$paper/figures"
tiltbench bench deep --problem 15653 --sweep width=1,2,4,8,16 "${quick[@]}" --out "$paper/beam" >/dev/null
tiltbench report "$paper/beam" --format latex --tables sweep --no-notes >>"$paper/study.tex"
tiltbench report "$paper/beam" --figures pdf --charts missed-against-width --width 229.5pt --no-titles --out "$paper/figures"

cd "$paper"
cat >paper.tex <<'END'
\documentclass[twocolumn]{article}
\usepackage{booktabs,graphicx}
\graphicspath{{figures/}}
\pdfsuppresswarningpagegroup=1
\begin{document}
See Figures~\ref{fig:by-depth-13460-time-by-length} and~\ref{fig:by-size-15653-profile},
and Table~\ref{tab:deep-15653}.
\input{figures/by-depth-13460-time-by-length}
\input{figures/by-size-15653-profile}
\input{narrow}
\input{wide}
\clearpage
\input{names}
\clearpage
\input{figures/eight-nodes-ratio}
\input{study}
\input{figures/deep-15653-missed-against-width}
\end{document}
END
for _ in 1 2; do
    pdflatex -interaction=nonstopmode -halt-on-error paper.tex >latex.out || { cat latex.out; exit 1; }
done
if grep -E 'Overfull|undefined|too large|pdfTeX warning' paper.log; then exit 1; fi
if pdffonts paper.pdf | tail -n +3 | grep -Ev ' yes +(yes|no) +(yes|no) '; then exit 1; fi
pdftotext paper.pdf - | grep 'shortest solution (moves)' >/dev/null
for name in 'A*ε' 'a"b"--c'; do
    (($(pdftotext paper.pdf - | grep -cF "$name") >= 3))
done
# Every size of text in the paper, in thirds of a point.
smallest=$(pdftohtml -xml -stdout -i -zoom 3 paper.pdf | grep -o 'size="[0-9]*"' | tr -dc '0-9\n' | sort -n | sed -n 1p)
((smallest >= 21))
