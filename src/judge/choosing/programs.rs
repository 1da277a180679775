//! The programs with slips, and the boards that they are tried on.

use super::LIMIT;
use crate::judge::random::sharp_board;
use crate::judge::slips::{Mutant, Slip, family};
use crate::puzzle::marbles::shortest_moves;
use crate::puzzle::{Board, Case, Direction, Moves, Path, Problem, tilt};
use crate::search::threads;
use crate::trace::LayeredGraph;

/// How many boards there are to choose from, and to try a slip on that got through.
const POOL: u64 = 20_000;

/// A board, and its true answer.
pub struct SolvedBoard {
    pub board: Board,
    shortest: Option<Moves>,
    /// For each slip of the family, false if no program with it can be wrong here.
    may_expose: Vec<bool>,
}

/// A slip with one set of habits.
#[derive(Clone, Copy)]
pub struct CrossedSlip {
    /// The slip's place in the family.
    number: usize,
    pub mutant: Mutant,
}

/// A crossed slip in one order of the tilts, written for one problem.
#[derive(Clone, Copy)]
pub struct SlipProgram {
    crossed: CrossedSlip,
    pub problem: Problem,
}

pub fn pool(seed: u64) -> Vec<SolvedBoard> {
    let numbers: Vec<u64> = (0..POOL).collect();
    solved(threads::map_on_all_cores(&numbers, |&number| {
        sharp_board(Some(LIMIT), seed, number).into()
    }))
}

pub fn solved(cases: impl IntoIterator<Item = Case>) -> Vec<SolvedBoard> {
    let slips = family::all();
    let solve = |case: &Case| {
        let board = case.board.clone();
        let vertices = LayeredGraph::of(&board).vertices;
        let tilts =
            || vertices.iter().flat_map(|vertex| Direction::ALL.map(|way| (vertex.state, way)));
        let may_expose = |slip: &Slip| match *slip {
            Slip::Tilt(slip, ways) => tilts().any(|(state, way)| {
                ways.has(way) && slip.tilt(&board, state, way) != Some(tilt(&board, state, way))
            }),
            _ => true,
        };
        let may_expose = slips.iter().map(may_expose).collect();
        SolvedBoard { shortest: shortest_moves(&board), may_expose, board }
    };
    threads::map_on_all_cores(&cases.into_iter().collect::<Vec<Case>>(), solve)
}

/// The crossed slips that are kept out of the choosing, or the others. Every third is kept out,
/// except those of a mistake that the judge names, since the traps are made for those.
pub fn crossed_slips(is_kept_out: bool) -> Vec<CrossedSlip> {
    let of_slip = |(number, slip): (usize, Slip)| {
        let is_known = slip.is_known_mistake();
        // The count starts at the slip's number, so the habits that are kept out vary from slip to slip.
        let wanted = slip
            .crossed()
            .zip(number..)
            .filter(move |(_, place)| (place % 3 == 2 && !is_known) == is_kept_out);
        wanted.map(move |(mutant, _)| CrossedSlip { number, mutant })
    };
    family::all().into_iter().enumerate().flat_map(of_slip).collect()
}

impl CrossedSlip {
    pub fn programs(self) -> Vec<SlipProgram> {
        let for_problems = |mutant: Mutant| {
            let problems = [Problem::ANY_WIN, Problem::FEWEST, Problem::UNLIMITED].into_iter();
            problems
                .filter(move |&problem| mutant.may_err_on(problem))
                .map(move |problem| SlipProgram { crossed: Self { mutant, ..self }, problem })
        };
        self.mutant.in_each_order().flat_map(for_problems).collect()
    }
}

impl SlipProgram {
    pub fn is_exposed_by(self, known: &SolvedBoard) -> bool {
        let printed = |path: Option<Path>| {
            self.problem.with_limit(None).printed_number(path.as_ref().map(Path::moves))
        };
        known.may_expose[self.crossed.number]
            && self.crossed.mutant.solve(&known.board, self.problem.limit).map(printed)
                != Ok(self.problem.printed_number(known.shortest))
    }

    /// The places of the first few boards that expose it.
    pub fn exposing(self, boards: &[SolvedBoard], most: usize) -> Vec<usize> {
        (0..boards.len()).filter(|&index| self.is_exposed_by(&boards[index])).take(most).collect()
    }
}
