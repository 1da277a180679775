//! `tiltbench hunt`

use std::time::{Duration, Instant};

use super::console::{note, print};
use super::options::{self, BudgetFlags, ProblemFlags};
use super::{Exit, advice, interrupts};
use crate::discover::hunt::{Hunt, HuntedBoard, Objective};
use crate::puzzle::{AnyInstance, Case};
use crate::question::{Shortest, Size};
use crate::search::{Budget, Domain, Registry};
use crate::stats::units;
use crate::strategies;

/// Search for the marble board that needs the most moves. Ctrl-C keeps the best so far
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench hunt --size 10x10 --seconds 60\n  \
    tiltbench hunt --size 8x8 --seconds 5 --versus bfs-hash,iddfs-bound")]
pub struct Args {
    /// Rows and columns, the outer wall included
    #[arg(long, value_name = "RxC", value_parser = Size::of_board)]
    size: Size,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "10", value_parser = options::seconds)]
    seconds: Duration,
    /// Make this many annealing runs however long they take, for a result that repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = options::positive())]
    restarts: Option<u64>,
    /// Seeds the search
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Hunt instead for the board on which A expands the most states for each that B does
    #[arg(long, value_name = "A,B", value_parser = options::pair)]
    versus: Option<[String; 2]>,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    budget: BudgetFlags,
}

impl Args {
    pub fn run(self, registry: &Registry) -> anyhow::Result<Exit> {
        let (objective, restarts) = (self.objective(registry)?, self.restarts.unwrap_or(u64::MAX));
        let hunt = Hunt {
            size: self.size,
            seed: self.seed,
            objective,
            budget: self.budget.spec().over(Budget::default()),
            restarts,
        };
        interrupts::catch();
        let start = Instant::now();
        let stop = || {
            interrupts::is_pending() || self.restarts.is_none() && start.elapsed() >= self.seconds
        };
        let improved = |found: &HuntedBoard| {
            let score = match &self.versus {
                Some([a, b]) => format!(
                    "{a} expands {} times as many states as {b}",
                    units::number(found.score)
                ),
                None => units::plural(found.score, "move"),
            };
            note(format!(
                "{:6.1} s  run {}: {score}",
                start.elapsed().as_secs_f64(),
                found.restart + 1
            ));
        };
        let Some(HuntedBoard { board, shortest, .. }) = hunt.run(&stop, &improved) else {
            note("HuntedBoard no board. Allow more --seconds, or larger budgets.");
            return Ok(Exit::Finding);
        };
        // A large board can take longer to solve than the hunt had. It then gets no answer line.
        let solve = || {
            let start = Instant::now();
            let is_late = || self.restarts.is_none() && start.elapsed() > Duration::from_secs(1);
            Domain::of(&strategies::registry()).shortest(
                &AnyInstance::new(board.clone()),
                hunt.budget,
                &is_late,
            )
        };
        let shortest = shortest.map(|moves| Shortest::of_moves(Some(moves))).or_else(solve);
        print(Case { name: self.size.to_string(), shortest, ..board.into() })?;
        Ok(Exit::Fine)
    }

    fn objective(&self, registry: &Registry) -> anyhow::Result<Objective> {
        let Some([a, b]) = &self.versus else {
            anyhow::ensure!(
                !self.problem.is_set(),
                "--problem and --limit need --versus; the longest board has no move limit"
            );
            return Ok(Objective::Longest(strategies::fastest()));
        };
        let (a, b, question) =
            (&registry.resolve(a)?, &registry.resolve(b)?, self.problem.problem().question());
        advice::require_support(&a.variant, question)?;
        advice::require_support(&b.variant, question)?;
        Ok(Objective::Versus(a.clone(), b.clone(), question))
    }
}
