//! `solve`, `verify`, `list`, and what all commands have in common.

use super::{BOARD, Scratch, has};

#[test]
fn solve_prints_the_judges_output_and_nothing_else() {
    let scratch = Scratch::new();
    for (flags, expected) in [
        ("", "2\n"),
        ("--problem 13459", "1\n"),
        ("--problem 15644", "2\nRD\n"),
        ("--limit 1", "-1\n"),
    ] {
        let output = scratch.feed(&format!("solve {flags}"), &format!("{BOARD}answer: 9\n"), 0);
        assert_eq!((&*output.out, &*output.err), (expected, ""));
    }
    has(&scratch.run("solve board.txt --show", 0).out, "#R.B..#      #...RB#");
}

#[test]
fn giving_up_is_never_an_answer() {
    let scratch = Scratch::new();
    let output = scratch.run("solve board.txt --max-expanded 1", 1);
    assert_eq!(output.out, "");
    has(&output.err, "raise --max-expanded");
    scratch.refuses("solve board.txt --strategy dfs-copy --problem 15653", "--limit");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    scratch.write("bad.txt", BOARD.to_owned() + &BOARD.replace('B', "?"));
    scratch.refuses("solve bad.txt", "bad.txt: line 8: column 4: '?'");
    scratch.refuses("solve", "standard input: no board found");
    scratch.refuses("solve board.txt --strategy bfs-hsah", "did you mean `bfs-hash`?");
    scratch.refuses("verify by-dept", "did you mean `by-depth`?");
    scratch.refuses("verify --exhaustive 3x4", "no room");
    std::fs::File::create(scratch.path("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    scratch.refuses("solve huge.txt", "256 MiB");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let scratch = Scratch::new();
    let mut child = scratch.command("generate --size 10x10 --count 1000000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn verify_checks_both_kinds_of_answer_line() {
    let scratch = Scratch::new();
    for (line, problem, status) in [
        ("2", 13460, 0),
        ("2", 13459, 1),
        ("ans: 1", 13459, 0),
        ("shortest: 3", 13460, 1),
        ("shortest: none", 13459, 1),
    ] {
        let output = scratch.feed(
            &format!("verify - --problem {problem}"),
            &format!("{BOARD}{line}\n"),
            status,
        );
        assert_eq!(output.out.contains("the file"), status == 1, "{}", output.out);
    }
}

#[test]
fn folders_pair_each_input_with_its_output() {
    let scratch = Scratch::new();
    scratch.run("export traps --problem 15644 --out tests", 0);
    scratch.write("tests/README.md", "# Tests\n");
    scratch.write("tests/shot.png", b"\x89PNG\0\n###\n#\xa5#");
    scratch.write("tests/mine.py", "wall = a == '#' or b == '#' or c == '#'\n");
    let boards = tiltbench::corpus::Corpus::builtin("traps").unwrap().boards().len();
    has(
        &scratch.run("verify tests --problem 15644 --strategies tuned", 0).out,
        &format!("{boards} boards"),
    );
    scratch.write("tests/overlap-1-turned-0.out", "9\n");
    has(
        &scratch.run("verify tests --problem 15644 --strategies tuned", 1).out,
        "board overlap-1-turned-0",
    );
}

#[test]
fn a_board_in_a_folder_that_cannot_be_decoded_is_not_passed_over() {
    let utf16: Vec<u8> = BOARD.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf32 =
        format!("\u{feff}{BOARD}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for bytes in [[BOARD.as_bytes(), &utf16].concat(), utf16, utf32] {
        let scratch = Scratch::new();
        scratch.write("boards/a.txt", BOARD);
        scratch.write("boards/b.txt", bytes);
        scratch.refuses("solve boards", "b.txt: it has zero bytes");
    }
}

#[test]
fn answers_are_found_under_an_upper_case_name() {
    let scratch = Scratch::new();
    scratch.write("tests/A.IN", BOARD);
    scratch.write("tests/A.OUT", "9");
    has(&scratch.run("verify tests --strategies tuned", 1).out, "board A");
}

#[test]
fn strategies_agree_on_every_5x5_board_and_on_random_ones() {
    let scratch = Scratch::new();
    let out = scratch.run("verify --exhaustive 5x5 --problem 15653", 0).out;
    has(
        &out,
        "32,256 boards, no disagreement; no answer from dfs-copy, dfs-positions, bfs-tree, iddfs and idastar\n",
    );
    let agreed = out.lines().filter(|line| line.split_whitespace().nth(1) == Some("32,256"));
    assert_eq!(agreed.count(), 14, "those that remember states and miss nothing:\n{out}");
    has(&scratch.run("verify --random 150 --max-side 5", 0).out, "150 boards, no disagreement\n");
}

#[test]
fn list_and_completions_name_what_there_is() {
    let scratch = Scratch::new();
    let list = scratch.run("list", 0).out;
    for name in ["iddfs-bound", "by-depth", "quick", "red-first"] {
        has(&list, name);
    }
    has(&scratch.run("completions bash", 0).out, "--fail-over");
}
