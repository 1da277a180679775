//! A search recorded as data: its steps, and the graph of the states that it could reach.
//!
//! The steps come through the probe from the very code that is timed.

mod graph;
pub mod phrase;
mod recorder;

pub use graph::{Graph, Vertex};
use recorder::Recorder;
pub use recorder::Step;

use crate::puzzle::{Board, Case, Problem};
use crate::search::{Attempt, Budget, Entry};

/// Several strategies on one board.
pub struct Race {
    pub case: Case,
    pub problem: Problem,
    pub graph: Graph,
    pub lanes: Vec<Lane>,
}

/// One strategy's search.
pub struct Lane {
    pub name: String,
    pub description: &'static str,
    /// The outcome and the true totals, however the trace was cut.
    pub attempt: Attempt,
    pub steps: Vec<Step>,
    pub total_steps: u64,
    /// Whether it keeps a stack of calls rather than a queue.
    pub recursive: bool,
    /// For each state of the graph, over the whole search: 0 if it never came up, and
    /// otherwise one more than the times it was expanded.
    pub touches: Vec<u32>,
}

impl Race {
    /// Runs each strategy to its end, and keeps the first `max_steps` of its steps.
    pub fn record(
        case: Case,
        problem: Problem,
        entries: &[Entry],
        budget: Budget,
        max_steps: usize,
    ) -> Self {
        let graph = Graph::of(&case.board);
        let lane =
            |entry: &Entry| Lane::record(&case.board, &graph, problem, entry, budget, max_steps);
        let lanes = entries.iter().map(lane).collect();
        Self { case, problem, graph, lanes }
    }

    /// How a lane's search ended, in words.
    pub fn outcome(&self, lane: &Lane) -> String {
        lane.attempt.outcome.describe(self.problem.question())
    }
}

impl Lane {
    /// `graph` is that of the board.
    pub fn record(
        board: &Board,
        graph: &Graph,
        problem: Problem,
        entry: &Entry,
        budget: Budget,
        max_steps: usize,
    ) -> Self {
        let mut recorder = Recorder::new(board, graph, problem.question().limit, max_steps);
        let attempt =
            entry.watch(board, problem.question(), budget, &mut |event| recorder.record(event));
        recorder.finish(entry, attempt)
    }

    pub fn is_cut(&self) -> bool {
        (self.steps.len() as u64) < self.total_steps
    }
}
