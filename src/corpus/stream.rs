//! Boards that are made as they are needed, since there may be too many to hold.

use super::Corpus;
use crate::puzzle::Case;
use crate::puzzle::marbles::{exhaustive, generate};
use crate::question::Size;

pub struct BoardStream {
    pub title: String,
    pub count: u64,
    pub cases: Box<dyn Iterator<Item = Case>>,
}

impl BoardStream {
    /// Seeded boards of mixed sizes and shares of walls.
    pub fn random(count: u64, max_side: usize, seed: u64) -> Self {
        let case = move |number: u64| Case {
            name: format!("random-{}", number + 1),
            ..generate::mixed(max_side, seed, number).into()
        };
        Self { title: "random boards".to_owned(), count, cases: Box::new((0..count).map(case)) }
    }

    /// Every legal board of a size. `None` if it has over [`exhaustive::MAX_CELLS`] inner cells.
    pub fn exhaustive(size: Size) -> Option<Self> {
        let count = exhaustive::count(size)?;
        let name = size.to_string();
        let cases =
            exhaustive::boards(size).map(move |board| Case { name: name.clone(), ..board.into() });
        Some(Self { title: format!("every {size} board"), count, cases: Box::new(cases) })
    }
}

impl From<Corpus> for BoardStream {
    fn from(Corpus { name, cases }: Corpus) -> Self {
        Self { title: name, count: cases.len() as u64, cases: Box::new(cases.into_iter()) }
    }
}
