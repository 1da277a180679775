//! What a run can say about the rightness of its answers.

use crate::question::Moves;
use crate::run::{Record, Run, Status, Workload};
use crate::search::Promise;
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
        (checked > 0 && !self.workloads.iter().any(Workload::has_differing_answers)).then(|| {
            format!(
                "Verified: {} agreed with {} one, as closely as promised.",
                units::plural(checked, "answer"),
                if self.meta.checked_independently { "an independent" } else { "another" }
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

/// The records of those who gave an answer for this board, each with its promise.
fn answers_for(workload: &Workload, board: usize) -> impl Iterator<Item = (&Record, Promise)> {
    let records =
        workload.series.iter().map(move |series| (&series.records[board], series.promise));
    records.filter(|(record, _)| record.status.is_answer())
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
        let answers = || answers_for(workload, board);
        let in_file = workload.boards[board].stated.map(|known| known.0);
        let known = in_file.into_iter().chain(workload.boards[board].shortest.map(Some));
        let known: Vec<Option<Moves>> =
            known.map(|moves| moves.filter(|&moves| question.allows(moves))).collect();
        let wins = answers()
            .map(|(record, _)| record.status == Status::Solved)
            .chain(known.iter().map(Option::is_some));
        let wins: Vec<bool> = wins.collect();
        let lengths = || {
            answers().filter_map(|(record, _)| record.moves).chain(known.iter().flatten().copied())
        };
        let keeps = |moves: Moves, promise: Promise| {
            lengths().all(|other| promise.under(question.goal).allows(moves, other))
        };
        let promised = answers().filter_map(|(record, promise)| Some((record.moves?, promise)));
        let mut promised =
            promised.chain(known.iter().flatten().map(|&moves| (moves, Promise::SHORTEST)));
        answers().next().is_some()
            && (wins.contains(&true) && wins.contains(&false)
                || !promised.all(|(moves, promise)| keeps(moves, promise)))
    };
    (0..workload.boards.len()).find(differs).map(|board| workload.boards[board].name.as_str())
}
