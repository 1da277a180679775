//! What to say about the goal, for a puzzle that has a choice of them.

use crate::puzzle::AnyInstance;
use crate::search::Domain;
use crate::stats::units;

/// Names the goal of a corpus, and warns of boards that only another goal would solve.
pub fn note<'a>(name: &str, boards: impl Iterator<Item = &'a AnyInstance>) -> Option<String> {
    let (mut goals, mut astray, mut other): (Vec<&str>, usize, &str) = (Vec::new(), 0, "");
    for board in boards {
        let goal = board.goal()?;
        goals.extend((!goals.contains(&goal)).then_some(goal));
        if let Some((goal, _)) = board.likelier_goal() {
            (astray, other) = (astray + 1, goal);
        }
    }
    let hint = match astray {
        0 => String::new(),
        _ => format!(
            " {} of it can be solved only with --goal {other}.",
            units::plural(astray, "board")
        ),
    };
    Some(format!("The goal of {name} is {}.{hint}", goals.join(" or ")))
}

/// For one board that has no solution.
pub fn hint(instance: &AnyInstance, domain: &Domain) -> Option<String> {
    /// Enough for a position that was typed by hand, and too little to keep anyone waiting.
    const MAX_EXPANDED: u64 = 1_000_000;
    let (goal, other) = instance.likelier_goal()?;
    let mut budget = domain.defaults.budget;
    budget.max_expanded = MAX_EXPANDED;
    let plainest = domain.witnesses.last()?;
    let moves =
        plainest.solve(&other, crate::question::Question::UNLIMITED, budget).outcome.moves();
    let length = moves.map_or_else(String::new, |moves| format!(" in {}", moves.in_words()));
    Some(format!("--goal {goal} solves it{length}"))
}
