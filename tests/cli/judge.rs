//! `judge`, with this program and small shell scripts as the learner's.

use super::{Scratch, has};

#[test]
fn a_right_program_is_accepted_with_any_shortest_path() {
    let scratch = Scratch::new();
    let line = "judge --problem 15644 --random 10 --csv marks.csv -- SELF solve --problem 15644 --strategy astar";
    assert!(scratch.run(line, 0).out.starts_with("accepted"));
    let marks = scratch.read("marks.csv");
    assert!(marks.starts_with(
        "problem,board,rows,cols,verdict,expected,got,process_wall_ms,processor_ms\n"
    ));
    assert!(
        marks.lines().count() > 150 && marks.lines().skip(1).all(|row| row.contains(",accepted,"))
    );
}

#[test]
fn a_known_mistake_is_named_and_its_board_saved() {
    let scratch = Scratch::new();
    let out = scratch.run("judge --random 0 --save found -- SELF solve --mistake overlap", 1).out;
    has(&out, "Diagnosis: overlap.");
    let saved = scratch.path("found").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let input = saved.min().unwrap();
    let board = std::fs::read_to_string(&input).unwrap();
    has(&out, &board);
    let expected = std::fs::read_to_string(input.with_extension("out")).unwrap();
    assert_eq!(scratch.feed("solve", &board, 0).out, expected);
    assert_ne!(scratch.feed("solve --mistake overlap", &board, 0).out, expected);
}

#[test]
fn solve_makes_each_mistake_that_is_listed() {
    let scratch = Scratch::new();
    let list = scratch.run("list", 0).out;
    let mistakes = list.split("MISTAKES").nth(1).unwrap().lines();
    let names: Vec<_> = mistakes.filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(names.len(), 18);
    for name in names {
        let line = if name == "depth-cap" { "solve deep --problem 15653" } else { "solve traps" };
        let wrong = scratch.run(&format!("{line} --mistake {name}"), 0).out;
        assert_ne!(wrong, scratch.run(line, 0).out, "{name}");
    }
}

#[test]
fn a_command_that_cannot_be_judged_is_refused() {
    let scratch = Scratch::new();
    scratch.refuses("judge --csv board.txt -- cat ./board.txt", "also an input");
    scratch.refuses("judge -- ./absent", "cannot run ./absent");
}

#[test]
#[cfg(unix)]
fn misbehaving_programs_get_a_verdict() {
    let scratch = Scratch::new();
    for (script, verdict, detail) in [
        ("true", "bad output", "printed nothing"),
        ("echo debug; echo 2", "bad output", "last lines alone would have been right"),
        ("yes", "bad output", "floods"),
        ("echo first >&2; echo last words >&2; exit 3", "crash", "last words"),
        ("kill -SEGV $$", "crash", "SIGSEGV"),
        ("echo 3", "wrong answer", "got 3"),
    ] {
        let out = scratch.run(&format!("judge board.txt --timeout 60 -- sh -c '{script}'"), 1).out;
        assert!(out.starts_with(verdict) && out.contains(detail), "{out}");
    }
    let out = scratch.run("judge --timeout 0.05 -- sleep 100", 1).out;
    assert!(out.starts_with("time limit") && out.contains("not run, 2 time limit"), "{out}");
    has(&scratch.run("judge board.txt -- echo '$(touch made)'", 1).out, "$(touch made)");
}

#[test]
#[cfg(target_os = "linux")]
fn the_limits_are_on_processor_time_and_memory_and_the_input_is_a_file() {
    let scratch = Scratch::new();
    let judged = |flags: &str, script: &str, status| {
        scratch.run(&format!("judge board.txt {flags} -- sh -c '{script}'"), status).out
    };
    judged("--timeout 0.5", "sleep 1; test -f /dev/stdin && echo 2", 0);
    has(&judged("--timeout 0.5", "while :; do :; done & wait", 1), "500ms of processor time");
    let out = judged("--max-memory 100MiB", "head -c 300000000 /dev/zero | tail | wc -c", 1);
    assert!(out.starts_with("memory limit"), "{out}");
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let scratch = Scratch::new();
    let child_is_gone = || {
        let stat = format!("/proc/{}/stat", scratch.read("pid").trim());
        std::fs::remove_file(scratch.path("pid")).unwrap();
        // A killed orphan may linger as a zombie until init collects it.
        (0..500).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z"))
        })
    };
    let spawn = "sleep 100 & echo $! > new; mv new pid";
    scratch.run(&format!("judge board.txt -- sh -c '{spawn}; echo 2'"), 0);
    assert!(child_is_gone());
    scratch
        .run(&format!("judge board.txt --timeout 0.1 -- sh -c '{spawn}; while :; do :; done'"), 1);
    assert!(child_is_gone());
    let line = format!("judge board.txt --timeout 100 -- sh -c '{spawn}; wait'");
    assert_eq!(
        scratch.interrupt(&line, "judging", || scratch.path("pid").exists()).status.code(),
        Some(130)
    );
    assert!(child_is_gone());
    let mut judge = scratch.start(&line, "judging");
    while !scratch.path("pid").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(child_is_gone());
}

#[cfg(unix)]
fn judged(script: &str, flags: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("program.sh", script.replace("SELF", super::PROGRAM));
    scratch.run(&format!("judge --random 0 {flags} -- sh program.sh"), 1).out
}

