//! Every state that can be reached from the start: the map on which the searches are drawn.

use std::collections::VecDeque;

use crate::puzzle::{Moves, Next, Puzzle, State};
use crate::search::Numbering;

pub struct Vertex<T = State> {
    pub state: T,
    /// Moves from the start.
    pub depth: Moves,
    /// Where its tilts lead, as indices of vertices.
    pub next: Vec<usize>,
    /// The fewest moves that win from here without leaving the graph.
    pub to_win: Option<Moves>,
}

pub struct LayeredGraph<T = State> {
    /// In order of depth.
    pub vertices: Vec<Vertex<T>>,
    pub is_complete: bool,
}

impl<T: Clone + PartialEq> LayeredGraph<T> {
    /// The vertices have the numbers that a search's sightings give their states.
    pub fn of<P: Puzzle<State = T>>(space: &P) -> Self {
        let numbering = Numbering::new(space, true);
        let vertex = |state: &T| Vertex {
            state: state.clone(),
            depth: Moves(0),
            next: Vec::new(),
            to_win: None,
        };
        let mut graph =
            Self { vertices: numbering.states.iter().map(vertex).collect(), is_complete: true };
        let mut reached: usize = 1;
        for (at, state) in numbering.states.iter().enumerate() {
            for step in space.steps(state, None) {
                match step.to {
                    Next::Won => graph.vertices[at].to_win = Some(Moves(1)),
                    Next::State(next) if next != *state => {
                        let next = numbering.find(&next);
                        graph.is_complete &= next.is_some();
                        graph.vertices[at].next.extend(next);
                        if next == Some(reached) {
                            graph.vertices[reached].depth = graph.vertices[at].depth.next();
                            reached += 1;
                        }
                    }
                    _ => {}
                }
            }
        }
        graph.spread_distances();
        graph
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
