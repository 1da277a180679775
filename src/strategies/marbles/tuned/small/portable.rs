//! The search of small boards for any processor: stop tables, and two states tilted together.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::mem::take;

use super::{bit_of, state_at};
use crate::puzzle::{Board, Cell, Direction, Moves, Path, Question};
use crate::search::{Exhausted, Fate, Node, Probe};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// A state is blue's bit of the mask plus 64 times red's. At most 63 · 62 can be reached, which
/// leaves the queue room for the start twice and for the results that are not kept.
const STATES: usize = 64 * 64;
/// Above the state, a queue entry holds whether its tilts are sideways, whether the tilt that
/// led to it was down or right, its parent's index, and its depth.
const SIDEWAYS: u64 = 1 << 12;
const WAY_SHIFT: u32 = 13;
const PARENT_SHIFT: u32 = 14;
const DEPTH_SHIFT: u32 = 32;
/// How many entries are tilted together, so that their lookups overlap.
const BATCH: usize = 2;

/// The marks of a state. The tail moves on by a result's mark.
const SEEN: u8 = 0;
const NEW: u8 = 1;
const WON: u8 = 2;

pub struct PortableSearch {
    queue: [u64; STATES],
    /// A byte is dearer to clear than a bit, but much cheaper to test.
    marks: [u8; STATES],
}

impl Default for PortableSearch {
    #[expect(clippy::large_stack_arrays, reason = "they go straight into a box")]
    fn default() -> Self {
        Self { queue: [0; STATES], marks: [SEEN; STATES] }
    }
}

/// Where a lone marble ends, by axis (upright, sideways), way (up or left, down or right) and cell.
struct StopTable([[[u8; 64]; 2]; 2]);

/// For each set of columns at which a marble stops, the column where it ends from each of the
/// eight: first leftward, then rightward. The third word has a full byte for each set bit.
static ROWS: [[u64; 256]; 3] = {
    let mut rows = [[0; 256]; 3];
    let mut index: usize = 0;
    while index < 256 * 8 {
        let (set, col) = (index / 8, index % 8);
        rows[0][set] |= (((set | 1) & ((2 << col) - 1)).ilog2() as u64) << (8 * col);
        rows[1][set] |= (((set | 128) >> col << col).trailing_zeros() as u64) << (8 * col);
        rows[2][set] |= ((set as u64 >> col & 1) * 0xff) << (8 * col);
        index += 1;
    }
    rows
};

impl StopTable {
    /// Builds eight cells at a time, in the bytes of a word.
    #[inline]
    fn new(walls: u64, hole: usize) -> Self {
        let ends = |blocked: u64| (blocked | 1 << hole).to_le_bytes().map(usize::from);
        let sideways = [ends(walls << 1), ends(walls >> 1)];
        let upright = [ends(walls << 8 | 0xff), ends(walls >> 8 | 0xff << 56)];
        let mut stops = [[[0u8; 64]; 2]; 2];
        for way in 0..2 {
            let mut carried: u64 = 0;
            for step in 0..8 {
                let row = if way == 0 { step } else { 7 - step };
                let (row_start, cells) = (8 * row as u64 * EACH_BYTE, 8 * row..8 * row + 8);
                let across = row_start + ROWS[way][sideways[way][row]];
                // A cell that is no end stops where the one in the row before does.
                let own = row_start + 0x0706_0504_0302_0100;
                carried ^= (carried ^ own) & ROWS[2][upright[way][row]];
                stops[0][way][cells.clone()].copy_from_slice(&carried.to_le_bytes());
                stops[1][way][cells].copy_from_slice(&across.to_le_bytes());
            }
        }
        Self(stops)
    }

    /// The states after an entry's two tilts. `lost` stands in for one in which blue drops.
    #[inline]
    fn tilts(&self, entry: u64, hole: usize, lost: usize) -> [usize; 2] {
        let (blue, red, sideways) =
            (entry as usize % 64, entry as usize / 64 % 64, entry & SIDEWAYS != 0);
        // What to add to the state if the marbles meet: one step back for the one behind.
        let step: usize = select_unpredictable(sideways, 1, 8);
        let first = select_unpredictable(blue < red, 64 * step, step);
        let steps_back = [first, first.wrapping_sub(65 * step)];
        from_fn(|way| {
            let stops = &self.0[usize::from(sideways)][way];
            let (blue, red) = (usize::from(stops[blue]), usize::from(stops[red]));
            let back = select_unpredictable(red == blue, steps_back[way], 0);
            select_unpredictable(blue == hole, lost, (blue + 64 * red).wrapping_add(back) % STATES)
        })
    }
}

