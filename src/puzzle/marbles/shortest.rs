//! A plain breadth-first search, for the generator and the tools that need a right answer.
//!
//! It is none of the strategies, so that no change to one of those can change a generated board.

use hashbrown::HashSet;

use super::{Board, State, Tilt, tilt};
use crate::puzzle::{Direction, Moves, Path};

pub struct Searched {
    pub path: Option<Path>,
    pub expanded: u64,
    /// False if it stopped at `max_expanded`.
    pub is_complete: bool,
}

pub fn search(board: &Board, max_expanded: u64) -> Searched {
    let mut seen: HashSet<State> = HashSet::with_capacity(64);
    seen.insert(board.start());
    // Each state but the start has its parent's index, and the tilt from there.
    let mut queue: Vec<(State, Option<(u32, Direction)>)> = vec![(board.start(), None)];
    let mut expanded: u64 = 0;
    while let Some(&(state, _)) = queue.get(expanded as usize).filter(|_| expanded < max_expanded) {
        let parent = expanded as u32;
        expanded += 1;
        for direction in Direction::ALL {
            let link = Some((parent, direction));
            match tilt(board, state, direction) {
                Tilt::Won => {
                    let links = std::iter::successors(link, |&(at, _)| queue[at as usize].1);
                    let path = links.map(|(_, direction)| direction).collect::<Path>().reversed();
                    return Searched { path: Some(path), expanded, is_complete: true };
                }
                Tilt::Rolled(next) if seen.insert(next) => queue.push((next, link)),
                _ => {}
            }
        }
    }
    Searched { path: None, expanded, is_complete: expanded == queue.len() as u64 }
}

pub fn shortest_path(board: &Board) -> Option<Path> {
    search(board, u64::MAX).path
}

pub fn shortest_moves(board: &Board) -> Option<Moves> {
    shortest_path(board).as_ref().map(Path::moves)
}
