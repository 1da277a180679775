//! Outside contestants and `ab`. The faulty runners are shell scripts around the real one.
#![cfg(unix)]

use super::{PROGRAM, Scratch, has};

const RACE: &str = "bench traps --boards 12 --rounds 4 --strategies bfs-hash --out run";
/// A change for [`write_runner`] that gives times in the wrong unit.
const IN_MILLISECONDS: &str =
    "set -- $reply; [ $1 = timed ] && ms=$(($2 / 1000000)) && shift 2 && reply=\"timed $ms $*\"";

/// A runner whose replies are those of `bfs-hash`, after `change` has had its way with `$reply`.
fn write_runner(scratch: &Scratch, name: &str, change: &str) {
    let script = format!(
        "echo $$ >>pids\n'{PROGRAM}' runner bfs-hash | while read -r reply; do\n{change}\necho \"$reply\"\ndone\n"
    );
    scratch.write(name, script);
}

/// The statuses of one contestant's rows, each once.
fn statuses(scratch: &Scratch, name: &str) -> Vec<String> {
    let rows = scratch.rows("run/results.csv").into_iter().filter(|row| row["strategy"] == name);
    let statuses: std::collections::BTreeSet<_> = rows.map(|row| row["status"].clone()).collect();
    statuses.into_iter().collect()
}

/// Whether any process that wrote its id into `pids` is still running.
fn any_left(scratch: &Scratch) -> bool {
    scratch.read("pids").lines().any(|pid| {
        // One that has ended stays listed until it is reaped, which in a container may be never.
        let state = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        let pid = nix::unistd::Pid::from_raw(pid.parse().unwrap());
        nix::sys::signal::kill(pid, None).is_ok() && !state.contains(") Z ")
    })
}

#[test]
fn a_strategy_does_the_same_work_through_a_runner() {
    let scratch = Scratch::new();
    scratch.run(&format!("{RACE} --contestant 'outside=SELF runner bfs-hash' --no-report"), 0);
    let rows = scratch.rows("run/results.csv");
    assert_eq!(rows.len(), 24);
    for pair in rows.chunks(2) {
        assert_eq!(pair[1]["strategy"], "outside");
        for column in ["status", "moves", "expanded", "generated", "duplicates", "peak_bytes"] {
            assert!(
                pair[0][column] == pair[1][column] && !pair[1]["time_ns"].is_empty(),
                "{pair:?}"
            );
        }
    }
    let manifest: serde_json::Value = serde_json::from_str(&scratch.read("run/run.json")).unwrap();
    let [inside, outside] = [0, 1].map(|index| &manifest["contestants"][index]);
    assert_eq!(outside["command"], format!("{PROGRAM} runner bfs-hash"));
    assert!(
        outside["sha256"].as_str().unwrap().len() == 64 && outside["sha256"] == inside["sha256"]
    );
}

#[test]
fn what_a_runner_does_not_measure_stays_empty() {
    let scratch = Scratch::new();
    let number_only = "set -- $reply; case $1/$2 in answer/none) reply='answer -1';; answer/*) reply=\"answer ${#2}\";; esac";
    write_runner(&scratch, "suite/numbers.sh", number_only);
    let suite = "[[contestants]]\nname = 'numbers'\ncommand = 'sh numbers.sh'\n[[workloads]]\ncorpus = 'traps'\nboards = 12\n";
    scratch.write("suite/mine.toml", suite);
    let output =
        scratch.run("bench --suite suite/mine.toml --strategies astar --rounds 3 --out run", 0);
    has(&output.out, "not measured");
    has(&scratch.read("run/README.md"), "own report. For numbers, the answers had no paths");
    assert_eq!(statuses(&scratch, "numbers"), ["solved", "unsolvable"]);
    let (results, summary) = (scratch.rows("run/results.csv"), scratch.rows("run/summary.csv"));
    let own = summary.iter().find(|row| row["strategy"] == "numbers").unwrap();
    assert_eq!(
        [
            &results[1]["expanded"],
            &results[1]["peak_bytes"],
            &own["mean_expanded"],
            &own["max_peak_bytes"]
        ],
        [""; 4]
    );
    has(&scratch.read("run/charts/traps-13460-time-memory.svg"), "not measured");
    has(&scratch.run("diff run run", 0).out, "not measured");
}

