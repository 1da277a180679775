//! Boards of up to 40x40: breadth first, with one bit for each pair of cells.
//!
//! Most of these searches end within a few hundred states, which is too soon for anything cleverer
//! to pay. One that does not is given up, and [`large`](super::large) starts it again.

use std::hint::select_unpredictable;

use super::runs::{FloorRun, strides};
use crate::puzzle::{Board, Cell, Direction, Moves, Path, Question, State};
use crate::search::{Exhausted, Fate, Node, Probe};

/// The visited set for this many cells takes 320 kB.
pub const MAX_CELLS: usize = 40 * 40;
/// How many states are kept before the search is given up.
const QUEUE: usize = 1024;

#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
struct Queued {
    red: u16,
    blue: u16,
    /// The parent's index, above two bits for the tilt that led here.
    link: u16,
    depth: u16,
}

impl Queued {
    #[inline]
    fn state(self) -> State {
        State { red: Cell::at(self.red.into()), blue: Cell::at(self.blue.into()) }
    }

    #[inline]
    fn bit(self, cells: usize) -> usize {
        usize::from(self.red) * cells + usize::from(self.blue)
    }
}

pub enum MediumResult {
    Answer(Option<Path>),
    TooLarge,
}

#[derive(Default)]
pub struct MediumSearch {
    queue: Vec<Queued>,
    /// All zero between two solves.
    seen: Vec<u32>,
}

impl MediumSearch {
    #[inline(never)]
    pub fn run(
        &mut self,
        board: &Board,
        runs: &[[FloorRun; 2]],
        question: Question,
        probe: &mut impl Probe,
    ) -> Result<MediumResult, Exhausted> {
        let words = runs.len().pow(2).div_ceil(32);
        if self.seen.len() < words {
            probe.allow_bytes(words * size_of::<u32>())?;
            self.seen = vec![0; words];
            self.queue = vec![Queued::default(); QUEUE];
        }
        let (queue, seen) = (&mut self.queue[..QUEUE], &mut self.seen[..]);
        let (hole, strides) =
            (board.hole().index() as u16, strides(board).map(|stride| stride as u16));
        let limit = question.limit.map_or(u32::MAX, |limit| limit.0);

        // The start is queued once for each axis, as if it were reached along the other.
        let (red, blue) = (board.start().red.index() as u16, board.start().blue.index() as u16);
        queue[0] = Queued { red, blue, link: Direction::Left as u16, depth: 0 };
        queue[1] = Queued { link: Direction::Up as u16, ..queue[0] };
        visit(seen, queue[0].bit(runs.len()));
        let (mut head, mut tail): (usize, usize) = (0, 2);
        let ending = 'search: loop {
            if tail > QUEUE - 2 {
                break Ok(MediumResult::TooLarge);
            }
            if head >= tail || u32::from(queue[head].depth) >= limit {
                break Ok(MediumResult::Answer(None));
            }
            let entry = queue[head];
            let node = Node { state: entry.state(), depth: Moves(entry.depth.into()) };
            if head != 1
                && let Err(exhausted) = probe.expand(node)
            {
                break Err(exhausted);
            }
            let axis = usize::from(!entry.link >> 1 & 1);
            let [reds, blues] = [entry.red, entry.blue].map(|cell| runs[usize::from(cell)][axis]);
            // In a shared run, the later marble ends a cell short of the first cell, and the earlier
            // one short of the last.
            let gap = select_unpredictable(reds == blues, strides[axis], 0);
            let red_gap = select_unpredictable(entry.red > entry.blue, gap, 0);
            let blue_gap = gap - red_gap;
            let tilts = [
                (reds.first, blues.first, [reds.first + red_gap, blues.first + blue_gap]),
                (reds.last, blues.last, [reds.last - blue_gap, blues.last - red_gap]),
            ];
            for (way, (red_end, blue_end, [red, blue])) in tilts.into_iter().enumerate() {
                let link = 4 * head + 2 * axis + way;
                let (direction, lost) = (Direction::ALL[2 * axis + way], blue_end == hole);
                if red_end == hole && !lost {
                    probe.generate(node, direction, Fate::Won);
                    break 'search Ok(MediumResult::Answer(Some(path(queue, link))));
                }
                // As on small boards: always write, and move the tail only for a new state. The
                // parent's bit, which is set, stands in for that of a loss.
                let child = Queued { red, blue, link: link as u16, depth: entry.depth + 1 };
                let new = visit(seen, select_unpredictable(lost, entry, child).bit(runs.len()));
                queue[tail % QUEUE] = child;
                tail += usize::from(new);
                probe.generate(
                    node,
                    direction,
                    if lost { Fate::Lost } else { Fate::kept_if(new, child.state()) },
                );
            }
            head += 1;
        };
        for entry in &queue[..tail] {
            seen[entry.bit(runs.len()) / 32] = 0;
        }
        ending
    }
}

/// Sets a bit, and says whether it was clear.
#[inline]
fn visit(seen: &mut [u32], bit: usize) -> bool {
    let word = &mut seen[bit / 32];
    let new = *word >> (bit % 32) & 1 == 0;
    *word |= 1 << (bit % 32);
    new
}

/// The path that ends with the tilt that `link` names.
fn path(queue: &[Queued], mut link: usize) -> Path {
    Path::from_last(Moves(queue[link / 4].depth.into()).next(), || {
        let tilt = Direction::ALL[link % 4];
        link = queue[link / 4].link.into();
        tilt
    })
}
