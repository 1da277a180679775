//! Measures how many slips the fixed boards catch, with no random board after them.

use super::programs::{SlipProgram, crossed_slips, pool, solved};
use super::stage;
use crate::judge::boards::{boards_by_length, fixed_boards};
use crate::judge::slips::Mutant;
use crate::monitor::Monitor;
use crate::puzzle::Problem;

const SEED: u64 = 1002;

/// Of some slips or programs, those that are wrong on any board that was tried, and those that were caught.
#[derive(Clone, Copy, Default)]
pub struct CatchCount {
    pub all: usize,
    pub wrong: usize,
    pub caught: usize,
}

pub struct Rates {
    /// Whether these are the slips that were kept out of the choosing.
    pub is_kept_out: bool,
    /// A crossed slip counts as caught only if each program that it makes wrong is.
    pub slips: CatchCount,
    pub programs: CatchCount,
    /// Each crossed slip that some wrong program got through with.
    pub missed: Vec<Mutant>,
}

pub fn measure(monitor: &dyn Monitor) -> [Rates; 2] {
    let fixed = [Problem::FEWEST, Problem::UNLIMITED].map(|problem| solved(fixed_boards(problem)));
    let mut others = pool(SEED);
    others.extend(solved(boards_by_length()));
    [false, true].map(|is_kept_out| {
        let slips = crossed_slips(is_kept_out);
        let name = if is_kept_out {
            "slips kept out of the choosing"
        } else {
            "slips that were chosen for"
        };
        let catches = stage(monitor, name, &slips, |&slip| {
            let judged = |target: SlipProgram| {
                let is_caught = !target
                    .exposing(&fixed[usize::from(target.problem.limit.is_none())], 1)
                    .is_empty();
                let is_wrong = is_caught || !target.exposing(&others, 1).is_empty();
                CatchCount { all: 1, wrong: is_wrong.into(), caught: is_caught.into() }
            };
            slip.programs().into_iter().map(judged).fold(CatchCount::default(), CatchCount::plus)
        });
        let of_slip = |catch: &CatchCount| CatchCount {
            all: 1,
            wrong: (catch.wrong > 0).into(),
            caught: (catch.wrong > 0 && catch.caught == catch.wrong).into(),
        };
        Rates {
            is_kept_out,
            slips: catches.iter().map(of_slip).fold(CatchCount::default(), CatchCount::plus),
            programs: catches.iter().copied().fold(CatchCount::default(), CatchCount::plus),
            missed: slips
                .iter()
                .zip(&catches)
                .filter(|(_, catch)| catch.caught < catch.wrong)
                .map(|(slip, _)| slip.mutant)
                .collect(),
        }
    })
}

impl CatchCount {
    fn plus(self, other: Self) -> Self {
        Self {
            all: self.all + other.all,
            wrong: self.wrong + other.wrong,
            caught: self.caught + other.caught,
        }
    }
}
