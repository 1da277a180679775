//! The suite that every strategy must pass, built in or not.

use hashbrown::HashSet;

use super::evidence::Evidence;
use crate::corpus::Corpus;
use crate::puzzle::marbles::turn::{mirrored, turned};
use crate::puzzle::marbles::{generate, shortest_path};
use crate::puzzle::{Board, Goal, Moves, Question};
use crate::search::{Answer, Budget, Entry, Event, Outcome, threads};

/// How a strategy failed the suite, and on which board.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Nonconformance(String);

// `unwrap` in a test prints this form, and the board has to stay readable in it.
impl std::fmt::Debug for Nonconformance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// Runs a strategy over the traps, boards of every depth, and seeded boards of many sizes.
///
/// For each kind of question it checks that the answer keeps the strategy's promise and its path
/// replays, also with the board turned or mirrored, that the timed and the counted code
/// agree, that the counts repeat, that the steps reach the probe, and that the strategy stops
/// when its budget is spent.
///
/// # Errors
/// At the first check that fails.
pub fn conformance(entry: &Entry) -> Result<(), Nonconformance> {
    // A strategy with no memory takes four times as long for each move more.
    let (share, long) = if entry.about().needs_limit { (8, Some(Moves(9))) } else { (1, None) };
    let sample =
        |name: &str, count: usize| Corpus::builtin(name).map(|corpus| corpus.sample(count).cases);
    let corpora =
        [sample("traps", 100 / share), sample("by-depth", 104 / share), sample("deep", 16 / share)];
    let mut boards: Vec<Board> =
        corpora.into_iter().flatten().flatten().map(|case| case.board).collect();
    boards.extend((0..200 / share as u64).map(|number| generate::mixed(24, 1, number)));

    let questions = [
        (Goal::Shortest, long),
        (Goal::Shortest, Some(Moves(0))),
        (Goal::Shortest, Some(Moves(4))),
        (Goal::AnyWin, Some(Moves(7))),
    ];
    let stack = Budget::default().stack_bytes(Question::UNLIMITED);
    let check_all = |board: &Board| {
        questions.iter().try_for_each(|&(goal, limit)| {
            let question = Question { goal, limit };
            check(entry, board, question).map_err(|cause| {
                Nonconformance(format!("{} on {question:?}: {cause}", entry.label()))
            })
        })
    };
    threads::try_map_with_stack(stack, &boards, check_all).map(drop)
}

/// The error ends with the board that the strategy was given, which may be this one turned.
fn check(entry: &Entry, board: &Board, question: Question) -> Result<(), String> {
    let ensure = |holds: bool, otherwise: &str| {
        if holds { Ok(()) } else { Err(format!("{otherwise}\n{board}")) }
    };
    let budget = Budget::default();
    let promise = entry.about().promise();
    let right_on = |board: &Board, outcome: &Outcome| {
        let best = shortest_path(board).filter(|path| question.allows(path.moves()));
        let best = best.map(|path| Outcome::from(Answer::Solved(path)));
        let evidence = Evidence {
            board,
            question,
            best: best.as_ref().and_then(Outcome::win),
            searched: true,
        };
        match evidence.fault(outcome, promise) {
            Some(fault) => {
                Err(format!("it says {}, but {fault}\n{board}", outcome.describe(question)))
            }
            None if outcome.is_finished() => Ok(()),
            None => Err(format!("{outcome}\n{board}")),
        }
    };

    let (mut expanded, mut orphan) = (HashSet::new(), false);
    let mut trace = |event: Event| match event {
        Event::Expand(node) => drop(expanded.insert(node)),
        Event::Generate(node, ..) => orphan |= !expanded.contains(&node),
        _ => {}
    };
    let attempt = entry.watch(board, question, budget, &mut trace);
    right_on(board, &attempt.outcome)?;
    ensure(!orphan, "it reports a tilt of a node that it did not report expanding")?;
    let reported = attempt.work.expanded > Some(0) && attempt.work.generated > Some(0);
    ensure(
        attempt.outcome.path().is_none() || reported,
        "it found a path without telling the probe of any work",
    )?;

    // One instance for all three, as when it is timed: nothing may carry over.
    let mut solver = entry.solver();
    for image in [turned(board), mirrored(board)] {
        right_on(&image, &entry.attempt(&image, question, budget).outcome).map_err(|cause| {
            format!("on this board, which is an earlier one turned or mirrored, {cause}")
        })?;
        solver.solve(&image, question);
    }
    right_on(board, &Outcome::from(solver.solve(board, question)).given(promise))
        .map_err(|cause| format!("when it is timed, after other boards, {cause}"))?;

    let again = entry.attempt(board, question, budget);
    ensure(
        again.work.counts() == attempt.work.counts(),
        "its work differs from one solve to the next",
    )?;

    let expanded = attempt.work.expanded.unwrap_or(0);
    let half = Budget { max_expanded: expanded / 2, ..budget };
    let gave_up = entry.attempt(board, question, half).outcome.exhausted().is_some();
    ensure(gave_up || expanded == 0, "it does not give up when the probe says to")
}
