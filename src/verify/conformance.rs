//! The suite that every strategy must pass, built in or not.

use std::hash::{BuildHasher, RandomState};

use hashbrown::HashSet;

use super::evidence::Evidence;
use crate::puzzle::{AnyInstance, Goal, Moves, Puzzle, Question, Source, path};
use crate::search::{Answer, Budget, Entry, Event, Graph, Outcome, admissibility, threads};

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

/// Runs a strategy over its puzzle's [samples](Puzzle::samples). For marbles those are the traps,
/// boards of every depth, and seeded boards of many sizes.
///
/// If it has a heuristic, that must be admissible and consistent on the states of each sample. It must
/// be so too around the start of the first and the last instance of each built-in corpus, which are larger.
///
/// For each kind of question it checks that the answer keeps the strategy's promise and its path
/// replays, also with the board turned or mirrored, that the timed and the counted code
/// agree, that the counts repeat, that the steps reach the probe, and that the strategy stops
/// when its budget is spent.
///
/// # Errors
/// At the first check that fails.
pub fn conformance<P: Puzzle>(entry: &Entry<P>) -> Result<(), Nonconformance> {
    // A strategy with no memory takes four times as long for each move more.
    let (share, long) = if entry.about().needs_limit { (8, Some(Moves(9))) } else { (1, None) };
    let boards: Vec<P> = P::samples().into_iter().step_by(share).collect();
    if boards.is_empty() {
        return Err(Nonconformance(format!("{} has no samples to test on", P::NAME)));
    }

    let questions = [
        (Goal::Shortest, long),
        (Goal::Shortest, Some(Moves(0))),
        (Goal::Shortest, Some(Moves(4))),
        (Goal::AnyWin, Some(Moves(7))),
    ];
    let questions = &questions[..if P::HAS_UNIT_COSTS { questions.len() } else { 1 }];
    let stack = Budget::default().stack_bytes(Question::UNLIMITED);
    let check_all = |board: &P| {
        let with_graph = |board: P| {
            let graph = Graph::of(&board).ok_or_else(|| {
                Nonconformance(format!("this sample has too many states to check\n{board}"))
            })?;
            Ok((board, graph))
        };
        let all: Vec<(P, Graph<P>)> = [board.clone()]
            .into_iter()
            .chain(board.images())
            .map(with_graph)
            .collect::<Result<_, _>>()?;
        if let Some(fault) = all[0].1.cheapest_path().and_then(|best| path::miscount(board, &best))
        {
            return Err(Nonconformance(format!(
                "on the cheapest path of this sample, {fault}\n{board}"
            )));
        }
        admissibility::check(entry, board, &all[0].1).map_err(Nonconformance)?;
        questions.iter().try_for_each(|&(goal, limit)| {
            let question = Question { goal, limit };
            check(entry, &all, question).map_err(|cause| {
                Nonconformance(format!("{} on {question:?}: {cause}", entry.label()))
            })
        })
    };
    threads::try_map_with_stack(stack, &boards, check_all)?;
    P::CORPORA.iter().filter(|_| entry.heuristic().is_some()).try_for_each(|corpus| {
        let mut boards = P::read(corpus.text, Source::default()).flatten().map(|case| case.board);
        [boards.next(), boards.last()].iter().flatten().try_for_each(|board| {
            admissibility::check_near_the_start(entry, board).map_err(Nonconformance)
        })
    })
}

/// `all` is a sample and then its images. The error ends with the one that the strategy was given.
fn check<P: Puzzle>(
    entry: &Entry<P>,
    all: &[(P, Graph<P>)],
    question: Question,
) -> Result<(), String> {
    let given @ (board, _) = (&all[0].0, &all[0].1);
    let ensure = |holds: bool, otherwise: &str| {
        if holds { Ok(()) } else { Err(format!("{otherwise}\n{board}")) }
    };
    let budget = Budget::default();
    let promise = entry.about().promise();
    let right_on = |(board, graph): (&P, &Graph<P>), outcome: &Outcome| {
        let best = graph.cheapest_path().filter(|path| question.allows(path.moves()));
        let best = best.map(|path| Outcome::of(board, Answer::Solved(path)));
        let erased = AnyInstance::new(board.clone());
        let evidence = Evidence {
            board: &erased,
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

    // Hashes, since a puzzle's states need not be `Send`.
    let (mut expanded, mut orphan, hasher) = (HashSet::<u64>::new(), false, RandomState::new());
    let mut trace = |event: Event<P::State, P::Move>| match event {
        Event::Expand(node) => drop(expanded.insert(hasher.hash_one(node))),
        Event::Generate(node, ..) => orphan |= !expanded.contains(&hasher.hash_one(node)),
        _ => {}
    };
    let attempt = entry.watch(board, question, budget, &mut trace);
    right_on(given, &attempt.outcome)?;
    ensure(!orphan, "it reports a move of a node that it did not report expanding")?;
    let reported = attempt.work.expanded > Some(0) && attempt.work.generated > Some(0);
    ensure(
        attempt.outcome.path().is_none_or(str::is_empty) || reported,
        "it found a path without telling the probe of any work",
    )?;

    // One instance for all three, as when it is timed: nothing may carry over.
    let mut solver = entry.solver();
    for (image, graph) in &all[1..] {
        right_on((image, graph), &entry.attempt(image, question, budget).outcome).map_err(
            |cause| format!("on this board, which is an earlier one turned or mirrored, {cause}"),
        )?;
        solver.solve(image, question);
    }
    right_on(given, &Outcome::of(board, solver.solve(board, question)).given(promise))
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
