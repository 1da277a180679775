//! `generate`, `census`, `hunt`, and the built-in corpora.

use super::{Scratch, in_repository};

fn lengths(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.strip_prefix("shortest: ")).collect()
}

#[test]
fn a_seed_gives_the_same_boards_in_every_version() {
    let golden = std::fs::read_to_string(in_repository("tests/golden/generate.txt")).unwrap();
    let scratch = Scratch::new();
    for part in golden.split("$ tiltbench ").skip(1) {
        let (line, expected) = part.split_once('\n').unwrap();
        assert_eq!(scratch.run(line, 0).out, expected, "{line}");
    }
}

#[test]
fn generate_meets_the_request_or_says_that_it_cannot() {
    let scratch = Scratch::new();
    for (request, expected) in
        [("9x8 --moves 25", "25"), ("12x11 --moves 30", "30"), ("6x6 --moves none", "none")]
    {
        assert_eq!(
            lengths(&scratch.run(&format!("generate --count 2 --size {request}"), 0).out),
            [expected; 2]
        );
    }
    let range = scratch.run("generate --count 30 --size 8x8 --moves 11..13", 0).out;
    assert!(
        lengths(&range)
            .into_iter()
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .eq(["11", "12", "13"])
    );
    assert_eq!(scratch.run("generate --size 6x6 --walls 0 --bare", 0).out.matches('#').count(), 20);
    scratch.refuses("generate --size 5x5 --moves 8", "the longest found needs 7");
    scratch.refuses("generate --size 5x5 --moves none --min-states 99", "99 reachable states");
}

#[test]
fn the_plain_strategies_and_the_referee_confirm_the_built_in_answers() {
    let line = "verify traps by-depth deep records random --problem 15653 --strategies bfs-hash,bfs-bitset,iddfs-bound,tuned";
    assert_eq!(Scratch::new().run(line, 0).out.matches("no disagreement\n").count(), 5);
    let records = std::fs::read_to_string(in_repository("data/records.txt")).unwrap();
    assert_eq!(lengths(&records).len(), records.matches("name: ").count());
    assert!(lengths(&records).last().unwrap().parse::<u32>().unwrap() >= 113);
}

#[test]
fn shards_merge_to_the_single_run_and_nothing_else_does() {
    let scratch = Scratch::new();
    let whole = scratch.run("census 6x6", 0);
    for shard in 1..=3 {
        scratch.run(&format!("census 6x6 --shard {shard}/3 --out {shard}.csv"), 0);
    }
    let merged = scratch.run("census --merge 3.csv 1.csv 2.csv --chart all.svg", 0);
    assert!(scratch.read("all.svg").contains("All 27,525,120 legal boards"));
    assert_eq!(merged.out, whole.out);
    assert!(whole.err.ends_with(&merged.err), "the same witness");

    scratch.run("census 5x6 --shard 3/3 --out other.csv", 0);
    scratch.write("cut.csv", scratch.read("3.csv").lines().take(3).collect::<Vec<_>>().join("\n"));
    scratch.refuses("census --merge 1.csv", "3 shards are missing: number 2-3");
    scratch.refuses("census --merge 1.csv 2.csv 2.csv 3.csv", "shard 2/3 is repeated");
    scratch.refuses(
        "census --merge 1.csv 2.csv other.csv",
        "other.csv belongs to another job than 1.csv",
    );
    scratch.refuses("census --merge 1.csv 2.csv cut.csv", "cut short");
    scratch.refuses("census 6x6 --shard 0/3", "from 1 to N");
    scratch.refuses("census 10x10", "at most 49 cells");
}

#[test]
fn hunt_finds_the_maximum_that_the_census_proves() {
    let scratch = Scratch::new();
    let longest = scratch
        .run("census 6x6", 0)
        .out
        .lines()
        .last()
        .unwrap()
        .split(',')
        .nth(2)
        .unwrap()
        .to_owned();
    let found = scratch.run("hunt --size 6x6 --restarts 4", 0).out;
    assert_eq!(lengths(&found), [longest]);
    assert_eq!(scratch.run("hunt --size 6x6 --restarts 4", 0).out, found);
}

#[test]
fn hunt_versus_finds_a_board_that_favours_the_second() {
    let scratch = Scratch::new();
    let board = scratch
        .run("hunt --size 6x6 --restarts 1 --versus bfs-hash,dfs-copy --problem 13459 --limit 4", 0)
        .out;
    let text = scratch
        .feed(
            "explain --format text --problem 13459 --limit 4 --strategies bfs-hash,dfs-copy",
            &board,
            0,
        )
        .out;
    let expanded = text.lines().filter_map(|line| {
        line.strip_prefix("  expanded ")?.split(',').next()?.parse::<u32>().ok()
    });
    let expanded: Vec<_> = expanded.collect();
    assert!(expanded[0] > 2 * expanded[1], "{text}");
}

#[test]
#[cfg(unix)]
fn an_interrupted_hunt_keeps_its_best() {
    let output = Scratch::new().interrupt("hunt --size 5x5 --seconds 1000", "moves", || true);
    assert!(output.status.success());
    assert_eq!(lengths(&String::from_utf8_lossy(&output.stdout)), ["7"]);
}
