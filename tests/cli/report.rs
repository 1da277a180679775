//! `report` and `explain`. The saved runs, one of each format version, must never be regenerated:
//! they stand for the runs that users have kept.

use super::{Scratch, has, in_repository};

fn saved() -> String {
    format!("'{}'", in_repository("tests/golden/run-v1").display())
}

#[test]
fn a_version_1_run_gives_the_same_report_each_time() {
    let scratch = Scratch::new();
    for out in ["a", "b"] {
        scratch.run(&format!("report {} --out {out}", saved()), 0);
    }
    let charts = scratch
        .path("a/charts")
        .read_dir()
        .unwrap()
        .map(|entry| format!("charts/{}", entry.unwrap().file_name().display()));
    let files: Vec<_> = charts.chain(["index.html".into(), "README.md".into()]).collect();
    assert_eq!(files.len(), 3 + 3 * 13);
    for file in files {
        assert!(
            std::fs::read(scratch.path("a").join(&file)).unwrap()
                == std::fs::read(scratch.path("b").join(&file)).unwrap(),
            "{file}"
        );
    }
    has(&scratch.read("a/index.html"), r#""path":"RUN""#);
    let summary =
        std::fs::read_to_string(in_repository("tests/golden/run-v1/summary.csv")).unwrap();
    let time = summary.lines().nth(1).unwrap().split(',').nth(4).unwrap();
    has(&scratch.read("a/charts/traps-13460-ranking.csv"), time);
}

#[test]
fn a_version_2_run_opens_with_its_sweep_its_promises_and_its_times() {
    let scratch = Scratch::new();
    scratch.copy_saved_run("run-v2", "run");
    scratch.run("report run --out report", 0);
    let page = scratch.read("report/README.md");
    has(&page, "astar-weighted:weight=3");
    has(&page, "excess");
    let curves = scratch.read("report/charts/generated-15653-time-against-size.csv");
    let summary = scratch.read("run/summary.csv");
    let baseline = summary.lines().find(|row| row.contains(",bfs-hash,")).unwrap();
    let whole_nanoseconds = baseline.split(',').nth(4).unwrap().split('.').next().unwrap();
    has(&curves, whole_nanoseconds);
}

#[test]
fn flags_narrow_a_report_and_choose_its_form() {
    let (scratch, saved) = (Scratch::new(), saved());
    scratch.run(
        &format!(
            "report {saved} --out r --strategies dfs-copy,tuned,bfs-hash --versus tuned,dfs-copy"
        ),
        0,
    );
    assert!(
        !scratch.read("r/index.html").contains("\"name\">bfs-bitset")
            && scratch.read("r/index.html").contains("\"name\">tuned")
    );
    has(&scratch.read("r/charts/traps-13460-versus.svg"), "time of dfs-copy");
    scratch.write("r/charts/mine.svg", "");
    scratch.run(&format!("report {saved} --out r --strategies tuned"), 0);
    assert!(
        !scratch.path("r/charts/traps-13460-versus.svg").exists()
            && scratch.path("r/charts/mine.svg").exists()
    );
    has(&scratch.run(&format!("report {saved} --format latex"), 0).out, "\\toprule");
    has(&scratch.run(&format!("report {saved} --format markdown"), 0).out, "| bfs-hash |");
    scratch.refuses(
        &format!("report {saved} --out r --workloads traps-13461"),
        "did you mean `traps-13460`?",
    );
    scratch.write("README.md", "mine");
    scratch.refuses(&format!("report {saved} --out ."), "tiltbench did not write it");
    assert_eq!(scratch.read("README.md"), "mine");
}

#[test]
fn explain_writes_each_format() {
    let scratch = Scratch::new();
    scratch.run("explain board.txt", 0);
    has(&scratch.read("explain.html"), r#""puzzle":"marbles","view":"race""#);
    scratch.run("playground", 0);
    has(&scratch.read("playground.html"), r#""view":"edit""#);
    let text = scratch.run("explain board.txt --format text --max-events 5", 0).out;
    has(&text, "5  Tilt right: red is at (1, 4), blue at (1, 5). Keep this state");
    has(&text, "Cut after 5 of");
    let spaced = "explain board.txt --format text --strategies 'bfs-hash, astar'";
    has(&scratch.run(spaced, 0).out, "\nastar: ");

    scratch.run("explain board.txt --format posthoc --strategies bfs-hash", 0);
    let trace: serde_json::Value =
        serde_json::from_str(&scratch.read("explain.trace.json")).unwrap();
    assert!(trace["version"] == "1.4.0" && trace["views"]["main"].is_array());
    let events = trace["events"].as_array().unwrap();
    for (index, event) in events.iter().enumerate() {
        assert!(event["id"].is_string());
        assert!(
            event["pId"].is_null()
                || events[..index].iter().any(|earlier| earlier["id"] == event["pId"])
        );
    }
    let mut types: Vec<_> = events.iter().map(|event| event["type"].as_str().unwrap()).collect();
    types.dedup();
    assert_eq!(types[..5], ["source", "expanding", "generating", "closing", "expanding"]);
    assert_eq!(types.last(), Some(&"solution"));
    scratch.refuses("explain board.txt --out ./board.txt", "also an input");
    scratch.refuses(
        "explain traps --board overlap-1-turned-91",
        "did you mean `overlap-1-turned-90`?",
    );
}

#[test]
fn explain_takes_tiles_and_grids() {
    let scratch = Scratch::new();
    let line = "explain --puzzle tiles --format text --strategies idastar";
    let text = scratch.feed(line, "1 4 2\n3 0 5\n6 7 8\n", 0).out;
    has(&text, "idastar: 2 moves, UL");
    has(&text, "Look for a path that costs up to 2");
    has(&text, "Move up: 1 0 2 / 3 4 5 / 6 7 8, with g = 1, h = 1, f = 2.");

    let query = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n0 0 2 1\n";
    let text = scratch.feed("explain --puzzle grid --format text --strategies astar", query, 0).out;
    has(&text, "Begin at the start, (0, 0), with g = 0, h = 2.41, f = 2.41.");

    for (corpus, puzzle) in [("eight", "tiles"), ("maze", "grid")] {
        scratch.run(&format!("explain {corpus}"), 0);
        has(&scratch.read("explain.html"), &format!(r#""puzzle":"{puzzle}","view":"race""#));
        let line = format!("explain {corpus} --format posthoc --strategies astar --out -");
        let trace: serde_json::Value = serde_json::from_str(&scratch.run(&line, 0).out).unwrap();
        assert_eq!(trace["events"][0]["type"], "source");
    }
}

#[test]
fn figures_for_print_have_the_size_asked_for_and_leave_the_page_alone() {
    let scratch = Scratch::new();
    scratch.copy_saved_run("run-v1", "run");
    scratch.run("report run --charts ranking,cactus --width 3in --font-size 9 --no-titles --highlight tuned", 0);
    assert!(!scratch.path("run/index.html").exists());
    assert_eq!(scratch.path("run/figures").read_dir().unwrap().count(), 2 * 5);

    let svg = scratch.read("run/figures/traps-13460-cactus.svg");
    // 24 ems of 42 units make 3 inches at 9 points.
    has(&svg, r#"width="288""#);
    has(&svg, r#"viewBox="0 0 1008 "#);
    assert!(svg.split("font-size=\"").skip(1).all(|rest| rest.starts_with("42\"")));
    assert!(!svg.contains("Cactus plot") && svg.contains(r#"opacity="0.2""#));
    has(&scratch.read("run/figures/traps-13460-cactus.tex"), r"\caption{Cactus plot: traps-13460.");
    has(&scratch.read("run/figures/traps-13460-cactus.csv"), "time_ns,board\n");
    let pdf = std::fs::read(scratch.path("run/figures/traps-13460-cactus.pdf")).unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    assert!(pdf.contains("/MediaBox [0 0 216 ") && pdf.contains("/FontFile2"));

    scratch
        .run("report run --figures svg --width 10in --height 5in --font-size 16 --out slides", 0);
    for file in scratch.path("slides").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().unwrap() == "svg" {
            has(&std::fs::read_to_string(file).unwrap(), r#"width="960" height="480""#);
        }
    }
    scratch.refuses("report run --height 1in --out flat", "does not fit that height");
    assert!(!scratch.path("flat").exists());
    scratch
        .refuses("report run --figures svg --height 2.2in --out low", "does not fit that height");
    assert!(scratch.path("low/traps-13460-versus.svg").exists());

    scratch.write("run/figures/traps-13460-cactus.tex", "mine");
    scratch.refuses("report run --figures pdf", "tiltbench did not write it");
    scratch.refuses("report run --charts rankings", "did you mean `ranking`?");
    scratch.refuses("report run --highlight tunde", "did you mean `tuned`?");
    scratch.refuses("report run --width 3.3", "a number and a unit");
    scratch.refuses("report run --width 2in --font-size 12", "needs 3.34in");
    scratch.refuses("report run --figures pdf --format latex", "a second command");
}

#[test]
fn latex_tables_take_a_width_and_a_choice_of_columns() {
    let (scratch, latex) = (Scratch::new(), format!("report {} --format latex", saved()));
    let usual = scratch.run(&latex, 0).out;
    for part in [r"\begin{table}", r"\label{tab:traps-13460}", "& time & ratio & time ratio"] {
        has(&usual, part);
    }
    has(
        &scratch.run(&format!("{latex} --columns nodes,median"), 0).out,
        "strategy & nodes & board \\\\",
    );
    let wide = format!("{latex} --columns time,ratio-interval,per-board-interval,memory");
    has(&scratch.run(&wide, 0).out, r"\begin{table*}");
    scratch.refuses(&format!("{wide} --width 3in"), "fewer columns");
    scratch.refuses(&format!("report {} --columns time", saved()), "for --format latex");
}

#[test]
fn a_posthoc_trace_clears_its_marbles_and_is_short_enough_to_lay_out() {
    let scratch = Scratch::new();
    let said = scratch
        .run(
            &format!(
                "explain '{}' --format posthoc",
                in_repository("examples/board.txt").display()
            ),
            0,
        )
        .err;
    has(&said, "dfs-copy");
    let trace: serde_json::Value =
        serde_json::from_str(&scratch.read("explain.trace.json")).unwrap();
    assert!((500..1100).contains(&trace["events"].as_array().unwrap().len()));
    for component in trace["views"]["main"].as_array().unwrap() {
        // Either it is drawn by the first event alone, or it goes with its event.
        assert!(
            component["$"].is_string()
                && component["$if"].is_string() != (component["clear"] == true)
        );
    }
}

#[test]
fn a_letter_that_no_font_has_is_warned_of_wherever_it_is_drawn() {
    let scratch = Scratch::new();
    // Unicode has not assigned this one.
    scratch.write("a\u{2fe0}.txt", "3 5\n#####\n#BRO#\n#####\n");
    let bench = "bench a\u{2fe0}.txt --strategies bfs-hash --rounds 3 --seconds 0.01 --out run";
    for command in [bench, "report run", "report run --figures png --charts ranking"] {
        has(&scratch.run(command, 0).err, "no font here has `\u{2fe0}`");
    }
    assert!(!scratch.run("report run --figures svg", 0).err.contains("font"));
}
