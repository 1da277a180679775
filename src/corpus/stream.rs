//! Boards that are made as they are needed, since there may be too many to hold.

use super::{Corpus, Reader};
use crate::puzzle::{AnyInstance, AnyPuzzle, Case, Size};

pub struct BoardStream {
    pub title: String,
    pub count: u64,
    pub cases: Box<dyn Iterator<Item = Case<AnyInstance>>>,
}

impl BoardStream {
    /// Seeded boards of mixed sizes.
    pub fn random(
        puzzle: &'static AnyPuzzle,
        count: u64,
        max_side: usize,
        seed: u64,
    ) -> Result<Self, String> {
        let case = move |number: u64| {
            let board = (puzzle.mixed)(max_side, seed, number)?;
            Some(Case { name: format!("random-{}", number + 1), ..board.into() })
        };
        case(0).ok_or_else(|| format!("{} has no random boards", puzzle.name))?;
        Ok(Self {
            title: "random boards".to_owned(),
            count,
            cases: Box::new((0..count).filter_map(case)),
        })
    }

    /// Every legal board of a size.
    pub fn exhaustive(Reader { puzzle, goal, .. }: Reader, size: Size) -> Result<Self, String> {
        let (count, boards) = (puzzle.every)(size, goal)?;
        let cases = boards.map(move |board| Case { name: size.to_string(), ..board.into() });
        Ok(Self { title: format!("every {size} board"), count, cases: Box::new(cases) })
    }
}

impl From<Corpus<AnyInstance>> for BoardStream {
    fn from(Corpus { name, cases }: Corpus<AnyInstance>) -> Self {
        Self { title: name, count: cases.len() as u64, cases: Box::new(cases.into_iter()) }
    }
}
