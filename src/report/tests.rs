use super::*;
use crate::run::fixture::{run, series, swept, variant, workload};

fn report_of(run: &Run) -> Report<'_> {
    static WHOLE: std::sync::LazyLock<View> = std::sync::LazyLock::new(View::default);
    Report::of(run, &WHOLE)
}

fn latex(run: &Run) -> String {
    latex_tables(run, &View::default(), &TableOptions::default()).unwrap()
}

fn markdown(run: &Run) -> String {
    markdown_tables(run, &View::default(), &TableOptions::default().kinds).unwrap()
}

fn svgs(report: &Report) -> Vec<String> {
    report.sections[0]
        .figures
        .iter()
        .map(|figure| figure.svg(ChartLayout::SCREEN).unwrap())
        .collect()
}

fn html(report: &Report) -> String {
    page::html(report, Some(".")).unwrap()
}

fn kinds(report: &Report) -> Vec<String> {
    report.sections[0].figures.iter().map(|figure| figure.stem.replace("w-", "")).collect()
}

#[test]
fn findings_follow_the_data() {
    let race = |name, a, b| {
        workload(name, vec![series("bfs-hash", &[Some(a); 2]), series("bfs-bitset", &[Some(b); 2])])
    };
    let run = run(vec![
        race("small", 300.0, 100.0),
        race("large", 100.0, 200.0),
        race("even", 50.0, 50.0),
    ]);
    let report = report_of(&run);
    assert_eq!(
        findings::outcome(&report.standings[0]),
        "On small (2 boards), bfs-bitset is fastest, at 100 ns a solve on average: 3.00× [3.00–3.00] as fast as bfs-hash."
    );
    assert!(findings::outcome(&report.standings[2]).contains("is equal to bfs-bitset"));
    assert_eq!(
        headline(&report.standings),
        "bfs-bitset is fastest on 1 of 3 workloads, 3 times as fast as the next, bfs-hash. bfs-hash is fastest on 1. even is too close to call."
    );
    assert_eq!(
        headline(&report.standings[2..]),
        "No strategy is shown to be faster than all the others."
    );
    assert_eq!(
        report.findings,
        [
            "The workload decides: bfs-bitset is 3 times as fast as bfs-hash on small, but bfs-hash is 2 times as fast on large."
        ]
    );
    assert!(run.verified().unwrap().starts_with("Verified: 12 answers"));

    let mut edited = run.clone();
    edited.workloads[1].series[0].records[0].cost = Some(crate::question::Moves(9).into());
    assert_eq!(edited.verified(), None);
    for text in [html(&report_of(&edited)), markdown(&edited), latex(&edited)] {
        assert!(text.lines().any(|line| line.contains("Not verified") && !line.starts_with('%')));
    }
}

#[test]
fn a_few_finished_boards_decide_no_headline() {
    let field = vec![
        series("a", &[Some(5.0), None, None]),
        series("b", &[Some(50.0), None, None]),
        series("c", &[None; 3]),
    ];
    let run = run(vec![workload("w", field)]);
    assert_eq!(
        headline(&run.standings()),
        "No strategy is shown to be faster than all the others."
    );
    assert!(run.warnings().contains(&"c finished no board.".to_owned()));
}

#[test]
fn a_lead_is_over_the_next_and_not_over_the_last() {
    let field = [("bfs-bitset", 100.0), ("bfs-hash", 130.0), ("dfs-copy", 2e5), ("tuned", 10.0)];
    let run =
        run(vec![workload("w", field.map(|(name, time)| series(name, &[Some(time); 2])).into())]);
    assert_eq!(
        report_of(&run).findings[0],
        "Among the core strategies, bfs-bitset is fastest on w, 1.3 times as fast as the next, bfs-hash."
    );
}

#[test]
fn a_total_that_hides_the_typical_board_is_a_finding() {
    let times = |easy, hard| [Some(easy), Some(easy), Some(easy), Some(hard)].repeat(20);
    let run = run(vec![workload(
        "w",
        vec![series("a", &times(40.0, 1e3)), series("b", &times(10.0, 4e3))],
    )]);
    let findings = report_of(&run).findings;
    let expected = "a is 3.6 times as fast as b in total, but b is 2 times as fast when every board counts the same.";
    assert!(findings.iter().any(|finding| finding.ends_with(expected)), "{findings:?}");
    assert!(latex(&run).contains(r"0.500$\times$"), "{}", latex(&run));
}

