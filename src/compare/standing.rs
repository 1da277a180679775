//! The summary and ranking of one workload.

use rayon::prelude::*;

use super::pair::{Comparison, compare, per_board_ratio, times};
use crate::run::{Run, Series, Workload};
use crate::stats::{self, Estimate};

/// One strategy on one workload. Means are over the boards that it finished.
pub struct Summary<'a> {
    pub series: &'a Series,
    pub finished: usize,
    /// Tied strategies share a rank. One that left boards which others finished has none.
    pub rank: Option<usize>,
    /// Nanoseconds a solve: the median over the rounds.
    pub time: Option<Estimate>,
    pub against_baseline: Option<Comparison>,
    pub per_board_ratio: Option<Estimate>,
    pub mean_expanded: Option<f64>,
    pub mean_peak_bytes: Option<f64>,
    pub max_peak_bytes: Option<u64>,
}

impl<'a> Summary<'a> {
    fn of(series: &'a Series, baseline: Option<&Series>, noise: f64) -> Self {
        // Resampling boards cannot see the machine's drift, which moves a whole pass at once.
        let widened = |ratio: Estimate| Estimate {
            low: ratio.low / (1.0 + noise),
            high: ratio.high * (1.0 + noise),
            ..ratio
        };
        let rival = baseline.filter(|baseline| baseline.strategy != series.strategy);
        let work = || series.finished().map(|record| record.work);
        Self {
            series,
            finished: work().count(),
            rank: None,
            time: stats::median_estimate(&times(&series.samples)),
            against_baseline: rival.and_then(|baseline| compare(series, baseline)),
            per_board_ratio: rival
                .and_then(|baseline| per_board_ratio(series, baseline))
                .map(widened),
            mean_expanded: stats::mean(work().map(|work| work.expanded as f64)),
            mean_peak_bytes: stats::mean(work().map(|work| work.peak_bytes as f64)),
            max_peak_bytes: work().map(|work| work.peak_bytes).max(),
        }
    }

    pub fn strategy(&self) -> &'a str {
        &self.series.strategy
    }

    pub fn ns_per_solve(&self) -> Option<f64> {
        self.time.map(|time| time.value)
    }

    pub fn ns_per_node(&self) -> Option<f64> {
        Some(self.ns_per_solve()? / self.mean_expanded.filter(|&nodes| nodes > 0.0)?)
    }
}

pub struct Standing<'a> {
    pub workload: &'a Workload,
    /// The wanted baseline or, if it was not timed here, the strategy that finished most.
    pub baseline: Option<&'a str>,
    /// The control's time over that of its own strategy. 1 on a perfect machine.
    pub self_race: Option<Estimate>,
    /// Ranked strategies from the fastest, then the others.
    pub rows: Vec<Summary<'a>>,
}

impl<'a> Standing<'a> {
    pub fn of(workload: &'a Workload, baseline: &str) -> Self {
        let timed = || workload.series.iter().filter(|series| !series.samples.is_empty());
        let wanted = timed().find(|series| series.strategy == baseline);
        let baseline =
            wanted.or_else(|| timed().rev().max_by_key(|series| series.finished().count()));
        let self_race = workload.self_race();
        let mut standing = Self {
            workload,
            baseline: baseline.map(|series| series.strategy.as_str()),
            self_race,
            rows: workload
                .series
                .par_iter()
                .map(|series| Summary::of(series, baseline, noise(self_race)))
                .collect(),
        };
        standing.rank();
        standing
    }

    /// The noise floor, as a share: how far from 1 the self-race's interval reaches.
    pub fn noise(&self) -> f64 {
        noise(self.self_race)
    }

    pub fn ranked(&self) -> impl Iterator<Item = &Summary<'a>> {
        self.rows.iter().filter(|row| row.rank.is_some())
    }

    fn rank(&mut self) {
        let by_anyone = |&board: &usize| {
            self.rows.iter().any(|row| row.series.records[board].status.is_finished())
        };
        let finishable = (0..self.workload.cases.len()).filter(by_anyone).count();
        let unranked = |row: &Summary| row.finished < finishable || row.time.is_none();
        let time = |row: &Summary| row.ns_per_solve().unwrap_or(f64::INFINITY);
        self.rows.sort_by(|a, b| {
            let order = unranked(a).cmp(&unranked(b)).then(b.finished.cmp(&a.finished));
            order.then(time(a).total_cmp(&time(b)))
        });
        // A tie is with the first of its group, so that a chain of small gaps is not one tie.
        let (mut first, noise) = (0, self.noise());
        for index in 0..self.rows.iter().filter(|row| !unranked(row)).count() {
            let gap = compare(self.rows[index].series, self.rows[first].series);
            if gap.is_some_and(|gap| !gap.is_tie(noise)) {
                first = index;
            }
            self.rows[index].rank = Some(first + 1);
        }
    }
}

impl Run {
    pub fn standings(&self) -> Vec<Standing<'_>> {
        self.workloads
            .iter()
            .map(|workload| Standing::of(workload, &self.meta.settings.baseline))
            .collect()
    }
}

impl Workload {
    pub fn self_race(&self) -> Option<Estimate> {
        let [own, second] = &self.control.as_ref()?.samples;
        stats::ratio_estimate(&times(second), &times(own))
    }
}

pub fn noise(self_race: Option<Estimate>) -> f64 {
    self_race.map_or(0.0, |race| race.high.max(race.low.recip()) - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Control;
    use crate::run::fixture::{series, workload};

    #[test]
    fn gaps_within_the_noise_are_ties_and_quitters_are_unranked() {
        let flat = |name, time| series(name, &[Some(time); 2]);
        let field = vec![
            flat("c", 108.0),
            series("quitter", &[Some(1.0), None]),
            flat("a", 100.0),
            flat("b", 104.0),
        ];
        let mut workload = workload("w", field);
        let ranks = |workload: &Workload| -> Vec<(String, Option<usize>)> {
            Standing::of(workload, "a")
                .rows
                .iter()
                .map(|row| (row.strategy().to_owned(), row.rank))
                .collect()
        };
        let named = |ranks: [Option<usize>; 4]| {
            ["a", "b", "c", "quitter"].map(String::from).into_iter().zip(ranks).collect::<Vec<_>>()
        };
        assert_eq!(ranks(&workload), named([Some(1), Some(2), Some(3), None]));
        let samples = [flat("a", 100.0).samples, flat("a", 105.0).samples];
        workload.control = Some(Control { strategy: "a".into(), samples });
        assert_eq!(ranks(&workload), named([Some(1), Some(1), Some(3), None]));
    }
}
