#!/usr/bin/env bash
# Builds each adapter as a user would, and races it. Then races judge-style Python programs.
set -euo pipefail
source "$(dirname "$0")/common.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

tiltbench runner --template python >mine.py
tiltbench runner --template cpp >mine.cpp
tiltbench runner --template java >Mine.java
g++ -O2 -std=c++17 -Wall -Wextra -Werror mine.cpp -o mine
adapters=(--contestant "python=python3 mine.py" --contestant cpp=./mine --contestant "java=java Mine.java")
adapters+=(--contestant "pypy=pypy3 mine.py")
for problem in 13459 13460 15653; do
    tiltbench verify traps deep --random 500 --problem "$problem" --strategies bfs-hash "${adapters[@]}"
done
tiltbench bench by-depth --boards 100 --rounds 5 --strategies bfs-hash "${adapters[@]}" --strict --out race
# Each adapter's search expands exactly the states that bfs-hash does.
[[ $(tail -n +2 race/results.csv | cut -d, -f2,6-8 | sort -u | wc -l) == 100 ]] || fail "the adapters' work differs"
tiltbench bench traps --hot --rounds 3 --strategies bfs-hash "${adapters[@]}" --strict --out hot

for puzzle in tiles grid; do
    mkdir "$puzzle"
    for file in python:mine.py cpp:mine.cpp java:Mine.java; do
        tiltbench runner --template "${file%:*}" --puzzle "$puzzle" >"$puzzle/${file#*:}"
    done
    g++ -O2 -std=c++17 -Wall -Wextra -Werror "$puzzle/mine.cpp" -o "$puzzle/mine"
done
(
    cd tiles
    tiltbench verify --puzzle tiles --random 300 --exhaustive 3x2 --strategies bfs-hash "${adapters[@]}"
    tiltbench verify --puzzle tiles --random 300 --limit 7 --strategies bfs-hash "${adapters[@]}"
    tiltbench bench eight --boards 25 --rounds 5 --strategies idastar "${adapters[@]}" --strict --out race
    # Each adapter's search expands and generates exactly what idastar does.
    [[ $(tail -n +2 race/results.csv | cut -d, -f2,6-9 | sort -u | wc -l) == 25 ]] || fail "the tile adapters' work differs"
)
(
    cd grid
    tiltbench verify --puzzle grid --random 300 --exhaustive 2x3 --strategies astar "${adapters[@]}"
    tiltbench bench rooms --boards 20 --rounds 5 --strategies astar "${adapters[@]}" --strict --out race
    [[ $(grep -c '"nanoseconds"' race/run.json) == 4 ]] || fail "the grid adapters' preparation"
)

# Writes a judge-style program: $2 sets `words` from its input, and $3 prints `moves` and `path`.
program() {
    cat >"$1.py" <<END
import os, sys, threading
import mine
assert "words" not in globals()
$2
path = mine.solve(mine.parse_board(" ".join(words[2:])), ${4:-10}, False)
moves = len(path) if path else -1
$3
END
    scripts+=(--script "$1=$1.py")
}

scripts=()
program input 'words = input().split(); words += [input() for _ in range(int(words[0]))]' 'print(moves)'
program readline 'words = "".join(iter(sys.stdin.readline, "")).split()' 'sys.stdout.write(str(moves)); exit()'
program buffer 'words = sys.stdin.buffer.read().decode().split()' 'os.write(1, b"%d" % moves); os._exit(0)'
program descriptor 'words = open(0).read().split()' 'out = open(1, "w"); out.write(str(moves))'
program raw 'words = os.read(0, os.fstat(0).st_size).decode().split()' 'import atexit; atexit.register(print, moves)'
program device 'words = open("/dev/stdin").read().split()' 'threading.Thread(target=print, args=[moves]).start()'
program wrapped 'import io; words = io.TextIOWrapper(sys.stdin.detach()).read().split()' 'sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(moves)'
program lines 'import fileinput; words = "".join(fileinput.input()).split()' 'print(moves, path or "", sep="\n")'
program judged 'words = open(0 if "ONLINE_JUDGE" in os.environ else "input.txt").read().split()' 'print(moves)'
program sudden 'words = sys.stdin.read().split()' 'threading.Thread(target=lambda: (print(moves, flush=True), os._exit(0))).start(); threading.Event().wait()'
echo 'words = []' >state.py
program stateful 'import bisect, state; state.words += sys.stdin.read().split(); words = state.words' 'print(moves)'
echo 'raise SystemExit("not the library")' >bisect.py
program wide 'words = sys.stdin.read().split()' 'print(moves)'
iconv -f UTF-8 -t UTF-16 wide.py >wide.utf16 && mv wide.utf16 wide.py
for script in "${scripts[@]}"; do
    [[ $script == lines=* ]] && problem=15644 || problem=13460
    [[ $script == --script ]] || tiltbench judge traps --problem "$problem" --source "${script#*=}" >/dev/null 2>&1 || fail "judge refuses $script"
