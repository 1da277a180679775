#!/usr/bin/env bash
# Marks a class with a submission in each language. Each answers rightly only if it was built as
# the online judge builds it.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir class
printf '4 7\n#######\n#R.B..#\n####O##\n#######\n' >board.txt

printf '#include <stdio.h>\n#include <math.h>\nint main(int n) {\n#ifdef ONLINE_JUDGE\nprintf("%%.0f", sqrt(4.0 * n));\n#endif\n}\n' >class/right.c
printf '\xef\xbb\xbf#include <iostream>\r\nint main() {\r\n#ifdef ONLINE_JUDGE\r\nstd::cout << 2;\r\n#endif\r\n}\r\n' >'class/right name.CPP'
printf 'template <class T> concept Any = true;\n#include <cstdio>\nint main() { std::puts("2"); }\n' >class/right-20.cc
# The comment is Korean in CP949.
printf 'package boj.gold;\n// \xb1\xb8\xbd\xbd\npublic class Marble_2 { static class Node {}\npublic static void main(String[] a) { System.out.println(1 + Integer.getInteger("ONLINE_JUDGE")); } }\n' >class/right-package.java
printf 'class Helper {}\nclass Solution { public static void main(String... a) { System.out.println(2); } }\n' >class/right-plain.java
printf '#!/usr/bin/env python3\r\nimport os\r\nopen("litter", "w")\r\nprint(1 + int(os.environ["ONLINE_JUDGE"]))\r\n' >class/right.py
printf 'console.log(require("fs").readFileSync("/dev/stdin").toString().split(" ")[0] / 2);\n' >class/right.js
printf 'fn main() { println!("2") }\n' >class/right.rs
for extension in c cpp java py js rs; do
    echo 'this is ( not a program' >"class/broken.$extension"
done
echo 'class NoMain {}' >class/broken-no-main.java

status=0
tiltbench judge board.txt --source class --csv marks.csv || status=$?
((status == 1))
(($(grep -c '^right.*,accepted,' marks.csv) == 8 && $(grep -c '^broken.*,compile error,' marks.csv) == 7))
[[ ! -e litter && ! -e class/litter && $(find class -type f | wc -l) == 15 ]]
echo "Every language is built and judged."
