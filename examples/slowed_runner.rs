//! A build with a known regression, for finding out how small a one `ab` can see on your machine:
//!
//! ```text
//! cargo build --release --example slowed_runner
//! slowed=target/release/examples/slowed_runner
//! tiltbench ab "$slowed 0" "$slowed 5" --strategies bfs-hash --fail-over 2
//! ```
//!
//! It also shows a runner that needs only the light core of the crate.

use std::error::Error;
use std::hint::black_box;
use std::{env, io};

use tiltbench::corpus::Generator;
use tiltbench::puzzle::{Board, Question};
use tiltbench::search::{About, Answer, Entry, Probe, Solver, Strategy};

/// Solves a second, unrelated board along with `percent` boards in a hundred. Which ones depends
/// on the board alone, so that every round does the same work.
struct Slowed {
    about: About,
    solver: Solver,
    percent: usize,
    extra_boards: &'static [Board],
}

impl Strategy for Slowed {
    fn about(&self) -> About {
        self.about
    }

    fn solve(&mut self, board: &Board, question: Question, _: &mut impl Probe) -> Answer {
        let walls = board.wall_mask().unwrap_or(0);
        let draw = (walls.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        if draw % 100 < self.percent {
            black_box(
                self.solver
                    .solve(&self.extra_boards[draw / 100 % self.extra_boards.len()], question),
            );
        }
        self.solver.solve(board, question)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [percent, _runner, name] = &arguments[..] else {
        return Err("the arguments are PERCENT runner STRATEGY".into());
    };
    let (percent, inner) = (percent.parse()?, tiltbench::strategies::registry().get(name)?.clone());
    let extra = Generator::new(10, 10).seed(99).corpus(1000)?;
    let extra_boards: &[Board] = extra.boards().cloned().collect::<Vec<Board>>().leak();
    let entry = Entry::new(move || Slowed {
        about: inner.about(),
        solver: inner.solver(),
        percent,
        extra_boards,
    });
    Ok(tiltbench::runner::serve(&entry, io::stdin(), io::stdout())?)
}
