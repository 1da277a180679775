//! The shortest length of every placement of the marbles on one layout, by one backward search.
//!
//! Cells are bits of the 8x8 mask of [`Board::wall_mask`](crate::puzzle::Board::wall_mask).
//! For each cell of blue, one word holds the cells of red that win in so many moves. A whole
//! word is taken one move back with a few shifts.

use crate::puzzle::Moves;
use crate::question::Size;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The set bits of a word, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The cells of `set` and those that touch them, which may lie beyond a small interior.
pub fn grown(set: u64) -> u64 {
    set | set << 8 | set >> 8 | (set << 1 & !FIRST_COLUMN) | (set & !FIRST_COLUMN) >> 1
}

/// The index among a board's tiles of a bit of the mask.
pub fn tile_index(size: Size, bit: usize) -> usize {
    (bit / 8 + 1) * size.cols + bit % 8 + 1
}

/// Lays the low bits of `number` out over the interior, a row at a time.
pub fn spread(size: Size, number: u64) -> u64 {
    let width = size.cols - 2;
    (0..size.rows - 2)
        .fold(0, |mask, row| mask | (number >> (row * width) & ((1 << width) - 1)) << (8 * row))
}

/// The layout as one direction of tilt sees it.
struct TiltedLayout {
    /// Rotating left by this much moves every cell one step against the tilt.
    back: u32,
    /// The floor cells that a marble can roll 1, 2 and 4 steps from.
    rolls: [u64; 3],
    /// The floor cells from which a marble rolls into the hole.
    drops: u64,
    /// The floor cells where a lone marble stops.
    ends: u64,
}

impl TiltedLayout {
    fn new(floor: u64, hole: u64, back: u32, last_line: u64) -> Self {
        let one = floor & !last_line & (floor | hole).rotate_left(back);
        let two = one & one.rotate_left(back);
        let four = two & two.rotate_left(2 * back);
        let mut way = Self { back, rolls: [one, two, four], drops: 0, ends: floor & !one };
        way.drops = way.behind(hole) & !hole;
        way
    }

    /// The cells of `set`, and all from which a marble rolls onto one of them.
    fn behind(&self, mut set: u64) -> u64 {
        for (doubling, rolls) in self.rolls.iter().enumerate() {
            set |= rolls & set.rotate_left(self.back << doubling);
        }
        set
    }
}

/// The floor and the hole of a board of up to 10x10, without the marbles.
pub struct BoardLayout {
    floor: u64,
    ways: [TiltedLayout; 4],
}

/// The placements that need the same number of moves.
#[derive(Clone)]
pub struct Level {
    /// The cells of blue for which `reds` is not empty.
    blues: u64,
    reds: [u64; 64],
}

impl Level {
    const EMPTY: Self = Self { blues: 0, reds: [0; 64] };

    /// Each placement as the bits of red and blue.
    pub fn placements(&self) -> impl Iterator<Item = [usize; 2]> {
        bits(self.blues).flat_map(|blue| bits(self.reds[blue]).map(move |red| [red, blue]))
    }

    /// Adds those of `reds` that are not yet `solved` with blue on this cell.
    fn add(&mut self, solved: &mut [u64; 64], blue: usize, reds: u64) {
        let new = reds & !solved[blue];
        solved[blue] |= new;
        self.reds[blue] |= new;
        self.blues |= u64::from(new != 0) << blue;
    }
}

impl BoardLayout {
    /// `open` is every cell that is not a wall, the hole among them.
    pub fn new(open: u64, hole: usize) -> Self {
        let floor = open & !(1 << hole);
        let ways = [(8, 0xff), (56, 0xff << 56), (1, FIRST_COLUMN), (63, FIRST_COLUMN << 7)];
        Self {
            floor,
            ways: ways
                .map(|(back, last_line)| TiltedLayout::new(floor, 1 << hole, back, last_line)),
        }
    }

