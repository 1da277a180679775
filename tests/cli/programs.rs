//! Programs that are started for each instance, external instances, and classes.
#![cfg(unix)]

use super::{Scratch, has};

const QUICK: &str = "--rounds 3 --seconds 0.01";

/// Each instance holds its own cost, so `cat` solves it.
fn with_tasks() -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in [("a/1", "3"), ("a/2", "-1"), ("a/README.md", "x"), ("b/deep/1", "2.5")] {
        scratch.write(&format!("tasks/{name}"), text);
    }
    scratch
}

fn column(scratch: &Scratch, run: &str, names: [&str; 4]) -> Vec<String> {
    let rows = scratch.rows(&format!("{run}/results.csv"));
    rows.iter().map(|row| names.map(|name| &*row[name]).join(" ")).collect()
}

#[test]
fn each_subfolder_is_a_workload_and_the_report_says_what_was_checked() {
    let scratch = with_tasks();
    scratch.write(
        "secret.sh",
        "cat \"$1\"; echo x > \"$1.plan\"; echo y > litter; echo '1,200 nodes' >&2",
    );
    let programs =
        r"--program stdin=cat --program 'file=sh secret.sh {}' --read 'expanded=(\S+) nodes'";
    scratch.run(&format!("bench --puzzle external tasks {programs} {QUICK} --out run"), 0);
    assert_eq!(
        column(&scratch, "run", ["workload", "status", "cost", "expanded"]),
        [
            "a solved 3 ",
            "a solved 3 1200",
            "a unsolvable  ",
            "a unsolvable  1200",
            "b-deep solved 2.5 ",
            "b-deep solved 2.5 1200"
        ]
    );
    assert!(!scratch.path("tasks/a/1.plan").exists() && !scratch.path("litter").exists());
    for text in [scratch.page("run/index.html"), scratch.read("run/README.md")] {
        has(
            &text,
            "The costs are equal on the 3 instances with more than one answer. Agreement is all",
        );
        assert!(!text.contains("secret") && !text.contains(scratch.0.path().to_str().unwrap()));
    }
    has(&scratch.read("run/charts/a-cactus.svg"), "instances finished");
}

