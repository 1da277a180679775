//! **Bidirectional breadth-first search.**
//!
//! Search forward from the start and backward from the goal, a level at a time, always on
//! the side with the smaller frontier, until the two meet.
//!
//! There is one goal: red in the hole, and blue anywhere. One step back from it, red is in line
//! with the hole and blue still almost anywhere, so that level is kept as a list of red's cells.
//! Only when the forward side has grown larger is it spelled out as states, and searched further.
//!
//! A tilt cannot be undone: the marbles could have rolled in from any cells behind them. What
//! keeps the backward side small is that a shortest path always turns, so each of its states is at
//! rest across the tilt that follows.
//!
//! In many puzzles meeting in the middle turns b^d work into 2·b^(d/2). Here the levels hardly grow,
//! so it saves only the last few. It wins most where the hole is so shut in that the backward side
//! soon runs dry.

use std::iter::once;

use hashbrown::hash_map::Entry;

use crate::puzzle::{Board, Cell, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{About, Answer, Event, Exhausted, Fate, Node, Probe, Strategy, cells_behind};
use crate::strategies::hashing::{self, HashMap};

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
    /// between the two. The origin has none.
    links: HashMap<State, Option<(State, Direction)>>,
    frontier: Vec<State>,
    depth: Moves,
}

impl Side {
    fn new(origin: State) -> Self {
        let mut links = hashing::new_map();
        links.insert(origin, None);
        Self { links, frontier: vec![origin], depth: Moves(0) }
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

/// The goal, and the cells from which red could roll into it.
struct GoalCells {
    node: Node,
    /// Each cell with the tilt that would do it, unless blue is in the way or drops too.
    in_line: Vec<(Cell, Direction)>,
}

impl GoalCells {
    fn expanded(board: &Board, probe: &mut impl Probe) -> Result<Self, Exhausted> {
        // No real state has blue in the hole, so here that stands for "anywhere".
        let node = Node::root(State { red: board.hole(), blue: board.hole() });
        probe.allow_expansion()?;
        probe.record(Event::ExpandBackward(node));
        let mut in_line: Vec<(Cell, Direction)> = Vec::with_capacity(16);
        for direction in Direction::ALL {
            for red in cells_behind(board, board.hole(), direction) {
                probe.record(Event::GenerateCell(red, Some(Moves(1))));
                in_line.push((red, direction));
            }
        }
        Ok(Self { node, in_line })
    }

    /// The tilt that wins from `state`, if there is one.
    fn winning_tilt(
        &self,
        board: &Board,
        state: State,
        probe: &mut impl Probe,
    ) -> Option<Direction> {
        let &(_, direction) = self.in_line.iter().find(|(red, _)| *red == state.red)?;
        let wins = tilt(board, state, direction) == Tilt::Won;
        let fate = if wins { Fate::Kept(state) } else { Fate::CutOff(state) };
        probe.record(Event::GenerateBackward(self.node, direction, fate));
        wins.then_some(direction)
    }

    /// About how many states [`Self::spelled_out`] would have. Where a wall can hold red, blue may
    /// rest against any wall. Elsewhere blue has to be what holds red.
    fn size(&self, board: &Board) -> usize {
        let sides = self
            .in_line
            .iter()
            .flat_map(|&(red, way)| way.across().iter().map(move |&side| (red, side)));
        sides.filter(|&(red, side)| board.is_wall(board.neighbour(red, side))).count()
            * board.cell_count()
            / 8
    }

    /// The backward side one move from the goal, as states.
    fn spelled_out(&self, board: &Board, probe: &mut impl Probe) -> Side {
        let mut side = Side::new(self.node.state);
        side.next_level().for_each(drop);
        for &(red, direction) in &self.in_line {
            let states = board.floor().filter(|&blue| blue != red).map(|blue| State { red, blue });
            for state in states.filter(|&state| rests_across(board, state, direction)) {
                if self.winning_tilt(board, state, probe).is_some() {
                    side.reach(state, (self.node.state, direction));
                }
            }
        }
        side
    }
}

fn meet(
    board: &Board,
    question: Question,
    probe: &mut impl Probe,
) -> Result<Option<Path>, Exhausted> {
    if !question.allows(Moves(1)) {
        return Ok(None);
    }
    let goal = GoalCells::expanded(board, probe)?;
    if let Some(direction) = goal.winning_tilt(board, board.start(), probe) {
        return Ok(Some(Path::from_iter([direction])));
    }
    // While the sides are apart, every path is longer than their depths together. So the
    // first meeting, one level later, is on a shortest path.
    let mut forward = Side::new(board.start());
    // The start need not be at rest, so the forward side always makes the first move.
    let goal_size = goal.size(board);
    while forward.depth == Moves(0) || forward.frontier.len() < goal_size {
        if forward.frontier.is_empty() || !question.allows(forward.depth + Moves(2)) {
            return Ok(None);
        }
        let rest = |state: State, probe: &mut _| {
            goal.winning_tilt(board, state, probe).map(|last| Path::from_iter([last]))
        };
        if let Some(path) = step_forward(board, &mut forward, probe, rest)? {
            return Ok(Some(path));
        }
    }
    let mut backward = goal.spelled_out(board, probe);
    while !forward.frontier.is_empty()
        && !backward.frontier.is_empty()
        && question.allows((forward.depth + backward.depth).next())
    {
        let path = if forward.frontier.len() <= backward.frontier.len() {
            let rest = |state: State, _: &mut _| {
                backward.links.contains_key(&state).then(|| backward.tilts(state).collect())
            };
            step_forward(board, &mut forward, probe, rest)?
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

/// `rest` gives the way from a state to the goal, if the backward side knows one. That side has
/// every state that wins in one move, so no tilt here does.
fn step_forward<P: Probe>(
    board: &Board,
    forward: &mut Side,
    probe: &mut P,
    rest: impl Fn(State, &mut P) -> Option<Path>,
) -> Result<Option<Path>, Exhausted> {
    for node in forward.next_level() {
        probe.expand(node)?;
        for direction in Direction::ALL {
            let Tilt::Rolled(next) = tilt(board, node.state, direction) else {
                probe.generate(node, direction, Fate::Lost);
                continue;
            };
            let new = forward.reach(next, (node.state, direction));
            probe.generate(node, direction, Fate::kept_if(new, next));
            if new && let Some(rest) = rest(next, probe) {
                return Ok(Some(join(forward, next, rest.iter().copied())));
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
        for direction in Direction::ALL {
            for earlier in candidates(board, node.state, direction)
                .filter(|&earlier| rests_across(board, earlier, direction))
            {
                if tilt(board, earlier, direction) != Tilt::Rolled(node.state) {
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

/// Whether both marbles are blocked on this side, by a wall or by each other.
fn rests(board: &Board, state: State, direction: Direction) -> bool {
    let blocked = |marble: Cell, other: Cell| {
        let ahead = board.neighbour(marble, direction);
        board.is_wall(ahead) || ahead == other
    };
    blocked(state.red, state.blue) && blocked(state.blue, state.red)
}

/// Whether a tilt of the other axis could have left the marbles like this.
fn rests_across(board: &Board, state: State, direction: Direction) -> bool {
    direction.across().iter().any(|&side| rests(board, state, side))
}

/// The states that this tilt might turn into `state`: each marble anywhere behind its place.
pub fn candidates(
    board: &Board,
    state: State,
    direction: Direction,
) -> impl Iterator<Item = State> {
    // Only marbles that are blocked on this side can have arrived by this tilt.
    let at_rest = rests(board, state, direction);
    let origins = move |cell: Cell| once(cell).chain(cells_behind(board, cell, direction));
    let reds = at_rest.then(|| origins(state.red)).into_iter().flatten();
    reds.flat_map(move |red| origins(state.blue).map(move |blue| State { red, blue }))
        .filter(|earlier| earlier.red != earlier.blue)
}
