//! Parameters, promises, sweeps and shards.

use std::collections::BTreeSet;

use super::{Scratch, has};

const SWEEP: &str = "bench --generate 12 --sweep size=8,12,16 --sweep walls=0.1,0.3 --sweep weight=1,4 --problem 15653 --rounds 3";

fn column(scratch: &Scratch, file: &str, name: &str) -> Vec<String> {
    let values: BTreeSet<_> = scratch.rows(file).into_iter().map(|row| row[name].clone()).collect();
    values.into_iter().collect()
}

fn charts(scratch: &Scratch, run: &str) -> BTreeSet<String> {
    let names = scratch
        .path(run)
        .join("charts")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter_map(|name| Some(name.strip_suffix(".svg")?.to_owned())).collect()
}

#[test]
fn parameters_are_listed_and_checked() {
    let scratch = Scratch::new();
    has(
        &scratch.run("list", 0).out,
        "width=8: the states kept of each level; a whole number from 1 to 1000000",
    );
    assert_eq!(scratch.run("solve board.txt --strategy astar-weighted:weight=1", 0).out, "2\n");
    has(
        &scratch.run("explain board.txt --format text --strategies beam:width=02", 0).out,
        "beam:width=2: 2 moves",
    );
    for (name, cause) in [
        ("beam:widht=2", "did you mean `width`?"),
        ("beam:width=1..4", "not \"1..4\"; a sweep takes a list"),
        ("beam:width=0", "a whole number from 1 to 1000000"),
        ("beam:width=2.5", "a whole number"),
        ("beam:width", "a whole number"),
        ("beam:width=2:width=3", "given twice"),
        ("astar-weighted:weight=NaN", "a number from 1 to 100"),
        ("bfs-hash:weight=2", "it has no parameters"),
        ("beem:width=2", "did you mean `beam`?"),
    ] {
        scratch.refuses(&format!("solve board.txt --strategy {name}"), cause);
        scratch.refuses(&format!("bench board.txt --strategies {name}"), cause);
    }
}

#[test]
fn not_found_is_never_no_solution() {
    let scratch = Scratch::new();
    let line = "deep --problem 15653 --strategies bfs-hash,beam:width=1";
    scratch.run(&format!("bench {line} --boards 20 --rounds 3 --out run --contestant 'outside=SELF runner beam:width=1' --no-report"), 1);
    assert_eq!(column(&scratch, "run/results.csv", "status"), ["not-found", "solved"]);
    let missed = scratch.read("run/results.csv").matches("outside,not-found").count();
    for row in scratch.rows("run/summary.csv").iter().filter(|row| row["strategy"] != "bfs-hash") {
        assert_eq!(
            [&row["promise"], &row["missed"], &row["finished"]],
            ["any path, may miss", &missed.to_string(), &(20 - missed).to_string()]
        );
    }
    has(&scratch.run(&format!("verify {line}"), 1).out, "not found");
    let solved = scratch.run("solve records --problem 15653 --strategy beam:width=1", 1);
    assert!(solved.err.contains("not found") && !solved.out.contains("-1"));
}

#[test]
fn the_excess_follows_from_the_true_shortest_lengths() {
    let scratch = Scratch::new();
    scratch.write("bare.txt", scratch.run("generate --size 20x20 --count 40 --bare", 0).out);
    scratch.run(
        "bench bare.txt --problem 15653 --strategies astar-weighted:weight=10 --rounds 3 --out run",
        0,
    );
    let rows = scratch.rows("run/results.csv");
    let shortest: Vec<_> = rows
        .iter()
        .map(|row| if row["shortest"].is_empty() { "-1" } else { &row["shortest"] })
        .collect();
    assert!(scratch.run("solve bare.txt --problem 15653", 0).out.lines().eq(shortest));
    let ratios: Vec<f64> = rows
        .iter()
        .filter_map(|row| {
            Some(row["moves"].parse::<f64>().ok()? / row["shortest"].parse::<f64>().ok()?)
        })
        .collect();
    let (excess, stated) = (
        ratios.iter().sum::<f64>() / ratios.len() as f64 - 1.0,
        &scratch.rows("run/summary.csv")[0]["mean_excess"],
    );
    assert!(
        excess > 0.01 && (stated.parse::<f64>().unwrap() - excess).abs() < 1e-5,
        "{excess} {stated}"
    );
    has(&scratch.read("run/charts/bare-15653-quality.svg"), "Pareto front");
    has(&scratch.read("run/README.md"), "Verified: 40 answers");
}

