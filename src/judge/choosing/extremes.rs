//! Boards that are extreme in their own right, whatever slip they may expose.

use super::LIMIT;
use crate::judge::slips::{Effort, Mutant};
use crate::puzzle::marbles::anneal::{Cooling, anneal};
use crate::puzzle::marbles::shortest_moves;
use crate::puzzle::marbles::sketch::Sketch;
use crate::puzzle::marbles::turn::turns;
use crate::puzzle::{Board, Case, Moves};
use crate::question::Size;
use crate::rng::Rng;
use crate::search::threads;

const SEED: u64 = 1000;
const LARGEST: Size = Size { rows: Size::JUDGE_SIDE, cols: Size::JUDGE_SIDE };

/// What to make as large as can be, and the lengths that the board may have.
struct Extreme {
    name: &'static str,
    limit: Option<Moves>,
    measure: fn(Effort) -> usize,
    suits: fn(Option<Moves>) -> bool,
}

const STATES: fn(Effort) -> usize = |effort| effort.entries;
const QUEUE: fn(Effort) -> usize = |effort| effort.longest_queue;
const AT_THE_LIMIT: fn(Option<Moves>) -> bool = |shortest| shortest == Some(LIMIT);

const EXTREMES: [Extreme; 7] = [
    Extreme {
        name: "most-states",
        limit: None,
        measure: STATES,
        suits: |shortest| shortest.is_none(),
    },
    Extreme {
        name: "most-states-won",
        limit: None,
        measure: STATES,
        suits: |shortest| shortest.is_some(),
    },
    Extreme {
        name: "longest-queue-won",
        limit: None,
        measure: QUEUE,
        suits: |shortest| shortest.is_some(),
    },
    Extreme { name: "most-states-in-10", limit: Some(LIMIT), measure: STATES, suits: |_| true },
    Extreme { name: "most-states-at-10", limit: Some(LIMIT), measure: STATES, suits: AT_THE_LIMIT },
    Extreme { name: "longest-queue-in-10", limit: Some(LIMIT), measure: QUEUE, suits: |_| true },
    Extreme {
        name: "longest-queue-at-10",
        limit: Some(LIMIT),
        measure: QUEUE,
        suits: AT_THE_LIMIT,
    },
];

pub fn all() -> Vec<Case> {
    let climbed: Vec<Board> = threads::map_on_all_cores(&EXTREMES, Extreme::climb);
    // Turned, since which entries a full queue loses depends on the order of the tilts.
    let turned = EXTREMES.iter().zip(climbed).flat_map(|(extreme, board)| {
        let name = |degrees: u32| format!("{}-turned-{degrees}", extreme.name);
        turns(board)
            .zip([0, 90, 180, 270])
            .map(move |(board, degrees)| Case { name: name(degrees), ..board.into() })
    });
    let lengths = || Size::MIN_SIDE..=Size::JUDGE_SIDE;
    let sizes = lengths().flat_map(|rows| lengths().map(move |cols| Size { rows, cols }));
    turned.chain(sizes.filter(|size| size.interior_cells() >= 3).map(longest_of_size)).collect()
}

impl Extreme {
    /// The best of a few annealing runs.
    fn climb(&self) -> Board {
        let score = |sketch: &Sketch| {
            let board = sketch.board();
            let size = (self.measure)(Mutant::RIGHT.effort(&board, self.limit)) as f64;
            Some(if (self.suits)(shortest_moves(&board)) { size } else { size / 4.0 })
        };
        let cooling = Cooling {
            steps: 30_000,
            heat: (0.08, 0.01),
            mutate: |sketch, rng| sketch.mutated(false, rng),
        };
        let run = |number: u64| {
            let mut rng = Rng::new(SEED, number);
            anneal(Sketch::random(LARGEST, 0.15, &mut rng), cooling, f64::INFINITY, &mut rng, score)
        };
        (0..3).map(run).max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are runs").0.board()
    }
}

/// Of some random boards, the one with the longest win within the limit.
fn longest_of_size(size: Size) -> Case {
    let mut rng = Rng::new(SEED, (100 * size.rows + size.cols) as u64);
    let boards = (0..2000).map(|_| Sketch::random(size, 0.15, &mut rng).board());
    let longest = boards.max_by_key(|board| shortest_moves(board).filter(|&moves| moves <= LIMIT));
    Case { name: format!("size-{size}"), ..longest.expect("there are boards").into() }
}
