//! The ranking of one workload.

use super::Summary;
use super::pair::compare;
use crate::run::{Run, Series, Workload};
use crate::sort::Sort;
use crate::stats::{Estimate, Verdict};

/// The contestants of one workload, ranked.
pub struct Standing<'a> {
    pub(crate) workload: &'a Workload,
    pub(crate) baseline: Option<&'a str>,
    /// The control's time over that of its own contestant. 1 on a perfect machine.
    pub(crate) self_race: Option<Estimate>,
    pub(crate) rows: Vec<Summary<'a>>,
}

impl Run {
    /// One for each workload.
    #[must_use]
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let baseline = self.meta.settings.baseline.as_deref();
        self.workloads.iter().map(|workload| Standing::of(workload, baseline)).collect()
    }
}

impl<'a> Standing<'a> {
    pub(crate) fn of(workload: &'a Workload, baseline: Option<&str>) -> Self {
        let baseline = workload.baseline(baseline).map(|index| &workload.series[index]);
        let mut standing = Self {
            workload,
            baseline: baseline.map(Series::name),
            self_race: workload.self_race(),
            rows: workload
                .series
                .iter()
                .map(|series| Summary::of(workload, series, baseline))
                .collect(),
        };
        standing.rows.order_by_key(|row| row.promise);
        // The boards that anyone with this promise or a stronger one has a time for.
        let mut is_finishable = vec![false; workload.boards.len()];
        for rows in standing.rows.chunk_by_mut(|a, b| a.promise == b.promise) {
            for series in rows.iter().map(|row| row.series).filter(|series| series.is_timed()) {
                series.finished_boards().into_iter().for_each(|board| is_finishable[board] = true);
            }
            rank(rows, is_finishable.iter().filter(|&&is_finishable| is_finishable).count());
        }
        standing
    }

    /// The workload that was ranked.
    #[must_use]
    pub fn workload(&self) -> &'a Workload {
        self.workload
    }

    /// What the ratios are against: the run's baseline or, if that was not timed here, the
    /// contestant that finished most.
    #[must_use]
    pub fn baseline(&self) -> Option<&'a str> {
        self.baseline
    }

    /// The contestants with the strongest promise first. Within a promise, the ranked ones from
    /// the fastest, then the others.
    #[must_use]
    pub fn summaries(&self) -> &[Summary<'a>] {
        &self.rows
    }

    /// The figures of the contestant with this name.
    #[must_use]
    pub fn summary(&self, strategy: &str) -> Option<&Summary<'a>> {
        self.rows.iter().find(|row| row.strategy() == strategy)
    }

    /// The total time of one contestant over that of another, on the boards that both finished.
    #[must_use]
    pub fn ratio(&self, strategy: &str, other: &str) -> Option<Estimate> {
        Some(compare(self.workload.series_of(strategy)?, self.workload.series_of(other)?)?.time)
    }

    /// The noise floor, as a share: how far from 1 the self-race's interval reaches.
    pub(crate) fn noise(&self) -> Option<f64> {
        let interval = self.self_race?.timing_interval()?;
        Some(interval.high.max(interval.low.recip()) - 1.0)
    }

    /// The ranked contestants with the strongest promise that any of them makes.
    pub(crate) fn ranked(&self) -> impl Iterator<Item = &Summary<'a>> {
        let ranked = || self.rows.iter().filter(|row| row.rank.is_some());
        let strongest = ranked().next().map(|row| row.promise);
        ranked().filter(move |row| Some(row.promise) == strongest)
    }

    /// Whether this contestant promises less than the problem asks for.
    pub(crate) fn is_inexact(&self, row: &Summary) -> bool {
        !row.promise.is_exact(self.workload.plan.problem.question().goal)
    }

    /// Whether any does.
    pub(crate) fn has_inexact(&self) -> bool {
        self.rows.iter().any(|row| self.is_inexact(row))
    }
}

/// Sorts and ranks contestants that make the same promise. A rank needs `finishable` boards.
fn rank(rows: &mut [Summary], finishable: usize) {
    let unranked =
        |row: &Summary| row.finished < finishable || row.missed > 0 || row.time.is_none();
    let time = |row: &Summary| row.search_ns().unwrap_or(f64::INFINITY);
    rows.order_by(|a, b| {
        let order = unranked(a).cmp(&unranked(b)).then(b.finished.cmp(&a.finished));
        order.then(time(a).total_cmp(&time(b)))
    });

    let ranked = rows.iter().filter(|row| !unranked(row)).count();
    let mut rank = 1;
    for index in 0..ranked {
        // A new rank begins only where all before are shown to be faster than all after.
        let beats_the_rest = |earlier: usize| {
            (index..ranked).all(|later| rows[later].against(&rows[earlier]) == Verdict::Slower)
        };
        if (rank - 1..index).all(beats_the_rest) {
            rank = index + 1;
        }
        rows[index].against_previous =
            index.checked_sub(1).map(|previous| rows[index].against(&rows[previous]));
        rows[index].rank = Some(rank);
    }
}

impl Workload {
    fn self_race(&self) -> Option<Estimate> {
        let [own, second] = &self.control.as_ref()?.timings;
        let value = second.ns_per_solve() / own.ns_per_solve();
        value.is_normal().then(|| Estimate {
            value,
            timing: second.ratio_uncertainty(own),
            boards: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixture::{noisy_series, series, workload};

    fn ranks(field: Vec<Series>) -> Vec<(String, Option<usize>)> {
        let workload = workload("w", field);
        let standing = Standing::of(&workload, Some("a"));
        standing.rows.iter().map(|row| (row.strategy().to_owned(), row.rank)).collect()
    }

    fn flat(name: &str, time: f64) -> Series {
        series(name, &[Some(time); 2])
    }

    #[test]
    fn equals_share_a_rank_and_quitters_have_none() {
        let field = vec![
            flat("c", 120.0),
            series("quitter", &[Some(1.0), None]),
            flat("a", 100.0),
            flat("b", 104.0),
        ];
        let expected = [("a", Some(1)), ("b", Some(1)), ("c", Some(3)), ("quitter", None)];
        assert_eq!(ranks(field), expected.map(|(name, rank)| (name.to_owned(), rank)));
    }

    #[test]
    fn unlike_promises_are_ranked_apart() {
        let loose = |name, time| Series {
            promise: crate::search::Promise::within(2.0),
            ..flat(name, time)
        };
        let found =
            ranks(vec![loose("d", 50.0), flat("b", 900.0), loose("c", 10.0), flat("a", 100.0)]);
        assert_eq!(
            found,
            [("a", 1), ("b", 2), ("c", 1), ("d", 2)]
                .map(|(name, rank)| (name.to_owned(), Some(rank)))
        );
    }

    #[test]
    fn a_promise_of_its_own_gives_a_quitter_no_rank() {
        let promise = crate::search::Promise::within(2.0);
        let quitter = Series { promise, ..series("quitter", &[Some(1.0), None]) };
        assert_eq!(ranks(vec![flat("a", 100.0), quitter])[1], ("quitter".to_owned(), None));
    }

    #[test]
    fn ranks_never_separate_two_that_cannot_be_told_apart() {
        // `wild` might be as fast as `a`, so `b`, which lies between them, cannot be set apart.
        let wild = noisy_series("wild", &[Some(300.0); 2], [0.4, 1.0, 2.5, 1.0, 1.6]);
        let found = ranks(vec![flat("a", 100.0), flat("b", 130.0), wild, flat("z", 90_000.0)]);
        assert_eq!(found.iter().map(|row| row.1.unwrap()).collect::<Vec<_>>(), [1, 1, 1, 4]);
    }
}