#[test]
fn time_outs_crashes_and_silence_are_rows_and_leave_no_process() {
    let scratch = Scratch::new();
    for name in ["crash", "fine", "silent", "spin"] {
        scratch.write(&format!("tasks/{name}"), name);
    }
    let strays = scratch.path("strays");
    let script = format!(
        "setsid sleep 600 >/dev/null 2>&1 & echo $! >> {}; case $(cat) in crash) echo 1; exit 3;; fine) echo 1;; spin) while :; do :; done;; esac",
        strays.display()
    );
    scratch.write("a.sh", script);
    let line =
        format!("bench --puzzle external --program 'a=sh a.sh' --timeout 0.2 {QUICK} --no-report");
    has(&scratch.run(&format!("{line} tasks --out run"), 1).err, "failed on 2 instances of tasks");
    let statuses: Vec<_> =
        scratch.rows("run/results.csv").iter().map(|row| row["status"].clone()).collect();
    assert_eq!(statuses, ["failed", "solved", "failed", "timed-out"]);
    for process in scratch.read("strays").lines().filter(|_| cfg!(target_os = "linux")) {
        // One that has been killed may wait to be reaped, and has no command by then.
        assert!(std::fs::read(format!("/proc/{process}/cmdline")).unwrap_or_default().is_empty());
    }
    scratch.run(&format!("{line} tasks/spin --program 'b=echo 1' --out slow"), 0);
    scratch.run(&format!("{line} tasks/fine tasks/spin --out strict --strict"), 1);
    let accepted = "verify --puzzle external tasks/crash --program 'a=sh a.sh' --program 'b=echo 1' --exit-codes 0,3";
    has(&scratch.run(accepted, 0).err, "Agreement is all that was checked");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_measured_and_limited() {
    let scratch = Scratch::new();
    scratch.write("a.sh", "dd if=/dev/zero of=/dev/null bs=$(cat)M count=20 2>/dev/null; echo 1");
    for size in ["60", "300"] {
        scratch.write(&format!("tasks/{size}"), size);
    }
    let line = format!(
        "bench --puzzle external tasks --program 'a=sh a.sh' --max-memory 200MB {QUICK} --no-report --out run"
    );
    has(&scratch.run(&line, 0).err, "--max-memory raises it");
    let rows = scratch.rows("run/results.csv");
    assert_eq!([&rows[0]["status"], &rows[1]["status"]], ["gave-up", "solved"]);
    assert!((60 << 20..80 << 20).contains(&rows[1]["peak_bytes"].parse::<u64>().unwrap()));
}

#[test]
fn costs_must_agree_within_the_promises_or_pass_the_checker() {
    let scratch = with_tasks();
    scratch.write(
        "even.sh",
        "[ $(cat \"$1\") = 3 ] && [ $(($(cat \"$2\") % 2)) = 0 ] || { echo odd; exit 1; }",
    );
    let line = "verify --puzzle external tasks/a/1 --program 'long=echo 4'";
    let output = scratch.run(&format!("{line} --program least=cat"), 1);
    has(&output.out, "it is not known who is wrong");
    has(&output.err, "--promise NAME=any");
    scratch.run(&format!("{line} --program least=cat --promise long=1.3"), 1);
    scratch.run(&format!("{line} --program least=cat --promise long=1.4"), 0);
    scratch.run(&format!("{line} --program 'longer=echo 6' --checker 'sh even.sh'"), 0);
    let broken = scratch.run(
        &format!(
            "{line} --program 'longer=echo 6' --checker 'sh even.sh' --promise longer=shortest"
        ),
        1,
    );
    has(
        &broken.out,
        "longer (shortest)  a cost of 6  <- WRONG: the checker accepts the solution of long",
    );
    let rejected = scratch
        .run(&format!("{line} --program least=cat --checker 'sh even.sh {{}} {{output}}'"), 1);
    has(&rejected.out, "a cost of 3  <- WRONG: the checker rejects it: odd");
    has(&scratch.run(line, 1).err, "no answer of long was checked");

    scratch.write("known/1.in", "3");
    scratch.write("known/1.out", "2\r\n");
    has(
        &scratch.run("verify --puzzle external known --program a=cat", 1).out,
        "WRONG: the file of answers says 2",
    );
}

#[test]
fn an_experiment_is_sharded_merged_and_resumed() {
    let scratch = with_tasks();
    for folder in ["a", "b/deep"] {
        scratch.write(&format!("tasks/{folder}/common.txt"), "x");
    }
    let [go, waiting] = ["go", "waiting"].map(|name| scratch.path(name).display().to_string());
    scratch.write("wait.sh", format!("[ -f common.txt ] && cat \"$1\" && while grep -q 2.5 \"$1\" && [ ! -f {go} ]; do touch {waiting}; sleep 0.01; done"));
    scratch.write(
        "suite.toml",
        "read = { cost = '^(\\S+)$' }\n[[contestants]]\nname = 'a'\nprogram = 'sh wait.sh {}'\n[[contestants]]\nname = 'b'\nprogram = 'cat'\npromise = 'any'\n\
         [[workloads]]\npuzzle = 'external'\ncorpus = 'tasks'\nshared = ['common.*']\n",
    );
    let line = format!("bench --suite suite.toml {QUICK} --no-report");
    let stopped = scratch.interrupt(&format!("{line} --out run"), "verifying b-deep", || {
        scratch.path("waiting").exists()
    });
    assert_eq!((stopped.status.code(), scratch.rows("run/results.csv").len()), (Some(130), 4));
    scratch.write("go", "");
    scratch.write("tasks/b/deep/common.txt", "y");
    scratch.refuses("bench --resume run", "1 or a file that it shares has changed");
    scratch.write("tasks/b/deep/common.txt", "x");
    scratch.run("bench --resume run --no-report", 0);

    for shard in 1..=2 {
        scratch.run(&format!("{line} --shard {shard}/2 --out {shard}"), 0);
    }
    scratch.run("merge 1 2 --out merged", 0);
    let names = ["workload", "board", "strategy", "cost"];
    assert_eq!(column(&scratch, "merged", names), column(&scratch, "run", names));
    assert_eq!(column(&scratch, "run", names).len(), 6);
}

#[test]
fn a_program_on_a_built_in_puzzle_is_refereed_and_never_ranked_against_a_strategy() {
    let scratch = Scratch::new();
    let program = "--program 'whole=SELF solve --problem 15644'";
    scratch.run(
        &format!("bench board.txt --strategies bfs-hash {program} {QUICK} --no-report --out run"),
        0,
    );
    let rows = scratch.rows("run/summary.csv");
    let rows: Vec<_> = rows
        .iter()
        .map(|row| ["workload", "strategy", "baseline"].map(|name| &*row[name]).join(" "))
        .collect();
    assert_eq!(rows, ["board-13460 bfs-hash bfs-hash", "board-13460-programs whole whole"]);
    has(&scratch.run("verify board.txt --program 'a=echo 2 LD'", 1).out, "2 moves, LD  <- WRONG");
    scratch.run("verify board.txt --problem 13459 --program 'a=SELF solve --problem 13459'", 0);
    scratch.write("one.txt", "1 4 2 3 0 5 6 7 8");
    for (puzzle, boards) in [("tiles", "one.txt"), ("grid", "--random 5")] {
        let line = format!(
            "verify --puzzle {puzzle} {boards} --program 'a=SELF solve --puzzle {puzzle} --strategy astar {{}}'"
        );
        has(&scratch.run(&line, 0).out, "no disagreement");
    }
}

#[test]
fn ab_gates_two_programs_and_states_its_threshold() {
    let scratch = with_tasks();
    scratch.write("slow.sh", "i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done; cat");
    let line = "ab --puzzle external tasks/a --program was=cat --seconds 0.1 --fail-over 7.5";
    has(
        &scratch.run(&format!("{line} --program 'is=echo 4'"), 1).out,
        "board 1: a cost of 3, now a cost of 4",
    );
    let out = scratch
        .run(
            &format!(
                "{line} --program 'is=sh slow.sh' --read 'expanded=^(\\d+)$' --fail-work-over 0"
            ),
            1,
        )
        .out;
    has(&out, "Regression: time may rise by 7.5% and work may rise by 0%");
    has(&out, "was → is");
}

#[test]
fn a_class_becomes_a_leaderboard() {
    let scratch = Scratch::new();
    scratch.write("boards.txt", format!("{}\n3 6\n######\n#B#RO#\n######\n", super::BOARD));
    let reads = "let size = std::io::stdin().lines().next().unwrap().unwrap();";
    scratch.write(
        "class/<b>right.rs",
        format!(
            "fn main() {{ {reads} print!(\"{{}}\", if size == \"4 7\" {{ 2 }} else {{ 1 }}) }}"
        ),
    );
    scratch.write("class/wrong.rs", "fn main() { print!(\"2\") }");
    scratch.write("class/crash.rs", "fn main() { panic!(\"private\") }");
    scratch.write("class/broken.rs", "private");
    let out = scratch.run(&format!("bench boards.txt --source class {QUICK} --out run"), 0).out;
    has(&out, "wrong.rs is disqualified. It answered 2, and the answer is ");
    has(&out, "private");
    let page = scratch.read("run/index.html");
    for part in [
        "b&#62;right.rs has no rival",
        "It does not compile.",
        "It crashed",
        "It answered 2",
        "Rust",
    ] {
        has(&page, part);
    }
    assert!(!page.contains("private") && !page.contains("bfs-hash") && !page.contains("<b>"));
    scratch.run("report run", 0);
    assert_eq!(scratch.read("run/index.html"), page);
}

#[test]
fn what_cannot_work_is_refused() {
    let scratch = with_tasks();
    scratch.write("a.rs", "");
    for (line, cause) in [
        ("bench tasks --program a=cat", "--puzzle external"),
        ("bench --puzzle external tasks", "--program NAME=COMMAND"),
        ("bench --puzzle external tasks --program a=cat --strategies astar", "only programs"),
        ("solve --puzzle external tasks", "only programs"),
        ("bench --puzzle external --program a=cat", "name a file or a folder"),
        ("bench --puzzle external tasks --program a=./absent", "cannot run ./absent"),
        (
            "bench --puzzle external tasks --program a=cat --checker absent",
            "its checker: cannot run",
        ),
        ("bench --puzzle external tasks --program a=cat --promise a=0.5", "is no promise"),
        (
            "bench --puzzle external tasks --program a=cat --promise b=any",
            "no --program is named `b`",
        ),
        ("bench --puzzle external tasks --program a=cat --shared absent", "no shared file absent"),
        ("bench board.txt --shared x", "shared files are for the puzzle external"),
        ("bench board.txt --read 'cost=(.)'", "are for a --program"),
        ("bench --puzzle external tasks --source a.rs", "enter each submission as a program"),
        ("ab board.txt --program a=cat", "twice"),
    ] {
        scratch.refuses(line, cause);
    }
}
