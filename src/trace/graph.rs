//! Every state that can be reached from the start: the map on which the searches are drawn.

use std::collections::VecDeque;

use hashbrown::HashMap;

use crate::puzzle::{Board, Direction, Moves, State, Tilt, tilt};

/// A larger graph keeps only this many states, those nearest the start.
const MAX_STATES: usize = 10_000;

pub struct Vertex {
    pub state: State,
    /// Moves from the start.
    pub depth: Moves,
    /// Where its tilts lead, as indices of vertices.
    pub next: Vec<usize>,
    /// The fewest moves that win from here without leaving the graph.
    pub to_win: Option<Moves>,
}

pub struct Graph {
    /// In order of depth.
    pub vertices: Vec<Vertex>,
    pub index: HashMap<State, usize>,
    pub is_complete: bool,
}

impl Graph {
    pub fn of(board: &Board) -> Self {
        let mut graph = Self { vertices: Vec::new(), index: HashMap::new(), is_complete: true };
        graph.find_or_add(board.start(), Moves(0));
        let mut at: usize = 0;
        while let Some(&Vertex { state, depth, .. }) = graph.vertices.get(at) {
            for direction in Direction::ALL {
                match tilt(board, state, direction) {
                    Tilt::Won => graph.vertices[at].to_win = Some(Moves(1)),
                    Tilt::Rolled(next) if next != state => {
                        let next = graph.find_or_add(next, depth.next());
                        graph.vertices[at].next.extend(next);
                    }
                    _ => {}
                }
            }
            at += 1;
        }
        graph.spread_distances();
        graph
    }

    fn find_or_add(&mut self, state: State, depth: Moves) -> Option<usize> {
        if !self.index.contains_key(&state) {
            if self.vertices.len() == MAX_STATES {
                self.is_complete = false;
                return None;
            }
            self.index.insert(state, self.vertices.len());
            self.vertices.push(Vertex { state, depth, next: Vec::new(), to_win: None });
        }
        Some(self.index[&state])
    }

    /// Fills in `to_win`, backward from the states that win in one move.
    fn spread_distances(&mut self) {
        let mut earlier: Vec<Vec<usize>> = vec![Vec::new(); self.vertices.len()];
        for (from, vertex) in self.vertices.iter().enumerate() {
            vertex.next.iter().for_each(|&to| earlier[to].push(from));
        }
        let mut queue: VecDeque<usize> =
            (0..earlier.len()).filter(|&at| self.vertices[at].to_win.is_some()).collect();
        while let Some(at) = queue.pop_front() {
            for &from in &earlier[at] {
                if self.vertices[from].to_win.is_none() {
                    self.vertices[from].to_win = self.vertices[at].to_win.map(Moves::next);
                    queue.push_back(from);
                }
            }
        }
    }
}
