//! `tiltbench generate`

use super::Exit;
use super::console::{Stdout, print};
use super::options::{self, GoalFlag, PuzzleFlag};
use crate::corpus::batches::batches;
use crate::judge::{Mistake, traps};
use crate::puzzle::{AnyInstance, Board, Case, Length, Puzzle, Recipe, Size};
use crate::question::KnownMaps;
use crate::search::{Domain, Domains};

/// Print seeded boards. The same flags give the same boards everywhere, in every version
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tiltbench generate --size 10x10 --count 1000 > boards.txt\n  \
    tiltbench generate --size 8x8 --count 5 --moves 20..25 --seed 7\n  \
    tiltbench generate --puzzle tiles --size 4x4 --count 20 --moves 30\n  \
    tiltbench generate --puzzle grid --size 256x256 --terrain rooms --count 100"
)]
pub struct Args {
    /// Rows and columns, any outer wall included, or one number for both [default: the puzzle's usual]
    #[arg(long, value_name = "RxC", value_parser = Size::parse_or_side)]
    size: Option<Size>,
    #[command(flatten)]
    puzzle: PuzzleFlag,
    #[command(flatten)]
    goal: GoalFlag,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = options::positive())]
    count: u64,
    /// Chooses the boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The chance that a cell is a wall [default: 0.2, and free to drift in the search for a
    /// long marble board; in rooms and mazes, 0 beyond their own]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    walls: Option<f64>,
    /// For a grid: scatter, rooms or maze [default: scatter]
    #[arg(long, value_name = "KIND")]
    terrain: Option<String>,
    /// The length of the shortest solution: exact, a range with both ends, or none
    #[arg(long, value_name = "N|A..B|none")]
    moves: Option<Length>,
    /// With --moves none, the fewest states that must be reachable
    #[arg(long, value_name = "N", default_value_t = 0)]
    min_states: u64,
    /// Make small marble boards that expose this known mistake, each in all four directions
    #[arg(long, value_name = "NAME", conflicts_with_all = ["walls", "moves", "min_states"])]
    mistake: Option<Mistake>,
    /// Print the boards only, with no name or `shortest:` line
    #[arg(long)]
    bare: bool,
}

fn share(text: &str) -> Result<f64, String> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| "write a share from 0 to 1, such as 0.2".to_owned())
}

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        anyhow::ensure!(
            self.min_states == 0 || self.moves == Some(Length::Unsolvable),
            "--min-states needs --moves none"
        );
        let domain = self.puzzle.of(domains, &[])?;
        anyhow::ensure!(
            self.mistake.is_none() || domain.name() == Board::NAME,
            "--mistake is for marbles"
        );
        let Self { size, seed, walls, moves: length, min_states, .. } = self;
        let goal = self.goal.reader(domain)?.goal.map(String::from);
        let recipe =
            Recipe { seed, size, walls, length, min_states, goal, terrain: self.terrain.clone() };
        let size = (domain.puzzle.check_recipe)(&recipe).map_err(anyhow::Error::msg)?;
        let is_quick = self.mistake.is_none()
            && length.is_none()
            && (self.bare || !domain.defaults.has_slow_witnesses);
        let per_thread = if is_quick { 1 + 50_000 / (size.rows * size.cols) } else { 4 };
        let groups = self.count.div_ceil(domain.puzzle.generated_together);
        for batch in batches(groups, per_thread, |number| self.text(domain, &recipe, number)) {
            print(batch.map_err(anyhow::Error::msg)?.concat())?;
            if Stdout::is_closed() {
                break;
            }
        }
        Ok(Exit::Fine)
    }

    fn text(&self, domain: &Domain, recipe: &Recipe, number: u64) -> Result<String, String> {
        let cases: Vec<Case<AnyInstance>> = if let Some(mistake) = self.mistake {
            let size = (domain.puzzle.check_recipe)(recipe)?;
            let none =
                || format!("found no {size} board that exposes this mistake; try a larger size");
            let traps = traps::find(mistake, size, self.seed, number).ok_or_else(none)?;
            traps.into_iter().map(|case| case.map(AnyInstance::new)).collect()
        } else {
            let boards = domain.generate(recipe, number)?.into_iter();
            let left = self.count - number * domain.puzzle.generated_together;
            let case = |board: AnyInstance| {
                let shortest = (!self.bare)
                    .then(|| domain.shortest(&board, domain.defaults.budget, &|| false));
                Case { shortest: shortest.flatten(), ..board.into() }
            };
            boards.take(usize::try_from(left).unwrap_or(usize::MAX)).map(case).collect()
        };
        let mut maps = KnownMaps::default();
        let text = |case: &Case<AnyInstance>| {
            let map = maps.heading(case.board.map_file());
            if self.bare { format!("{map}{}\n", case.board) } else { format!("{map}{case}\n") }
        };
        Ok(cases.iter().map(text).collect())
    }
}
