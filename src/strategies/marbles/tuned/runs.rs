//! The runs of a board of any size, which say where a lone marble stops.

use crate::puzzle::Board;
use crate::search::{Exhausted, Probe};

/// 0 for up and down, 1 for left and right.
pub type TiltAxis = usize;

/// A stretch of floor along one axis, by the cells where a lone marble ends: going up or left, and
/// going down or right. Either may be the hole. The axis and the first cell tell runs apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, align(4))]
pub struct FloorRun {
    pub first: u16,
    pub last: u16,
}

impl FloorRun {
    /// Finds the run through `cell` one step at a time.
    #[inline]
    fn walked(board: &Board, cell: usize, axis: TiltAxis) -> Self {
        let (walls, hole, stride) = (board.walls(), board.hole().index(), strides(board)[axis]);
        let [first, last] = [stride.wrapping_neg(), stride].map(|step| {
            let mut cell = cell;
            while cell != hole && !walls[cell.wrapping_add(step)] {
                cell = cell.wrapping_add(step);
            }
            cell as u16
        });
        Self { first, last }
    }

    /// Its floor cells, which are `stride` apart.
    #[inline]
    pub fn cells(self, stride: usize, hole: u16) -> impl Iterator<Item = usize> {
        let mut next = usize::from(self.first) + if self.first == hole { stride } else { 0 };
        let end = usize::from(self.last) + usize::from(self.last != hole);
        std::iter::from_fn(move || {
            let cell = next;
            next += stride;
            (cell < end).then_some(cell)
        })
    }

    /// How far `cell` is from the nearer end, as a difference of indices.
    #[inline]
    pub fn to_nearer_end(self, cell: usize) -> usize {
        (cell - usize::from(self.first)).min(usize::from(self.last) - cell)
    }
}

/// The two runs of each cell.
#[derive(Default)]
pub struct Runs {
    /// By direction and cell, the steps until a marble stops or drops. A wall's entry means nothing.
    steps: [Vec<u8>; 4],
    table: Vec<[FloorRun; 2]>,
    /// Whether the table is that of the present board.
    is_built: bool,
}

/// What one step down or right adds to a cell's index, for each axis.
#[inline]
pub fn strides(board: &Board) -> [usize; 2] {
    [board.cols(), 1]
}

/// For each set of walls among eight cells, a byte for each cell: the floor cells that follow one
/// another from it toward the first of the eight, itself included. Then the same toward the last.
/// With each comes a word that has a 1 for the cells from which no wall is met.
static FLOOR: [[[u64; 2]; 256]; 2] = {
    let mut table = [[[0; 2]; 256]; 2];
    let mut index: usize = 0;
    while index < 256 * 8 {
        let (walls, cell) = (index / 8, index % 8);
        let ahead =
            [((walls as u8) << (7 - cell)).leading_zeros(), (walls >> cell).trailing_zeros()];
        let room = [cell as u32 + 1, 8 - cell as u32];
        let mut way: usize = 0;
        while way < 2 {
            let is_clear = ahead[way] >= room[way];
            let floor = if is_clear { room[way] } else { ahead[way] };
            table[way][walls][0] |= (floor as u64) << (8 * cell);
            table[way][walls][1] |= (is_clear as u64) << (8 * cell);
            way += 1;
        }
        index += 1;
    }
    table
};

impl Runs {
    pub fn clear(&mut self) {
        self.is_built = false;
    }

    /// By cell and axis. It is built at the first call.
    #[inline]
    pub fn table(
        &mut self,
        board: &Board,
        probe: &mut impl Probe,
    ) -> Result<&[[FloorRun; 2]], Exhausted> {
        if !self.is_built {
            probe.allow_bytes(12 * board.cell_count().saturating_sub(self.table.capacity()))?;
            self.build(board);
            self.is_built = true;
        }
        Ok(&self.table)
    }

    /// The run through a floor cell, whether or not the table is built.
    #[inline]
    pub fn through(&self, board: &Board, cell: usize, axis: TiltAxis) -> FloorRun {
        if self.is_built { self.table[cell][axis] } else { FloorRun::walked(board, cell, axis) }
    }

    #[inline(never)]
    fn build(&mut self, board: &Board) {
        let (walls, cols) = (board.walls(), board.cols());
        for steps in &mut self.steps {
            steps.resize(walls.len(), 0);
        }
        let [up, down, left, right] = &mut self.steps;

        // Each row follows from the one that its marbles roll into. These loops are vectorised.
        let follow = |steps: &mut [u8], from: usize, into: usize| {
            let Ok([row, next]) = steps.get_disjoint_mut([from..from + cols, into..into + cols])
            else {
                return;
            };
            for ((steps, next), &wall) in row.iter_mut().zip(next).zip(&walls[into..into + cols]) {
                *steps = next.wrapping_add(1) & u8::from(wall).wrapping_sub(1);
            }
        };
        for row in 1..board.rows() - 1 {
            follow(up, row * cols, (row - 1) * cols);
            let row = board.rows() - 1 - row;
            follow(down, row * cols, (row + 1) * cols);
        }

        // Sideways, eight cells at a time. The cells left over are in the outer wall or beside it.
        let eight = |walls: &[bool; 8], way: usize, carried: &mut u64| {
            let set =
                u64::from_le_bytes(walls.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let [floor, clear] = FLOOR[way][set as usize];
            let steps = floor + clear * *carried;
            *carried = if way == 0 { steps >> 56 } else { steps & 0xff };
            steps.to_le_bytes()
        };
        let mut carried: u64 = 0;
        for (steps, walls) in left[1..].as_chunks_mut().0.iter_mut().zip(walls.as_chunks().0) {
            *steps = eight(walls, 0, &mut carried);
        }
        carried = 0;
        let last = walls.len() - 1;
        for (steps, walls) in
            right[..last].as_rchunks_mut().1.iter_mut().rev().zip(walls.as_rchunks().1.iter().rev())
        {
            *steps = eight(walls, 1, &mut carried);
        }
        for (before, after) in (last / 8 * 8 + 1..=last).zip((0..last % 8).rev()) {
            left[before] = if walls[before - 1] { 0 } else { left[before - 1] + 1 };
            right[after] = if walls[after + 1] { 0 } else { right[after + 1] + 1 };
        }

        // Marbles that would roll over the hole end in it.
        let hole = board.hole().index();
        for (steps, back) in self.steps.iter_mut().zip([cols, cols.wrapping_neg(), 1, usize::MAX]) {
            let (mut cell, mut distance) = (hole.wrapping_add(back), 1);
            while !walls[cell] {
                steps[cell] = distance;
                (cell, distance) = (cell.wrapping_add(back), distance + 1);
            }
        }

        self.table.resize(walls.len(), [FloorRun::default(); 2]);
        let [up, down, left, right] = self.steps.each_ref().map(|steps| &steps[..walls.len()]);
        let table = &mut self.table[..walls.len()];
        for cell in 0..walls.len() {
            let run = |back: u8, on: u8, stride: u16| FloorRun {
                first: (cell as u16).wrapping_sub(u16::from(back).wrapping_mul(stride)),
                last: (cell as u16).wrapping_add(u16::from(on).wrapping_mul(stride)),
            };
            table[cell] = [run(up[cell], down[cell], cols as u16), run(left[cell], right[cell], 1)];
        }
    }
}
