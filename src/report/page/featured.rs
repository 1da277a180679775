//! The board that most favours each core strategy.

use crate::puzzle::Board;
use crate::run::{Record, Run, Status, Workload};
use crate::stats::units;
use crate::strategies::CORE;

pub struct Featured<'a> {
    pub strategy: &'static str,
    pub board: &'a Board,
    pub caption: String,
    /// The workload's place in the run, and the board's in the workload.
    pub workload: usize,
    pub index: usize,
}

/// A board that a strategy finished, and how the other core strategies did on it.
struct FeaturedBoard<'a> {
    workload: &'a Workload,
    board: usize,
    time: f64,
    /// The quickest of the others, and its time. `None` if none of them finished.
    rival: Option<(&'a str, f64)>,
}

impl FeaturedBoard<'_> {
    /// Finishing a board that the others could not is the greatest lead.
    fn lead(&self) -> f64 {
        self.rival.map_or(f64::INFINITY, |(_, time)| time / self.time)
    }

    fn caption(&self) -> String {
        let others = match self.rival.map(|(name, time)| (name, units::time(time))) {
            None => "No other core strategy finished it".to_owned(),
            Some((rival, time)) if self.lead() > 1.0 => {
                format!("The next core strategy, {rival}, takes {time}")
            }
            Some((rival, time)) => format!(
                "It wins no board. Here it comes closest, and the best, {rival}, takes {time}"
            ),
        };
        let (board, own) = (&self.workload.boards[self.board].name, units::time(self.time));
        format!("Board {board} of {}: {own}. {others}.", self.workload.name())
    }
}

pub fn featured(run: &Run) -> Vec<Featured<'_>> {
    let best = |strategy: &'static str| {
        let duels = run.workloads.iter().flat_map(|workload| {
            (0..workload.boards.len()).filter_map(move |board| duel(workload, board, strategy))
        });
        let duel = duels.max_by(|a, b| a.lead().total_cmp(&b.lead()))?;
        let case = &duel.workload.corpus.cases[duel.board];
        Some(Featured {
            strategy,
            board: &case.board,
            caption: duel.caption(),
            workload: run.workloads.iter().position(|other| std::ptr::eq(other, duel.workload))?,
            index: duel.board,
        })
    };
    CORE.into_iter().filter_map(best).collect()
}

/// `None` unless the strategy finished the board, and another core strategy tried it.
fn duel<'a>(workload: &'a Workload, board: usize, strategy: &str) -> Option<FeaturedBoard<'a>> {
    let record = |name: &str| Some(workload.series_of(name)?.records[board]);
    let time = record(strategy)?.time_ns().filter(|&time| time > 0.0)?;
    let others = CORE
        .into_iter()
        .filter(|&name| name != strategy)
        .filter_map(|name| Some((name, record(name)?)));
    let tried: Vec<(&str, Record)> =
        others.filter(|(_, record)| record.status != Status::Unsupported).collect();
    let finished = tried.iter().filter_map(|(name, record)| Some((*name, record.time_ns()?)));
    let rival = finished.min_by(|a, b| a.1.total_cmp(&b.1));
    (!tried.is_empty()).then_some(FeaturedBoard { workload, board, time, rival })
}
