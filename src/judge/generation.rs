//! Makes many seeded boards or traps, in order, on all cores.

use super::{Mistake, traps};
use crate::puzzle::Case;
use crate::puzzle::marbles::generate::{BoardRequest, OutOfReach};
use crate::question::Size;
use crate::search::{Budget, threads};
use crate::strategies;

pub enum Generation {
    Boards {
        request: BoardRequest,
        with_answers: bool,
    },
    /// Each trap comes turned in all four directions.
    Traps {
        mistake: Mistake,
        size: Size,
        seed: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum GenerationError {
    #[error(transparent)]
    OutOfReach(#[from] OutOfReach),
    #[error("found no {0} board that exposes this mistake; try a larger size")]
    NoTrap(Size),
}

impl Generation {
    /// The first `count`, a batch at a time, so that output can start at once and memory stays flat.
    pub fn batches(&self, count: u64) -> impl Iterator<Item = Result<Vec<Case>, GenerationError>> {
        let per_thread = match self {
            Self::Boards { request, .. } if request.length.is_none() => {
                1 + 50_000 / request.size.interior_cells()
            }
            _ => 4,
        };
        let batch = per_thread * threads::worker_count();
        (0..count).step_by(batch).map(move |first| {
            let numbers: Vec<u64> =
                (first..count.min(first.saturating_add(batch as u64))).collect();
            let cases = threads::try_map_on_all_cores(&numbers, |&number| self.cases(number));
            Ok(cases?.into_iter().flatten().collect())
        })
    }

    fn cases(&self, number: u64) -> Result<Vec<Case>, GenerationError> {
        match *self {
            Self::Traps { mistake, size, seed } => {
                traps::find(mistake, size, seed, number).ok_or(GenerationError::NoTrap(size))
            }
            Self::Boards { request, with_answers } => {
                let mut case = Case::from(request.board(number)?);
                if with_answers {
                    case.shortest =
                        strategies::shortest_within(&case.board, Budget::default(), &|| false);
                }
                Ok(vec![case])
            }
        }
    }
}
