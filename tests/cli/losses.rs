//! No result and no input is ever lost.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::{BOARD, Scratch, has, signal, start};

/// Its second workload is timed for a second or so, which leaves time to stop it there.
const TWO: &str = "bench board.txt deep --strategies bfs-hash,astar --rounds 150 --seconds 1000";

/// The rows of `results.csv` without what the machine decides: memory and time.
fn counts(scratch: &Scratch, run: &str) -> Vec<String> {
    let results = scratch.read(&format!("{run}/results.csv"));
    results.lines().map(|line| line.split(',').take(10).collect::<Vec<_>>().join(",")).collect()
}

fn names_in(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = scratch.path(folder).read_dir().unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn two_runs_cannot_share_a_folder() {
    let scratch = Scratch::new();
    let mut first = scratch.start(
        "bench random --strategies bfs-hash --rounds 100000 --seconds 1000 --out run",
        "verifying",
    );
    let second = scratch
        .command("bench board.txt --strategies tuned --rounds 3 --out run --no-report")
        .output()
        .unwrap();
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(second.status.code(), Some(2));
    has(&String::from_utf8_lossy(&second.stderr), "another run is being saved there");
    // The first had no result yet, so its folder is free again.
    scratch.run("bench board.txt --strategies tuned --rounds 3 --out run --no-report", 0);
    assert_eq!(names_in(&scratch, "run/boards"), ["board-13460.txt"]);
}

#[test]
fn a_run_that_is_killed_and_resumed_equals_one_that_was_not() {
    let scratch = Scratch::new();
    let two = format!("{TWO} --contestant 'outside=sh runner.sh'");
    scratch.write("runner.sh", format!("exec '{}' runner tuned", super::PROGRAM));
    let mut killed = scratch.start(&format!("{two} --out killed"), "timing deep");
    killed.kill().unwrap();
    killed.wait().unwrap();
    has(&scratch.run("report killed --format markdown", 0).out, "This run is partial");
    let first_workload = scratch.read("killed/results.csv");
    scratch
        .run(&format!("{} --out whole --no-report", two.replace("--rounds 150", "--rounds 3")), 0);

    // As if it had been killed between writing the results and the manifest.
    let whole = scratch.read("whole/results.csv");
    scratch.write(
        "killed/results.csv",
        first_workload.clone() + &whole[whole.find("\ndeep").unwrap()..],
    );
    fs::remove_file(scratch.path("board.txt")).unwrap();
    let runner = scratch.read("runner.sh");
    scratch.write("runner.sh", format!("{runner} # changed"));
    scratch.refuses("bench --resume killed", "the program of outside has changed");
    scratch.write("runner.sh", runner);
    scratch.refuses("bench --resume killed --rounds 4", "cannot be used with");

    assert!(!scratch.run("bench --resume killed", 0).err.contains("timing board"));
    assert_eq!(counts(&scratch, "killed"), counts(&scratch, "whole"));
    assert!(scratch.read("killed/results.csv").starts_with(&first_workload));
    assert!(!scratch.read("killed/index.html").contains("partial"));
    assert!(names_in(&scratch, "killed").iter().all(|name| !name.starts_with('.')));
}

#[test]
fn ctrl_c_is_acknowledged() {
    let output = Scratch::new().interrupt(&format!("{TWO} --out run"), "timing deep", || true);
    let err = String::from_utf8_lossy(&output.stderr);
    assert!(
        err.trim_start().starts_with("Stopping.") && err.contains("bench --resume run"),
        "{err}"
    );
}

#[test]
fn a_run_under_nohup_outlives_a_hang_up() {
    let scratch = Scratch::new();
    let command = scratch.command_after("trap '' HUP", &format!("{TWO} --out run --no-report"));
    assert_eq!(signal(start(command, "timing deep"), "HUP").status.code(), Some(0));
    has(&scratch.read("run/run.json"), "\"partial\": false");
}

#[test]
fn after_a_full_disk_the_same_command_works() {
    // The limits stop it at the boards, at the second workload's results, and at the report.
    for blocks in [8, 64, 200] {
        let scratch = Scratch::new();
        let line = "bench board.txt by-depth --boards 190 --strategies bfs-hash,astar,tuned,bfs-bitset --rounds 3 --out run";
        assert_eq!(
            scratch.limited(&format!("trap '' XFSZ; ulimit -f {blocks}"), line).status.code(),
            Some(2)
        );
        scratch.run(line, 0);
        assert!(
            scratch.rows("run/results.csv").len() == 4 * 191
                && scratch.path("run/index.html").exists()
        );
        scratch.refuses(line, "not empty");
    }
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let scratch = Scratch::new();
    scratch.copy_saved_run("run-v1", "run");
    scratch.write("corp/one.txt", BOARD);
    scratch.write("corp/two.in", BOARD);
    scratch.write("corp/two.out", "2");
    symlink("x", scratch.path("link")).unwrap();
    for (line, cause) in [
        ("judge corp --csv corp/one.txt -- SELF solve", "also an input"),
        ("judge corp/two.in --csv corp/two.out -- SELF solve", "also an input"),
        ("explain corp --out corp/../corp/one.txt", "also an input"),
        ("explain run --out run/results.csv", "also an input"),
        ("explain run --out run/boards/traps-13460.txt", "also an input"),
        ("census 5x5 --out x --witness ./x", "another output"),
        ("census 5x5 --out x --chart link", "another output"),
    ] {
        scratch.refuses(line, cause);
    }
    assert_eq!(scratch.read("corp/one.txt"), BOARD);
    for _ in 0..2 {
        scratch.run("judge corp --csv corp/marks.csv -- SELF solve", 0);
        scratch.run("explain run --out run/explain.html", 0);
    }
}

#[test]
fn a_write_follows_links_and_keeps_permissions() {
    let scratch = Scratch::new();
    scratch.write("private/real.csv", "old");
    fs::set_permissions(scratch.path("private/real.csv"), fs::Permissions::from_mode(0o600))
        .unwrap();
    symlink("real.csv", scratch.path("private/link.csv")).unwrap();
    scratch.run("census 5x5 --out private/link.csv", 0);
    assert!(scratch.path("private/link.csv").is_symlink());
    has(&scratch.read("private/real.csv"), "rows,cols");
    assert_eq!(
        scratch.path("private/real.csv").metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[test]
fn two_exports_into_one_folder_lose_no_test() {
    let scratch = Scratch::new();
    for seed in [1, 2] {
        scratch.write(
            &format!("{seed}.txt"),
            scratch.run(&format!("generate --size 10x10 --count 300 --seed {seed}"), 0).out,
        );
    }
    let exports = [1, 2]
        .map(|seed| scratch.command(&format!("export {seed}.txt --out tests")).spawn().unwrap());
    assert!(exports.into_iter().all(|export| export.wait_with_output().unwrap().status.success()));
    assert_eq!(names_in(&scratch, "tests").len(), 1200);
    scratch.run("verify tests --strategies tuned", 0);
}

#[test]
fn export_keeps_problems_apart() {
    let scratch = Scratch::new();
    has(&scratch.run("export traps --out tests", 0).err, "exporting traps");
    let before = names_in(&scratch, "tests").len();
    for problem in [13459, 15644, 15653] {
        scratch.refuses(
            &format!("export deep --problem {problem} --out tests"),
            "a folder of its own",
        );
    }
    scratch.run("export traps --out tests", 0);
    assert_eq!(names_in(&scratch, "tests").len(), before);
}

#[test]
fn an_interrupted_export_leaves_only_whole_tests() {
    let scratch = Scratch::new();
    scratch.write("many.txt", BOARD.repeat(100_000));
    let output = scratch.interrupt("export many.txt --out tests", "exporting", || {
        scratch.path("tests/3.in").exists()
    });
    assert_eq!(output.status.code(), Some(130));
    let names = names_in(&scratch, "tests");
    let count = |extension: &str| names.iter().filter(|name| name.ends_with(extension)).count();
    assert_eq!([count(".in"), count(".out")], [names.len() / 2; 2]);
}

#[test]
fn a_killed_export_leaves_no_answer_without_its_input() {
    let scratch = Scratch::new();
    scratch.write("large.txt", scratch.run("generate --size 64x64", 0).out);
    // The input is over the limit on a file's size, so writing it kills the program.
    assert_eq!(scratch.limited("ulimit -f 1", "export large.txt --out tests").status.code(), None);
    assert!(names_in(&scratch, "tests").iter().all(|name| name.starts_with('.')));
    scratch.run("export large.txt --out tests", 0);
    assert_eq!(names_in(&scratch, "tests").len(), 2);
}

#[test]
fn wherever_a_save_is_killed_it_can_be_resumed_or_else_run_again() {
    let line = "bench board.txt by-depth --boards 190 --strategies bfs-hash,astar,tuned,bfs-bitset --rounds 3 --no-report";
    // A file over the limit kills it: first the boards, then the second workload's results.
    for (blocks, is_saved) in [(32, false), (64, true)] {
        let scratch = Scratch::new();
        let limit = format!("ulimit -f {blocks}");
        assert_eq!(scratch.limited(&limit, &format!("{line} --out run")).status.code(), None);
        assert_eq!(scratch.path("run/run.json").exists(), is_saved);
        if is_saved {
            scratch.run("bench --resume run --no-report", 0);
        } else {
            scratch.refuses("bench --resume run", "Run it again");
            scratch.run(&format!("{line} --out run"), 0);
        }
        assert_eq!(scratch.rows("run/results.csv").len(), 4 * 191);
        assert!(names_in(&scratch, "run").iter().all(|name| !name.starts_with('.')));
    }
}

#[test]
fn a_merge_that_is_killed_can_be_run_again() {
    let scratch = Scratch::new();
    scratch
        .run("bench by-depth --boards 190 --strategies tuned --rounds 3 --shard 1/1 --out part --no-report", 0);
    assert_eq!(scratch.limited("ulimit -f 16", "merge part --out whole").status.code(), None);
    scratch.run("merge part --out whole", 0);
    assert_eq!(counts(&scratch, "whole"), counts(&scratch, "part"));
}
