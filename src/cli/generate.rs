//! `tiltbench generate`

use anyhow::Context;
use rayon::prelude::*;

use super::Exit;
use super::console::{Stdout, print};
use super::options;
use crate::corpus::generate::{BoardRequest, Length};
use crate::judge::{Mistake, traps};
use crate::puzzle::{Case, Path, Question, Shortest, Size};
use crate::search::Budget;
use crate::strategies;

/// Print seeded boards. The same flags give the same boards everywhere, in every version
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tiltbench generate --size 10x10 --count 1000 > boards.txt\n  \
    tiltbench generate --size 8x8 --count 5 --moves 20..25 --seed 7"
)]
pub struct Args {
    /// Rows and columns, the outer wall included
    #[arg(long, value_name = "RxC")]
    size: Size,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = options::positive())]
    count: u64,
    /// Chooses the boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The chance that a cell is a wall [default: 0.2, and free to drift in the search for a
    /// long board]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    walls: Option<f64>,
    /// The length of the shortest solution: exact, a range with both ends, or none
    #[arg(long, value_name = "N|A..B|none")]
    moves: Option<Length>,
    /// With --moves none, the fewest states that must be reachable
    #[arg(long, value_name = "N", default_value_t = 0)]
    min_states: u64,
    /// Make small boards that expose this known mistake, each in all four directions
    #[arg(long, value_name = "NAME", conflicts_with_all = ["walls", "moves", "min_states"])]
    mistake: Option<Mistake>,
    /// Print the judge's form only, with no name or `shortest:` line
    #[arg(long)]
    bare: bool,
}

fn share(text: &str) -> Result<f64, String> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| "write a share from 0 to 1, such as 0.2".to_owned())
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        anyhow::ensure!(
            self.min_states == 0 || self.moves == Some(Length::Unsolvable),
            "--min-states needs --moves none"
        );
        // In batches on all cores, so that output starts at once and memory stays flat.
        let per_thread = if self.moves.is_some() || self.mistake.is_some() {
            4
        } else {
            1 + 50_000 / self.size.interior_cells()
        };
        let batch = per_thread * rayon::current_num_threads();
        for first in (0..self.count).step_by(batch).take_while(|_| !Stdout::is_closed()) {
            let numbers = first..self.count.min(first.saturating_add(batch as u64));
            let texts = numbers.into_par_iter().map(|number| self.text(number));
            print(texts.collect::<anyhow::Result<String>>()?)?;
        }
        Ok(Exit::Fine)
    }

    fn text(&self, number: u64) -> anyhow::Result<String> {
        let cases: Vec<Case> = if let Some(mistake) = self.mistake {
            traps::find(mistake, self.size, self.seed, number).with_context(|| {
                format!(
                    "found no {} board that exposes this mistake; try a larger --size",
                    self.size
                )
            })?
        } else {
            let Self { size, seed, walls, moves: length, min_states, .. } = *self;
            let mut case =
                Case::from(BoardRequest { size, seed, walls, length, min_states }.board(number)?);
            if !self.bare {
                let outcome = strategies::fastest()
                    .attempt(&case.board, Question::UNLIMITED, Budget::default())
                    .outcome;
                case.shortest =
                    outcome.is_finished().then(|| Shortest(outcome.path().map(Path::moves)));
            }
            vec![case]
        };
        let text =
            |case: Case| if self.bare { format!("{}\n", case.board) } else { format!("{case}\n") };
        Ok(cases.into_iter().map(text).collect())
    }
}
