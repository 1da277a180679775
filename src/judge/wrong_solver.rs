//! A solver that makes exactly one of the common mistakes.

use std::collections::VecDeque;

use hashbrown::HashSet;

use super::Mistake;
use crate::puzzle::{Board, Cell, Direction, Moves, Path, Problem, Question, State, Tilt, tilt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongSolver {
    pub mistake: Mistake,
    /// The order in which tilts are tried. It changes the answers of some mistakes.
    order: [Direction; 4],
    /// The guessed depth of [`Mistake::DepthCap`].
    pub cap: Moves,
}

impl From<Mistake> for WrongSolver {
    fn from(mistake: Mistake) -> Self {
        Self { mistake, order: Direction::ALL, cap: Moves(20) }
    }
}

impl WrongSolver {
    /// The solver in every order of tilts that can change its answers.
    pub fn variants(self) -> Vec<Self> {
        use Mistake::{BlueEndsSearch, FirstPath, GridPerMarble, RedOnlyVisited};
        if !matches!(self.mistake, RedOnlyVisited | GridPerMarble | BlueEndsSearch | FirstPath) {
            return vec![self];
        }
        let sequences =
            (0..256usize).map(|digits| [0, 2, 4, 6].map(|at| Direction::ALL[digits >> at & 3]));
        let orders = sequences.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)));
        orders.map(|order| Self { order, ..self }).collect()
    }

    pub fn with_cap(self, cap: Moves) -> Self {
        Self { cap, ..self }
    }

    /// The path that the solver believes wins.
    pub fn solve(self, board: &Board, question: Question) -> Option<Path> {
        let limit = match (self.mistake, question.limit) {
            (Mistake::LimitLow, Some(limit)) => Some(Moves(limit.0.saturating_sub(1))),
            (Mistake::LimitHigh, Some(limit)) => Some(Moves(limit.0.saturating_add(1))),
            (Mistake::DepthCap, None) => Some(self.cap),
            (_, limit) => limit,
        };
        let question = Question { limit, ..question };
        if self.mistake == Mistake::FirstPath {
            self.depth_first(board, question)
        } else {
            self.breadth_first(board, question)
        }
    }

    /// The number that the solver prints for `problem`, trusting its own idea of the limit.
    pub fn printed_number(self, board: &Board, problem: Problem) -> i64 {
        let path = self.solve(board, problem.question());
        problem.with_limit(None).printed_number(path.as_ref().map(Path::moves))
    }

    fn breadth_first(self, board: &Board, question: Question) -> Option<Path> {
        let mut pairs: HashSet<State> = HashSet::new();
        let [mut reds, mut blues]: [HashSet<Cell>; 2] = Default::default();
        let mut is_new = |state: State| match self.mistake {
            Mistake::RedOnlyVisited => reds.insert(state.red),
            Mistake::GridPerMarble => reds.insert(state.red) | blues.insert(state.blue),
            _ => pairs.insert(state),
        };
        is_new(board.start());
        let mut queue = VecDeque::from([(board.start(), Path::default())]);
        while let Some((state, path)) =
            queue.pop_front().filter(|(_, path)| question.allows(path.moves().next()))
        {
            for direction in self.order {
                let longer = || path.iter().copied().chain([direction]).collect();
                match self.tilt(board, state, direction) {
                    Tilt::Won => return Some(longer()),
                    Tilt::Lost if self.mistake == Mistake::BlueEndsSearch => return None,
                    Tilt::Rolled(next)
                        if self.mistake == Mistake::SkipRedStill && next.red == state.red => {}
                    Tilt::Rolled(next) if is_new(next) => queue.push_back((next, longer())),
                    _ => {}
                }
            }
        }
        None
    }

    /// The order of a recursive search with a visited set, kept on a stack of its own.
    fn depth_first(self, board: &Board, question: Question) -> Option<Path> {
        let mut seen: HashSet<State> = HashSet::from([board.start()]);
        let mut stack = vec![(board.start(), self.order.into_iter())];
        let mut path = Path::default();
        while let Some((state, untried)) = stack.last_mut() {
            let Some(direction) = untried.next().filter(|_| question.allows(path.moves().next()))
            else {
                stack.pop();
                path.pop();
                continue;
            };
            path.push(direction);
            match tilt(board, *state, direction) {
                Tilt::Won => return Some(path),
                Tilt::Rolled(next) if seen.insert(next) => {
                    stack.push((next, self.order.into_iter()));
                }
                _ => drop(path.pop()),
            }
        }
        None
    }

    fn tilt(self, board: &Board, state: State, direction: Direction) -> Tilt {
        let roll = |mut cell: Cell, obstacles: &[Cell]| loop {
            let next = board.neighbour(cell, direction);
            if cell == board.hole() || board.is_wall(next) || obstacles.contains(&next) {
                return cell;
            }
            cell = next;
        };
        let back = |cell: Cell| board.neighbour(cell, direction.opposite());
        let starts = [board.start().red, board.start().blue];
        let obstacles: &[Cell] = if self.mistake == Mistake::StartsAsWalls { &starts } else { &[] };
        let (mut red, mut blue) = (roll(state.red, obstacles), roll(state.blue, obstacles));
        let red_leads =
            state.red.index().abs_diff(red.index()) < state.blue.index().abs_diff(blue.index());
        match self.mistake {
            Mistake::RedFirst => {
                red = roll(state.red, &[state.blue]);
                blue = if red == board.hole() { blue } else { roll(state.blue, &[red]) };
            }
            _ if red != blue => {}
            Mistake::BothDropWins if red == board.hole() => return Tilt::Won,
            Mistake::Overlap => {}
            mistake if red == board.hole() && mistake != Mistake::FallenBlocks => {}
            mistake if red_leads != (mistake == Mistake::PassThrough) => blue = back(blue),
            _ => red = back(red),
        }
        match (red == board.hole(), blue == board.hole()) {
            (_, true) => Tilt::Lost,
            (true, _) => Tilt::Won,
            _ => Tilt::Rolled(State { red, blue }),
        }
    }
}
