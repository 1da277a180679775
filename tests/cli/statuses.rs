//! A finding never exits 0.

use super::{BOARD, Scratch, has};

const SMALL: &str = "bench traps --boards 6 --rounds 3 --no-report";

impl Scratch {
    /// The exit status of a command whose stdout nobody reads.
    fn status_into_closed_pipe(&self, line: &str) -> Option<i32> {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        self.command(line).stdout(writer).output().unwrap().status.code()
    }
}

#[test]
fn a_closed_pipe_changes_no_status_and_loses_no_file() {
    let scratch = Scratch::new();
    scratch.run(&format!("{SMALL} --strategies tuned --out old"), 0);
    scratch.run(&format!("{SMALL} --strategies tuned --out new --max-expanded 2"), 0);
    scratch.write("wrong.txt", format!("{BOARD}answer: 7\n"));
    for (line, status) in [
        ("diff old new --fail-over 1000", 1),
        ("verify board.txt wrong.txt --strategies tuned", 1),
        ("solve traps --max-expanded 2", 1),
        ("solve traps", 0),
        ("generate --size 5x5 --count 1000000000000", 0),
        ("census 5x5 --chart c.svg --witness w.txt", 0),
    ] {
        assert_eq!(scratch.status_into_closed_pipe(line), Some(status), "{line}");
    }
    assert!(scratch.path("c.svg").exists() && scratch.path("w.txt").exists());
}

#[test]
fn a_gate_fails_when_the_new_run_lacks_something() {
    let scratch = Scratch::new();
    scratch.run(&format!("{SMALL} board.txt --strategies bfs-hash,tuned --out old"), 0);
    scratch.run(&format!("{SMALL} --strategies bfs-hash,tuned --out workload"), 0);
    scratch.run(&format!("{SMALL} board.txt --strategies bfs-hash --out strategy"), 0);
    scratch.run(&format!("{SMALL} board.txt --strategies bfs-hash,tuned --out partial"), 0);
    scratch.write(
        "partial/run.json",
        scratch.read("partial/run.json").replace("\"partial\": false", "\"partial\": true"),
    );
    for (new, cause) in [
        ("workload", "workload board-13460"),
        ("strategy", "only the old run has tuned"),
        ("partial", "is partial"),
    ] {
        has(&scratch.run(&format!("diff old {new} --fail-over 1000000"), 1).err, cause);
        scratch.run(&format!("diff old {new}"), 0);
    }
    scratch.run("diff old strategy --fail-work-over 0 --strategies bfs-hash", 0);
    let json =
        scratch.run("diff old strategy --fail-work-over 0 --strategies tuned --format json", 1).out;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["result"], "regression");
    scratch.refuses("diff old strategy --strategies tund", "did you mean `tuned`?");
}

#[test]
fn bench_exits_1_if_one_that_was_named_finished_nothing() {
    let scratch = Scratch::new();
    let unlimited = "bench board.txt --problem 15653 --rounds 3 --no-report";
    let named = scratch.run(&format!("{unlimited} --strategies dfs-copy,tuned"), 1);
    assert!(named.err.ends_with("FAILED: dfs-copy finished no board.\n"));
    // By default every strategy is asked, and some cannot take this problem.
    assert!(!scratch.run(&format!("{unlimited} --strict"), 0).err.contains("FAILED"));
    has(&scratch.run(&format!("{unlimited} --max-expanded 0"), 1).err, "FAILED");
}

#[test]
fn strict_also_fails_one_that_was_named_and_gave_up() {
    let scratch = Scratch::new();
    let line = format!("{SMALL} --strategies tuned --max-expanded 2");
    scratch.run(&line, 0);
    has(&scratch.run(&format!("{line} --strict"), 1).err, "FAILED: tuned gave up on ");
    scratch.run("bench board.txt --rounds 3 --max-expanded 5 --strict --no-report", 0);
}

#[test]
fn verify_exits_1_if_it_checked_no_answer_of_one_that_was_named() {
    let scratch = Scratch::new();
    let unlimited = "verify board.txt --problem 15653";
    let named = scratch.run(&format!("{unlimited} --strategies dfs-copy,tuned"), 1);
    assert!(named.err.ends_with("FAILED: no answer of dfs-copy was checked.\n"));
    scratch.run(unlimited, 0);
    scratch.run(&format!("{unlimited} --max-expanded 0"), 1);
    // One corpus with an answer is enough.
    scratch.run("verify deep board.txt --problem 15653 --strategies bfs-hash --max-expanded 3", 0);
}

#[test]
fn diff_exits_3_if_it_cannot_tell_and_1_for_a_board_that_is_no_longer_finished() {
    let scratch = Scratch::new();
    scratch.run(&format!("{SMALL} --strategies tuned --out old"), 0);
    scratch.run(&format!("{SMALL} --strategies tuned --out new --max-expanded 2"), 0);
    has(&scratch.run("diff old old --fail-over 10", 3).out, "Cannot tell");
    has(&scratch.run("diff old new", 1).out, "no longer finished");
}
