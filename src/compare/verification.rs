//! What a run can say about the rightness of its answers.

use crate::puzzle::Goal;
use crate::run::{Record, Run, Status, Workload};
use crate::stats::units;

impl Run {
    /// How many answers were checked, in a sentence. `None` if none were, or the files have been
    /// changed since.
    pub(crate) fn verified(&self) -> Option<String> {
        let checked: usize = self.workloads.iter().map(|workload| answers(workload, true)).sum();
        (checked > 0 && self.workloads.iter().all(|workload| differing_board(workload).is_none())).then(|| {
            format!(
                "Verified: {} agreed with another contestant, a built-in witness or the board's file. \
                 The referee replayed every path that was given, and the answers were checked again \
                 each time that they were timed.",
                units::plural(checked, "answer")
            )
        })
    }
}

impl Workload {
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
                "Not checked: {} on {name}. Nothing else is known to have finished those boards, \
                 so there was nothing to compare with. Raise the budgets.",
                units::plural(unchecked, "answer")
            )
        })
    }
}

fn finished_records(workload: &Workload, board: usize) -> impl Iterator<Item = &Record> {
    let records = workload.series.iter().map(move |series| &series.records[board]);
    records.filter(|record| record.status.is_finished())
}

/// How many answers were checked, or how many were not.
fn answers(workload: &Workload, checked: bool) -> usize {
    let boards =
        (0..workload.boards.len()).filter(|&board| workload.boards[board].checked == checked);
    boards.map(|board| finished_records(workload, board).count()).sum()
}

/// `bench` saves only answers that agree. They are compared again, since files can be edited.
fn differing_board(workload: &Workload) -> Option<&str> {
    let problem = workload.plan.problem;
    let number = |record: &Record| match problem.question().goal {
        Goal::AnyWin => i64::from(record.status == Status::Solved),
        Goal::Shortest => problem.printed_number(record.moves),
    };
    let differs = |&board: &usize| {
        let in_file = workload.corpus.cases[board].shortest.map(|known| known.0);
        let known = in_file.into_iter().chain(workload.boards[board].shortest.map(Some));
        let mut numbers = finished_records(workload, board)
            .map(number)
            .chain(known.map(|moves| problem.printed_number(moves)));
        let first = numbers.next();
        finished_records(workload, board).next().is_some()
            && numbers.any(|other| Some(other) != first)
    };
    (0..workload.boards.len()).find(differs).map(|board| workload.boards[board].name.as_str())
}