#[test]
fn a_sweep_has_columns_and_charts_that_span_its_workloads() {
    let scratch = Scratch::new();
    let err = scratch.run(&format!("{SWEEP} --out run"), 0).err;
    assert!(err.starts_with("This will run 6 workloads, with up to 3 contestants each."), "{err}");
    for file in ["run/results.csv", "run/summary.csv"] {
        assert_eq!(column(&scratch, file, "param_size"), ["12", "16", "8"]);
        assert_eq!(column(&scratch, file, "param_walls"), ["0.1", "0.3"]);
        assert_eq!(column(&scratch, file, "param_weight"), ["", "1", "4"]);
    }
    let trends = ["time", "work", "memory", "quality"]
        .map(|metric| ["size", "walls", "weight"].map(|name| format!("{metric}-against-{name}")));
    let expected =
        trends.into_iter().flatten().chain(["winners-weight-1".into(), "winners-weight-4".into()]);
    assert_eq!(
        charts(&scratch, "run"),
        expected.map(|kind| format!("generated-15653-{kind}")).collect()
    );

    let narrowed = scratch
        .run(
            "report run --workloads generated-15653 --strategies astar-weighted --format markdown --tables summary",
            0,
        )
        .out;
    assert_eq!(
        (
            narrowed.matches("| astar-weighted:weight=").count(),
            narrowed.matches("| bfs-hash").count()
        ),
        (12, 0)
    );

    let saved = scratch.run("solve run/boards/generated-15653-size-12-walls-0-3.txt --show", 0).out;
    assert_eq!(
        scratch
            .feed(
                "solve --show",
                &scratch.run("generate --size 12x12 --walls 0.3 --count 12", 0).out,
                0
            )
            .out,
        saved
    );
}

#[test]
fn a_sweep_that_makes_no_sense_is_refused() {
    let scratch = Scratch::new();
    let many = (3..200).map(|side| side.to_string()).collect::<Vec<_>>().join(",");
    for (flags, cause) in [
        (&*format!("--sweep size={many} --sweep moves={many}"), "this would be 38,809 workloads"),
        (
            &format!(
                "--sweep weight={many} --sweep width={many},200,201,202,203 --strategies beam"
            ),
            "over 200 contestants",
        ),
        ("--generate 1000000000", "would not fit in memory"),
        ("--sweep wieght=1,2", "did you mean `weight`?"),
        ("--sweep weight=1,2 --strategies astar", "add astar-weighted to the strategies"),
        ("--sweep weight=1,2 --strategies astar-weighted:weight=3", "with no value for it"),
        ("--sweep weight=1,200", "from 1 to 100"),
        ("--sweep walls=0.2,0.20", "has 0.2 twice"),
        ("--sweep walls=2", "walls=2: write a share"),
        ("--sweep size=2", "from 3 to 256"),
        ("--sweep size=5 --sweep moves=1,9", "found no 5x5 board that needs 9 moves"),
        ("--sweep size=8 --sweep size=9", "swept twice"),
        ("traps --sweep size=8,9", "leave the corpus out"),
    ] {
        scratch.refuses(&format!("bench {flags} --out run"), cause);
    }
    assert!(!scratch.path("run").exists());
}