#[test]
fn a_wrong_contestant_is_caught_and_its_board_shrunk() {
    for (change, fault) in [
        ("case $reply in 'answer '[UDLR][UDLR][UDLR]*) reply='answer none';; esac", " wins"),
        (
            "case $reply in 'answer '[UDLR][UDLR][UDLR]*) reply='answer 2';; esac",
            "WRONG: the least is",
        ),
        ("case $reply in 'answer '[UDLR][UDLR][UDLR]*) reply='answer UU';; esac", "WRONG"),
    ] {
        let scratch = Scratch::new();
        write_runner(&scratch, "wrong.sh", change);
        let line = "deep --problem 15653 --strategies tuned --contestant 'wrong=sh wrong.sh'";
        let out = scratch.run(&format!("verify {line} --save found"), 1).out;
        has(&out, fault);
        assert!(
            out.lines()
                .filter(|line| line.contains("WRONG"))
                .all(|line| line.starts_with("  wrong"))
        );
        let small: tiltbench::puzzle::Board = scratch.read("found/wrong-15653.in").parse().unwrap();
        assert!(small.cell_count() <= 42, "{small}");
        has(&scratch.run(&format!("bench {line} --boards 2 --out run"), 1).out, "shrunk");
        assert!(!scratch.path("run/results.csv").exists() && !any_left(&scratch));
    }
}

#[test]
fn a_contestant_replaces_a_built_in_strategy_but_not_the_witness_of_that_name() {
    let scratch = Scratch::new();
    write_runner(&scratch, "no.sh", "case $reply in answer*) reply='answer none';; esac");
    let both = "--contestant 'tuned=sh no.sh' --contestant 'bfs-hash=sh no.sh'";
    let out = scratch.run(&format!("verify board.txt --strategies tuned,bfs-hash {both}"), 1).out;
    let first = out.split("shrunk").next().unwrap();
    assert_eq!(
        [first.matches("WRONG").count(), first.matches("(witness)").count()],
        [2, 2],
        "{out}"
    );
    assert_eq!(first.matches("  tuned ").count(), 2, "{out}");
}

#[test]
fn a_faulty_child_is_named_and_the_others_go_on() {
    let on_answer =
        |action: &str| format!("case $reply in answer*) echo last words >&2; {action};; esac");
    for (change, status, message) in [
        (on_answer("sleep 1000 & echo $! >>pids; wait"), "timed-out", "did not reply to `solve 0`"),
        (on_answer("kill -KILL $$; exit"), "failed", "it ended with signal: 9"),
        (on_answer("echo visiting 3 4"), "failed", "debug lines belong on stderr"),
        (on_answer("tr '\\0' x </dev/zero"), "failed", "floods its stdout"),
        (on_answer("reply='answer north'"), "failed", "an answer is a path"),
        (on_answer("reply='error no memory'"), "failed", "no memory"),
        (
            "case $reply in timed*) echo last words >&2; reply='timed 5';; esac".into(),
            "failed",
            "While it was timed",
        ),
        ("echo last words >&2; reply='ready 99'".into(), "failed", "entered as a script"),
    ] {
        let scratch = Scratch::new();
        write_runner(&scratch, "bad.sh", &change);
        let timeout = if status == "timed-out" { "0.3" } else { "60" };
        let output =
            scratch.run(&format!("{RACE} --contestant 'bad=sh bad.sh' --timeout {timeout}"), 1);
        assert!(!scratch.page("run/index.html").contains("last words"));
        for text in [&output.err, &scratch.read("run/run.json")] {
            has(text, message);
            has(text, "last words");
        }
        assert_eq!(statuses(&scratch, "bad"), [status]);
        assert_eq!(statuses(&scratch, "bfs-hash"), ["solved", "unsolvable"]);
        assert!(!any_left(&scratch), "{change}");
    }
}

#[test]
fn a_child_that_crashes_on_one_board_goes_on_with_the_rest() {
    let scratch = Scratch::new();
    write_runner(
        &scratch,
        "once.sh",
        "case $reply in answer*) [ -e crashed ] || { touch crashed; kill $$; exit; };; esac",
    );
    scratch.run(&format!("{RACE} --contestant 'once=sh once.sh' --no-report"), 1);
    assert_eq!(scratch.read("run/results.csv").matches(",once,failed,").count(), 1);
    assert_eq!(statuses(&scratch, "once"), ["failed", "solved", "unsolvable"]);
}

