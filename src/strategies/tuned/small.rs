//! Boards of up to 10x10, whose interior is one 8x8 bit mask: breadth-first, without branches.
//!
//! Whether a state is new cannot be predicted, and one wrong guess costs as much as several
//! whole tilts. So every result is written to the queue, and the tail moves on only if it was
//! new. The branches that remain are taken about once a solve.

use std::hint::select_unpredictable;

use crate::puzzle::{Board, Cell, Direction, Moves, Path, Question, State};
use crate::search::{Exhausted, Fate, Node, Probe};

/// A *place* is a cell of the mask, plus this if the next tilt is sideways.
const SIDEWAYS: usize = 64;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// At most 63 · 62 states, the start twice, and one slot for a result that is not kept.
const QUEUE: usize = 4096;

pub struct Scratch {
    /// Red's place in bits 0 to 6, blue's in 8 to 14, in bit 16 whether the tilt that led here
    /// was down or right, and from bit 17 the parent's index.
    queue: [u32; QUEUE],
}

impl Default for Scratch {
    fn default() -> Self {
        Self { queue: [0; QUEUE] }
    }
}

/// For each place, where a lone marble ends when tilted up or left, and down or right.
struct Stops([[u8; 128]; 2]);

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

impl Stops {
    /// Builds eight places at a time, in the bytes of a word.
    #[inline]
    fn new(walls: u64, hole: usize) -> Self {
        let ends = |blocked: u64| (blocked | 1 << hole).to_le_bytes().map(usize::from);
        let sideways = [ends(walls << 1), ends(walls >> 1)];
        let upright = [ends(walls << 8 | 0xff), ends(walls >> 8 | 0xff << 56)];
        let mut stops = [[0u8; 128]; 2];
        for (way, table) in stops.iter_mut().enumerate() {
            let words = table.as_chunks_mut::<8>().0;
            let mut carried: u64 = 0;
            for step in 0..8 {
                let row = if way == 0 { step } else { 7 - step };
                let row_start = 8 * row as u64 * EACH_BYTE;
                words[8 + row] = (row_start + ROWS[way][sideways[way][row]]).to_le_bytes();
                let own = row_start + 0x0706_0504_0302_0100 + SIDEWAYS as u64 * EACH_BYTE;
                carried ^= (carried ^ own) & ROWS[2][upright[way][row]];
                words[row] = carried.to_le_bytes();
            }
        }
        Self(stops)
    }
}

fn direction(sideways: bool, way: usize) -> Direction {
    Direction::ALL[2 * usize::from(sideways) + way]
}

impl Scratch {
    #[inline]
    pub fn search(
        &mut self,
        board: &Board,
        walls: u64,
        question: Question,
        probe: &mut impl Probe,
    ) -> Result<Option<Path>, Exhausted> {
        let bit = |cell: Cell| {
            let (row, col) = board.position(cell);
            (8 * row + col - 9) % 64
        };
        let cell = |place: usize| Cell::at((place / 8 % 8 + 1) * board.cols() + place % 8 + 1);
        let state = |red: usize, blue: usize| State { red: cell(red), blue: cell(blue) };
        let (hole, red, blue) =
            (bit(board.hole()), bit(board.start().red), bit(board.start().blue));
        let stops = Stops::new(walls, hole);
        // A word of red's cells for each of blue's. Blue in the hole starts out as seen.
        let mut seen = [0u64; 64];
        seen[hole] = u64::MAX;
        seen[blue] = 1 << red;

        let queue = &mut self.queue;
        queue[0] = (red | blue << 8) as u32;
        queue[1] = queue[0] | (SIDEWAYS | SIDEWAYS << 8) as u32;
        let (mut head, mut tail, mut level_end): (usize, usize, usize) = (0, 2, 2);
        let (mut depth, limit) = (0u32, question.limit.map_or(u32::MAX, |limit| limit.0));
        while head < tail && depth < limit {
            let entry = queue[head % QUEUE] as usize;
            let (red, blue) = (entry % 128, (entry >> 8) % 128);
            let sideways = red >= SIDEWAYS;
            let node = Node { state: state(red, blue), depth: Moves(depth) };
            // The start is queued once for each axis, but is one state.
            if head != 1 {
                probe.expand(node)?;
            }
            let step = select_unpredictable(sideways, 1, 8);
            let lower_is_red = select_unpredictable(red < blue, step, 0);
            for way in 0..2 {
                let (mut to_red, mut to_blue) =
                    (usize::from(stops.0[way][red]), usize::from(stops.0[way][blue]));
                let lost = to_blue % 64 == hole;
                let met = to_red == to_blue;
                if to_red % 64 == hole {
                    if lost {
                        probe.generate(node, direction(sideways, way), Fate::Lost);
                        continue;
                    }
                    probe.generate(node, direction(sideways, way), Fate::Won);
                    return Ok(Some(path(queue, head, direction(sideways, way))));
                }
                if way == 0 {
                    to_red += select_unpredictable(met, step - lower_is_red, 0);
                    to_blue += select_unpredictable(met, lower_is_red, 0);
                } else {
                    to_red -= select_unpredictable(met, lower_is_red, 0);
                    to_blue -= select_unpredictable(met, step - lower_is_red, 0);
                }
                let word = &mut seen[to_blue % 64];
                let new = !*word >> (to_red % 64) & 1;
                *word |= 1 << (to_red % 64);
                queue[tail % QUEUE] = (to_red | to_blue << 8 | way << 16 | head << 17) as u32;
                tail += new as usize;
                let fate =
                    if lost { Fate::Lost } else { Fate::kept_if(new == 1, state(to_red, to_blue)) };
                probe.generate(node, direction(sideways, way), fate);
            }
            head += 1;
            depth += u32::from(head == level_end);
            level_end = select_unpredictable(head == level_end, tail, level_end);
        }
        Ok(None)
    }
}

#[inline]
fn path(queue: &[u32; QUEUE], mut index: usize, last: Direction) -> Path {
    let mut backward = Path::default();
    backward.push(last);
    while index > 1 {
        let entry = queue[index % QUEUE] as usize;
        backward.push(direction(entry & SIDEWAYS == 0, entry >> 16 & 1));
        index = entry >> 17;
    }
    backward.reversed()
}
