//! **Bidirectional breadth-first search on marbles.**
//!
//! The two sides and their meeting are those of `../bfs_bidirectional.rs`. What is here is the way
//! back, which a tilt does not have.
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

use crate::puzzle::{Board, Cell, Direction, Moves, Path, Question, State, Tilt, tilt};
use crate::search::{About, Answer, Event, Exhausted, Fate, Node, Probe, Strategy, cells_behind};
use crate::strategies::bfs_bidirectional::{
    ABOUT, BfsBidirectional, Half, join, meet, step_forward,
};

impl Strategy for BfsBidirectional {
    fn about(&self) -> About {
        ABOUT
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        search(board, question, probe).into()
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
                probe.record(Event::GenerateRelaxed(red.index(), Some(Moves(1))));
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
    fn spelled_out(&self, board: &Board, probe: &mut impl Probe) -> Half<Board> {
        let mut side = Half::new(self.node.state);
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

fn search(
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
    let mut forward = Half::new(board.start());
    // The start need not be at rest, so the forward side always makes the first move.
    let goal_size = goal.size(board);
    while forward.depth == Moves(0) || forward.frontier.len() < goal_size {
        if forward.frontier.is_empty() || !question.allows(forward.depth + Moves(2)) {
            return Ok(None);
        }
        let rest = |&state: &State, probe: &mut _| {
            goal.winning_tilt(board, state, probe).map(|last| Path::from_iter([last]))
        };
        if let Some(path) = step_forward(board, &mut forward, probe, rest)? {
            return Ok(Some(path));
        }
    }
    let backward = goal.spelled_out(board, probe);
    meet(board, question, [forward, backward], probe, step_backward)
}

#[inline]
fn step_backward(
    board: &Board,
    forward: &Half<Board>,
    backward: &mut Half<Board>,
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
                    return Ok(Some(join(forward, &earlier, backward.moves(&earlier))));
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
