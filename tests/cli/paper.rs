//! What an author asks of `report`: nodes as a result, the table of a sweep, and their own words.

use std::collections::BTreeSet;

use super::{Scratch, has};

const QUICK: &str = "--boards 12 --rounds 3 --seconds 0.01 --no-report --out run";

#[test]
fn nodes_and_excess_have_ratios_and_intervals_on_every_puzzle() {
    for (corpus, first_heading) in [("deep", "moves"), ("eight", "moves"), ("maze", "least cost")] {
        let scratch = Scratch::new();
        let problem = if corpus == "deep" { "--problem 15653" } else { "" };
        scratch.run(
            &format!("bench {corpus} {problem} --strategies astar,greedy --baseline astar {QUICK}"),
            0,
        );
        let results = scratch.rows("run/results.csv");
        let total = |strategy: &str, column: &str| -> f64 {
            let own = results.iter().filter(|row| row["strategy"] == strategy);
            own.map(|row| row[column].parse::<f64>().unwrap()).sum()
        };
        let nodes = |strategy| total(strategy, "expanded") - total(strategy, "heuristic_expanded");
        let summary = scratch.rows("run/summary.csv");
        let greedy = summary.iter().find(|row| row["strategy"] == "greedy").unwrap();
        let figure = |column: &str| greedy[column].parse::<f64>().unwrap();
        for (name, expected) in [
            ("expanded_ratio", total("greedy", "expanded") / total("astar", "expanded")),
            ("nodes_ratio", nodes("greedy") / nodes("astar")),
            ("mean_excess", figure("mean_excess")),
        ] {
            assert!((figure(name) / expected - 1.0).abs() < 1e-5, "{corpus}: {name}");
            assert!(
                figure(&format!("{name}_low")) < expected
                    && expected < figure(&format!("{name}_high"))
            );
        }

        scratch.run("report run --figures svg --charts nodes-ratio", 0);
        let drawn = scratch.rows(&format!("run/figures/{}-nodes-ratio.csv", greedy["workload"]));
        assert!(drawn.iter().any(|row| row["nodes_ratio_high"] == greedy["nodes_ratio_high"]));
        let tables = scratch.run("report run --format markdown --tables summary,by-length", 0).out;
        has(&tables, "| time ratio |");
        has(&tables, "| node ratio |");
        has(&tables, &format!("| {first_heading} | "));
        assert_eq!(tables.contains("branching factor"), corpus != "maze");
        let latex = scratch.run("report run --format latex --columns nodes-ratio-interval", 0).out;
        has(&latex, r"\caption{Work per solve on");
    }
}

#[test]
fn a_sweep_says_what_to_choose_and_has_a_row_for_each_value_on_every_puzzle() {
    for corpus in ["deep --problem 15653", "eight", "rooms"] {
        let scratch = Scratch::new();
        let said = scratch
            .run(&format!("bench {corpus} --sweep width=16,1,2 {QUICK}"), 0)
            .out
            .replace('\n', " ");
        has(&said, "beam misses ");
        has(&said, " choose ");

        let latex = scratch.run("report run --format latex --tables sweep", 0).out;
        let rows = latex.lines().filter(|line| line.contains(" & ")).skip(3);
        assert!(
            rows.map(|row| row.split([' ', '$', '{']).next().unwrap()).eq(["1", "2", "16"]),
            "{latex}"
        );
        has(&latex, "& missed");

        scratch.run("report run --figures svg --charts missed-against-width,work-against-width", 0);
        let summary = scratch.rows("run/summary.csv");
        let narrow = summary.iter().find(|row| row["strategy"] == "beam:width=1").unwrap();
        let curves = |kind| {
            scratch.rows(&format!("run/figures/{}-{kind}-against-width.csv", narrow["workload"]))
        };
        let point = curves("missed").into_iter().find(|row| row["strategy"] == "beam").unwrap();
        let [low, share, high] = ["_low", "", "_high"]
            .map(|end| point[&format!("share_missed{end}")].parse::<f64>().unwrap());
        assert_eq!(format!("{:.0}", 12.0 * share), narrow["missed"]);
        assert!(low < share && share <= high);
        assert!(curves("work").iter().any(|row| !row["mean_nodes_low"].is_empty()));
    }
}

