//! Tests two claims that are often made about this puzzle against one run.

use crate::compare::{Standing, compare};
use crate::run::Series;
use crate::stats::{self, units};

pub fn claims(standings: &[Standing]) -> Vec<String> {
    let answer = |claim: &str, test: fn(&Standing) -> Option<String>, needs: &str| {
        let results: Vec<String> = standings.iter().filter_map(test).collect();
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
    let verdict = match 1.0 - gap.time.value.recip() {
        _ if gap.is_tie(standing.noise()) => "a tie".to_owned(),
        saved @ 0.0.. => format!("which saves {} of the time", units::percent(saved)),
        _ => "so it is slower".to_owned(),
    };
    Some(format!(
        "On {}, dfs-positions is {} as fast as dfs-copy, {verdict}.",
        workload.name(),
        units::ratio(gap.time)
    ))
}

fn forgetting(standing: &Standing) -> Option<String> {
    let workload = standing.workload;
    let limit = workload.plan.problem.limit?;
    let tilts = |series: &Series| -> Vec<f64> {
        series.finished().map(|record| record.work.generated as f64).collect()
    };
    let most = |name: &str| stats::quantile(&tilts(workload.series_of(name)?), 1.0);
    let (worst, median) =
        (most("bfs-tree")?, stats::median(&tilts(workload.series_of("bfs-tree")?))?);
    let share = worst / 4f64.powf(limit.0.into());
    let why = if share > 1.0 { " (the shallower levels add up to a third)" } else { "" };
    let with_set = most("bfs-hash").map(|most| {
        format!(" With the set, bfs-hash never needs more than {}.", units::count(most))
    });
    Some(format!(
        "On {}, bfs-tree simulates {} tilts on the median board and {} on the worst, which is {} of 4^{limit}{why}.{}",
        workload.name(),
        units::count(median.round()),
        units::count(worst),
        units::percent(share),
        with_set.unwrap_or_default()
    ))
}