done
tiltbench bench traps --rounds 3 --strategies bfs-hash "${scripts[@]}" --strict --out scripts
tiltbench bench traps --rounds 3 --strategies bfs-hash --script input=input.py --script stateful=stateful.py --python pypy3 --strict --out pypy
rm bisect.py
grep -q "reading the input and printing the answer are inside the clock" scripts/index.html || fail "no note on input"

# Each script runs on the problems that it was written for, and sits out the others.
read_all='words = sys.stdin.read().split()'
scripts=()
program yes "$read_all" 'print(int(moves > 0))'
program fewest "$read_all" 'print(moves)'
program unlimited "$read_all" 'print(moves)' None
tiltbench bench --boards 4 --rounds 3 --strategies tuned "${scripts[@]}" --strict --out problems
ran=$(awk -F, '$4 == 4 && $2 != "tuned" { print $2 substr($1, length($1) - 5) }' problems/summary.csv | sort -u | xargs)
[[ $ran == "fewest-13459 fewest-13460 unlimited-15653 yes-13459" ]] || fail "the scripts ran on: $ran"

# One whose times would be false has no rank, and is told why. The baseline keeps its own.
expect_no_rank() {
    local status=0 output
    output=$(tiltbench bench traps --rounds 3 --strategies bfs-hash "${@:3}" --out "$1" 2>&1) || status=$?
    [[ $status == 1 && $output == *"mine has no time and no rank"*"$2"* ]] || fail "$1: $output"
    [[ $(tail -n +2 "$1/summary.csv" | cut -d, -f2,9 | xargs) == "bfs-hash,1 mine," ]] || fail "$1 is ranked"
}
sed 's/^def solve(/import functools\n@functools.cache\n&/' mine.py >cached.py
expect_no_rank cached "on a board that it has seen" --contestant "mine=python3 cached.py"
# A script's own modules start afresh for each board, so a cache must hide in the library's.
sed 's/^path = \(.*\)/seen = vars(os).setdefault("seen", {})\nif str(words) not in seen: seen[str(words)] = [\1 for _ in range(50)][0]\npath = seen[str(words)]/' fewest.py >hides-a-cache.py
expect_no_rank imported "on a board that it has seen" --script mine=hides-a-cache.py
sed 's|str(elapsed)|str(elapsed // 1000000)|' mine.py >milliseconds.py
expect_no_rank milliseconds "far less time" --contestant "mine=python3 milliseconds.py"
sed 's|std::to_string(elapsed)|std::to_string(0 * elapsed)|' mine.cpp | g++ -O2 -std=c++17 -x c++ - -o stopped
expect_no_rank zero "far less time" --contestant mine=./stopped

expect_finding() {
    local status=0 output
    output=$(tiltbench verify traps --strategies tuned --timeout 1 --script "mine=$1.py" 2>&1) || status=$?
    [[ $status == 1 && $output == *"$2"* ]] || fail "$1: $output"
}
expect_finding unlimited "over the move limit"
expect_finding unlimited "needs --problem 15653"
program chatty "$read_all" 'print("debug"); print(moves)'
expect_finding chatty "debug lines belong on stderr"
program crashing "$read_all" 'print(1 // 0 if len(words) == 7 else moves)'
expect_finding crashing "ZeroDivisionError"
program broken "$read_all" 'print(moves'
expect_finding broken "SyntaxError"
program endless "$read_all" 'while True: pass'
expect_finding endless "timed out"
echo "The runners pass."
