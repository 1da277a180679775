//! Seeded boards of a given size, wall share and shortest length.
//!
//! Board number `n` depends on the request, the seed and `n` alone. Users rely on getting the
//! same boards from every version, so the constants here and in the modules this one calls
//! are frozen, and a test pins their output.

use crate::puzzle::marbles::anneal::{Cooling, anneal};
use crate::puzzle::marbles::referee::Frame;
use crate::puzzle::marbles::shortest::{Searched, search};
use crate::puzzle::marbles::sketch::Sketch;
use crate::puzzle::{Board, Length, Moves, Path, Recipe};
use crate::question::Size;
use crate::rng::Rng;

const DEFAULT_WALLS: f64 = 0.2;
/// Plain random boards tried before local search takes over.
const DRAWS: u32 = 300;
/// Random boards tried for an unsolvable one, where local search has no slope to climb.
const UNSOLVABLE_DRAWS: u32 = 200_000;
/// Annealing runs for one board.
const CLIMBS: u32 = 8;
/// States that the forward searches for one board may expand in all.
const EFFORT: u64 = 100_000_000;

#[derive(Debug, thiserror::Error)]
#[error("found no {size} board that {length}{detail}; try a larger size, or ask for less")]
pub struct OutOfReach {
    size: Size,
    length: Length,
    detail: String,
}

/// A [`Recipe`] with its size filled in.
#[derive(Clone, Copy)]
pub struct BoardRequest {
    pub size: Size,
    pub seed: u64,
    /// If set, local search keeps the number of walls.
    pub walls: Option<f64>,
    pub length: Option<Length>,
    pub min_states: u64,
}

impl From<&Recipe> for BoardRequest {
    fn from(&Recipe { size, seed, walls, length, min_states, .. }: &Recipe) -> Self {
        let size = size.unwrap_or(Size { rows: Size::JUDGE_SIDE, cols: Size::JUDGE_SIDE });
        Self { size, seed, walls, length, min_states }
    }
}

impl BoardRequest {
    /// Plain random boards.
    pub fn random(size: Size, seed: u64) -> Self {
        Self { size, seed, walls: None, length: None, min_states: 0 }
    }

    pub fn board(&self, number: u64) -> Result<Board, OutOfReach> {
        let mut rng = Rng::new(self.seed, number);
        let Some(length) = self.length else { return Ok(self.draw(&mut rng).board()) };
        let mut solver = LimitedSolver { effort_left: EFFORT };
        let found = match length {
            Length::Unsolvable => self.unsolvable(&mut solver, &mut rng),
            Length::Between(least, most) => self.between(least, most, &mut solver, &mut rng),
        };
        found.map_err(|detail| OutOfReach { size: self.size, length, detail })
    }

    fn draw(&self, rng: &mut Rng) -> Sketch {
        Sketch::random(self.size, self.walls.unwrap_or(DEFAULT_WALLS), rng)
    }

    fn unsolvable(&self, solver: &mut LimitedSolver, rng: &mut Rng) -> Result<Board, String> {
        for _ in 0..UNSOLVABLE_DRAWS {
            let board = self.draw(rng).board();
            match solver.solve(&board) {
                Some(Searched { path: None, expanded, is_complete: true })
                    if expanded >= self.min_states =>
                {
                    return Ok(board);
                }
                Some(_) => {}
                None => break,
            }
        }
        Err(if self.min_states > 0 {
            format!(" and {} reachable states", self.min_states)
        } else {
            String::new()
        })
    }

    fn between(
        &self,
        least: Moves,
        most: Moves,
        solver: &mut LimitedSolver,
        rng: &mut Rng,
    ) -> Result<Board, String> {
        let target = Moves(least.0 + rng.below((most.0 - least.0) as usize + 1) as u32);
        for _ in 0..DRAWS {
            let board = self.draw(rng).board();
            if solver.path(&board).is_some_and(|path| path.moves() == target) {
                return Ok(board);
            }
        }
        let mut longest = Moves(0);
        for _ in 0..CLIMBS {
            let (reached, board) = if self.size.fits_judge() {
                self.climb_layout(target, rng)
            } else {
                self.climb_board(target, solver, rng)
            };
            if let Some(board) = board.filter(|_| reached >= least) {
                return Ok(board);
            }
            longest = longest.max(reached);
        }
        Err(format!(" (the longest found needs {longest})"))
    }

    fn cooling(&self, steps: u32) -> Cooling {
        let mutate: fn(&Sketch, &mut Rng) -> Sketch = match self.walls {
            Some(_) => |sketch, rng| sketch.mutated(true, rng),
            None => |sketch, rng| sketch.mutated(false, rng),
        };
        Cooling { steps, heat: (0.03, 0.018), mutate }
    }

    /// A board of `target` moves, or of as many as the climb reached.
    fn climb_layout(&self, target: Moves, rng: &mut Rng) -> (Moves, Option<Board>) {
        let cooling = self.cooling(120 * self.size.interior_cells().pow(2) as u32);
        let start = self.draw(rng).without_marbles();
        let score = |sketch: &Sketch| Some(sketch.worst().0.into());
        let (sketch, _) = anneal(start, cooling, target.0.into(), rng, score);
        let reached = sketch.worst().min(target);
        (reached, (reached > Moves(0)).then(|| sketch.placed(reached, rng)))
    }

    /// The same for a board too large to answer all placements at once.
    fn climb_board(
        &self,
        target: Moves,
        solver: &mut LimitedSolver,
        rng: &mut Rng,
    ) -> (Moves, Option<Board>) {
        let score = |sketch: &Sketch| {
            Some(solver.solve(&sketch.board())?.path.map_or(0.0, |path| path.moves().0.into()))
        };
        let (sketch, score) =
            anneal(self.draw(rng), self.cooling(30_000), target.0.into(), rng, score);
        let board = sketch.board();
        let Some(path) = (score > 0.0).then(|| search(&board, u64::MAX).path).flatten() else {
            return (Moves(0), None);
        };
        // Each tilt along a shortest path leaves exactly one move fewer to go.
        let reached = path.moves().min(target);
        let surplus = &path[..path.len() - reached.0 as usize];
        let frame =
            surplus.iter().fold(Frame::start(&board), |frame, &way| frame.tilted(&board, way));
        let tiles = board.tiles_with(frame.red, frame.blue);
        (reached, Board::from_tiles(board.rows(), board.cols(), &tiles).ok())
    }
}

/// A search with an allowance. Its count of states follows from the puzzle's rules, so the
/// allowance runs out at the same point in every version.
struct LimitedSolver {
    effort_left: u64,
}

impl LimitedSolver {
    /// `None` once the allowance is spent.
    fn solve(&mut self, board: &Board) -> Option<Searched> {
        // Drawing a board costs something too, even one with few states.
        self.effort_left = self.effort_left.checked_sub(board.cell_count() as u64 / 8)?;
        let searched = search(board, 5_000_000);
        self.effort_left = self.effort_left.saturating_sub(searched.expanded);
        Some(searched)
    }

    fn path(&mut self, board: &Board) -> Option<Path> {
        self.solve(board)?.path
    }
}

/// Random board number `number` with random sides up to `max_side` and a random wall share.
pub fn mixed(max_side: usize, seed: u64, number: u64) -> Board {
    let mut rng = Rng::new(seed, number);
    loop {
        let mut length = || Size::MIN_SIDE + rng.below(max_side - Size::MIN_SIDE + 1);
        let size = Size { rows: length(), cols: length() };
        if size.interior_cells() >= 3 {
            return Sketch::random(size, 0.4 * rng.unit(), &mut rng).board();
        }
    }
}
