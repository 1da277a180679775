//! Turns a probe's events into steps that form a search tree.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::Lane;
use super::graph::Graph;
use super::phrase::{self, Phrase, Side};
use crate::puzzle::marbles::referee::Frame;
use crate::puzzle::{Board, Cell, Direction, Moves, State};
use crate::search::{Attempt, Entry, Event, Fate, Node};

/// A node of the tree is known by the index of the step that made it.
#[derive(Clone, Copy)]
pub struct Step {
    pub phrase: &'static Phrase,
    /// For a tilt, the node tilted. For an expansion, the node expanded, or `None` if this
    /// step makes a root.
    pub link: Option<usize>,
    pub direction: Option<Direction>,
    /// A marble that has dropped is on the hole. A step of the bound has its cell as red.
    pub state: State,
    /// The depth, bound or threshold.
    pub number: Moves,
    /// The bound on red's cell, where the search has one.
    pub bound: Option<Moves>,
    /// Another node of the same state: the longer way that this one replaces, or the other side's
    /// where two sides meet.
    pub twin: Option<usize>,
    /// For a node that waits, the index of the step that expands it, even if that is past the cut.
    pub taken_at: Option<u64>,
}

pub struct Recorder<'a> {
    board: &'a Board,
    graph: &'a Graph,
    max_steps: usize,
    steps: Vec<Step>,
    total_steps: u64,
    recursive: bool,
    touches: Vec<u32>,
    /// The nodes kept and not yet expanded, oldest first, and those most recently expanded.
    waiting: HashMap<(Side, Node), VecDeque<usize>>,
    expanded: HashMap<(Side, Node), usize>,
    /// The latest node of each state. The forward side's are forgotten when it begins again.
    met: HashMap<(Side, State), usize>,
    bounds: HashMap<Cell, Moves>,
    /// The longest path that is sought at present: the latest threshold, or else the move limit.
    allowed: Option<Moves>,
}

impl<'a> Recorder<'a> {
    pub fn new(board: &'a Board, graph: &'a Graph, limit: Option<Moves>, max_steps: usize) -> Self {
        Self {
            board,
            graph,
            max_steps,
            steps: Vec::new(),
            total_steps: 0,
            recursive: false,
            touches: vec![0; graph.vertices.len()],
            waiting: HashMap::new(),
            expanded: HashMap::new(),
            met: HashMap::new(),
            bounds: HashMap::new(),
            allowed: limit,
        }
    }

    pub fn finish(self, entry: &Entry, attempt: Attempt) -> Lane {
        let Self { steps, total_steps, recursive, touches, .. } = self;
        let (name, description) = (entry.label().to_owned(), entry.about().description);
        Lane { name, description, attempt, steps, total_steps, recursive, touches }
    }

    pub fn record(&mut self, event: Event) {
        match event {
            Event::Recurse => return self.recursive = true,
            Event::Expand(node) | Event::ExpandBackward(node) => self.touch(node.state, 1),
            Event::Generate(_, _, fate) | Event::GenerateBackward(_, _, fate) => {
                fate.state().into_iter().for_each(|state| self.touch(state, 0));
            }
            _ => {}
        }
        if self.steps.len() < self.max_steps {
            let step = self.step(event);
            self.steps.extend(step);
        } else if let Event::Expand(node) = event {
            self.take(Side::Forward, node);
        } else if let Event::ExpandBackward(node) = event {
            self.take(Side::Backward, node);
        }
        self.total_steps += 1;
    }

    fn touch(&mut self, state: State, expansions: u32) {
        if let Some(&index) = self.graph.index.get(&state) {
            self.touches[index] = self.touches[index].max(1).saturating_add(expansions);
        }
    }

    fn step(&mut self, event: Event) -> Option<Step> {
        let on_cell = |red: Cell| State { red, blue: self.board.hole() };
        Some(match event {
            Event::Expand(node) => self.expansion(Side::Forward, node),
            Event::ExpandBackward(node) => self.expansion(Side::Backward, node),
            Event::Generate(from, direction, fate) => {
                self.tilt(Side::Forward, from, direction, fate)
            }
            Event::GenerateBackward(from, direction, fate) => {
                self.tilt(Side::Backward, from, direction, fate)
            }
            Event::ExpandRelaxed(cell, bound) => {
                let cell = Cell::at(cell);
                self.bounds.insert(cell, bound);
                self.plain(phrase::EXPAND_CELL, on_cell(cell), bound)
            }
            Event::GenerateRelaxed(cell, Some(bound)) => {
                let cell = Cell::at(cell);
                self.bounds.insert(cell, bound);
                self.plain(phrase::BOUND_CELL, on_cell(cell), bound)
            }
            Event::GenerateRelaxed(cell, None) => {
                self.plain(phrase::KNOWN_CELL, on_cell(Cell::at(cell)), Moves(0))
            }
            Event::Threshold(cost) => {
                let moves = Moves(cost.0 as u32);
                self.allowed = Some(moves);
                self.plain(phrase::THRESHOLD, self.board.start(), moves)
            }
            Event::Recurse => return None,
        })
    }

    fn plain(&self, phrase: &'static Phrase, state: State, number: Moves) -> Step {
        Step {
            phrase,
            link: None,
            direction: None,
            state,
            number,
            bound: self.bounds.get(&state.red).copied(),
            twin: None,
            taken_at: None,
        }
    }