#[test]
fn shards_merge_to_the_unsharded_run_and_nothing_else_does() {
    let scratch = Scratch::new();
    let sweep = "bench --generate 5 --sweep size=8,9,10 --sweep weight=1,4 --rounds 3";
    scratch.run(&format!("{sweep} --out whole"), 0);
    // The fourth has no workload.
    for shard in 1..=4 {
        let report = if shard <= 2 { "" } else { "--no-report" };
        scratch.run(&format!("{sweep} --shard {shard}/4 --out {shard} {report}"), 0);
    }
    has(&scratch.read("2/index.html"), "This is shard 2/4, with 1 of 3 workloads");
    has(&scratch.page("2/index.html"), r#"\"host\":\"\""#);
    scratch.write(
        "3/run.json",
        scratch.read("3/run.json").replace("\"cpu\": \"", "\"cpu\": \"Other "),
    );
    has(&scratch.run("merge 3 1 4 2 --out merged", 0).err, "different processors");
    let exact = |run: &str| {
        let mut rows = scratch.rows(&format!("{run}/results.csv"));
        for row in &mut rows {
            row.retain(|name, _| name != "time_ns" && name != "peak_bytes");
        }
        (
            rows,
            scratch.read(&format!("{run}/boards/generated-13460-size-9.txt")),
            charts(&scratch, run),
        )
    };
    assert_eq!(exact("merged"), exact("whole"));
    let readme = scratch.read("merged/README.md");
    assert!(
        readme.lines().any(|line| line.contains("3/4 ran on")
            && line.contains("on Other ")
            && line.ends_with("size-10")),
        "{readme}"
    );
    assert!(readme.ends_with(&format!("{sweep}\n")));

    for shard in 1..=4 {
        let file = format!("{shard}/run.json");
        let unknown = |line: &str| {
            if line.contains("\"cpu\": ") {
                "\"cpu\": \"unknown\",".into()
            } else {
                line.to_owned()
            }
        };
        scratch.write(&file, scratch.read(&file).lines().map(unknown).collect::<String>());
    }
    has(&scratch.run("merge 1 2 3 4 --out unknown", 0).err, "processors are not known");
    has(&scratch.read("unknown/charts/generated-13460-time-against-size.svg"), "UNKNOWN MACHINES");

    scratch.run(&format!("{sweep} --seed 2 --shard 1/4 --out foreign --no-report"), 0);
    scratch.refuses("merge 1 4 --out out", "4 shards are missing: number 2-3");
    scratch.refuses("merge 1 2 2 3 4 --out out", "shard 2/4 is repeated");
    scratch.refuses("merge foreign 2 3 4 --out out", "foreign belongs to another job than 2");
    scratch.refuses("merge whole --out out", "is not a shard");
    scratch.refuses("merge 1 2 3 4 --out whole", "not empty");
}

#[test]
fn each_question_suite_draws_its_figure() {
    let scratch = Scratch::new();
    for (suite, flags, figure) in [
        ("bitset", "--sweep size=10,16", "winners"),
        ("weight", "", "quality"),
        ("ladder", "", "ladder"),
    ] {
        scratch
            .run(&format!("bench --suite {suite} {flags} --boards 3 --rounds 3 --out {suite}"), 0);
        assert!(charts(&scratch, suite).contains(&format!("{suite}-{figure}")));
    }
    assert_eq!(scratch.rows("ladder/charts/ladder-ladder.csv").len(), 8);
}

#[test]
fn the_work_of_building_a_heuristic_is_counted_apart() {
    let scratch = Scratch::new();
    let line =
        "bench board.txt --strategies astar,astar:heuristic=zero --rounds 3 --no-report --out run";
    has(
        &scratch.run(line, 0).out.replace('\n', " "),
        "Nodes leave out the building of a heuristic.",
    );
    let rows = scratch.rows("run/results.csv");
    // The bound expands the hole and the five cells of the row. A* then goes straight to the win.
    assert_eq!(["expanded", "heuristic_expanded"].map(|column| &*rows[0][column]), ["8", "6"]);
    assert_eq!(rows[1]["heuristic_expanded"], "0");
    let summary = scratch.rows("run/summary.csv");
    let astar = summary.iter().find(|row| row["strategy"] == "astar").unwrap();
    assert_eq!(["mean_expanded", "mean_nodes"].map(|column| &*astar[column]), ["8", "2"]);
}

#[test]
fn the_tradeoffs_have_a_slide_and_a_sentence_each() {
    let scratch = Scratch::new();
    let said = scratch
        .run("bench --suite tradeoffs --boards 4 --rounds 3 --seconds 0.01 --out run", 0)
        .out;
    let said = said.replace('\n', " ");
    assert_eq!(said.matches(", against ").count(), 7, "{said}");
    let slides: Vec<_> =
        charts(&scratch, "run").into_iter().filter(|name| name.ends_with("-lesson")).collect();
    assert_eq!(slides.len(), 7);
    for slide in slides {
        let svg = scratch.read(&format!("run/charts/{slide}.svg"));
        assert!(
            svg.contains(r#"width="1280" height="720""#) && !svg.contains("There is no chart"),
            "{slide}"
        );
    }

    let nodes = |strategy: &str| -> f64 {
        let rows = scratch.rows("run/results.csv");
        let own =
            rows.iter().filter(|row| row["workload"] == "meeting" && row["strategy"] == strategy);
        own.map(|row| row["expanded"].parse::<f64>().unwrap()).sum()
    };
    let stated = said
        .split("bfs-bidirectional expands ")
        .nth(1)
        .unwrap()
        .split(" times fewer")
        .next()
        .unwrap();
    let ratio = nodes("bfs-hash") / nodes("bfs-bidirectional");
    assert!((stated.parse::<f64>().unwrap() / ratio - 1.0).abs() < 0.05, "{stated} and {ratio}");
}
