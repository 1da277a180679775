//! Ranks the submissions of a class by their searches, whatever their languages take to start.
//!
//! A real program loads more than an empty one. So its start-up is taken to be anything from that of
//! the empty one to twice as much and a millisecond, which is what C++ takes to load its streams.

use super::Summary;
use super::pair::compare;
use crate::stats::Verdict;

impl Summary<'_> {
    /// Zero unless it is a submission.
    fn start_up_ns(&self) -> f64 {
        self.series.start_up.map_or(0.0, |start_up| start_up.nanoseconds)
    }

    fn most_start_up_ns(&self) -> f64 {
        self.series.start_up.map_or(0.0, |start_up| 2.0 * start_up.nanoseconds + 1e6)
    }

    /// Its mean time without its language's start-up.
    pub(crate) fn search_ns(&self) -> Option<f64> {
        Some((self.ns_per_solve()? - self.start_up_ns()).max(0.0))
    }

    /// Whether all of its time may be start-up.
    pub(crate) fn is_lost_in_start_up(&self) -> bool {
        self.ns_per_solve().is_some_and(|time| time < self.most_start_up_ns())
    }

    /// The verdict on its time over that of one whose search took less.
    pub(super) fn against(&self, quicker: &Self) -> Verdict {
        let Some(gap) = compare(self.series, quicker.series) else { return Verdict::CannotTell };
        let language = |row: &Self| row.series.start_up.map(|start_up| start_up.language);
        if language(self) == language(quicker) && !self.is_lost_in_start_up() {
            return gap.time.verdict();
        }
        let least_search = || {
            let least_time = gap.time.widest_interval()?.low * quicker.ns_per_solve()?;
            Some(least_time - self.most_start_up_ns())
        };
        if least_search() > quicker.search_ns() { Verdict::Slower } else { Verdict::CannotTell }
    }
}

#[test]
fn a_search_is_ranked_only_where_it_stands_out_from_its_start_up() {
    use super::Standing;
    use crate::contestant::StartUp;
    use crate::learner::Language::{Cpp, Java, Python};
    use crate::run::{Series, fixture};

    let ranks = |entries: &[(&str, _, f64, f64)]| {
        let series = entries.iter().map(|&(name, language, start_ms, time_ms)| Series {
            start_up: Some(StartUp { language, nanoseconds: start_ms * 1e6 }),
            ..fixture::series(name, &[Some(time_ms * 1e6); 12])
        });
        let workload = fixture::workload("class", series.collect());
        let standing = Standing::of(&workload, None);
        let rows =
            standing.rows.iter().map(|row| format!("{} {}", row.rank.unwrap(), row.strategy()));
        rows.collect::<Vec<_>>().join(", ")
    };
    // Java takes longer in all, and less for its search.
    assert_eq!(
        ranks(&[("py", Python, 100.0, 900.0), ("java", Java, 800.0, 1000.0)]),
        "1 java, 2 py"
    );
    assert_eq!(ranks(&[("cpp", Cpp, 10.0, 30.0), ("java", Java, 800.0, 1000.0)]), "1 cpp, 1 java");
    assert_eq!(ranks(&[("a", Java, 800.0, 900.0), ("b", Java, 800.0, 1500.0)]), "1 a, 1 b");
    assert_eq!(ranks(&[("a", Python, 100.0, 900.0), ("b", Python, 100.0, 990.0)]), "1 a, 2 b");
}
