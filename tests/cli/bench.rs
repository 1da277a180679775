//! `bench`, suites and `diff`. No test here looks at how long anything took.

use std::collections::HashMap;

use super::{PROGRAM, Scratch, has};

const SMALL: &str = "bench traps --boards 12 --rounds 4 --seconds 100 --strategies bfs-hash,tuned";

#[test]
fn a_run_is_whole_and_its_summary_follows_from_its_slices() {
    let scratch = Scratch::new();
    let output = scratch.run(&format!("{SMALL} --out run"), 0);
    has(&output.out, "Self-race");
    assert!(!output.out.contains("per-board") && !output.out.contains("geometric mean"));
    has(&output.err, "memorise");
    assert_eq!(output.err.contains("debug build"), env!("TILTBENCH_PROFILE") == "debug");
    assert_eq!(
        ["results", "samples", "control"]
            .map(|name| scratch.rows(&format!("run/{name}.csv")).len()),
        [24, 8, 4]
    );
    for summary in scratch.rows("run/summary.csv") {
        let mut slices: HashMap<String, Vec<f64>> = HashMap::new();
        for row in scratch.rows("run/slices.csv") {
            if row["strategy"] == summary["strategy"] && row["control"] == "0" {
                slices
                    .entry(row["slice"].clone())
                    .or_default()
                    .push(row["time_ns"].parse().unwrap());
            }
        }
        // Of four rounds, a slice's time is the geometric mean of the best of each of the six pairs.
        let best_of_two = |mut times: Vec<f64>| {
            times.sort_by(f64::total_cmp);
            (times[0].powi(3) * times[1].powi(2) * times[2]).powf(1.0 / 6.0)
        };
        let stated: f64 = summary["ns_per_solve"].parse().unwrap();
        assert!(
            (12.0 * stated / slices.into_values().map(best_of_two).sum::<f64>() - 1.0).abs() < 1e-5
        );
    }
    for chart in ["ranking", "time-by-length", "work-by-length"] {
        assert!(
            ["svg", "png", "csv"].iter().all(|kind| scratch
                .path(&format!("run/charts/traps-13460-{chart}.{kind}"))
                .is_file())
        );
    }
    has(&scratch.read("run/run.json"), &format!("\"command\": \"{PROGRAM} {SMALL}\""));
    scratch.refuses(&format!("{SMALL} --out run"), "not empty");
    scratch.refuses(&format!("{SMALL} --out board.txt/run"), "board.txt");
}

#[test]
fn a_run_without_its_report_is_finished_all_the_same() {
    let scratch = Scratch::new();
    let line = format!("{SMALL} --out run");
    has(&scratch.run(&format!("{line} --no-report"), 0).err, "`tiltbench report run` draws");
    assert!(!scratch.path("run/index.html").exists() && !scratch.path("run/charts").exists());
    scratch.refuses(&format!("{line} --no-report"), "not empty");
    scratch.refuses(&line, "not empty");
    scratch.run("report run", 0);
    assert!(scratch.path("run/index.html").exists());
}

#[test]
fn the_core_suite_answers_for_the_core_four_alone() {
    let scratch = Scratch::new();
    let out = scratch.run("bench --suite core --boards 5 --rounds 3 --no-report --out run", 0).out;
    assert!(out.starts_with("The core four agree") && !out.contains("The whole field"), "{out}");
    let rows = scratch.rows("run/summary.csv");
    let mut names: Vec<_> = rows.iter().map(|row| &row["strategy"]).collect();
    names.sort();
    assert_eq!(names, ["bfs-bitset", "bfs-hash", "dfs-copy", "iddfs-bound"]);
}

#[test]
fn runs_get_new_folders_and_the_same_work() {
    let scratch = Scratch::new();
    scratch.run(&format!("{SMALL} --no-report"), 0);
    let verbose = scratch.run(&format!("{SMALL} --hot --seed 2 --verbose"), 0).out;
    for part in ["(hot loop)", "per-board", "geometric mean"] {
        has(&verbose, part);
    }
    let mut runs: Vec<_> =
        scratch.path("reports").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    runs.sort();
    let hot = |file| std::fs::read_to_string(runs[1].join(file)).unwrap();
    has(&hot("charts/traps-13460-ranking.svg"), "HOT LOOP");
    has(&hot("index.html"), "hot-loop times");

    let diff = scratch.run(&format!("diff '{}' '{}'", runs[0].display(), runs[1].display()), 0);
    assert_eq!(diff.out.matches("same").count(), 6, "{}", diff.out);
    has(&diff.err, "timing methods differ");
}

#[test]
fn diff_fails_when_boards_are_lost() {
    let scratch = Scratch::new();
    scratch.run(&format!("{SMALL} --out old --no-report"), 0);
    has(&scratch.run(&format!("{SMALL} --out new --max-expanded 3 --no-report"), 0).out, "gave-up");
    scratch.run("diff old old --fail-over 1000", 0);
    scratch.run("diff old new", 1);
    has(&scratch.run("diff old new --fail-over 1000", 1).out, "no longer finished");
    scratch.refuses("diff old .", "not a run folder");
}

#[test]
fn a_suite_file_sets_workloads_budgets_and_rounds() {
    let scratch = Scratch::new();
    scratch.write("suites/mine.txt", super::BOARD);
    let suite = "rounds = 3\nstrategies = ['dfs-copy', 'bfs-bitset']\n[budget]\nmax_memory = '64 B'\n\
        [[workloads]]\ncorpus = 'mine.txt'\nname = '=cmd'\nlimit = 'none'\n";
    scratch.write("suites/mine.toml", suite);
    scratch.run("bench --suite suites/mine.toml --out run --no-report", 1);
    let results = scratch.rows("run/results.csv");
    assert_eq!(
        [&results[0]["workload"], &results[0]["status"], &results[1]["status"]],
        ["'=cmd", "unsupported", "gave-up"]
    );

    for (from, to, cause) in [
        ("rounds", "round", "unknown field `round`, expected one of"),
        ("3", "1", "at least 3"),
        ("'none'", "'never'", "`limit`"),
        ("dfs-copy", "dfs-cpy", "did you mean `dfs-copy`?"),
    ] {
        scratch.write("suites/bad.toml", suite.replacen(from, to, 1));
        scratch.refuses("bench --suite suites/bad.toml", cause);
    }
    scratch.refuses("bench traps --strategies dfs-copy --problem 15653", "--limit");
    scratch.refuses("bench --suite quik", "did you mean `quick`?");
    scratch.refuses("bench traps --strategies tuned --baseline astar", "not among the strategies");
}

#[test]
fn the_default_suite_covers_three_problems_and_five_corpora() {
    let scratch = Scratch::new();
    scratch.run("bench --boards 1 --rounds 3 --strategies tuned --out run --no-report", 0);
    let names: Vec<_> =
        scratch.rows("run/summary.csv").into_iter().map(|row| row["workload"].clone()).collect();
    for part in ["13459", "13460", "15653", "random", "by-depth", "deep", "by-size", "records"] {
        has(&names.join(" "), part);
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_the_finished_workloads() {
    let scratch = Scratch::new();
    let line =
        "bench board.txt random --strategies bfs-hash --rounds 2000 --seconds 1000 --out run";
    assert_eq!(scratch.interrupt(line, "timing random", || true).status.code(), Some(130));
    assert_eq!(scratch.rows("run/results.csv").len(), 1);
    has(&scratch.read("run/run.json"), "\"partial\": true");
    has(&scratch.read("run/index.html"), "This run is partial");
}
