//! How one strategy changed from an old build or run to a new one.

use crate::question::Goal;
use crate::run::{Record, Series, Status, Workload};
use crate::stats::{Interval, Verdict, paired_ratio};

/// One strategy on one workload, old and new.
pub struct Change {
    pub workload: String,
    pub strategy: String,
    /// A line for each board whose answer differs.
    pub answers: Vec<String>,
    /// Boards that only the old one finished.
    pub lost: usize,
    /// Boards that only the new one finished.
    pub gained: usize,
    /// Expanded, generated and duplicates, each old then new, on the boards finished in both.
    pub work: [Option<[u64; 2]>; 3],
    pub time: Option<TimeChange>,
}

pub struct TimeChange {
    /// New over old, as measured.
    pub ratio: f64,
    pub interval: Option<Interval>,
    pub gauge: Option<Gauge>,
}

/// A strategy with the same work in two runs, whose change in time may be the machine's.
pub struct Gauge {
    pub strategy: String,
    /// New over old.
    pub ratio: f64,
}

impl Change {
    /// Everything but the time. `pairs` has the index of each shared board in `old`, then in `new`,
    /// which is a series of `workload`.
    pub fn of(workload: &Workload, [old, new]: [&Series; 2], pairs: &[[usize; 2]]) -> Self {
        let question = workload.plan.problem.question();
        // Where any win will do, a path of another length is the same answer.
        let answer = |record: &Record| match (record.status, record.cost) {
            (Status::Unsolvable, _) => question.no_win(),
            (Status::NotFound, _) => "not found".to_owned(),
            (_, Some(cost)) if question.goal == Goal::Shortest => {
                cost.in_words(workload.puzzle.has_unit_costs)
            }
            _ => "a win".to_owned(),
        };
        let shared = finished_in_both([old, new], pairs);
        let changed = |&[before, after]: &[usize; 2]| {
            let (was, is) = (answer(&old.records[before]), answer(&new.records[after]));
            let costs = old.records[before].cost.zip(new.records[after].cost);
            (was != is && !costs.is_some_and(|(old, new)| old.matches(new)))
                .then(|| format!("board {}: {was}, now {is}", workload.boards[after].name))
        };
        let finished = |series: &Series, side: usize| {
            pairs.iter().filter(|pair| series.records[pair[side]].status.is_finished()).count()
        };
        let totals = |counter: fn(&Record) -> Option<u64>| {
            let total = |series: &Series, side: usize| {
                let mut counts = shared.iter().map(|pair| counter(&series.records[pair[side]]));
                counts.try_fold(0u64, |sum, count| Some(sum.saturating_add(count?)))
            };
            Some([total(old, 0)?, total(new, 1)?]).filter(|_| !shared.is_empty())
        };
        Self {
            workload: workload.name().to_owned(),
            strategy: new.strategy.clone(),
            answers: shared.iter().filter_map(changed).collect(),
            lost: finished(old, 0) - shared.len(),
            gained: finished(new, 1) - shared.len(),
            work: [Record::expanded, Record::generated, Record::duplicates].map(totals),
            time: None,
        }
    }

    /// False if its work was not measured.
    pub fn does_the_same_work(&self) -> bool {
        self.has_measured_work() && self.work.iter().flatten().all(|[old, new]| old == new)
    }

    pub(super) fn has_measured_work(&self) -> bool {
        self.work[..2].iter().any(Option::is_some)
    }
}

impl TimeChange {
    pub fn verdict(&self, margin: f64) -> Verdict {
        Verdict::of(self.interval, margin)
    }
}

/// The pairs of boards that both series finished.
pub fn finished_in_both([old, new]: [&Series; 2], pairs: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let both = |&[before, after]: &[usize; 2]| {
        old.records[before].status.is_finished() && new.records[after].status.is_finished()
    };
    pairs.iter().copied().filter(both).collect()
}

impl Workload {
    /// The change from the first series of this workload to its second, which were raced together.
    pub(crate) fn change_within(&self, strategy: &str) -> Change {
        let (old, new) = (&self.series[0], &self.series[1]);
        let pairs: Vec<[usize; 2]> = (0..self.boards.len()).map(|board| [board; 2]).collect();
        let change = Change::of(self, [old, new], &pairs);
        // A block's time is for all the boards that a build finished, so both must have the same.
        let ratio = match (&old.timing, &new.timing) {
            (Some(old), Some(new)) if change.lost + change.gained == 0 => paired_ratio(new, old),
            _ => super::compare(new, old).map(|shared| shared.time),
        };
        let time = ratio.map(|ratio| TimeChange {
            ratio: ratio.value,
            interval: ratio.timing_interval(),
            gauge: None,
        });
        Change { strategy: strategy.to_owned(), time, ..change }
    }
}
