//! Sliding tiles, in every command.

use super::{Scratch, has};

const TEXTBOOK: &str = "7 2 4 5 0 6 8 3 1\n";
const QUICK: &str = "--rounds 3 --seconds 0.01";

#[test]
fn solve_prints_a_length_a_line_and_names_the_goal() {
    let scratch = Scratch::new();
    let three = format!("{TEXTBOOK}0 1 2 3 4 5 6 7 8\n0 2 1 3 4 5 6 7 8\n");
    let output = scratch.feed("solve --puzzle tiles", &three, 0);
    assert_eq!((&*output.out, &*output.err), ("26\n0\n-1\n", "The goal is blank-first.\n"));
    let other =
        scratch.feed("solve --puzzle tiles --goal blank-last --strategy astar", TEXTBOOK, 0);
    assert_eq!((&*other.out, &*other.err), ("20\n", "The goal is blank-last.\n"));
    assert_eq!(scratch.feed("solve --puzzle tiles --limit 25", TEXTBOOK, 0).out, "-1\n");
    assert_eq!(scratch.feed("solve --puzzle tiles --show", "1 4 2 3 0 5 6 7 8", 0).out, "2\nUL\n");

    let astray = scratch.feed("solve --puzzle tiles", "1 2\n0 3\n", 0);
    assert_eq!(astray.out, "-1\n");
    has(&astray.err, "--goal blank-last solves it in 1 move");
    has(
        &scratch.feed("solve --puzzle tiles --strategy idastar --max-expanded 9", TEXTBOOK, 1).err,
        "raise --max-expanded",
    );
}

#[test]
fn what_belongs_to_another_puzzle_is_refused() {
    let scratch = Scratch::new();
    scratch.write("tiles.txt", TEXTBOOK);
    for (line, cause) in [
        ("solve tiles.txt", "give --puzzle tiles"),
        ("bench tiles.txt", "give --puzzle tiles"),
        ("solve eight --puzzle tile", "did you mean `tiles`?"),
        ("bench random --puzzle tiles", "random is a built-in corpus of marbles"),
        ("verify eight traps", "traps is a built-in corpus of marbles"),
        ("bench eight --problem 13459", "tiles has no problem 13459"),
        ("bench eight --goal blank-last", "the file's goal is blank-first"),
        ("solve traps --goal blank-last", "marbles has no choice of goal"),
        ("solve eight --goal last", "choose blank-first or blank-last"),
        ("solve eight --strategy astar:heuristic=bound", "no heuristic is named `bound`"),
        ("solve eight --strategy dfs-copy", "no strategy is named `dfs-copy`"),
        ("generate --puzzle tiles --size 6x6", "at most 25 cells"),
        ("generate --puzzle tiles --size 3x3 --moves 32", "more than 31 moves"),
        ("bench --puzzle tiles --sweep walls=0.1,0.2", "tiles takes no `walls`"),
        ("verify --puzzle tiles --exhaustive 4x4", "at most 10 cells"),
        ("explain eight --problem 13460", "no problem 13460"),
    ] {
        scratch.refuses(line, cause);
    }
}

#[test]
fn generate_gives_the_same_positions_for_ever_and_their_lengths_are_exact() {
    let scratch = Scratch::new();
    let lines = [
        "--size 3x3 --count 3 --moves 31",
        "--size 2x4 --count 3 --moves 5..30 --goal blank-last --seed 7",
        "--size 3x2 --count 2",
        "--size 2x2 --moves none",
    ];
    let made = lines.map(|line| scratch.run(&format!("generate --puzzle tiles {line}"), 0).out);
    assert_eq!(made.concat(), include_str!("../golden/generate-tiles.txt"));
    assert_eq!(made[0].matches("shortest: 31\n").count(), 3);
    let verified = scratch.feed("verify - --puzzle tiles --strategies bfs-hash", &made.concat(), 0);
    has(&verified.err, "gives answers for 9 of its 9 boards");
}

#[test]
fn every_strategy_agrees_on_every_small_position_and_a_wrong_file_is_caught() {
    let scratch = Scratch::new();
    let output = scratch.run("verify --puzzle tiles --exhaustive 2x3 --goal blank-last --strategies bfs-hash,bfs-bidirectional,dijkstra,astar,idastar:heuristic=pattern,astar-pathfinding,greedy,tuned", 0);
    has(&output.out, "every 2x3 board: 720 boards, no disagreement\n");
    let wrong =
        scratch.feed("verify - --puzzle tiles --strategies idastar", "1 7 2 4 5 0 6 8 3 1 28", 1);
    has(&wrong.out, "shortest: 28  <- WRONG: the strategies' answer is 26");
}

