//! **Bidirectional breadth-first search.**
//!
//! Search forward from the start and backward from the goal, a level at a time, always on
//! the side with the smaller frontier, until the two meet.
//!
//! In many puzzles that turns b^d work into 2·b^(d/2). Here two things spoil it. There is not
//! one goal but one for each cell where blue may end. And a tilt cannot be undone: a state
//! has at most four successors, but a predecessor for every pair of cells that the marbles
//! could have rolled in from. It wins only where the hole is so shut in that the backward
//! side soon runs dry.

use std::iter::once;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use crate::puzzle::{Board, Cell, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{About, Answer, Event, Exhausted, Fate, Node, Probe, Strategy, cells_behind};

pub struct BfsBidirectional;

impl Strategy for BfsBidirectional {
    fn about(&self) -> About {
        About::new(
            "bfs-bidirectional",
            "Breadth-first search from both ends, with true predecessors",
        )
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        meet(board, question, probe).into()
    }
}

/// One half of the search.
struct Side {
    /// For each state found, the neighbour one step nearer this side's origin, and the tilt
    /// between the two. The origins have none.
    links: HashMap<State, Option<(State, Direction)>>,
    frontier: Vec<State>,
    depth: Moves,
}

impl Side {
    fn new(frontier: Vec<State>) -> Self {
        let mut links = HashMap::with_capacity(frontier.len().max(64));
        links.extend(frontier.iter().map(|&state| (state, None)));
        Self { links, frontier, depth: Moves(0) }
    }

    /// Hands over the frontier as nodes, and starts the next.
    fn next_level(&mut self) -> impl Iterator<Item = Node> + use<> {
        let depth = self.depth;
        self.depth = depth.next();
        std::mem::take(&mut self.frontier).into_iter().map(move |state| Node { state, depth })
    }

    /// Adds `state` to the frontier if it is new, and says whether it was.
    fn reach(&mut self, state: State, link: (State, Direction)) -> bool {
        let Entry::Vacant(slot) = self.links.entry(state) else { return false };
        slot.insert(Some(link));
        self.frontier.push(state);
        true
    }

    /// The tilts between `state` and this side's origin, nearest to `state` first.
    fn tilts(&self, state: State) -> impl Iterator<Item = Direction> {
        let links = std::iter::successors(self.links[&state], |(next, _)| self.links[next]);
        links.map(|(_, direction)| direction)
    }
}

fn meet(
    board: &Board,
    question: Question,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    // A goal has red in the hole and blue against some wall.
    let goals = board
        .floor()
        .filter(|&blue| Direction::ALL.iter().any(|&way| board.is_wall(board.neighbour(blue, way))))
        .map(|blue| State { red: board.hole(), blue });
    let mut forward = Side::new(vec![board.start()]);
    let mut backward = Side::new(goals.collect());
    // While the sides are apart, every path is longer than their depths together. So the
    // first meeting, one level later, is on a shortest path.
    while !forward.frontier.is_empty()
        && !backward.frontier.is_empty()
        && question.allows((forward.depth + backward.depth).next())
    {
        let path = if forward.frontier.len() <= backward.frontier.len() {
            step_forward(board, &mut forward, &backward, probe)?
        } else {
            step_backward(board, &forward, &mut backward, probe)?
        };
        if path.is_some() {
            return Ok(path);
        }
    }
    Ok(None)
}

fn join(forward: &Side, state: State, rest: impl Iterator<Item = Direction>) -> Path {
    let mut path = forward.tilts(state).collect::<Path>().reversed();
    rest.for_each(|direction| path.push(direction));
    path
}

fn step_forward(
    board: &Board,
    forward: &mut Side,
    backward: &Side,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    for node in forward.next_level() {
        probe.expand(node)?;
        for direction in Direction::ALL {
            match tilt(board, node.state, direction) {
                Tilt::Lost => probe.generate(node, direction, Fate::Lost),
                Tilt::Won => {
                    probe.generate(node, direction, Fate::Won);
                    return Ok(Some(join(forward, node.state, once(direction))));
                }
                Tilt::Rolled(next) => {
                    let new = forward.reach(next, (node.state, direction));
                    probe.generate(node, direction, Fate::kept_if(new, next));
                    if new && backward.links.contains_key(&next) {
                        return Ok(Some(join(forward, next, backward.tilts(next))));
                    }
                }
            }
        }
    }
    Ok(None)
}

fn step_backward(
    board: &Board,
    forward: &Side,
    backward: &mut Side,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    for node in backward.next_level() {
        probe.allow_expansion()?;
        probe.record(Event::ExpandBackward(node));
        let is_goal = node.state.red == board.hole();
        let wanted = if is_goal { Tilt::Won } else { Tilt::Rolled(node.state) };
        for direction in Direction::ALL {
            for earlier in candidates(board, node.state, direction) {
                if tilt(board, earlier, direction) != wanted {
                    probe.record(Event::GenerateBackward(node, direction, Fate::CutOff(earlier)));
                    continue;
                }
                let new = backward.reach(earlier, (node.state, direction));
                probe.record(Event::GenerateBackward(node, direction, Fate::kept_if(new, earlier)));
                if new && forward.links.contains_key(&earlier) {
                    return Ok(Some(join(forward, earlier, backward.tilts(earlier))));
                }
            }
        }
    }
    Ok(None)
}

/// The states that this tilt might turn into `state`: each marble anywhere behind its place.
pub fn candidates(
    board: &Board,
    state: State,
    direction: Direction,
) -> impl Iterator<Item = State> {
    // Only marbles that are blocked on this side can have arrived by this tilt.
    let blocked = |marble: Cell, other: Cell| {
        let ahead = board.neighbour(marble, direction);
        marble == board.hole() || board.is_wall(ahead) || ahead == other && other != board.hole()
    };
    let at_rest = blocked(state.red, state.blue) && blocked(state.blue, state.red);
    let origins = move |cell: Cell| {
        let stayed = (cell != board.hole()).then_some(cell);
        stayed.into_iter().chain(cells_behind(board, cell, direction))
    };
    let reds = at_rest.then(|| origins(state.red)).into_iter().flatten();
    reds.flat_map(move |red| origins(state.blue).map(move |blue| State { red, blue }))
        .filter(|earlier| earlier.red != earlier.blue)
}
