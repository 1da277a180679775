//! Looks for long layouts that stand alone among short ones, where annealing seldom finds them.
//!
//! Annealing climbs the first hill that it meets, and stays there. This walk gives no credit for
//! moves beyond a point, so it keeps moving, and only looks up each slope that it passes. It also
//! keeps to layouts on which red can drop without blue's help from only a few cells, as it can on
//! every long board that is known.

use hashbrown::HashSet;

use crate::puzzle::Moves;
use crate::puzzle::marbles::distances::{BoardLayout, bits, grown, spread};
use crate::puzzle::marbles::sketch::Sketch;
use crate::question::Size;
use crate::rng::Rng;
use crate::search::StopSignal;

/// With more cells inside the wall than this, annealing does better.
pub const MAX_CELLS: usize = 42;
/// A run makes one walk with each of these limits on the cells from which a lone red can drop.
const LONE_WINS: [u32; 12] = [1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4, 6];
/// The changes that a walk tries, for each pair of cells.
const STEPS: usize = 5;
/// In moves for each cell: where credit ends, and from where a slope is climbed.
const CREDIT: f64 = 0.46;
const SLOPE: f64 = 0.78;
/// The moves that it is worth if every pair of cells is a placement with a solution.
const ROOM: f64 = 45.0;
/// The loss, in moves, that is accepted half the time.
const HEAT: f64 = 1.2;

struct Walk {
    /// The mask of all interior cells.
    interior: u64,
    hole: usize,
    most_lone_wins: u32,
}

/// The longest layout that one run meets.
pub fn longest(size: Size, rng: &mut Rng, stop: StopSignal) -> Option<(Sketch, Moves)> {
    let interior = spread(size, u64::MAX);
    let mut longest: Option<(Sketch, Moves)> = None;
    for most_lone_wins in LONE_WINS.into_iter().take_while(|_| !stop()) {
        let hole = bits(interior).nth(rng.below(size.interior_cells()))?;
        let (moves, open) = Walk { interior, hole, most_lone_wins }.run(rng);
        if moves > longest.as_ref().map_or(Moves(0), |(_, moves)| *moves) {
            longest = Some((Sketch::of_layout(size, open, hole), moves));
        }
    }
    longest
}

impl Walk {
    /// The most moves that it meets, and the open cells of that layout.
    fn run(&self, rng: &mut Rng) -> (Moves, u64) {
        let cells = f64::from(self.interior.count_ones());
        let mut open = bits(self.interior)
            .filter(|_| rng.below(4) > 0)
            .fold(1 << self.hole, |open, bit| open | 1 << bit);
        let (mut neighbours, mut score) = (self.neighbours(open), f64::NEG_INFINITY);
        let (mut longest, mut climbed) = ((Moves(0), open), HashSet::new());
        for _ in 0..STEPS * self.interior.count_ones().pow(2) as usize {
            let candidate = neighbours[rng.below(neighbours.len())];
            let (moves, solvable) = self.measure(candidate);
            longest = longest.max((moves, candidate));
            if f64::from(moves.0) >= SLOPE * cells {
                longest = longest.max(self.climb((moves, candidate), &mut climbed));
            }
            let offered = f64::from(moves.0).min(CREDIT * cells)
                + ROOM * f64::from(solvable) / (cells * cells);
            if offered >= score - HEAT * rng.exponential() {
                (open, score) = (candidate, offered);
                neighbours = self.neighbours(open);
            }
        }
        longest
    }

    /// Moves to the longest neighbour until none is longer, or it comes where it has been before.
    fn climb(&self, mut best: (Moves, u64), climbed: &mut HashSet<u64>) -> (Moves, u64) {
        while climbed.insert(best.1) {
            let neighbours =
                self.neighbours(best.1).into_iter().map(|open| (self.measure(open).0, open));
            best = neighbours.filter(|(moves, _)| *moves > best.0).max().unwrap_or(best);
        }
        best
    }

    /// The layouts with one wall added, removed or moved by a cell.
    fn neighbours(&self, open: u64) -> Vec<u64> {
        let changeable = self.interior & !(1 << self.hole);
        let mut neighbours: Vec<u64> = bits(changeable).map(|bit| open ^ 1 << bit).collect();
        for wall in bits(changeable & !open) {
            let beside = bits(grown(1 << wall) & changeable & open);
            neighbours.extend(beside.map(|floor| open ^ 1 << wall ^ 1 << floor));
        }
        neighbours
    }

    /// The moves of the worst placement, and how many placements have a solution. Both are 0 for a
    /// layout on which a lone red wins too often.
    fn measure(&self, open: u64) -> (Moves, u32) {
        let layout = BoardLayout::new(open, self.hole);
        if layout.lone_levels().map(u64::count_ones).sum::<u32>() > self.most_lone_wins {
            return (Moves(0), 0);
        }
        layout.worst_and_solvable()
    }
}
