//! Boards over 10x10: breadth-first over only the cells that a marble is seen to rest on.
//!
//! A search may reach a hundred thousand states, but they are pairs from a few hundred cells.
//! Those *spots* are numbered as they turn up. Their stops are worked out on first use, and
//! the visited set has one bit for each pair of numbers, so it stays small enough to cache.

use crate::puzzle::{Board, Cell, Direction, Moves, Path, Question, State};
use crate::search::{Exhausted, Fate, Node, Probe};

/// The number of a cell, in order of appearance. The outer wall keeps it below `UNKNOWN`.
type Spot = u16;
const HOLE: Spot = 0;
const UNKNOWN: Spot = Spot::MAX;

#[derive(Clone, Copy, Default)]
struct Entry {
    red: Spot,
    blue: Spot,
    /// The parent's index, above two bits for the tilt that led here.
    link: u32,
}

struct Spots<'a> {
    board: &'a Board,
    /// For each cell its spot, or 0 if it has none yet.
    of_cell: Vec<Spot>,
    cells: Vec<Cell>,
    /// For each spot and axis, where the two tilts take a lone marble.
    stops: Vec<[[Spot; 2]; 2]>,
    seen: Vec<u64>,
}

impl Spots<'_> {
    fn spot(&mut self, cell: Cell, probe: &mut impl Probe) -> Result<Spot, Exhausted> {
        if self.of_cell[cell.index()] == 0 && cell != self.board.hole() {
            self.of_cell[cell.index()] = self.cells.len() as Spot;
            self.cells.push(cell);
            self.stops.push([[UNKNOWN; 2]; 2]);
            grow(&mut self.seen, self.cells.len().pow(2).div_ceil(64), probe)?;
        }
        Ok(self.of_cell[cell.index()])
    }

    #[inline]
    fn stops(
        &mut self,
        spot: Spot,
        axis: usize,
        probe: &mut impl Probe,
    ) -> Result<[Spot; 2], Exhausted> {
        match self.stops[usize::from(spot)][axis] {
            [UNKNOWN, _] => self.find_stops(spot, axis, probe),
            known => Ok(known),
        }
    }

    #[inline(never)]
    fn find_stops(
        &mut self,
        spot: Spot,
        axis: usize,
        probe: &mut impl Probe,
    ) -> Result<[Spot; 2], Exhausted> {
        let (walls, hole) = (self.board.walls(), self.board.hole().index());
        let step = if axis == 0 { self.board.cols() } else { 1 };
        let mut stops = [HOLE; 2];
        for (stop, step) in stops.iter_mut().zip([step.wrapping_neg(), step]) {
            let mut cell = self.cells[usize::from(spot)].index();
            while cell != hole && !walls[cell.wrapping_add(step)] {
                cell = cell.wrapping_add(step);
            }
            *stop = self.spot(Cell::at(cell), probe)?;
        }
        self.stops[usize::from(spot)][axis] = stops;
        Ok(stops)
    }

    /// Marks a pair, and says whether it was new. Pairs are laid out in square shells, so a
    /// new spot only appends bits and moves none.
    #[inline]
    fn visit(&mut self, red: Spot, blue: Spot) -> bool {
        let (red, blue) = (usize::from(red), usize::from(blue));
        let shell = red.max(blue);
        let index = shell * (shell + 1) + red - blue;
        let word = &mut self.seen[index / 64];
        let new = *word >> (index % 64) & 1 == 0;
        *word |= 1 << (index % 64);
        new
    }

    /// Red and blue, after both rolled this way from `entry` to the spot `end`.
    #[inline(never)]
    fn separate(
        &mut self,
        entry: Entry,
        end: Spot,
        direction: Direction,
        probe: &mut impl Probe,
    ) -> Result<[Spot; 2], Exhausted> {
        let State { red, blue } = self.state(entry.red, entry.blue);
        let behind = self.board.neighbour(self.cells[usize::from(end)], direction.opposite());
        let behind = self.spot(behind, probe)?;
        let red_leads = (red < blue) == matches!(direction, Direction::Up | Direction::Left);
        Ok(if red_leads { [end, behind] } else { [behind, end] })
    }

    /// Cannot panic, so that it compiles away with the probe.
    #[inline]
    fn state(&self, red: Spot, blue: Spot) -> State {
        let cell =
            |spot: Spot| self.cells.get(usize::from(spot)).copied().unwrap_or(self.board.hole());
        State { red: cell(red), blue: cell(blue) }
    }
}

