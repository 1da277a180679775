//! One strategy's search, as it was recorded.

use super::phrase::{Phrase, Side};
use crate::puzzle::{Cost, Moves};
use crate::search::{Traits, Watched};

/// A node of the tree is known by the index of the step that made it.
#[derive(Clone, Copy)]
pub struct TracedStep {
    pub phrase: &'static Phrase,
    /// For a move, the node that it is made from. For an expansion, the node expanded, or `None` if
    /// this step makes a root.
    pub link: Option<usize>,
    /// The numbers of its move and of its state.
    pub way: Option<usize>,
    pub state: usize,
    /// The depth in the tree, or the bound.
    pub number: Moves,
    /// Of the path from the root, or the threshold.
    pub cost: Cost,
    /// The bound on red's cell, where the search has one.
    pub bound: Option<Moves>,
    /// Another node of the same state: the dearer way that this one replaces, or the other side's
    /// where two sides meet.
    pub twin: Option<usize>,
    /// For a node that waits, the index of the step that expands it, even if that is past the cut.
    pub taken_at: Option<u64>,
}

pub struct Lane {
    pub name: String,
    pub description: &'static str,
    pub traits: Traits,
    /// The outcome and the true totals, however the trace was cut.
    pub watched: Watched,
    /// That outcome in words.
    pub outcome: String,
    /// Whether it has a path, and has shown that none is cheaper.
    pub is_cheapest: bool,
    pub steps: Vec<TracedStep>,
    pub total_steps: u64,
    /// Whether it keeps a stack of calls rather than a queue.
    pub recursive: bool,
    /// For each state of the graph, over the whole search: 0 if it never came up, and
    /// otherwise one more than the times it was expanded.
    pub touches: Vec<u32>,
}

impl Lane {
    pub fn is_cut(&self) -> bool {
        (self.steps.len() as u64) < self.total_steps
    }

    /// A cost as it is shown, in hundredths.
    pub fn hundredths(&self, cost: Cost) -> u64 {
        let unit = u128::from(self.traits.unit);
        u64::try_from((100 * u128::from(cost.0) + unit / 2) / unit).unwrap_or(u64::MAX)
    }

    /// The heuristic's estimate of the rest, for a node of the forward search.
    pub fn estimate(&self, step: &TracedStep) -> Option<Cost> {
        self.watched.estimates.as_ref()?[step.state].filter(|_| step.phrase.side == Side::Forward)
    }

    /// What a state is drawn from.
    pub fn picture(&self, state: usize) -> &[u32] {
        let each = self.watched.pictures.len() / self.watched.state_count;
        &self.watched.pictures[state * each..][..each]
    }

    /// The step's phrase, filled in. The lane must have been recorded with words.
    pub fn sentence(&self, step: &TracedStep) -> String {
        let shown = |hundredths: u64| (hundredths as f64 / 100.0).to_string();
        let (g, h) = (self.hundredths(step.cost), self.estimate(step).map(|h| self.hundredths(h)));
        let rest = h.map(|h| format!(", h = {}, f = {}", shown(h), shown(g.saturating_add(h))));
        let words = &self.watched.words[step.state];
        let filled = |blank: &str| match blank {
            "red" | "state" => words[0].clone(),
            "blue" => words[1].clone(),
            "way" => step.way.map_or_else(String::new, |way| self.watched.moves[way][1].clone()),
            "n" => step.number.to_string(),
            "bound" => step.bound.unwrap_or_default().to_string(),
            "g" => shown(g),
            _ => format!("g = {}{}", shown(g), rest.as_deref().unwrap_or("")),
        };
        // Every second part is the name of a blank.
        let parts = step.phrase.text(self.traits.is_marbles).split(['{', '}']).enumerate();
        parts
            .map(|(place, part)| if place % 2 == 0 { part.to_owned() } else { filled(part) })
            .collect()
    }
}
