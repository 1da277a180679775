//! Every state of a small instance with its true distance from a goal, found by no strategy's code.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;
use smallvec::SmallVec;

use crate::puzzle::{Cost, Next, Path, Space};

const MAX_STATES: usize = 2_000_000;

pub struct Edge<M> {
    pub by: M,
    pub cost: Cost,
    /// The index of a state. `None` is a win that has no state.
    pub to: Option<usize>,
}

/// The few moves of one state, which then need no allocation.
type Few<T> = SmallVec<[T; 4]>;

pub struct Graph<S: Space> {
    /// The start first.
    pub states: Vec<S::State>,
    /// For each state, the moves that do not lose.
    pub edges: Vec<Few<Edge<S::Move>>>,
    /// For each state, the least cost of a win. `None` if there is none.
    pub distances: Vec<Option<Cost>>,
    goals: Vec<bool>,
}

impl<S: Space> Graph<S> {
    /// `None` if there are too many states.
    pub fn of(space: &S) -> Option<Self> {
        Some(Self::around_the_start(space, MAX_STATES))
            .filter(|graph| graph.states.len() <= MAX_STATES)
    }

    /// It stops once it has more than so many states. Then the last of them lack their edges, and a
    /// distance is only that of some win.
    pub fn around_the_start(space: &S, max_states: usize) -> Self {
        let (mut states, mut edges) = (vec![space.start()], Vec::new());
        let mut indices: HashMap<S::State, usize> = HashMap::from([(space.start(), 0)]);
        while let Some(state) = states.get(edges.len()).cloned() {
            let mut own: Few<Edge<S::Move>> = Few::new();
            for step in space.steps(&state, None) {
                let to = match step.to {
                    Next::Lost => continue,
                    Next::Won => None,
                    Next::State(next) => Some(*indices.entry(next).or_insert_with_key(|next| {
                        states.push(next.clone());
                        states.len() - 1
                    })),
                };
                own.push(Edge { by: step.by, cost: step.cost, to });
            }
            edges.push(own);
            if states.len() > max_states {
                edges.resize_with(states.len(), Few::new);
            }
        }
        let goals: Vec<bool> = states.iter().map(|state| space.is_goal(state)).collect();
        Self { distances: distances(&edges, &goals), states, edges, goals }
    }

    /// From the start.
    pub fn cheapest_path(&self) -> Option<Path<S::Move>> {
        let (mut path, mut at) = (Path::default(), Some(0));
        while let Some(from) = at.filter(|&at| !self.goals[at]) {
            let distance = self.distances[from]?;
            let rest =
                |edge: &Edge<S::Move>| edge.to.map_or(Some(Cost(0)), |to| self.distances[to]);
            let is_on_the_way =
                |edge: &&Edge<S::Move>| rest(edge).map(|rest| edge.cost + rest) == Some(distance);
            let edge = self.edges[from].iter().find(is_on_the_way)?;
            path.push(edge.by);
            at = edge.to;
        }
        Some(path)
    }
}

/// Dijkstra's algorithm, backward from the goals and the wins.
fn distances<M>(edges: &[Few<Edge<M>>], goals: &[bool]) -> Vec<Option<Cost>> {
    let mut into: Vec<Few<(usize, Cost)>> = vec![Few::new(); edges.len()];
    let mut heap: BinaryHeap<Reverse<(Cost, usize)>> = BinaryHeap::new();
    for (from, own) in edges.iter().enumerate() {
        heap.extend(goals[from].then_some(Reverse((Cost(0), from))));
        for edge in own {
            match edge.to {
                Some(to) => into[to].push((from, edge.cost)),
                None => heap.push(Reverse((edge.cost, from))),
            }
        }
    }
    let mut distances: Vec<Option<Cost>> = vec![None; edges.len()];
    while let Some(Reverse((distance, at))) = heap.pop() {
        if distances[at].is_none() {
            distances[at] = Some(distance);
            let open = into[at].iter().filter(|&&(from, _)| distances[from].is_none());
            heap.extend(open.map(|&(from, cost)| Reverse((distance + cost, from))));
        }
    }
    distances
}