#[test]
#[cfg(unix)]
fn the_diagnosis_of_a_file_read_or_a_crash_comes_before_the_boards() {
    let crashes_on_10 =
        "b=$(cat); case $b in '10 10'*) exit 3;; esac; echo \"$b\" | SELF solve --mistake overlap";
    for (script, parts) in [
        (
            "SELF solve input.txt",
            &["Diagnosis: reads-input-txt.", "not run", "A board that it fails:"][..],
        ),
        (
            crashes_on_10,
            &[
                "Diagnosis: overlap.",
                "that it answered",
                "crashes only on boards of 10 rows and 10 columns",
                "exit status: 3",
            ],
        ),
    ] {
        let out = judged(script, "");
        for part in parts {
            has(&out, part);
        }
        assert!(out.find("Diagnosis").unwrap() < out.find("###").unwrap());
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_fails_everything_is_spared_the_rest_unless_a_csv_is_wanted() {
    let stopped_early = judged("exit 1", "");
    assert!(stopped_early.contains(": 40 crash, ") && !stopped_early.contains("are random"));
    assert!(!judged("exit 1", "--csv all.csv").contains("not run"));
}

#[test]
fn the_summary_says_how_to_repeat_the_random_boards() {
    let scratch = Scratch::new();
    let out = scratch.run("judge --seed 7 --csv a.csv -- SELF solve", 0).out;
    has(&out, "100 of them are random");
    let flags = out.split_once("random. ").unwrap().1.split_once(" repeats").unwrap().0;
    assert_eq!(scratch.run(&format!("judge {flags} --csv b.csv -- SELF solve"), 0).out, out);
    let boards = |file| {
        scratch
            .rows(file)
            .into_iter()
            .map(|row| ["board", "rows", "expected"].map(|column| row[column].clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(boards("a.csv"), boards("b.csv"));
}

#[test]
fn a_folder_of_source_files_gets_a_row_each() {
    let scratch = Scratch::new();
    scratch.write(
        "class/ann/mine.rs",
        "mod search;\n#[cfg(ONLINE_JUDGE)]\nfn main() { println!(\"{}\", search::MOVES) }",
    );
    scratch.write("class/bo.rs", "fn main() { println!(\"2\" }");
    scratch.write("class/=cy.rs", "fn main() { println!(\"7\") }");
    scratch.write("class/notes.txt", "");
    scratch.write("class/ann/search.rs", "pub const MOVES: u32 = 2;");
    let output = scratch.run("judge board.txt --source class --csv marks.csv", 1);
    has(&output.out, "3 submissions: 1 accepted, 1 compile error, 1 wrong answer");
    has(&output.err, "notes.txt is in no known language");
    has(
        &output.err,
        "2 of 3: ann/mine.rs: accepted".replace('/', std::path::MAIN_SEPARATOR_STR).as_str(),
    );
    let rows = scratch.rows("marks.csv");
    assert_eq!(rows[1]["processor_ms"].parse::<f64>().is_ok(), cfg!(unix));
    assert_eq!(
        ["submission", "diagnosis", "got"].map(|column| rows[0][column].as_str()),
        ["'=cy.rs", "It prints 7 on every board.", "7"]
    );
    assert!(rows[0]["failing_board"].parse::<tiltbench::puzzle::Board>().is_ok());
    assert_eq!([&rows[1]["verdict"], &rows[2]["verdict"]], ["accepted", "compile error"]);

    has(&scratch.run("judge --source class/bo.rs", 1).out, "compile error: class/bo.rs");
    scratch.refuses("judge --source class --csv class/bo.rs", "also an input");
    scratch.refuses("judge --source board.txt", "tiltbench judge -- COMMAND");
    scratch.refuses("judge -- class/bo.rs", "--source class/bo.rs builds and runs it");
    scratch.write("crlf", "#!/bin/sh\r\necho 2\r\n");
    scratch.refuses("judge -- ./crlf", "CRLF");
    let without_compiler =
        scratch.command("judge --source class/bo.rs").env("PATH", "").output().unwrap();
    has(&String::from_utf8_lossy(&without_compiler.stderr), "rustc is not installed");
}

#[test]
#[cfg(unix)]
fn a_broken_compiler_is_passed_over_or_named_and_never_blamed_on_the_program() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    scratch.write("right.rs", "fn main() { println!(\"2\") }");
    scratch.write("bin/rustc", "#!/bin/sh\necho error: no toolchain >&2; exit 1\n");
    std::fs::set_permissions(scratch.path("bin/rustc"), std::fs::Permissions::from_mode(0o755))
        .unwrap();
    let with_path = |rest: &str| {
        let path = format!("{}:{rest}", scratch.path("bin").display());
        scratch.command("judge board.txt --source right.rs").env("PATH", path).output().unwrap()
    };
    assert!(with_path(&std::env::var("PATH").unwrap()).status.success());
    let alone = with_path("");
    assert_eq!(alone.status.code(), Some(2));
    has(&String::from_utf8_lossy(&alone.stderr), "is not judged");
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_large_whatever_the_shell_has() {
    let scratch = Scratch::new();
    scratch.write(
        "deep.rs",
        "fn main() { let a = [2u8; 30 << 20]; println!(\"{}\", std::hint::black_box(&a)[9]) }",
    );
    let line = format!("ulimit -S -s 4096; {} judge board.txt --source deep.rs", super::PROGRAM);
    let shell = std::process::Command::new("sh")
        .args(["-c", &line])
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    assert!(shell.status.success(), "{shell:?}");
}
