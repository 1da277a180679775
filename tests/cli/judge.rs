//! `judge`, with this program and small shell scripts as the learner's.

use super::{Scratch, has};

#[test]
fn a_right_program_is_accepted_with_any_shortest_path() {
    let scratch = Scratch::new();
    let line = "judge --problem 15644 --random 10 --csv marks.csv -- SELF solve --problem 15644 --strategy astar";
    assert!(scratch.run(line, 0).out.starts_with("accepted"));
    let marks = scratch.read("marks.csv");
    assert!(marks.starts_with("problem,board,rows,cols,verdict,expected,got,process_wall_ms\n"));
    assert!(
        marks.lines().count() > 150 && marks.lines().skip(1).all(|row| row.contains(",accepted,"))
    );
}

#[test]
fn each_known_mistake_is_caught_shrunk_and_named() {
    let scratch = Scratch::new();
    let list = scratch.run("list", 0).out;
    let names: Vec<_> = list
        .split("MISTAKES")
        .nth(1)
        .unwrap()
        .lines()
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert_eq!(names.len(), 14);
    for name in names {
        let problem = if name == "depth-cap" { "--problem 15653" } else { "--problem 13460" };
        let out = scratch.run(&format!("judge {problem} --random 0 --save {name} -- SELF solve {problem} --mistake {name}"), 1).out;
        has(&out, &format!("Diagnosis: {name}."));
        let input = scratch
            .path(name)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .min()
            .unwrap();
        let board = std::fs::read_to_string(&input).unwrap();
        has(&out, &board);
        let expected = std::fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(scratch.feed(&format!("solve {problem}"), &board, 0).out, expected);
        assert_ne!(
            scratch.feed(&format!("solve {problem} --mistake {name}"), &board, 0).out,
            expected
        );
    }
}

#[test]
fn a_depth_cap_of_22_is_caught() {
    let out =
        Scratch::new().run("judge --problem 15653 --random 0 -- SELF solve --limit 22", 1).out;
    has(&out, "Diagnosis: depth-cap.");
    has(&out, "has 22 moves");
}

#[test]
fn an_unknown_mistake_is_not_guessed_at() {
    let scratch = Scratch::new();
    has(&scratch.run("judge --random 0 -- SELF solve --limit 7", 1).out, "No known pattern");
    has(
        &scratch.run("judge --problem 13459 --random 0 -- SELF solve", 1).out,
        "right answers to problem 13460",
    );
    scratch.refuses("judge --csv board.txt -- cat ./board.txt", "also an input");
    scratch.refuses("judge -- ./absent", "cannot run ./absent");
}

#[test]
#[cfg(unix)]
fn misbehaving_programs_get_a_verdict() {
    let scratch = Scratch::new();
    for (script, verdict, detail) in [
        ("true", "bad output", "printed nothing"),
        ("echo debug; echo 2", "bad output", "debug 2"),
        ("yes", "bad output", "floods"),
        ("echo first >&2; echo last words >&2; exit 3", "crash", "last words"),
        ("kill -SEGV $$", "crash", "SIGSEGV"),
        ("echo 3", "wrong answer", "got 3"),
    ] {
        let out = scratch.run(&format!("judge board.txt --timeout 60 -- sh -c '{script}'"), 1).out;
        assert!(out.starts_with(verdict) && out.contains(detail), "{out}");
    }
    let out = scratch.run("judge --timeout 0.2 -- sleep 100", 1).out;
    assert!(out.starts_with("time limit") && out.contains("not run"), "{out}");
    has(&scratch.run("judge board.txt -- echo '$(touch made)'", 1).out, "$(touch made)");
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
    scratch.run(&format!("judge board.txt --timeout 2 -- sh -c '{spawn}; wait'"), 1);
    assert!(child_is_gone());
    let line = format!("judge board.txt --timeout 100 -- sh -c '{spawn}; wait'");
    assert_eq!(
        scratch.interrupt(&line, "judging", || scratch.path("pid").exists()).status.code(),
        Some(130)
    );
    assert!(child_is_gone());
}