#[test]
fn a_sweep_of_boards_has_a_row_for_each_workload_and_splits_to_fit() {
    let scratch = Scratch::new();
    scratch.copy_saved_run("run-v2", "run");
    let table = scratch.run("report run --format markdown --tables sweep", 0).out;
    let firsts = table.lines().filter_map(|line| line.strip_prefix("| ")?.split(' ').next());
    assert!(firsts.eq(["size", ":--", "8", "10"]), "{table}");
    let latex = scratch.run("report run --format latex --tables sweep --width 1.6in", 0).out;
    assert!(latex.matches(r"\begin{table}").count() > 1);
    has(&latex, ", continued.}\n\\label{tab:generated-15653-sweep-2}");
    let chosen =
        scratch.run("report run --format latex --tables sweep --columns nodes,memory", 0).out;
    assert!(chosen.contains("caption{Nodes by size") && chosen.contains("caption{Memory by size"));
    scratch.refuses("report run --format latex --tables sweep --workloads generated-15653-size-8 --strategies bfs-hash", "no such table");
    scratch.refuses("report run --tables sweep", "for --format latex");
}

#[test]
fn a_title_labels_and_a_baseline_reach_every_form() {
    let scratch = Scratch::new();
    scratch.copy_saved_run("run-v1", "run");
    let report = "report run --title 'Why <it> wins?' --label 'tuned=Ours & co' --label bfs-hash=BFS --baseline tuned";
    scratch.run(&format!("{report} --out page --versus bfs-hash,tuned"), 0);
    has(&scratch.read("page/index.html"), "<title>Why &#60;it&#62; wins?</title>");
    has(&scratch.read("page/index.html"), "<h1>The core four agree");
    has(&scratch.read("page/charts/traps-13460-versus.svg"), "time of BFS");
    for text in
        [scratch.read("page/README.md"), scratch.run(&format!("{report} --format markdown"), 0).out]
    {
        has(&text, r"# Why \<it\> wins?");
        has(&text, r"Ratios are against Ours \& co");
    }

    let latex = scratch.run(&format!("{report} --format latex --no-notes"), 0).out;
    has(&latex, r"\caption{Why \textless{}it\textgreater{} wins?}");
    assert!(latex.lines().any(|line| line.contains(r"Ours \& co") && line.contains("baseline")));
    assert!(!latex.contains("Ratios are") && !latex.contains("tuned"), "{latex}");

    scratch.run(
        &format!("{report} --figures svg --charts cactus --highlight tuned --no-notes --out ours"),
        0,
    );
    scratch.run(
        "report run --figures svg --charts cactus --highlight tuned --no-notes --out plain",
        0,
    );
    let [ours, plain] =
        ["ours", "plain"].map(|out| scratch.read(&format!("{out}/traps-13460-cactus.svg")));
    has(&ours, "Why &lt;it&gt; wins?");
    assert!(
        ours.contains("Ours &amp; co")
            && !ours.contains("How many")
            && ours.contains("opacity=\"0.2\"")
    );
    let colours = |svg: &str| {
        svg.split('#').skip(1).map(|rest| rest[..6].to_owned()).collect::<BTreeSet<_>>()
    };
    assert_eq!(colours(&ours), colours(&plain));

    scratch.refuses("report run --label tunde=T", "did you mean `tuned`?");
    scratch.refuses("report run --baseline tunde", "did you mean `tuned`?");
    scratch.refuses(
        "report run --baseline tuned --strategies bfs-hash",
        "must be among the strategies",
    );
}
