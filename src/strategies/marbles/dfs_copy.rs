//! **Depth-first search that copies the board.** The starting point, naive on purpose.
//!
//! The marbles are drawn on the grid. For each tilt, copy the rows, move the leading marble
//! and then the other, and recurse. The one saving is never to tilt the same way twice in a
//! row. Nothing is remembered, so a state is searched again each time it comes up.
//!
//! With a limit of d moves it tries up to 4·3^(d-1) paths, and each step copies every cell.
//! It holds d boards at once. It wins only when any path will do and its first guesses are
//! lucky.

use crate::puzzle::{Board, Cell, Direction, Goal, Moves, Path, Question, State};
use crate::search::{About, Answer, Exhausted, Fate, Node, Probe, Strategy};

pub struct DfsCopy;

impl Strategy for DfsCopy {
    fn about(&self) -> About {
        About::new("dfs-copy", "Depth-first search that copies the whole board for every move")
            .needing_limit()
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let mut search = CopyingDfs {
            goal: question.goal,
            longest: question.limit.unwrap_or(Moves(u32::MAX)),
            path: Path::default(),
            best: None,
        };
        let start = board.start();
        let grid = CopiedBoard {
            rows: board.tiles().chunks(board.cols()).map(Box::from).collect(),
            red: board.position(start.red),
            blue: board.position(start.blue),
        };
        search.descend(&grid, Moves(0), probe).map(|()| search.best).into()
    }
}

struct CopyingDfs {
    goal: Goal,
    /// The longest path still worth finding: the limit, then one less than the best so far.
    longest: Moves,
    path: Path,
    best: Option<Path>,
}

impl CopyingDfs {
    fn descend(
        &mut self,
        grid: &CopiedBoard,
        depth: Moves,
        probe: &mut impl Probe,
    ) -> Result<(), Exhausted> {
        if depth >= self.longest {
            return Ok(());
        }
        let node = Node { state: grid.state(), depth };
        probe.allow_recursion(depth)?;
        probe.expand(node)?;
        for direction in Direction::ALL {
            if depth >= self.longest || self.path.last() == Some(&direction) {
                continue;
            }
            let mut copy = grid.clone();
            self.path.push(direction);
            match copy.tilt(direction) {
                Dropped { blue: true, .. } => probe.generate(node, direction, Fate::Lost),
                Dropped { red: true, .. } => {
                    probe.generate(node, direction, Fate::Won);
                    self.best = Some(self.path.clone());
                    self.longest = if self.goal == Goal::AnyWin { Moves(0) } else { depth };
                }
                _ if depth.next() >= self.longest => {
                    probe.generate(node, direction, Fate::CutOff(copy.state()));
                }
                _ => {
                    probe.generate(node, direction, Fate::Kept(copy.state()));
                    self.descend(&copy, depth.next(), probe)?;
                }
            }
            self.path.pop();
        }
        Ok(())
    }
}

/// The board as rows of characters, marbles included, and the row and column of each marble.
#[derive(Clone)]
struct CopiedBoard {
    rows: Vec<Box<[u8]>>,
    red: (usize, usize),
    blue: (usize, usize),
}

struct Dropped {
    red: bool,
    blue: bool,
}

impl CopiedBoard {
    /// The marble in front moves first, or the one behind would stop against it too early.
    #[inline]
    fn tilt(&mut self, direction: Direction) -> Dropped {
        let red_leads = match direction {
            Direction::Up => self.red.0 < self.blue.0,
            Direction::Down => self.red.0 > self.blue.0,
            Direction::Left => self.red.1 < self.blue.1,
            Direction::Right => self.red.1 > self.blue.1,
        };
        if red_leads {
            let red = slide(&mut self.rows, &mut self.red, direction);
            Dropped { red, blue: slide(&mut self.rows, &mut self.blue, direction) }
        } else {
            let blue = slide(&mut self.rows, &mut self.blue, direction);
            Dropped { blue, red: slide(&mut self.rows, &mut self.red, direction) }
        }
    }

    /// For the probe only.
    #[inline]
    fn state(&self) -> State {
        let width = self.rows.first().map_or(0, |row| row.len());
        let cell = |(row, col): (usize, usize)| Cell::at(row * width + col);
        State { red: cell(self.red), blue: cell(self.blue) }
    }
}

/// Lifts a marble off the grid, and draws it again where it stops. Says whether it dropped.
#[inline]
fn slide(rows: &mut [Box<[u8]>], place: &mut (usize, usize), direction: Direction) -> bool {
    let marble = std::mem::replace(&mut rows[place.0][place.1], b'.');
    let (down, right) = direction.delta();
    loop {
        let ahead = (place.0.wrapping_add_signed(down), place.1.wrapping_add_signed(right));
        match rows[ahead.0][ahead.1] {
            b'.' => *place = ahead,
            b'O' => return true,
            _ => break,
        }
    }
    rows[place.0][place.1] = marble;
    false
}