#[test]
fn claims_are_tested_only_where_the_run_allows() {
    let run = run(vec![workload(
        "w",
        vec![series("dfs-copy", &[Some(400.0)]), series("dfs-positions", &[Some(100.0)])],
    )]);
    let claims = report_of(&run).claims;
    assert!(
        claims[0].ends_with("saves 75.0% of the time.") && claims[1].contains("Not tested"),
        "{claims:?}"
    );
}

#[test]
fn the_fitted_growth_is_that_of_the_data() {
    let times: Vec<_> = (1..=6).map(|moves| Some(3f64.powi(moves))).collect();
    let run = run(vec![workload("w", vec![series("a", &times)])]);
    assert!(svgs(&report_of(&run))[1].contains("×3.00 (3.00–3.00) a move"));
}

#[test]
fn nothing_is_fitted_if_boards_of_unknown_length_are_left_out() {
    let times = [Some(3.0), Some(9.0), Some(27.0), Some(81.0), None];
    let mut run = run(vec![workload("w", vec![series("a", &times)])]);
    run.workloads[0].boards[4].checked = false;
    let chart = report_of(&run).sections.remove(0).figures.remove(1).chart;
    assert!(chart.subtitle.ends_with("Not drawn: 1 board of unknown length."));
    assert_eq!(chart.layers[0].note, "4/5 finished");
}

#[test]
fn nothing_unmeasured_is_drawn() {
    let nobody = run(vec![workload("w", vec![series("a", &[None; 3])])]);
    assert_eq!(kinds(&report_of(&nobody)), ["ranking"]);
    assert!(headline(&nobody.standings()).contains("No strategy finished any board"));
    let empty = svgs(&report_of(&nobody)).remove(0);
    assert!(
        empty.contains("nothing was finished")
            && !empty.contains("<polygon")
            && !empty.contains(" ns")
    );

    let zeros = run(vec![workload(
        "w",
        vec![series("a", &[Some(0.0)]), series("b", &[Some(0.0)]), series("c", &[None])],
    )]);
    let report = report_of(&zeros);
    assert!(!kinds(&report).iter().any(|kind| kind.starts_with("time") || kind == "versus"));
    assert!(!svgs(&report)[0].contains("<polygon"));
    let all = svgs(&report).concat() + &markdown::readme(&report);
    assert!(!all.contains("NaN") && !all.contains("inf"), "{all}");
}

#[test]
fn names_stay_text_everywhere() {
    let name = "</script>a&b_%\u{7}미로";
    let mut run = run(vec![workload(
        name,
        vec![series(name, &[Some(5.0), None]), series("bfs-hash", &[Some(9.0); 2])],
    )]);
    run.meta.shareable_command = Some(name.to_owned());
    let report = report_of(&run);
    assert!(!html(&report).contains("</script>a"));
    let svg = &svgs(&report)[0];
    assert!(
        svg.contains("&lt;/script&gt;a&amp;b_%\n</text>")
            && draw::png(svg, 96).unwrap().starts_with(b"\x89PNG")
    );
    assert!(markdown(&run).contains(r"| \</script\>a\&b\_% 미로 |"));
    assert!(
        latex(&run)
            .replace(r"\allowbreak{}", "")
            .contains(r"\textless{}/script\textgreater{}a\&b\_\% 미로{*}")
    );
}

