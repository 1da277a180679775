//! A finding never exits 0.

use super::{BOARD, Scratch, has};

const SMALL: &str = "bench traps --boards 6 --rounds 3";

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
fn bench_says_last_that_nothing_was_finished_and_strict_exits_1() {
    let scratch = Scratch::new();
    let line = format!("{SMALL} --strategies tuned --max-expanded 0");
    assert!(scratch.run(&line, 0).err.ends_with("FAILED: tuned finished no board.\n"));
    scratch.run(&format!("{line} --strict"), 1);
    scratch.run(&format!("{SMALL} --strategies tuned --max-expanded 2 --strict"), 0);
}