/// Makes `items` at least `length` long. It grows by half, to overshoot a budget less.
#[inline]
fn grow<T: Copy + Default>(
    items: &mut Vec<T>,
    length: usize,
    probe: &mut impl Probe,
) -> Result<(), Exhausted> {
    if items.len() < length {
        let more = (length + length / 2).max(128) - items.len();
        probe.allow_bytes(more * size_of::<T>())?;
        items.reserve_exact(more);
        items.resize(items.len() + more, T::default());
    }
    Ok(())
}

pub fn search(
    board: &Board,
    question: Question,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    let mut spots = Spots {
        board,
        of_cell: vec![0; board.cell_count()],
        cells: Vec::with_capacity(128),
        stops: Vec::with_capacity(128),
        seen: Vec::new(),
    };
    spots.cells.push(board.hole());
    spots.stops.push([[HOLE; 2]; 2]);
    let (red, blue) =
        (spots.spot(board.start().red, probe)?, spots.spot(board.start().blue, probe)?);
    spots.visit(red, blue);

    // The start is queued once for each axis, as if reached along the other.
    let mut queue: Vec<Entry> = Vec::new();
    grow(&mut queue, 2, probe)?;
    queue[0] = Entry { red, blue, link: Direction::Left as u32 };
    queue[1] = Entry { red, blue, link: Direction::Up as u32 };
    let (mut level, mut tail, mut depth) = (0..2, 2, Moves(0));
    while !level.is_empty() && question.allows(depth.next()) {
        for head in level.clone() {
            if head >> 30 != 0 {
                return Err(Exhausted::Memory); // A link has 30 bits for the index.
            }
            grow(&mut queue, tail + 2, probe)?;
            let entry = queue[head];
            let node = Node { state: spots.state(entry.red, entry.blue), depth };
            if head != 1 {
                probe.expand(node)?;
            }
            let axis = (!entry.link >> 1 & 1) as usize;
            let (reds, blues) =
                (spots.stops(entry.red, axis, probe)?, spots.stops(entry.blue, axis, probe)?);
            for way in 0..2 {
                let direction = Direction::ALL[2 * axis + way];
                let [red, blue] = match [reds[way], blues[way]] {
                    [_, HOLE] => {
                        probe.generate(node, direction, Fate::Lost);
                        continue;
                    }
                    [HOLE, _] => {
                        probe.generate(node, direction, Fate::Won);
                        return Ok(Some(path(&queue, head, direction)));
                    }
                    [red, blue] if red == blue => spots.separate(entry, red, direction, probe)?,
                    apart => apart,
                };
                // As on small boards: always write, and move the tail only for a new state.
                let new = spots.visit(red, blue);
                queue[tail] = Entry { red, blue, link: (head << 2 | (2 * axis + way)) as u32 };
                tail += usize::from(new);
                probe.generate(node, direction, Fate::kept_if(new, spots.state(red, blue)));
            }
        }
        level = level.end..tail;
        depth = depth.next();
    }
    Ok(None)
}

fn path(queue: &[Entry], mut index: usize, last: Direction) -> Path {
    let mut backward = Path::from_iter([last]);
    while index > 1 {
        let link = queue[index].link as usize;
        backward.push(Direction::ALL[link % 4]);
        index = link / 4;
    }
    backward.reversed()
}
