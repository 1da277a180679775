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

# These need a stack of well over 8 MB, or another version of their language.
printf '#include <cstdio>\nint main() { volatile char a[40 << 20]; a[0] = 2; std::printf("%%d", a[0]); }\n' >class/right-stack.cpp
printf 'fn main() { println!("{}", std::hint::black_box(&[2u8; 40 << 20].clone())[0]) }\n' >class/right-stack.rs
printf 'class Main { static int f(int n) { return n == 0 ? 2 : f(n - 1); } public static void main(String[] a) { System.out.println(f(2000000)); } }\n' >class/right-stack.java
printf '#include <vector>\n#include <cstdio>\nusing namespace std;\nint size = 2;\nint main() { printf("%%d", size); }\n' >class/right-14.cpp
printf '# coding: cp949 \xb1\xb8\xbd\xbd\nprint(len("\xb1\xb8\xbd\xbd"))\n' >class/right-coding.py

# These have several files.
mkdir -p class/right-{c,cpp/include,java/util,js,py}
echo 'int two(void) { return 2; }' >class/right-c/search.c
printf '#include <stdio.h>\nint two(void);\nint main() { printf("%%d", two()); }\n' >class/right-c/run.c
echo 'int two();' >class/right-cpp/include/two.h
echo 'int two() { return 2; }' >class/right-cpp/two.cpp
printf '#include "two.h"\n#include <cstdio>\nint main() { printf("%%d", two()); }\n' >class/right-cpp/run.cpp
echo 'package util; public class Two { public static int two = 2; }' >class/right-java/util/Two.java
echo 'public class Run { public static void main(String[] a) { System.out.println(util.Two.two); } }' >class/right-java/Run.java
echo 'exports.two = 2;' >class/right-js/main.js
echo 'console.log(require("./main").two);' >class/right-js/index.js
echo 'two = 2' | iconv -t UTF-16 >class/right-py/main.py
printf 'import main\nprint(main.two)\n' >class/right-py/run.py

printf 'a = [1] * 100_000_000\nprint(2)\n' >class/greedy.py
printf 'class Main { public static void main(String[] a) { var all = new java.util.ArrayList<int[]>(); for (;;) all.add(new int[99]); } }\n' >class/greedy.java

files=$(find class -type f | wc -l)
status=0
(ulimit -s 1024 && PYTHONINSPECT=1 NODE_OPTIONS=--bad tiltbench judge board.txt --source class --csv marks.csv) || status=$?
((status == 1))
rows() { grep -c "^$1.*,$2," marks.csv; }
(($(rows right accepted) == 18 && $(rows broken "compile error") == 7 && $(rows greedy "memory limit") == 2))
[[ ! -e litter && $(find class -type f | wc -l) == "$files" ]]
echo "Every language is built and judged."