    /// Shows `visit` the placements that need 1 move, then 2, and so on to the longest.
    /// Returns how many placements have a solution.
    pub fn levels(&self, mut visit: impl FnMut(&Level)) -> u32 {
        // Red cannot share blue's cell, so that pair starts out as dealt with.
        let mut solved: [u64; 64] = std::array::from_fn(|blue| 1 << blue);
        let (mut level, mut next) = (&mut Level::EMPTY.clone(), &mut Level::EMPTY.clone());
        for way in &self.ways {
            bits(self.floor & !way.drops).for_each(|blue| level.add(&mut solved, blue, way.drops));
        }
        while level.blues != 0 {
            visit(level);
            for way in &self.ways {
                step_back(way, level, next, &mut solved);
            }
            bits(std::mem::take(&mut level.blues)).for_each(|blue| level.reds[blue] = 0);
            std::mem::swap(&mut level, &mut next);
        }
        solved.iter().map(|reds| reds.count_ones() - 1).sum()
    }

    /// The most moves that any placement needs, and how many placements have a solution.
    pub fn worst_and_solvable(&self) -> (Moves, u32) {
        let mut moves = Moves(0);
        let solvable = self.levels(|_| moves = moves.next());
        (moves, solvable)
    }

    /// How many cells of red need 1 move, 2 moves and so on, when blue is out of the way.
    pub fn lone_levels(&self) -> impl Iterator<Item = u64> {
        let mut solved: u64 = 0;
        let mut level = self.ways.iter().fold(0, |all, way| all | way.drops);
        std::iter::from_fn(move || {
            let current = level;
            solved |= current;
            level =
                self.ways.iter().fold(0, |all, way| all | way.behind(current & way.ends)) & !solved;
            (current != 0).then_some(current)
        })
    }
}

/// Adds to `next` the placements that this tilt turns into one of `level`.
fn step_back(way: &TiltedLayout, level: &Level, next: &mut Level, solved: &mut [u64; 64]) {
    let second_last = way.ends.rotate_left(way.back) & way.rolls[0];
    for blue in bits(level.blues & way.ends) {
        // Blue stopped at the end of its run. Red stopped at the end of another, or right
        // behind blue, in which case it also started behind blue.
        let run = way.behind(1 << blue);
        let elsewhere = way.behind(level.reds[blue] & way.ends);
        let trailing = if level.reds[blue] & run & second_last == 0 { 0 } else { run };
        if elsewhere | trailing != 0 {
            for from in bits(run) {
                next.add(solved, from, elsewhere | trailing & behind_in_line(way, from));
            }
        }
    }
    for blue in bits(level.blues & second_last) {
        // Blue stopped against red, so red started ahead of it in the same run.
        let end = (1u64 << blue).rotate_right(way.back);
        if level.reds[blue] & end != 0 {
            let run = way.behind(end);
            bits(run).for_each(|from| next.add(solved, from, run & !behind_in_line(way, from)));
        }
    }
}

/// A mask that, within one run, keeps `cell` and the cells behind it.
fn behind_in_line(way: &TiltedLayout, cell: usize) -> u64 {
    if way.back < 32 { u64::MAX << cell } else { u64::MAX >> (63 - cell) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::marbles::shortest_path;
    use crate::puzzle::marbles::sketch::Sketch;
    use crate::rng::Rng;

    #[test]
    fn every_placement_matches_a_forward_search() {
        for seed in 0..60 {
            let mut rng = Rng::new(seed, 0);
            let size = Size {
                rows: 10 - rng.below(3) * rng.below(3),
                cols: 10 - rng.below(3) * rng.below(3),
            };
            let sketch = Sketch::random(size, 0.25, &mut rng);
            let layout = sketch.layout();
            let (mut lengths, mut moves) = (hashbrown::HashMap::new(), 0);
            let solvable = layout.levels(|level| {
                moves += 1;
                lengths.extend(level.placements().map(|placement| (placement, moves)));
            });
            assert_eq!(solvable as usize, lengths.len());
            for red in bits(layout.floor) {
                for blue in bits(layout.floor & !(1 << red)) {
                    let board =
                        sketch.with_marbles([red, blue].map(|bit| tile_index(size, bit))).board();
                    let expected = shortest_path(&board).map(|path| path.len());
                    assert_eq!(lengths.get(&[red, blue]).copied(), expected, "\n{board}");
                }
            }
        }
    }
}