#[test]
#[cfg(target_os = "linux")]
fn every_thread_of_a_runner_is_timed_on_one_core() {
    let scratch = Scratch::new();
    // The runner is a process of the wrapper's, and solves on its second thread.
    let solver = format!("sh -c 'echo $$ >solver-$PPID; exec \"$0\" runner bfs-hash' '{PROGRAM}'");
    let note_cores = "grep -h Cpus_allowed_list /proc/$(cat solver-$$)/task/*/status >>cores";
    let relay = format!(
        "while read -r reply; do case $reply in timed*) {note_cores};; esac; echo \"$reply\"; done"
    );
    scratch.write("wrapper.sh", format!("{solver} | {relay}"));
    scratch.run(&format!("{RACE} --contestant 'wrapped=sh wrapper.sh' --no-report"), 0);
    let cores = scratch.read("cores");
    assert!(cores.lines().count() > 8 && !cores.contains(['-', ',']), "{cores}");
}

#[test]
fn what_is_made_to_be_shared_has_no_command_path_host_or_stderr() {
    let scratch = Scratch::new();
    let fails_once =
        "case $reply in 'answer none'*) echo PRIVATE-WORDS >&2; reply='error PRIVATE-ERROR';; esac";
    write_runner(&scratch, "PRIVATE-FOLDER/x.sh", fails_once);
    scratch.write(
        "PRIVATE-FOLDER/two.txt",
        format!("{}3 7\n#######\n#R.B#O#\n#######\n", super::BOARD),
    );
    let contestant = "env KEY=PRIVATE-KEY sh PRIVATE-FOLDER/x.sh";
    let line = format!(
        "bench PRIVATE-FOLDER/two.txt --strategies tuned --rounds 3 --shard 1/1 --contestant 'mine={contestant}'"
    );
    has(&scratch.run(&format!("{line} --out PRIVATE-RUN --no-report"), 1).err, "PRIVATE-WORDS");
    let mut manifest: serde_json::Value =
        serde_json::from_str(&scratch.read("PRIVATE-RUN/run.json")).unwrap();
    has(&manifest.to_string(), "PRIVATE-KEY");
    manifest["workloads"][0]["machine"]["host"] = "PRIVATE-HOST".into();
    scratch.write("PRIVATE-RUN/run.json", manifest.to_string());

    scratch.run("report PRIVATE-RUN --out shared", 0);
    scratch.run("report PRIVATE-RUN --out shared/charts --figures pdf,svg --charts ranking", 0);
    has(&scratch.read("shared/README.md"), "tiltbench bench CORPUS --strategies tuned");
    let charts =
        scratch.path("shared/charts").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = charts.chain([scratch.path("shared/README.md")]);
    let printed = [
        scratch.page("shared/index.html"),
        scratch.run("report PRIVATE-RUN --format latex", 0).out.replace(r"\allowbreak{}", ""),
        scratch.run("report PRIVATE-RUN --format markdown", 0).out,
        scratch.run(&format!("ab 'SELF runner tuned' '{contestant}' PRIVATE-FOLDER/two.txt --seconds 0.01 --format markdown"), 1).out,
    ];
    let texts =
        files.map(|path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned());
    for text in texts.chain(printed) {
        assert!(!text.contains("PRIVATE") && !text.contains(PROGRAM), "{text}");
    }
}

#[test]
fn ctrl_c_leaves_no_child_behind() {
    let scratch = Scratch::new();
    write_runner(&scratch, "stuck.sh", "sleep 1000 & echo $! >>pids; touch stuck; wait");
    let line = "verify traps --strategies tuned --contestant 'stuck=sh stuck.sh' --timeout 1000";
    let output = scratch.interrupt(line, "verifying", || scratch.path("stuck").exists());
    assert!(output.status.code() == Some(130) && !any_left(&scratch));
}

#[test]
fn a_contestant_that_cannot_start_is_refused() {
    let scratch = Scratch::new();
    for (flag, cause) in [
        ("--contestant a=./missing", "cannot run ./missing"),
        ("--contestant ./mine", "start with a name"),
        ("--contestant a=", "its command is empty"),
        ("--contestant \"a=sh 'x\"", "never closed"),
        ("--contestant a=sh --contestant a=sh", "is taken"),
        ("--contestant a,b=sh", "no commas"),
        ("--script a=missing.py", "there is no file missing.py"),
    ] {
        scratch.refuses(&format!("{RACE} {flag}"), cause);
    }
    assert!(!scratch.path("run").exists());
    has(&scratch.run("runner --template cpp", 0).out, "std::string solve(");
}

#[test]
fn a_clock_that_cannot_be_true_gets_no_rank_and_the_others_keep_theirs() {
    let scratch = Scratch::new();
    write_runner(&scratch, "ms.sh", IN_MILLISECONDS);
    let output = scratch.run(&format!("{RACE} --contestant 'ms=sh ms.sh' --baseline ms"), 1);
    for text in [output.err, scratch.read("run/README.md")] {
        has(&text, "ms has no time and no rank on traps-13460. It reports far less time");
    }
    let rows = scratch.rows("run/summary.csv");
    let cells = |row: usize| ["strategy", "finished", "rank"].map(|name| rows[row][name].as_str());
    assert_eq!([cells(0), cells(1)], [["bfs-hash", "12", "1"], ["ms", "12", ""]]);
    assert_eq!([&rows[1]["ns_per_solve"], &rows[1]["baseline"]], ["", "bfs-hash"]);
}

