//! **Bidirectional breadth-first search.**
//!
//! Search forward from the start and backward from the goal, a level at a time, always on
//! the side with the smaller frontier, until the two meet.
//!
//! Where each level has b times the states of the one before, this turns b^d work and memory into
//! 2·b^(d/2). It wins where the goal is known, the moves can be undone, and the levels do grow.

use hashbrown::hash_map::Entry;

use super::hashing::{self, HashMap};
use super::stepping::counting_moves;
use crate::puzzle::{Moves, Next, Path, Question, Reversible, Space, Step};
use crate::search::{About, Answer, Event, Exhausted, Fate, Node, Probe, Strategy};

pub const ABOUT: About =
    About::new("bfs-bidirectional", "Breadth-first search from both ends, with true predecessors");

/// A path, or none so far.
type Found<S> = Result<Option<Path<<S as Space>::Move>>, Exhausted>;
/// The neighbour one step nearer a side's origin, and the move between the two.
type Link<S> = (<S as Space>::State, <S as Space>::Move);

pub struct BfsBidirectional;

impl<S: Reversible> Strategy<S> for BfsBidirectional {
    fn about(&self) -> About {
        counting_moves::<S>(ABOUT)
    }

    fn solve(
        &mut self,
        space: &S,
        question: Question,
        probe: &mut impl Probe<S>,
    ) -> Answer<S::Move> {
        let sides = [space.start(), space.goal()].map(Half::new);
        meet(space, question, sides, probe, step_backward).into()
    }
}

/// One half of the search.
pub struct Half<S: Space> {
    /// For each state found. The origin has none.
    pub links: HashMap<S::State, Option<Link<S>>>,
    pub frontier: Vec<S::State>,
    pub depth: Moves,
}

impl<S: Space> Half<S> {
    #[inline]
    pub fn new(origin: S::State) -> Self {
        let mut links = hashing::new_map();
        links.insert(origin.clone(), None);
        Self { links, frontier: vec![origin], depth: Moves(0) }
    }

    /// Hands over the frontier as nodes, and starts the next.
    #[inline]
    pub fn next_level(&mut self) -> impl Iterator<Item = Node<S::State>> + use<S> {
        let depth = self.depth;
        self.depth = depth.next();
        let next: Vec<S::State> = Vec::with_capacity(self.frontier.len().max(16));
        std::mem::replace(&mut self.frontier, next)
            .into_iter()
            .map(move |state| Node { state, depth })
    }

    /// Adds `state` to the frontier if it is new, and says whether it was.
    #[inline]
    pub fn reach(&mut self, state: S::State, link: Link<S>) -> bool {
        let Entry::Vacant(slot) = self.links.entry(state.clone()) else { return false };
        slot.insert(Some(link));
        self.frontier.push(state);
        true
    }

    /// The moves between `state` and this side's origin, nearest to `state` first.
    pub fn moves(&self, state: &S::State) -> impl Iterator<Item = S::Move> {
        let link = |state: &S::State| self.links[state].as_ref();
        std::iter::successors(link(state), move |(next, _)| link(next)).map(|&(_, by)| by)
    }
}

/// While the sides are apart, every path is longer than their depths together. So the first
/// meeting, one level later, is on a shortest path.
#[inline]
pub fn meet<S: Space, P: Probe<S>>(
    space: &S,
    question: Question,
    [mut forward, mut backward]: [Half<S>; 2],
    probe: &mut P,
    step_backward: impl Fn(&S, &Half<S>, &mut Half<S>, &mut P) -> Found<S>,
) -> Found<S> {
    while !forward.frontier.is_empty()
        && !backward.frontier.is_empty()
        && question.allows((forward.depth + backward.depth).next())
    {
        let path = if forward.frontier.len() <= backward.frontier.len() {
            let rest = |state: &S::State, _: &mut P| {
                backward.links.contains_key(state).then(|| backward.moves(state).collect())
            };
            step_forward(space, &mut forward, probe, rest)?
        } else {
            step_backward(space, &forward, &mut backward, probe)?
        };
        if path.is_some() {
            return Ok(path);
        }
    }
    Ok(None)
}

pub fn join<S: Space>(
    forward: &Half<S>,
    state: &S::State,
    rest: impl Iterator<Item = S::Move>,
) -> Path<S::Move> {
    let mut path = forward.moves(state).collect::<Path<S::Move>>().reversed();
    rest.for_each(|by| path.push(by));
    path
}

/// `rest` gives the way from a state to the goal, if the backward side knows one. So the goal is
/// met, and no move here wins by itself.
#[inline]
pub fn step_forward<S: Space, P: Probe<S>>(
    space: &S,
    forward: &mut Half<S>,
    probe: &mut P,
    rest: impl Fn(&S::State, &mut P) -> Option<Path<S::Move>>,
) -> Found<S> {
    for node in forward.next_level() {
        probe.expand(node.clone())?;
        for Step { by, to, .. } in space.steps(&node.state, None) {
            let Next::State(next) = to else {
                probe.generate(node.clone(), by, Fate::Lost);
                continue;
            };
            let new = forward.reach(next.clone(), (node.state.clone(), by));
            probe.generate(node.clone(), by, Fate::kept_if(new, next.clone()));
            if new && let Some(rest) = rest(&next, probe) {
                return Ok(Some(join(forward, &next, rest.iter().copied())));
            }
        }
    }
    Ok(None)
}

fn step_backward<S: Reversible>(
    space: &S,
    forward: &Half<S>,
    backward: &mut Half<S>,
    probe: &mut impl Probe<S>,
) -> Found<S> {
    for node in backward.next_level() {
        probe.allow_expansion()?;
        probe.record(Event::ExpandBackward(node.clone()));
        for (earlier, by) in space.predecessors(&node.state) {
            let new = backward.reach(earlier.clone(), (node.state.clone(), by));
            let fate = Fate::kept_if(new, earlier.clone());
            probe.record(Event::GenerateBackward(node.clone(), by, fate));
            if new && forward.links.contains_key(&earlier) {
                return Ok(Some(join(forward, &earlier, backward.moves(&earlier))));
            }
        }
    }
    Ok(None)
}
