//! The board that most favours each core strategy.

use crate::run::{Record, Run, Status, Workload};
use crate::stats::units;

pub struct Featured<'a> {
    pub strategy: &'a str,
    pub puzzle: &'a str,
    pub text: &'a str,
    pub caption: String,
    pub workload: &'a str,
    /// The board's place in the workload.
    pub index: usize,
}

/// A board that a strategy finished, and how the other core strategies did on it.
struct Duel<'a> {
    workload: &'a Workload,
    board: usize,
    time: f64,
    /// The quickest of the others, and its time. `None` if none of them finished.
    rival: Option<(&'a str, f64)>,
}

impl Duel<'_> {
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

pub fn featured<'a>(run: &'a Run) -> Vec<Featured<'a>> {
    let best = |strategy: &'a String| {
        let duels = run.workloads.iter().flat_map(|workload| {
            (0..workload.boards.len()).filter_map(move |board| duel(workload, board, strategy))
        });
        let duel = duels.max_by(|a, b| a.lead().total_cmp(&b.lead()))?;
        Some(Featured {
            strategy,
            puzzle: duel.workload.puzzle(),
            text: &duel.workload.boards[duel.board].text,
            caption: duel.caption(),
            workload: duel.workload.name(),
            index: duel.board,
        })
    };
    run.puzzles().into_iter().flat_map(|puzzle| &puzzle.core).filter_map(best).collect()
}

/// `None` unless the strategy finished the board, and another core strategy tried it.
fn duel<'a>(workload: &'a Workload, board: usize, strategy: &str) -> Option<Duel<'a>> {
    let record = |name: &str| Some(workload.series_of(name)?.records[board]);
    let time = record(strategy)?.time_ns().filter(|&time| time > 0.0)?;
    let others = workload
        .puzzle
        .core
        .iter()
        .map(String::as_str)
        .filter(|&name| name != strategy)
        .filter_map(|name| Some((name, record(name)?)));
    let tried: Vec<(&str, Record)> =
        others.filter(|(_, record)| record.status != Status::Unsupported).collect();
    let finished = tried.iter().filter_map(|(name, record)| Some((*name, record.time_ns()?)));
    let rival = finished.min_by(|a, b| a.1.total_cmp(&b.1));
    (!tried.is_empty()).then_some(Duel { workload, board, time, rival })
}
