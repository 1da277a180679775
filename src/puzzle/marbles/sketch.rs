//! A board under construction: drawn at random, then changed a little at a time.

use super::distances::{BoardLayout, bits, tile_index};
use crate::puzzle::{Board, Moves};
use crate::question::Size;
use crate::rng::Rng;

/// Cells are indices among the board's tiles.
#[derive(Clone, PartialEq, Eq)]
pub struct Sketch {
    size: Size,
    walls: Vec<bool>,
    hole: usize,
    /// Red and blue. `None` while only the layout is being searched.
    marbles: Option<[usize; 2]>,
}

impl Sketch {
    /// Places the hole and the marbles, and makes each other cell a wall with chance `walls`.
    pub fn random(size: Size, walls: f64, rng: &mut Rng) -> Self {
        let mut sketch =
            Self { size, walls: vec![true; size.rows * size.cols], hole: 0, marbles: None };
        let mut pieces: Vec<usize> = Vec::with_capacity(3);
        while pieces.len() < 3 {
            let cell = sketch.any_cell(rng);
            if !pieces.contains(&cell) {
                pieces.push(cell);
            }
        }
        for cell in size.interior() {
            sketch.walls[cell] = rng.unit() < walls && !pieces.contains(&cell);
        }
        Self { hole: pieces[0], marbles: Some([pieces[1], pieces[2]]), ..sketch }
    }

    /// A layout of up to 10x10, from the mask of its open cells and its hole's bit.
    pub fn of_layout(size: Size, open: u64, hole: usize) -> Self {
        let mut walls = vec![true; size.rows * size.cols];
        bits(open).for_each(|bit| walls[tile_index(size, bit)] = false);
        Self { size, walls, hole: tile_index(size, hole), marbles: None }
    }

    pub fn without_marbles(self) -> Self {
        Self { marbles: None, ..self }
    }

    pub fn with_marbles(&self, marbles: [usize; 2]) -> Self {
        Self { marbles: Some(marbles), ..self.clone() }
    }

    fn any_cell(&self, rng: &mut Rng) -> usize {
        let index = rng.below(self.size.interior_cells());
        let width = self.size.cols - 2;
        (index / width + 1) * self.size.cols + index % width + 1
    }

    /// A cell inside the outer wall that touches `cell`, at a corner or a side, or `cell` itself.
    fn cell_near(&self, cell: usize, rng: &mut Rng) -> usize {
        let Size { rows, cols } = self.size;
        let row = (cell / cols + rng.below(3) - 1).clamp(1, rows - 2);
        row * cols + (cell % cols + rng.below(3) - 1).clamp(1, cols - 2)
    }

    /// One small change: a wall added or removed, or the contents of two cells exchanged.
    /// With `keep_walls` the number of walls stays as it is.
    pub fn mutated(&self, keep_walls: bool, rng: &mut Rng) -> Self {
        loop {
            let cell = self.any_cell(rng);
            let mut next = self.clone();
            match rng.below(10) {
                0..4 if !keep_walls && !self.pieces().any(|piece| piece == cell) => {
                    next.walls[cell] ^= true;
                }
                0..7 => next.exchange(cell, self.cell_near(cell, rng)),
                7..9 => next.exchange(cell, self.any_cell(rng)),
                _ => {
                    let pieces: Vec<usize> = self.pieces().collect();
                    next.exchange(cell, pieces[rng.below(pieces.len())]);
                }
            }
            if next != *self {
                return next;
            }
        }
    }

    /// Sometimes a larger change: a patch of walls flipped, or part of a line slid along.
    pub fn mutated_boldly(&self, rng: &mut Rng) -> Self {
        let (cell, cols) = (self.any_cell(rng), self.size.cols);
        let mut next = self.clone();
        match rng.below(10) {
            0..2 => {
                for _ in 0..2 + rng.below(2) {
                    let near = self.cell_near(cell, rng);
                    next.walls[near] ^= !self.pieces().any(|piece| piece == near);
                }
            }
            2..4 => {
                let other = self.any_cell(rng);
                let (end, step) = match rng.below(2) {
                    0 => (cell - cell % cols + other % cols, 1),
                    _ => (other - other % cols + cell % cols, cols),
                };
                let mut line: Vec<usize> = (cell.min(end)..cell.max(end)).step_by(step).collect();
                if end < cell {
                    line.reverse();
                }
                for at in line {
                    next.exchange(at, at + step);
                }
            }
            _ => {}
        }
        if next == *self { self.mutated(false, rng) } else { next }
    }

    fn pieces(&self) -> impl Iterator<Item = usize> {
        self.marbles.into_iter().flatten().chain([self.hole])
    }

    fn exchange(&mut self, a: usize, b: usize) {
        self.walls.swap(a, b);
        for piece in self.marbles.iter_mut().flatten().chain([&mut self.hole]) {
            if *piece == a || *piece == b {
                *piece = a + b - *piece;
            }
        }
    }

    /// The board, once the marbles are placed.
    pub fn board(&self) -> Board {
        let mut tiles: Vec<u8> =
            self.walls.iter().map(|&wall| if wall { b'#' } else { b'.' }).collect();
        self.pieces().zip(b"RBO").for_each(|(cell, &letter)| tiles[cell] = letter);
        Board::from_tiles(self.size.rows, self.size.cols, &tiles).expect("the marbles are placed")
    }

    /// The walls and hole of a sketch of up to 10x10.
    pub fn layout(&self) -> BoardLayout {
        let Size { rows, cols } = self.size;
        let mut open: u64 = 0;
        for (row, walls) in self.walls.chunks(cols).take(rows - 1).skip(1).enumerate() {
            for (col, &wall) in walls[1..cols - 1].iter().enumerate() {
                open |= u64::from(!wall) << (8 * row + col);
            }
        }
        BoardLayout::new(open, 8 * (self.hole / cols - 1) + self.hole % cols - 1)
    }

    /// The most moves that any placement needs on this layout of up to 10x10.
    pub fn worst(&self) -> Moves {
        self.layout().worst_and_solvable().0
    }

    /// A random placement that needs exactly `moves`, which is from 1 to [`Self::worst`].
    pub fn placed(&self, moves: Moves, rng: &mut Rng) -> Board {
        let mut levels: Vec<Vec<[usize; 2]>> = Vec::new();
        self.layout().levels(|level| levels.push(level.placements().collect()));
        let placements = &levels[moves.0 as usize - 1];
        let marbles = placements[rng.below(placements.len())];
        self.with_marbles(marbles.map(|bit| tile_index(self.size, bit))).board()
    }
}