#[test]
fn a_sweep_of_heuristics_shows_fewer_nodes_and_the_preparation() {
    let scratch = Scratch::new();
    let sweep = "--sweep heuristic=zero,misplaced,manhattan,linear-conflict,pattern";
    let output = scratch.run(&format!("bench --puzzle tiles --generate 12 --sweep moves=14 --strategies astar {sweep} {QUICK} --out run"), 0);
    has(
        &output.out.replace('\n', " "),
        "Prepared once, and in no other figure: astar:heuristic=pattern (",
    );
    let rows = scratch.rows("run/summary.csv");
    let of = |heuristic: &str, column: &str| {
        let row = rows.iter().find(|row| row["param_heuristic"] == heuristic).unwrap();
        row[column].parse::<f64>().ok()
    };
    let nodes = ["zero", "misplaced", "manhattan", "linear-conflict", "pattern"]
        .map(|name| of(name, "mean_nodes").unwrap());
    assert!(nodes.windows(2).all(|pair| pair[0] > pair[1]), "{nodes:?}");
    assert!(
        of("pattern", "prepare_ns") > Some(0.0)
            && of("pattern", "prepared_bytes") > Some(531_441.0)
    );
    assert!(
        of("manhattan", "prepare_ns").is_none() && of("pattern", "max_peak_bytes") < Some(50_000.0)
    );

    let page = scratch.read("run/index.html");
    has(&page, "The puzzle is <strong>sliding tiles</strong>");
    assert!(!page.contains("marble") && page.contains("id=\"playground\""));
    assert!(scratch.path("run/charts/generated-work-against-heuristic.svg").is_file());
    has(&scratch.run("report run --format latex --width 7in", 0).out, "Prepared once");
    has(&scratch.run("diff run run", 0).out, "No answer changed");
    has(
        &scratch.run("verify run/boards/generated.txt --puzzle tiles --strategies tuned", 0).err,
        "of its 12 boards",
    );
}

#[test]
fn a_suite_of_two_puzzles_is_sharded_and_merged_with_each_ones_own_settings() {
    let scratch = Scratch::new();
    let workload = |keys: &str| format!("[[workloads]]\n{keys}\n");
    scratch.write("tiles.txt", TEXTBOOK);
    let keys = [
        "corpus = 'traps'\nboards = 8",
        "corpus = 'tiles.txt'\npuzzle = 'tiles'\ngoal = 'blank-last'",
    ];
    scratch.write(
        "both.toml",
        format!("strategies = ['bfs-hash', 'astar', 'idastar']\n{}", keys.map(workload).concat()),
    );
    for part in 1..=2 {
        scratch.run(
            &format!("bench --suite both.toml {QUICK} --shard {part}/2 --no-report --out {part}"),
            0,
        );
    }
    scratch.run("merge 1 2 --out whole", 0);
    let rows = scratch.rows("whole/summary.csv");
    let facts: Vec<_> = (rows.iter().filter(|row| row["strategy"] == "astar"))
        .map(|row| ["workload", "baseline", "param_heuristic"].map(|column| row[column].as_str()))
        .collect();
    assert_eq!(facts, [["traps-13460", "bfs-hash", "bound"], ["tiles", "idastar", "manhattan"]]);
    assert_eq!(scratch.rows("whole/results.csv").last().unwrap()["moves"], "20");
    has(&scratch.read("whole/index.html"), "on marble escape and sliding tiles");
}

#[test]
fn a_runner_is_given_only_its_own_puzzle_and_reports_its_preparation() {
    let scratch = Scratch::new();
    let runners = "--contestant 'own=SELF runner tuned --puzzle tiles' --contestant 'other=SELF runner tuned'";
    let output = scratch.run(
        &format!(
            "bench eight --boards 10 --strategies tuned {runners} {QUICK} --no-report --out run"
        ),
        1,
    );
    has(&output.err, "FAILED: other finished no board.");
    let rows = scratch.rows("run/summary.csv");
    let row = |name: &str| rows.iter().find(|row| row["strategy"] == name).unwrap();
    for column in ["finished", "mean_expanded", "prepared_bytes"] {
        assert_eq!(row("own")[column], row("tuned")[column]);
    }
    let raced =
        scratch.run("ab SELF SELF --puzzle tiles --boards 5 --seconds 0.05 --fail-work-over 0", 0);
    has(&raced.out, "idastar");
}

#[cfg(unix)]
#[test]
fn a_wrong_path_is_shrunk_and_saved() {
    let scratch = Scratch::new();
    // It takes every position, and answers with a move up.
    let script = "while read word _; do case $word in hello) echo ready 1 puzzles=tiles;; \
        problem) echo ok;; solve) echo answer U;; esac; done";
    scratch.write("up.sh", script);
    let line = "verify - --puzzle tiles --strategies astar --contestant 'up=sh up.sh' --save found";
    has(&scratch.feed(line, TEXTBOOK, 1).out, "1 move, U  <- WRONG: the tiles are not in order");
    let moves: u32 = scratch.read("found/up.out").trim().parse().unwrap();
    assert!(moves < 26);
    scratch.run("verify found --puzzle tiles --strategies bfs-hash", 0);
}
