//! What a run can say about the rightness of its answers.

use crate::question::Shortest;
use crate::run::{Record, Run, Series, Workload};
use crate::search::{Said, agree};
use crate::stats::units;

/// What [`Run::verified`] means.
pub const METHOD: &str = "Each answer is compared with those of the other contestants, of built-in \
    witnesses, and of the board's file. A referee replays every path that is given, and the answers \
    are checked again each time that they are timed.";

impl Run {
    /// How many answers were checked, in a sentence. `None` if none were, or the files have been
    /// changed since.
    pub(crate) fn verified(&self) -> Option<String> {
        let checked: usize = self.workloads.iter().map(|workload| answers(workload, true)).sum();
        let is_independent =
            self.meta.checked_independently && self.puzzles().iter().all(|puzzle| !puzzle.is_users);
        (checked > 0 && !self.workloads.iter().any(Workload::has_differing_answers)).then(|| {
            format!(
                "Verified: {} agreed with {} one, as closely as promised.",
                units::plural(checked, "answer"),
                if is_independent { "an independent" } else { "another" }
            )
        })
    }
}

impl Workload {
    /// Whether its files have been changed, so that its answers no longer agree.
    pub(crate) fn has_differing_answers(&self) -> bool {
        differing_board(self).is_some()
    }

    /// What must be said wherever its figures are, if some of its answers are not verified.
    pub(crate) fn verification_warning(&self) -> Option<String> {
        let name = self.name();
        if let Some(board) = differing_board(self) {
            return Some(format!(
                "Not verified: the answers for board {board} of {name} differ, so results.csv has been changed."
            ));
        }
        let unchecked = answers(self, false);
        (unchecked > 0).then(|| {
            format!(
                "Not checked: {} on {name}. No independent search is known to have finished those boards, \
                 so there was nothing to compare with. Raise the budgets.",
                units::plural(unchecked, "answer")
            )
        })
    }
}

/// What those say who gave an answer for this board.
fn answers_for(workload: &Workload, board: usize) -> impl Iterator<Item = Said> {
    let said = move |series: &Series| {
        let Record { status, cost, .. } = series.records[board];
        Said { status, cost, promise: series.promise }
    };
    workload.series.iter().map(said).filter(|said| said.status.is_answer())
}

/// How many answers were checked, or how many were not.
fn answers(workload: &Workload, checked: bool) -> usize {
    let boards =
        (0..workload.boards.len()).filter(|&board| workload.boards[board].checked == checked);
    boards.map(|board| answers_for(workload, board).count()).sum()
}

/// `bench` saves only answers that keep their promises. They are compared again, since files can be
/// edited.
fn differing_board(workload: &Workload) -> Option<&str> {
    let question = workload.plan.problem.question();
    let differs = |&board: &usize| {
        let instance = &workload.boards[board];
        let found = instance.least_cost.map(|cost| Shortest(Some(cost)));
        let known = instance.stated.into_iter().chain(found);
        let all =
            answers_for(workload, board).chain(known.map(|known| Said::known(known, question)));
        answers_for(workload, board).next().is_some()
            && !agree(question, &all.collect::<Vec<Said>>())
    };
    (0..workload.boards.len()).find(differs).map(|board| workload.boards[board].name.as_str())
}
