//! Chooses the standard boards by mutation testing, and measures how well they do.
//!
//! Every third slip is kept out of the choosing. What share of those is caught says how the boards
//! will do on slips that nobody thought of.

mod extremes;
mod pairs;

use std::cmp::Reverse;

use rayon::prelude::*;

use super::boards::{chosen_boards, graded_boards, traps};
use super::random::sharp_board;
use super::slips::{Mutant, Slip, family};
use crate::monitor::Monitor;
use crate::puzzle::{Board, Case, Moves, Path, Problem, Shortest};
use crate::strategies::shortest_moves;

const LIMIT: Moves = Moves(10);
/// How many of the chosen boards should expose each slip.
const TIMES: usize = 3;
/// The same for each way of confusing two states. A depth-first search meets them in another order,
/// so it takes more.
const TIMES_FOR_PAIRS: usize = 6;
/// The boards to choose from, and those on which a slip that got through is then tried.
const POOL: u64 = 20_000;
const CHOOSING_SEED: u64 = 1001;
const CHECKING_SEED: u64 = 1002;
/// The search of the pool for one slip stops at this many boards.
const ENOUGH: usize = 6;

/// A board, and its true answer.
struct SolvedBoard {
    board: Board,
    shortest: Option<Moves>,
}

/// A program with a slip, written for one problem.
#[derive(Clone, Copy)]
struct SlipProgram {
    mutant: Mutant,
    problem: Problem,
}

/// Of some slips or programs, those that are wrong on any board that was tried, and those that were caught.
#[derive(Clone, Copy, Default)]
pub struct CatchCount {
    pub all: usize,
    pub wrong: usize,
    pub caught: usize,
}

pub struct Rates {
    /// Whether these are the slips that were kept out of the choosing.
    pub is_kept_out: bool,
    /// A slip counts as caught only if each program that it makes wrong is.
    pub slips: CatchCount,
    pub programs: CatchCount,
    /// Each slip that some wrong program got through with.
    pub missed: Vec<Slip>,
}

impl From<Board> for SolvedBoard {
    fn from(board: Board) -> Self {
        Self { shortest: shortest_moves(&board), board }
    }
}

impl SlipProgram {
    /// Without a limit nobody searches depth first.
    fn all_of(slip: Slip) -> Vec<Self> {
        let for_problems = |mutant: Mutant| {
            [Problem::ANY_WIN, Problem::FEWEST, Problem::UNLIMITED]
                .map(|problem| Self { mutant, problem })
        };
        let targets = slip.mutants().into_iter().flat_map(for_problems);
        targets
            .filter(|target| {
                target.problem.limit.is_some() || !target.mutant.style.is_depth_first()
            })
            .collect()
    }

    fn is_exposed_by(self, known: &SolvedBoard) -> bool {
        let printed = |path: Option<Path>| {
            self.problem.with_limit(None).printed_number(path.as_ref().map(Path::moves))
        };
        self.mutant.solve(&known.board, self.problem.limit).map(printed)
            != Ok(self.problem.printed_number(known.shortest))
    }

    /// The places of the first few boards that expose it.
    fn exposing(self, boards: &[SolvedBoard], most: usize) -> Vec<usize> {
        (0..boards.len()).filter(|&index| self.is_exposed_by(&boards[index])).take(most).collect()
    }
}

fn slips(is_kept_out: bool) -> Vec<Slip> {
    family::all()
        .into_iter()
        .enumerate()
        .filter(|(index, _)| (index % 3 == 2) == is_kept_out)
        .map(|(_, slip)| slip)
        .collect()
}

fn pool(seed: u64) -> Vec<SolvedBoard> {
    (0..POOL).into_par_iter().map(|number| sharp_board(Some(LIMIT), seed, number).into()).collect()
}

fn known(cases: impl IntoIterator<Item = Case>) -> Vec<SolvedBoard> {
    cases.into_iter().map(|case| case.board.into()).collect()
}

/// Maps the items on all cores, as one stage of the work.
fn stage<T: Sync, R: Send>(
    monitor: &dyn Monitor,
    name: &str,
    items: &[T],
    map: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    monitor.begin(name, items.len() as u64);
    items.par_iter().with_max_len(8).map(&map).inspect(|_| monitor.advance(1)).collect()
}

