//! `tiltbench generate`

use super::console::{Stdout, print};
use super::{Exit, options};
use crate::judge::{Generation, Mistake};
use crate::puzzle::marbles::generate::BoardRequest;
use crate::puzzle::{Case, Length};
use crate::question::Size;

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
        let boards = match self.mistake {
            Some(mistake) => Generation::Traps { mistake, size: self.size, seed: self.seed },
            None => Generation::Boards { request: self.request(), with_answers: !self.bare },
        };
        for batch in boards.batches(self.count).take_while(|_| !Stdout::is_closed()) {
            print(batch?.iter().map(|case| self.text(case)).collect::<String>())?;
        }
        Ok(Exit::Fine)
    }

    fn request(&self) -> BoardRequest {
        let Self { size, seed, walls, moves: length, min_states, .. } = *self;
        BoardRequest { size, seed, walls, length, min_states }
    }

    fn text(&self, case: &Case) -> String {
        if self.bare { format!("{}\n", case.board) } else { format!("{case}\n") }
    }
}
