//! The program says no more than it has checked.

use super::{BOARD, Scratch, has};

/// Red is walled off from the hole, which the bound sees at once.
const HOPELESS: &str = "3 7\n#######\n#R.B#O#\n#######\n";

#[test]
fn a_witness_checks_what_only_one_strategy_finished() {
    let scratch = Scratch::new();
    scratch.write("hopeless.txt", HOPELESS);
    let flags = "hopeless.txt --strategies bfs-hash,iddfs-bound --max-expanded 2";
    scratch.run(&format!("bench {flags} --rounds 3 --out run"), 1);
    let rows = scratch.rows("run/results.csv");
    assert_eq!(
        [&rows[0]["status"], &rows[1]["status"], &rows[1]["checked"]],
        ["gave-up", "unsolvable", "1"]
    );
    has(&scratch.read("run/README.md"), "Verified: 1 answer agreed with an independent one");
    has(&scratch.run(&format!("verify {flags}"), 1).err, "no answer of bfs-hash was checked");
    has(
        &scratch.run("verify board.txt --strategies tuned --max-expanded 0", 1).out,
        "nothing was checked",
    );
}

#[test]
fn boards_that_were_given_up_count_in_the_findings() {
    let scratch = Scratch::new();
    scratch.write("two.txt", format!("{HOPELESS}3 5\n#####\n#BOR#\n#####\n"));
    scratch.run("bench two.txt --strategies bfs-tree,bfs-hash,iddfs-bound --max-expanded 2 --rounds 3 --out run", 0);
    let page = scratch.read("run/index.html");
    has(&page, "bfs-tree did not finish 1 board");
    has(&page, "No other core strategy finished it");
}

#[test]
fn a_limit_is_named_where_it_is_the_reason() {
    let scratch = Scratch::new();
    let out =
        scratch.run("explain records --board 10x10 --strategies bfs-hash --format text", 0).out;
    assert!(out.contains("no win within 10 moves") && !out.contains("no solution"));
    has(
        &scratch.feed("explain --format text --problem 15653", HOPELESS, 0).out,
        "bfs-hash: no solution",
    );
    scratch.write("wrong.txt", format!("{BOARD}answer: 2\n"));
    has(
        &scratch.run("verify wrong.txt --limit 1 --strategies tuned", 1).out,
        "no win within 1 move",
    );
}

#[test]
fn the_length_axis_has_the_shortest_length_and_not_the_one_found() {
    let scratch = Scratch::new();
    scratch.run("bench board.txt --problem 13459 --strategies dfs-copy --rounds 3 --out run", 0);
    assert_ne!(scratch.rows("run/results.csv")[0]["moves"], "2");
    assert_eq!(scratch.rows("run/charts/board-13459-work-by-length.csv")[0]["moves"], "2");
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let scratch = Scratch::new();
    scratch.copy_saved_run("run-v1", "old");
    scratch.run(
        "bench traps --boards 4 --strategies bfs-hash,tuned --rounds 5 --out new --no-report",
        0,
    );
    for name in
        ["old/samples", "old/control", "new/samples", "new/control", "new/slices", "new/results"]
    {
        let (run, file) = (&name[..3], format!("{name}.csv"));
        let whole = scratch.read(&file);
        let line_ends: Vec<_> = whole.match_indices('\n').map(|(at, _)| at + 1).collect();
        for cut in [
            0,
            line_ends[0],
            line_ends[line_ends.len() - 2],
            line_ends[line_ends.len() - 5] - 3,
            whole.len() - 3,
        ] {
            scratch.write(&file, &whole[..cut]);
            scratch.refuses(&format!("report {run} --format markdown"), ".csv");
        }
        scratch.write(&file, whole.trim_end());
        scratch.run(&format!("report {run} --format markdown"), 0);
    }
}

#[test]
fn every_form_of_a_report_carries_its_notices() {
    let scratch = Scratch::new();
    scratch.copy_saved_run("run-v1", "run");
    scratch.write(
        "run/results.csv",
        scratch.read("run/results.csv").replacen(",tuned,solved,", ",tuned,solved,1", 1),
    );
    let narrowed = "report run --strategies tuned,bfs-hash";
    scratch.run(narrowed, 0);
    let tables = ["markdown", "latex"]
        .map(|format| scratch.run(&format!("{narrowed} --format {format}"), 0).out);
    for text in
        tables.into_iter().chain(["run/index.html", "run/README.md"].map(|name| scratch.read(name)))
    {
        let shown: String = text.lines().filter(|line| !line.starts_with('%')).collect();
        has(&shown, "Not verified");
        has(&shown, "narrowed view of the run: 2 of its 5 strategies");
    }
}

#[test]
fn a_missed_win_is_a_board_left() {
    let scratch = Scratch::new();
    scratch
        .run("bench deep --boards 12 --problem 15653 --sweep width=1,4096 --rounds 3 --out run", 0);
    let of_width_1 = |file: &str| {
        let rows = scratch.rows(&format!("run/{file}.csv"));
        rows.into_iter().filter(|row| row["strategy"] == "beam:width=1").collect::<Vec<_>>()
    };
    let summary = of_width_1("summary").remove(0);
    assert_eq!(
        ["finished", "missed", "rank", "ratio"].map(|name| &summary[name]),
        ["0", "12", "", ""]
    );
    assert!(
        of_width_1("results")
            .iter()
            .all(|row| row["status"] == "not-found" && row["time_ns"].is_empty())
    );
    assert!(of_width_1("charts/deep-15653-profile").is_empty());
    assert!(of_width_1("charts/deep-15653-cactus").is_empty());
    has(&scratch.read("run/README.md"), "| 0/12 (missed) |");
}

#[test]
fn a_board_that_nobody_finished_is_counted_at_its_length() {
    let scratch = Scratch::new();
    scratch.write("bare.txt", scratch.run("generate --size 10x10 --count 40 --bare", 0).out);
    scratch.run("bench bare.txt --problem 15653 --strategies bfs-hash --max-expanded 30 --rounds 3 --out run", 0);
    let summaries = scratch.rows("run/summary.csv");
    let rows = scratch.rows("run/charts/bare-15653-work-by-length.csv");
    let sum =
        |column: &str| rows.iter().map(|row| row[column].parse::<u32>().unwrap()).sum::<u32>();
    assert!(sum("boards") == 40 && sum("finished") < 40);
    assert_eq!(sum("finished").to_string(), summaries[0]["finished"]);
}