#[test]
fn a_strategy_is_dashed_in_its_own_pattern() {
    let run = run(vec![workload("w", vec![series("bfs-tree", &[Some(5.0), Some(9.0)])])]);
    let cactus = report_of(&run)
        .sections
        .remove(0)
        .figures
        .into_iter()
        .find(|figure| figure.stem == "w-cactus")
        .unwrap();
    assert_eq!(
        cactus.svg(ChartLayout::SCREEN).unwrap().matches(r#"stroke-dasharray="36 12""#).count(),
        2,
        "the curve and its legend"
    );
}

#[test]
fn boards_that_were_given_up_stay_in_the_sentences() {
    let (tree, set) = (series("bfs-tree", &[Some(9.0), None]), series("bfs-hash", &[Some(5.0); 2]));
    let claims = report_of(&run(vec![workload("w", vec![tree, set])])).claims;
    assert!(
        claims[1].contains("cannot tell: bfs-tree did not finish 1 board")
            && !claims[1].contains('%'),
        "{claims:?}"
    );

    let alone = series("iddfs-bound", &[Some(9.0); 2]);
    let run = run(vec![workload("w", vec![alone, series("bfs-hash", &[Some(5.0), None])])]);
    let captions: Vec<_> =
        page::featured::featured(&run).into_iter().map(|item| item.caption).collect();
    assert!(captions[1].ends_with("No other core strategy finished it."), "{captions:?}");
}

#[test]
fn an_unchecked_answer_is_counted_apart_in_every_form() {
    let mut run = run(vec![workload("w", vec![series("a", &[Some(5.0); 3])])]);
    run.workloads[0].boards[2].checked = false;
    let report = report_of(&run);
    assert!(run.verified().unwrap().starts_with("Verified: 2 answers"));
    assert!(svgs(&report).iter().all(|svg| svg.contains("NOT ALL VERIFIED")));
    for text in [html(&report), markdown::readme(&report), markdown(&run), latex(&run)] {
        assert!(text.contains("Not checked: 1 answer on w"), "{text}");
    }
}

#[test]
fn a_sweep_names_its_crossover_and_maps_its_winners() {
    let cell = |size: u32, walls: &str| {
        // The bitset grows with the size, and is level with the hash set at 20.
        let field = vec![
            series("bfs-hash", &[Some(200.0); 2]),
            series("bfs-bitset", &[Some(f64::from(10 * size)); 2]),
        ];
        let mut cell = workload(&format!("{size}-{walls}"), field);
        let boards = vec![("size".into(), size.to_string()), ("walls".into(), walls.into())];
        cell.plan.sweep =
            Some(crate::run::SweepCell { name: "s".into(), boards, parameters: Vec::new() });
        cell
    };
    let run = run([100, 10, 20]
        .into_iter()
        .flat_map(|size| [cell(size, "0.1"), cell(size, "0.2")])
        .collect());
    let report = report_of(&run);
    assert!(
        report.findings[0].ends_with("against bfs-hash, bfs-bitset is faster at size=10 and slower at size=100 (with walls=0.1, walls=0.2)."),
        "{:?}",
        report.findings
    );
    assert!(report.findings[1].contains("along walls, no two strategies"));
    let map: Vec<_> = str::from_utf8(&report.sections[0].figures[0].chart.csv)
        .unwrap()
        .lines()
        .skip(1)
        .step_by(2)
        .collect();
    assert_eq!(
        map,
        ["10,0.1,bfs-bitset,2,faster", "20,0.1,bfs-hash,1,equal", "100,0.1,bfs-hash,5,faster"]
    );
    assert!(
        report.sections[1..]
            .iter()
            .all(|section| section.figures.is_empty() && section.workload.is_some())
    );
}

#[test]
fn a_sweep_denies_a_crossover_only_where_it_looked() {
    let finding = |narrow: [Option<f64>; 2]| {
        let beam = |width, times: &[Option<f64>]| variant("beam", "width", width, times);
        let field = vec![
            series("bfs-hash", &[Some(100.0); 2]),
            beam("1", &narrow),
            beam("8", &[Some(300.0); 2]),
        ];
        report_of(&run(vec![swept("width", field)])).findings.remove(1)
    };
    let crossing =
        "beam is faster at width=1 on the boards that both finished and slower at width=8.";
    assert!(finding([Some(10.0), None]).ends_with(crossing));
    assert!(
        finding([None; 2])
            .contains("cannot tell whether any strategies change places. beam and bfs-hash")
    );
    assert!(finding([Some(200.0); 2]).ends_with("no two strategies are shown to change places."));
}

#[test]
fn long_names_that_differ_at_the_end_keep_that_end() {
    let name = |end| format!("{}-{end}", "a-very-long-name".repeat(12));
    let field = || vec![series(&name("x"), &[Some(5.0)]), series(&name("y"), &[Some(9.0)])];
    let run = run(vec![workload(&name("one"), field()), workload(&name("two"), field())]);
    let report = report_of(&run);
    for (section, end) in report.sections.iter().zip(["one\n", "two\n"]) {
        for layout in [ChartLayout::SCREEN, ChartLayout::PHONE] {
            for svg in section.figures.iter().map(|figure| figure.svg(layout).unwrap()) {
                assert!(svg.contains(end) && !svg.contains('…'), "{svg}");
            }
        }
    }
    assert_ne!(report.sections[0].figures[0].stem, report.sections[1].figures[0].stem);
}

#[test]
fn a_letter_from_another_font_is_written_apart() {
    let run = run(vec![workload("미로 maze", vec![series("a", &[Some(5.0)])])]);
    let svg = svgs(&report_of(&run)).remove(0);
    assert!(
        ["\nMean time per solve:\n", "\n미로\n", "\nmaze\n"].iter().all(|part| svg.contains(part))
    );
}

#[test]
fn each_point_that_stands_for_a_board_names_the_right_one() {
    let times = [Some(30.0), Some(10.0), None, Some(20.0)];
    let run = run(vec![workload("w", vec![series("a", &times), series("b", &[Some(5.0); 4])])]);
    let report = report_of(&run);
    for kind in ["cactus", "profile"] {
        let chart = &report.sections[0]
            .figures
            .iter()
            .find(|figure| figure.chart.kind == kind)
            .unwrap()
            .chart;
        let spots = &chart.layers.iter().find(|layer| layer.name == "a").unwrap().spots;
        assert_eq!(spots.iter().map(|spot| spot.board).collect::<Vec<_>>(), [1, 3, 0]);
        let last = str::from_utf8(&chart.csv).unwrap().lines().last().unwrap();
        assert!(last.ends_with(&format!(",{}", run.workloads[0].boards[0].name)), "{last}");
    }
}

#[test]
fn both_ends_of_a_logarithmic_axis_are_labelled() {
    use super::charts::{Axis, Unit};
    let run = run(vec![workload("w", vec![series("a", &[Some(1.0)])])]);
    let mut chart = report_of(&run).sections.remove(0).figures.remove(0).chart;
    chart.layers.clear();
    chart.in_rows = false;
    chart.x = Axis::log("x", Unit::Count, [120.0, 400.0]);
    chart.y = Axis::log("y", Unit::Count, [3.0, 4.0]);
    let svg = draw::svg(&chart, ChartLayout::SCREEN).unwrap();
    let texts: Vec<&str> = svg.split(['<', '>']).map(str::trim).collect();
    for label in ["100", "500", "2", "5"] {
        assert!(texts.contains(&label), "{label}");
    }
}

#[test]
fn a_ranking_fits_a_slide_that_has_room_for_it() {
    for count in 1..=9 {
        let field = (1..=count).map(|n| series(&format!("s{n}"), &[Some(f64::from(n))])).collect();
        let run = run(vec![workload("w", field)]);
        let ranking = report_of(&run).sections.remove(0).figures.remove(0);
        for font_size in (8..=24).map(f64::from) {
            let slide = ChartLayout { width: 960.0, height: Some(537.6), font_size, titles: true };
            assert!(ranking.svg(slide).is_ok(), "{count} strategies at {font_size} pixels");
        }
    }
}

#[test]
fn the_finding_on_unfinished_boards_names_the_worst_of_those_that_tried() {
    let leaving = |count: usize| {
        let times: Vec<_> = (0..6).map(|board| (board < 6 - count).then_some(5.0)).collect();
        series(&format!("s{count}"), &times)
    };
    let mut field: Vec<_> = (0..=6).map(leaving).collect();
    field[6].records.iter_mut().for_each(|record| record.status = crate::run::Status::Unsupported);
    let findings = report_of(&run(vec![workload("w", field)])).findings;
    let expected = "Left unfinished in all: 5 by s5, 4 by s4, 3 by s3 and 3 by 2 others.";
    assert_eq!(findings.last().unwrap(), expected);
}

#[test]
fn a_narrow_figure_names_every_heuristic() {
    let names = ["zero", "misplaced", "manhattan", "linear-conflict", "pattern"];
    let field = names.map(|name| variant("astar", "heuristic", name, &[Some(5.0)]));
    let run = run(vec![swept("heuristic", field.into())]);
    let column = ChartLayout { width: 302.0, height: None, font_size: 10.7, titles: false };
    let svg = report_of(&run).sections[0].figures[0].svg(column).unwrap();
    assert!(
        ["zero", "misplaced", "manhattan", "conflict", "pattern"]
            .iter()
            .all(|name| svg.contains(name))
    );
}
