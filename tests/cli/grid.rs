//! Grid pathfinding, in every command.

use super::{Scratch, has};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n";
const SCENARIO: &str = "version 1\n0\tmaps/x/a.map\t5\t3\t0\t0\t2\t2\t4\n\
    0\tmaps/x/a.map\t5\t3\t0\t0\t4\t0\t0\n0\tmaps/x/a.map\t5\t3\t4\t1\t4\t1\t0\n";
const QUICK: &str = "--rounds 3 --seconds 0.01";

fn with_scenario() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("all/a.map", MAP);
    scratch.write("all/a.map.scen", SCENARIO);
    scratch
}

#[test]
fn solve_prints_a_cost_a_line() {
    let scratch = with_scenario();
    for source in ["all/a.map.scen", "all"] {
        assert_eq!(scratch.run(&format!("solve {source}"), 0).out, "4.00000000\n-1\n0.00000000\n");
    }
    let open = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n0 1 2 0\n";
    assert_eq!(scratch.feed("solve --puzzle grid --show", open, 0).out, "2.41421356\nNE,E\n");
    for (line, cause) in [
        ("solve all/a.map", "give its scenario"),
        ("bench all --limit 9", "takes no move limit"),
        ("solve rooms --strategy idastar", "no strategy is named `idastar`"),
        ("generate --puzzle grid --size 9x9 --moves 3", "takes no `moves`"),
        ("generate --size 9x9 --terrain maze", "takes no `terrain`"),
        ("generate --puzzle grid --size 9x9 --terrain cave", "choose scatter, rooms or maze"),
        ("generate --puzzle grid --size 9x9 --walls 1", "no open cell"),
        ("generate --puzzle grid --size 9x2049", "outside the size limit"),
    ] {
        scratch.refuses(line, cause);
    }
}

#[test]
fn a_file_that_follows_other_rules_is_said_to() {
    let scratch = with_scenario();
    scratch.write("all/cut.scen", "version 1\n0 a.map 5 3 0 0 2 2 3.41\n");
    for command in [
        "verify all/cut.scen".to_owned(),
        format!("bench all/cut.scen {QUICK} --no-report --out run"),
    ] {
        let output = scratch.run(&command, 1);
        has(&output.out, "shortest: 3.41  <- WRONG: the strategies' answer is 4.00000000");
        has(&output.err, "follows other rules, or is wrong. --ignore-answers");
        scratch.run(&format!("{command} --ignore-answers"), 0);
    }
}

#[test]
fn a_folder_has_a_workload_for_each_scenario_and_its_run_stores_the_map_once() {
    let scratch = with_scenario();
    scratch.write("all/more/b.scen", SCENARIO.replace("maps/x/", "../"));
    scratch.write("all/README.md", "Version 1 of 2 or 3 maps, 4 in all");
    scratch.run(&format!("bench all {QUICK} --strategies astar,jps,bfs-hash --out run"), 0);
    let mut files: Vec<_> = (scratch.path("run/boards").read_dir().unwrap())
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    files.sort();
    assert!(files.len() == 3 && files[1..] == ["a.txt", "b.txt"], "{files:?}");
    let rows = scratch.rows("run/results.csv");
    let columns = ["workload", "moves", "shortest", "cost", "least_cost", "checked"];
    assert_eq!(
        columns.map(|column| &*rows[0][column]),
        ["a", "4", "", "4.00000000", "4.00000000", "1"]
    );
    assert_eq!((rows.len(), &*rows[3]["status"]), (18, "unsolvable"));

    let page = scratch.read("run/index.html");
    has(&page, "It asks for a path of the least cost.");
    assert!(!page.contains("marble") && scratch.path("run/charts/a-time-by-cost.svg").is_file());
    has(
        &scratch.run("verify run/boards --puzzle grid --strategies dijkstra", 0).out,
        "b: 3 boards, no disagreement",
    );

    // As a spreadsheet saves it.
    scratch.write("run/results.csv", scratch.read("run/results.csv").replace(".00000000", ".000"));
    has(&scratch.run("diff run run", 0).out, "No answer changed");
    scratch.write(&format!("run/boards/{}", files[0]), MAP.replace('T', "."));
    scratch.refuses("report run", "not the map that was run");
}

