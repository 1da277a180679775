//! What a run can say about the rightness of its answers.

use crate::question::{PrintedCost, Shortest};
use crate::run::{Record, Run, Series, Status, Workload};
use crate::search::{Said, agree};
use crate::stats::units;

impl Run {
    /// What [`Run::verified`] means.
    pub(crate) fn verification_method(&self) -> &'static str {
        if self.workloads.iter().all(|workload| workload.puzzle.is_external) {
            "Each cost is compared with those of the other programs, and again each time that it is timed."
        } else {
            "Each answer is compared with those of the other contestants, of built-in witnesses, and of the board's \
             file. A referee replays every path that is given, and the answers are checked again each time that they are timed."
        }
    }

    /// What was checked, in a sentence or two. `None` if nothing was, or the files have been changed since.
    pub(crate) fn verified(&self) -> Option<String> {
        let (external, known): (Vec<&Workload>, Vec<&Workload>) =
            self.workloads.iter().partition(|workload| workload.puzzle.is_external);
        let checked: usize = known.iter().map(|workload| answers(workload, true)).sum();
        let is_independent =
            self.meta.checked_independently && self.puzzles().iter().all(|puzzle| !puzzle.is_users);
        let of_known = (checked > 0).then(|| {
            format!(
                "Verified: {} agreed with {} one, as closely as promised.",
                units::plural(checked, "answer"),
                if is_independent { "an independent" } else { "another" }
            )
        });
        let sentences = of_known
            .into_iter()
            .chain(of_external(&external))
            .reduce(|all, next| format!("{all} {next}"));
        sentences.filter(|_| !self.workloads.iter().any(Workload::has_differing_answers))
    }
}

/// There is no witness and no referee for these, so it says just what stood in for them.
fn of_external(workloads: &[&Workload]) -> Option<String> {
    let (mut compared, mut differing, mut accepted, mut solutions): (usize, usize, usize, usize) =
        (0, 0, 0, 0);
    for workload in workloads {
        for series in &workload.series {
            solutions += series.count(Status::Solved);
            accepted += if series.has_checker { series.count(Status::Solved) } else { 0 };
        }
        for (board, instance) in workload.boards.iter().enumerate() {
            let mut costs: Vec<Option<PrintedCost>> =
                answers_for(workload, board).map(|said| said.cost).collect();
            costs.extend(instance.stated.map(|stated| stated.0));
            compared += usize::from(costs.len() > 1);
            differing += usize::from(
                costs.iter().any(|cost| cost.zip(costs[0]).is_some_and(|(a, b)| !a.matches(b))),
            );
        }
    }
    let agreement = (compared > 0).then(|| {
        let instances = units::plural(compared, "instance");
        match differing {
            0 => format!("The costs are equal on the {instances} with more than one answer."),
            _ => format!("The costs differ, as the promises allow, on {} of the {instances} with more than one answer.", units::count(differing)),
        }
    });
    if accepted == 0 {
        return agreement.map(|agreement| {
            format!("{agreement} Agreement is all that was checked: no checker saw a solution.")
        });
    }
    let rest = if accepted < solutions {
        format!(", and did not see {}", units::count(solutions - accepted))
    } else {
        String::new()
    };
    let checked = format!("The checker accepted {}{rest}.", units::plural(accepted, "solution"));
    Some(agreement.into_iter().fold(checked, |checked, agreement| format!("{checked} {agreement}")))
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
            let cause = if self.puzzle.is_external {
                "No other program finished those instances, and no checker saw a solution."
            } else {
                "No independent search is known to have finished those boards, so there was nothing to compare with. Raise the budgets."
            };
            format!("Not checked: {} on {name}. {cause}", units::plural(unchecked, "answer"))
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
