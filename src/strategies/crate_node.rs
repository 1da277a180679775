//! Our nodes as the `pathfinding` crate takes them. It knows states, and neither moves nor a win
//! that has no state.

use std::cell::{RefCell, RefMut};
use std::hash::{Hash, Hasher};

use super::stepping::steps;
use crate::puzzle::{Cost, Moves, Next, Path, Space, Step};
use crate::search::Node;

/// The depth that marks a win. Its state is the one that the win was made from.
const WON: Moves = Moves(u32::MAX);

/// A node that compares by its state alone. The depth rides along. A search that `STORES_WINS`
/// must also tell a win from the node that it was made from, and the others need not pay for that.
#[derive(Clone, Eq)]
pub struct CrateNode<T: Eq, const STORES_WINS: bool>(pub Node<T>);

impl<T: Eq, const STORES_WINS: bool> CrateNode<T, STORES_WINS> {
    #[inline]
    pub fn win_from(state: T) -> Self {
        Self(Node { state, depth: WON })
    }

    #[inline]
    pub fn is_win(&self) -> bool {
        self.0.depth == WON
    }
}

impl<T: Eq, const STORES_WINS: bool> PartialEq for CrateNode<T, STORES_WINS> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.state == other.0.state && (!STORES_WINS || self.is_win() == other.is_win())
    }
}

impl<T: Eq + Hash, const STORES_WINS: bool> Hash for CrateNode<T, STORES_WINS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.state.hash(hasher);
    }
}

/// The successors of one node. The crate's iterator may not borrow that node, so they wait here,
/// in one list that serves the whole search.
pub struct Children<T>(RefCell<Vec<T>>);

impl<T: Clone> Children<T> {
    #[inline]
    pub fn new() -> Self {
        Self(RefCell::new(Vec::with_capacity(8)))
    }

    /// Those that `fill` puts in the list.
    #[inline]
    pub fn of(&self, fill: impl FnOnce(&mut Vec<T>)) -> Waiting<'_, T> {
        let mut list = self.0.borrow_mut();
        list.clear();
        fill(&mut list);
        Waiting { list, taken: 0 }
    }
}

pub struct Waiting<'a, T> {
    list: RefMut<'a, Vec<T>>,
    taken: usize,
}

impl<T: Clone> Iterator for Waiting<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.taken += 1;
        self.list.get(self.taken - 1).cloned()
    }
}

/// The crate returns the nodes along a path. Finds the cheapest move between each pair.
#[inline]
pub fn moves_along<S: Space, const STORES_WINS: bool>(
    space: &S,
    nodes: &[CrateNode<S::State, STORES_WINS>],
) -> Path<S::Move> {
    let mut path = Path::default();
    for pair in nodes.windows(2) {
        let wanted =
            if pair[1].is_win() { Next::Won } else { Next::State(pair[1].0.state.clone()) };
        let mut best: Option<(Cost, S::Move)> = None;
        for Step { by, cost, to } in steps(space, &pair[0].0.state, None) {
            if to == wanted && best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, by));
                if S::HAS_UNIT_COSTS {
                    break;
                }
            }
        }
        path.push(best.expect("the crate took this step").1);
    }
    path
}