#[test]
fn a_large_scenario_is_sampled_unless_the_user_chooses() {
    let scratch = Scratch::new();
    let map = format!(
        "type octile\nheight 2000\nwidth 2000\nmap\n{}",
        format!("{}\n", ".".repeat(2000)).repeat(2000)
    );
    scratch.write("wide.map", map);
    scratch.write("wide.scen", "0 wide.map 2000 2000 5 5 6 5 1\n".repeat(20));
    let output = scratch.run(&format!("bench wide.scen {QUICK} --no-report --out some"), 0);
    has(&output.err, "Taking 3 of the 20 boards of wide");
    has(&output.out, "These are 3 of the 20 boards");
    scratch.run(&format!("bench wide.scen {QUICK} --strategies jps --no-report --out all"), 0);
    assert_eq!(scratch.rows("all/results.csv").len(), 20);
}

#[test]
fn generate_gives_the_same_maps_for_ever() {
    let scratch = Scratch::new();
    let made = [
        "scatter --size 4x9 --count 2",
        "rooms --size 20x36 --seed 3",
        "maze --size 11x18 --walls 0.05",
    ]
    .map(|flags| scratch.run(&format!("generate --puzzle grid --terrain {flags}"), 0).out);
    assert_eq!(made.concat(), include_str!("../golden/generate-grid.txt"));
    has(
        &scratch.feed("verify - --puzzle grid", &made.concat(), 0).err,
        "answers for 4 of its 4 boards",
    );
    let many = scratch.run("generate --puzzle grid --size 5x5 --count 201", 0).out;
    assert_eq!(["octile", "shortest"].map(|word| many.matches(word).count()), [3, 201]);
}

#[test]
fn a_sweep_is_sharded_and_merged_and_a_runner_reports_its_preparation() {
    let scratch = Scratch::new();
    let sweep = "--puzzle grid --generate 12 --sweep size=12,24 --sweep walls=0.1,0.3 --strategies astar,jps";
    for part in 1..=2 {
        scratch.run(&format!("bench {sweep} {QUICK} --contestant 'far=SELF runner astar:heuristic=landmarks --puzzle grid' --shard {part}/2 --no-report --out {part}"), 0);
    }
    scratch.run("merge 1 2 --out whole", 0);
    assert!(scratch.path("whole/charts/generated-winners.svg").is_file());
    let rows = scratch.rows("whole/summary.csv");
    let prepared = |row: &&std::collections::HashMap<String, String>| {
        row["strategy"] == "far" && !row["prepare_ns"].is_empty()
    };
    assert_eq!((rows.len(), rows.iter().filter(prepared).count()), (12, 4));
    has(
        &scratch
            .run("ab SELF SELF --puzzle grid --boards 5 --seconds 0.05 --fail-work-over 0", 0)
            .out,
        "astar",
    );
}

#[cfg(unix)]
#[test]
fn a_cost_that_cuts_corners_is_shrunk_to_a_small_map() {
    let scratch = Scratch::new();
    // It answers with the cost that there would be with no walls.
    let script = r#"while read word a b count _; do case $word in hello) echo ready 1 puzzles=grid;;
        problem) : > costs; for _ in $(seq $count); do read _ x y to_x to_y _
            awk "BEGIN { a = sqrt(($x - $to_x)^2); b = sqrt(($y - $to_y)^2); printf \"%.6f\\n\", a + b - (2 - sqrt(2)) * (a < b ? a : b) }" >> costs
        done; echo ok;; solve) echo answer $(sed -n $((a + 1))p costs);; esac; done"#;
    scratch.write("straight.sh", script);
    let line = "verify - --puzzle grid --strategies jps --contestant 'straight=sh straight.sh' --save found";
    let one = scratch.run("generate --puzzle grid --terrain maze --size 100x100", 0).out;
    has(&scratch.feed(line, &one, 1).out, "<- WRONG: the least is");
    let small = scratch.read("found/straight.in");
    assert!(small.len() < 150 && small.matches('@').count() == 1, "{small}");
    has(&scratch.run("verify found --puzzle grid", 0).err, "answers for 1 of its 1 board");
}
