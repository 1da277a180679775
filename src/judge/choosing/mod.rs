//! Chooses the standard boards by mutation testing, and measures how well they do.
//!
//! Some slips are kept out of the choosing. What share of those is caught says how the boards will
//! do on slips that nobody thought of.

mod extremes;
mod pairs;
mod programs;
mod rates;

use std::cmp::Reverse;

use programs::{CrossedSlip, SlipProgram, SolvedBoard, crossed_slips, pool, solved};
pub use rates::{CatchCount, measure};

use super::boards::{graded_boards, traps};
use crate::monitor::Monitor;
use crate::puzzle::marbles::shortest_moves;
use crate::puzzle::{Case, Moves, Problem};
use crate::question::Shortest;
use crate::search::threads;
use crate::sort::Sort;

const LIMIT: Moves = Moves(10);
const SEED: u64 = 1001;
/// How many of the chosen boards should expose each program.
const TIMES: usize = 2;
/// The same for each way of confusing two states. A depth-first search meets them in another order,
/// so it takes more.
const TIMES_FOR_PAIRS: usize = 6;
/// The search of the pool for one program stops at this many boards.
const ENOUGH: usize = 6;
/// Boards are chosen for about so many programs at a time. They expose most of the others too.
const SAMPLE: usize = 1000;

/// A program, and how many more boards should expose it.
type Uncovered = (SlipProgram, usize);

/// Maps the items on all cores, as one stage of the work.
fn stage<T: Sync, R: Send>(
    monitor: &dyn Monitor,
    name: &str,
    items: &[T],
    map: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    monitor.begin(name, items.len() as u64);
    threads::map_on_all_cores(items, |item| {
        let result = map(item);
        monitor.advance(1);
        result
    })
}

/// What `data/judge.txt` holds.
pub fn choose(monitor: &dyn Monitor) -> Vec<Case> {
    let (extremes, pool) = (extremes::all(), pool(SEED));
    let mut picks = for_pairs(&pool);
    let case = |pick: &usize| Case::from(pool[*pick].board.clone());
    let given = solved(traps().chain(picks.iter().map(case)).chain(extremes.iter().cloned()));
    let deep = solved(graded_boards(Problem::UNLIMITED).into_iter().rev());
    let programs = crossed_slips(false).into_iter().flat_map(CrossedSlip::programs);
    let (limited, unlimited): (Vec<Uncovered>, Vec<Uncovered>) = programs
        .map(|program| (program, TIMES))
        .partition(|(program, _)| program.problem.limit.is_some());
    let mut uncovered = still_uncovered(
        &[limited, still_uncovered(&unlimited, &deep, monitor)].concat(),
        &given,
        monitor,
    );

    while !uncovered.is_empty() {
        let (step, mut place) = (uncovered.len().div_ceil(SAMPLE), 0..);
        let sample: Vec<Uncovered> = uncovered
            .extract_if(.., |_| place.next().is_some_and(|place| place % step == 0))
            .collect();
        let more = for_programs(&sample, &pool, &picks, monitor);
        uncovered = still_uncovered(&uncovered, &solved(more.iter().map(case)), monitor);
        picks.extend(more);
    }
    let chosen = (1..)
        .zip(&picks)
        .map(|(number, pick)| Case { name: format!("chosen-{number}"), ..case(pick) });
    chosen
        .chain(extremes)
        .map(|case| Case {
            shortest: Some(Shortest::of_moves(shortest_moves(&case.board))),
            ..case
        })
        .collect()
}

/// Those that still need boards after these.
fn still_uncovered(
    uncovered: &[Uncovered],
    boards: &[SolvedBoard],
    monitor: &dyn Monitor,
) -> Vec<Uncovered> {
    let mut uncovered =
        stage(monitor, "trying the boards so far", uncovered, |&(program, needed)| {
            (program, needed - program.exposing(boards, needed).len())
        });
    uncovered.retain(|&(_, needed)| needed > 0);
    uncovered
}

/// Few boards of the pool, other than those `taken`, that expose each program as often as it needs.
fn for_programs(
    uncovered: &[Uncovered],
    pool: &[SolvedBoard],
    taken: &[usize],
    monitor: &dyn Monitor,
) -> Vec<usize> {
    let found = stage(monitor, "searching for boards", uncovered, |(program, _)| {
        program.exposing(pool, ENOUGH)
    });
    let wrong: Vec<Uncovered> = uncovered
        .iter()
        .zip(&found)
        .filter(|(_, boards)| !boards.is_empty())
        .map(|(uncovered, _)| *uncovered)
        .collect();
    let mut candidates = found.concat();
    candidates.order_by(Ord::cmp);
    candidates.dedup();
    candidates.retain(|index| !taken.contains(index));
    let exposed = stage(monitor, "comparing the boards", &candidates, |&index| {
        (0..wrong.len()).filter(|&target| wrong[target].0.is_exposed_by(&pool[index])).collect()
    });
    let picks = cover(exposed, wrong.iter().map(|&(_, needed)| needed).collect());
    picks.into_iter().map(|pick| candidates[pick]).collect()
}

/// Boards of the pool, so that each way of confusing two states is fatal on several.
fn for_pairs(pool: &[SolvedBoard]) -> Vec<usize> {
    let fatal: Vec<_> =
        threads::map_on_all_cores(pool, |known| pairs::fatal_differences(&known.board, LIMIT));
    let mut all = fatal.concat();
    all.order_by(Ord::cmp);
    all.dedup();
    let numbered = fatal
        .iter()
        .map(|own| own.iter().filter_map(|each| all.binary_search(each).ok()).collect());
    cover(numbered.collect(), vec![TIMES_FOR_PAIRS; all.len()])
}

/// Greedy set cover. `exposed` has each board's targets, and `shortfalls` how many boards each target
/// needs. Returns the boards that it takes.
fn cover(mut exposed: Vec<Vec<usize>>, mut shortfalls: Vec<usize>) -> Vec<usize> {
    let mut picks: Vec<usize> = Vec::new();
    loop {
        // A target that no board has exposed yet matters most.
        let worth = |board: usize| {
            exposed[board].iter().map(|&target| shortfalls[target].pow(2)).sum::<usize>()
        };
        let best = (0..exposed.len()).max_by_key(|&board| (worth(board), Reverse(board)));
        let Some(board) = best.filter(|&board| worth(board) > 0) else { return picks };
        for target in std::mem::take(&mut exposed[board]) {
            shortfalls[target] = shortfalls[target].saturating_sub(1);
        }
        picks.push(board);
    }
}

#[test]
fn the_cover_takes_each_board_once_and_no_more_than_it_needs() {
    let exposed = vec![vec![0], vec![0, 1, 2], vec![2], vec![1], vec![0]];
    assert_eq!(cover(exposed, vec![2, 1, 3, 1]), [1, 2, 0]);
}