fn direction(entry: u64, way: usize) -> Direction {
    Direction::ALL[2 * usize::from(entry & SIDEWAYS != 0) + way]
}

fn depth(entry: u64) -> Moves {
    Moves((entry >> DEPTH_SHIFT) as u32)
}

impl PortableSearch {
    #[inline]
    pub fn run(
        &mut self,
        board: &Board,
        walls: u64,
        question: Question,
        probe: &mut impl Probe,
    ) -> Result<Option<Path>, Exhausted> {
        let bit = |cell: Cell| bit_of(board, cell);
        let unpacked = |state: usize| state_at(board, state / 64, state);
        let (hole, start) =
            (bit(board.hole()), bit(board.start().blue) + 64 * bit(board.start().red));
        let (stops, lost) = (StopTable::new(walls, hole), 65 * hole);
        let Self { queue, marks } = self;
        marks.fill(NEW);
        marks[64 * hole..][..64].fill(WON);
        marks[lost] = SEEN;
        marks[start] = SEEN;

        // The start is queued once for each axis.
        queue[0] = start as u64;
        queue[1] = start as u64 | SIDEWAYS;
        let (mut head, mut tail): (usize, usize) = (0, 2);
        let limit = question.limit.unwrap_or(Moves(u32::MAX));
        while head < tail && depth(queue[head % STATES]) < limit {
            // A short batch repeats its last entry, whose results are then all seen.
            let end = tail.min(head + BATCH);
            let entries: [u64; BATCH] = from_fn(|lane| queue[(head + lane).min(tail - 1) % STATES]);
            let states: [[usize; 2]; BATCH] =
                from_fn(|lane| stops.tilts(entries[lane], hole, lost));
            let found: [[u8; 2]; BATCH] =
                from_fn(|lane| from_fn(|way| take(&mut marks[states[lane][way]])));
            for lane in 0..BATCH {
                let deeper = ((entries[lane] ^ SIDEWAYS) & (u64::MAX << DEPTH_SHIFT | SIDEWAYS))
                    + (1 << DEPTH_SHIFT);
                let link = deeper | ((head + lane) as u64) << PARENT_SHIFT;
                for way in 0..2 {
                    queue[tail % STATES] =
                        link | (way as u64) << WAY_SHIFT | states[lane][way] as u64;
                    tail += usize::from(found[lane][way]);
                }
            }
            // Without a probe, all that is left of this loop is the test for a win.
            for (index, lane) in (head..).zip(0..BATCH) {
                let node =
                    Node { state: unpacked(entries[lane] as usize), depth: depth(entries[lane]) };
                let counts = index < end && node.depth < limit;
                if counts && index != 1 {
                    probe.expand(node)?;
                }
                for way in 0..2 {
                    let (direction, state) = (direction(entries[lane], way), states[lane][way]);
                    let fate = match found[lane][way] {
                        WON => Fate::Won,
                        _ if state == lost => Fate::Lost,
                        mark => Fate::kept_if(mark == NEW, unpacked(state)),
                    };
                    if counts {
                        probe.generate(node, direction, fate);
                    }
                    if found[lane][way] == WON {
                        return Ok(counts.then(|| path(queue, index, direction)));
                    }
                }
            }
            head = end;
        }
        Ok(None)
    }
}

#[inline]
fn path(queue: &[u64; STATES], mut index: usize, last: Direction) -> Path {
    let mut backward = Path::default();
    backward.push(last);
    while index > 1 {
        let entry = queue[index];
        backward.push(direction(!entry, (entry >> WAY_SHIFT & 1) as usize));
        index = (entry >> PARENT_SHIFT) as usize % STATES;
    }
    backward.reversed()
}
