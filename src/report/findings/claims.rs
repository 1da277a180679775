//! Tests two claims that are often made about this puzzle against one run.

use crate::compare::{Standing, compare};
use crate::run::{Record, Series, Status};
use crate::stats::{self, Verdict, units};

pub fn claims(standings: &[&Standing]) -> Vec<String> {
    let answer = |claim: &str, test: fn(&Standing) -> Option<String>, needs: &str| {
        let results: Vec<String> = standings.iter().copied().filter_map(test).collect();
        let results = if results.is_empty() {
            format!("Not tested: that needs {needs}.")
        } else {
            results.join(" ")
        };
        format!("{claim} {results}")
    };
    vec![
        answer(
            "“Keeping positions is faster than copying the board.”",
            copying,
            "dfs-copy and dfs-positions on one workload",
        ),
        answer(
            "“Without a visited set, the search grows to 4^10.”",
            forgetting,
            "bfs-tree on a workload with a move limit",
        ),
    ]
}

fn copying(standing: &Standing) -> Option<String> {
    let workload = standing.workload;
    let gap = compare(workload.series_of("dfs-copy")?, workload.series_of("dfs-positions")?)?;
    let verdict = match gap.time.verdict() {
        Verdict::Slower => {
            format!("which saves {} of the time", units::percent(1.0 - gap.time.value.recip()))
        }
        Verdict::Faster => "so it is slower".to_owned(),
        Verdict::Equal => "so the two are equal".to_owned(),
        Verdict::CannotTell => "so the run cannot tell".to_owned(),
    };
    Some(format!(
        "On {}, dfs-positions is {} as fast as dfs-copy, {verdict}.",
        gap.place(workload),
        units::ratio(gap.time)
    ))
}

fn forgetting(standing: &Standing) -> Option<String> {
    let workload = standing.workload;
    let limit = workload.plan.problem.limit?;
    // A board that was given up took at least the tilts counted until then.
    let tilts = |series: &Series| -> Vec<f64> {
        let tried = series
            .records
            .iter()
            .filter(|record| record.status.is_finished() || record.status == Status::GaveUp);
        tried.filter_map(Record::generated).map(|tilts| tilts as f64).collect()
    };
    let tree = workload.series_of("bfs-tree")?;
    let (worst, median) = (stats::quantile(&tilts(tree), 1.0)?, stats::median(&tilts(tree))?);
    let share = worst / 4f64.powf(limit.0.into());
    let (median, worst, name) =
        (units::count(median.round()), units::count(worst), workload.name());
    let left = tree.records.len() - tree.finished().count();
    if left > 0 {
        return Some(format!(
            "On {name} the run cannot tell: bfs-tree did not finish {}, and its worst takes at least {worst} tilts.",
            units::plural(left, "board")
        ));
    }
    let why = if share > 1.0 { " (the shallower levels add up to a third)" } else { "" };
    let with_set =
        workload.series_of("bfs-hash").filter(|set| set.finished().count() == set.records.len());
    let with_set = with_set.and_then(|set| stats::quantile(&tilts(set), 1.0)).map(|most| {
        format!(" With the set, bfs-hash never needs more than {}.", units::count(most))
    });
    Some(format!(
        "On {name}, bfs-tree simulates {median} tilts on the median board and {worst} on the worst, which is {} of 4^{limit}{why}.{}",
        units::percent(share),
        with_set.unwrap_or_default()
    ))
}