/// What `data/judge.txt` holds.
pub fn choose(monitor: &dyn Monitor) -> Vec<Case> {
    let extremes = extremes::all();
    let given = known(traps().chain(extremes.iter().cloned()));
    let deep = known(graded_boards(Problem::UNLIMITED).into_iter().rev());
    let targets: Vec<SlipProgram> =
        slips(false).into_iter().flat_map(SlipProgram::all_of).collect();
    let shortfalls = stage(monitor, "trying the given boards", &targets, |target| {
        let on_deep =
            if target.problem.limit.is_none() { target.exposing(&deep, TIMES).len() } else { 0 };
        TIMES - on_deep - target.exposing(&given, TIMES - on_deep).len()
    });
    let mut open: Vec<(SlipProgram, usize)> =
        targets.into_iter().zip(shortfalls).filter(|&(_, short)| short > 0).collect();

    let pool = pool(CHOOSING_SEED);
    let found =
        stage(monitor, "searching for boards", &open, |(target, _)| target.exposing(&pool, ENOUGH));
    let mut has_board = found.iter().map(|boards| !boards.is_empty());
    open.retain(|_| has_board.next() == Some(true));
    let mut candidates = found.concat();
    candidates.sort_unstable();
    candidates.dedup();
    let exposed = stage(monitor, "comparing the boards", &candidates, |&index| {
        (0..open.len()).filter(|&target| open[target].0.is_exposed_by(&pool[index])).collect()
    });

    let picks = cover(exposed, open.iter().map(|&(_, shortfall)| shortfall).collect());
    let mut picks: Vec<usize> = picks.into_iter().map(|pick| candidates[pick]).collect();
    picks.extend(for_pairs(&pool, &picks));
    let chosen = (1..).zip(picks).map(|(number, pick)| Case {
        name: format!("chosen-{number}"),
        ..pool[pick].board.clone().into()
    });
    chosen
        .chain(extremes)
        .map(|case| Case { shortest: Some(Shortest(shortest_moves(&case.board))), ..case })
        .collect()
}

/// More boards of the pool, so that each way of confusing two states is fatal on several.
fn for_pairs(pool: &[SolvedBoard], taken: &[usize]) -> Vec<usize> {
    let mut fatal: Vec<_> =
        pool.par_iter().map(|known| pairs::fatal_differences(&known.board, LIMIT)).collect();
    for &index in taken {
        fatal[index].clear();
    }
    let mut all = fatal.concat();
    all.sort_unstable();
    all.dedup();
    let numbered = fatal
        .iter()
        .map(|own| own.iter().filter_map(|each| all.binary_search(each).ok()).collect());
    cover(numbered.collect(), vec![TIMES_FOR_PAIRS; all.len()])
}

/// Takes the board that exposes the most targets that still fall short, again and again.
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

/// How many slips the fixed boards catch, with no random board after them.
pub fn measure(monitor: &dyn Monitor) -> [Rates; 2] {
    let standard = [Problem::FEWEST, Problem::UNLIMITED]
        .map(|problem| known(traps().chain(chosen_boards()).chain(graded_boards(problem))));
    let mut others = pool(CHECKING_SEED);
    others.extend(known(super::boards::all_built_in()));
    [false, true].map(|is_kept_out| {
        let slips = slips(is_kept_out);
        let name = if is_kept_out {
            "slips kept out of the choosing"
        } else {
            "slips that were chosen for"
        };
        let catches = stage(monitor, name, &slips, |&slip| {
            let judged = |target: SlipProgram| {
                let is_caught = !target
                    .exposing(&standard[usize::from(target.problem.limit.is_none())], 1)
                    .is_empty();
                let is_wrong = is_caught || !target.exposing(&others, 1).is_empty();
                CatchCount { all: 1, wrong: is_wrong.into(), caught: is_caught.into() }
            };
            SlipProgram::all_of(slip)
                .into_par_iter()
                .map(judged)
                .reduce(CatchCount::default, CatchCount::plus)
        });
        let of_slip = |catch: &CatchCount| CatchCount {
            all: 1,
            wrong: (catch.wrong > 0).into(),
            caught: (catch.wrong > 0 && catch.caught == catch.wrong).into(),
        };
        Rates {
            is_kept_out,
            slips: catches.iter().map(of_slip).fold(CatchCount::default(), CatchCount::plus),
            programs: catches.iter().copied().fold(CatchCount::default(), CatchCount::plus),
            missed: slips
                .iter()
                .zip(&catches)
                .filter(|(_, catch)| catch.caught < catch.wrong)
                .map(|(&slip, _)| slip)
                .collect(),
        }
    })
}

impl CatchCount {
    fn plus(self, other: Self) -> Self {
        Self {
            all: self.all + other.all,
            wrong: self.wrong + other.wrong,
            caught: self.caught + other.caught,
        }
    }
}

#[test]
fn the_cover_takes_each_board_once_and_no_more_than_it_needs() {
    let exposed = vec![vec![0], vec![0, 1, 2], vec![2], vec![1], vec![0]];
    assert_eq!(cover(exposed, vec![2, 1, 3, 1]), [1, 2, 0]);
}