#[test]
fn a_runner_that_takes_only_the_boards_of_the_workload_is_screened_on_those() {
    let scratch = Scratch::new();
    write_runner(&scratch, "ms.sh", IN_MILLISECONDS);
    let only_twelve = "while read -r line; do case $line in 'problem '*' 80'*) exit;; esac; echo \"$line\"; done | sh ms.sh";
    scratch.write("picky.sh", only_twelve);
    let output = scratch.run(&format!("{RACE} --no-report --contestant 'ms=sh picky.sh'"), 1);
    has(&output.err, "ms has no time and no rank on traps-13460. It reports far less time");
}

/// A build that takes `time` for any one board, by its own account.
fn write_build(scratch: &Scratch, name: &str, time: &str) {
    write_runner(
        scratch,
        name,
        &format!("set -- $reply; [ $1/$# = timed/3 ] && shift 2 && reply=\"timed {time} $*\""),
    );
}

#[test]
fn ab_passes_fails_or_cannot_tell() {
    let scratch = Scratch::new();
    write_build(&scratch, "old", "1000");
    write_build(&scratch, "slower", "1050");
    // Each process has a time of its own: 500 and 2,000 in turn.
    write_build(&scratch, "unsteady", "$(( 500 + $(grep -c . starts) % 2 * 1500 ))");
    scratch.write("unsteady", "echo x >>starts\n".to_owned() + &scratch.read("unsteady"));
    let ab = |new: &str, flags: &str, status| {
        scratch
            .run(
                &format!(
                    "ab 'sh old' 'sh {new}' board.txt --strategies bfs-hash --seconds 0.01 {flags}"
                ),
                status,
            )
            .out
    };
    has(&ab("old", "--fail-over 2", 0), "equal");
    has(&ab("slower", "--fail-over 2 --format markdown", 1), "| REGRESSION, slower | 1.050×");
    has(&ab("slower", "--fail-over 6", 0), "No regression");
    has(&ab("unsteady", "--fail-over 2", 3), "Cannot tell");
}

#[test]
fn ab_reports_changed_answers_and_work_exactly() {
    let scratch = Scratch::new();
    write_runner(&scratch, "more", "reply=$(echo \"$reply\" | sed 's/expanded=3 /expanded=4 /')");
    write_runner(&scratch, "wrong", "reply=$(echo \"$reply\" | sed 's/ RD/ none/')");
    write_runner(&scratch, "foul", "reply=$(echo \"$reply\" | sed 's/ RD/ DD/')");
    let ab = |new: &str, flags: &str, status| {
        let line = format!(
            "ab SELF 'sh {new}' board.txt --strategies bfs-hash --seconds 0.01 --format json {flags}"
        );
        serde_json::from_str::<serde_json::Value>(&scratch.run(&line, status).out).unwrap()
    };
    let found = ab("more", "--fail-work-over 30", 1);
    assert_eq!(found["changes"][0]["expanded"], serde_json::json!({"old": 3, "new": 4}));
    assert_eq!(ab("more", "--fail-work-over 34", 0)["result"], "pass");
    assert_eq!(
        ab("wrong", "", 1)["changes"][0]["changed_answers"][0],
        "board 1: 2 moves, now no win within 10 moves"
    );
    has(ab("foul", "", 1)["warnings"][0].as_str().unwrap(), "its path DD does not win");
    scratch.refuses("ab SELF SELF --strategies tund", "did you mean `tuned`?");
}

#[test]
fn ab_races_two_plain_runners_once_and_names_no_strategy() {
    let scratch = Scratch::new();
    write_runner(&scratch, "adapter", "");
    let out =
        scratch.run("ab 'sh adapter' 'sh adapter' board.txt --seconds 0.01 --format json", 0).out;
    let changes = serde_json::from_str::<serde_json::Value>(&out).unwrap()["changes"].take();
    assert!(changes.as_array().unwrap().len() == 1 && changes[0]["strategy"] == "the runner");
    scratch.refuses("ab 'sh adapter' 'sh adapter' --strategies tuned,astar", "name no strategies");
    scratch.refuses("ab SELF 'sh adapter'", "name one strategy of the other build");
}