    /// Ends the wait of the oldest node like this one, and returns it.
    fn take(&mut self, side: Side, node: Node) -> Option<usize> {
        let index = self.waiting.get_mut(&(side, node))?.pop_front()?;
        self.steps[index].taken_at = Some(self.total_steps);
        Some(index)
    }

    fn expansion(&mut self, side: Side, node: Node) -> Step {
        let link = self.take(side, node);
        self.expanded.insert((side, node), link.unwrap_or(self.steps.len()));
        let phrase = match side {
            Side::Forward if node.depth == Moves(0) => {
                self.met.retain(|(side, _), _| *side == Side::Backward);
                self.met.insert((side, node.state), self.steps.len());
                phrase::START
            }
            Side::Forward => phrase::EXPAND,
            _ if node.depth == Moves(0) => phrase::EXPAND_GOAL,
            _ => phrase::EXPAND_BACKWARD,
        };
        Step { link, ..self.plain(phrase, node.state, node.depth) }
    }

    fn tilt(&mut self, side: Side, from: Node, direction: Direction, fate: Fate) -> Step {
        // A strategy does not say where the other marble ends when one drops. The referee does.
        let state = fate.state().unwrap_or_else(|| {
            let frame = Frame { red: Some(from.state.red), blue: Some(from.state.blue) }
                .tilted(self.board, direction);
            State {
                red: frame.red.unwrap_or(self.board.hole()),
                blue: frame.blue.unwrap_or(self.board.hole()),
            }
        });
        let (child, unmoved) = (from.child(state), state == from.state);
        let (phrase, twin) = match (side, fate) {
            (_, Fate::Won) => (phrase::WON, None),
            (_, Fate::Lost) => (phrase::LOST, None),
            (Side::Forward, Fate::Duplicate(_)) if unmoved => (phrase::UNMOVED, None),
            (Side::Forward, Fate::Duplicate(_)) if !self.met.contains_key(&(side, state)) => {
                (phrase::EQUIVALENT, None)
            }
            (Side::Forward, Fate::Duplicate(_)) => (phrase::DUPLICATE, None),
            (Side::Forward, Fate::CutOff(_)) => (self.why_cut(child), None),
            (_, Fate::Duplicate(_)) => (phrase::KNOWN_PREDECESSOR, None),
            (_, Fate::CutOff(_)) => (phrase::NO_PREDECESSOR, None),
            _ => self.keep(side, child, unmoved),
        };
        let link = self.expanded.get(&(side, from)).copied();
        Step { link, direction: Some(direction), twin, ..self.plain(phrase, state, child.depth) }
    }

    fn why_cut(&self, node: Node) -> &'static Phrase {
        let is_too_long = |moves: Moves| self.allowed.is_some_and(|allowed| moves > allowed);
        match self.bounds.get(&node.state.red) {
            None if self.bounds.is_empty() => phrase::CUT_BY_DEPTH,
            None => phrase::HOPELESS,
            Some(&bound) if is_too_long(node.depth + bound) => phrase::CUT_BY_BOUND,
            Some(_) => phrase::CUT_OTHERWISE,
        }
    }

    /// Sets a node waiting. Returns what to say of it, and its twin.
    fn keep(&mut self, side: Side, node: Node, unmoved: bool) -> (&'static Phrase, Option<usize>) {
        let index = self.steps.len();
        self.waiting.entry((side, node)).or_default().push_back(index);
        let earlier = self.met.insert((side, node.state), index);
        let other_side = if side == Side::Forward { Side::Backward } else { Side::Forward };
        let across = self.met.get(&(other_side, node.state)).copied();
        let is_outdone = |&earlier: &usize| {
            self.steps[earlier].number > node.depth && self.steps[earlier].taken_at.is_none()
        };
        match side {
            Side::Forward if across.is_some() => (phrase::MEET_FORWARD, across),
            Side::Forward if unmoved => (phrase::KEPT_UNMOVED, None),
            Side::Forward if earlier.is_none() => (phrase::KEPT, None),
            Side::Forward if earlier.as_ref().is_some_and(is_outdone) => {
                (phrase::KEPT_SHORTER, earlier)
            }
            Side::Forward => (phrase::KEPT_AGAIN, None),
            _ if across.is_some() || node.state == self.board.start() => {
                (phrase::MEET_BACKWARD, across)
            }
            _ => (phrase::PREDECESSOR, None),
        }
    }
}

impl Step {
    /// The phrase, filled in. Cells are `(row, column)`, from 0 at the top left.
    pub fn sentence(&self, board: &Board) -> String {
        let place = |cell: Cell| {
            if cell == board.hole() {
                "the hole".to_owned()
            } else {
                format!("{:?}", board.position(cell))
            }
        };
        let blanks = [
            ("{red}", place(self.state.red)),
            ("{blue}", place(self.state.blue)),
            ("{way}", self.direction.map_or("", Direction::word).to_owned()),
            ("{n}", self.number.to_string()),
            ("{bound}", self.bound.unwrap_or_default().to_string()),
        ];
        blanks
            .iter()
            .fold(self.phrase.text.to_owned(), |text, (blank, value)| text.replace(blank, value))
    }
}
