//! **The tuned solver for grids.** It is the default of `solve`, and the witness of `bench`.
//!
//! A cheapest path bends only at the *corners* of walls, so it can be sought in a graph of those: a
//! subgoal graph (Uras, Koenig and Hernández, 2013). A query joins its start and its goal to the
//! corners that they see, and finds the cheapest way between those two sets.
//!
//! | File | Job |
//! |---|---|
//! | [`corners`], [`turns`] | find the corners that a cell sees, and where a path may go on from one |
//! | [`hierarchy`] | ranks the corners, and adds shortcuts past the lower ones |
//! | [`labels`] | has each corner's costs to those above it, and so needs no search |
//! | [`sights`], [`meeting`] | pick the labels that a query needs, and read them |
//! | [`search`], [`landmarks`] | A\* on the corners, for a map whose labels would not fit |
//! | [`legs`] | turns the corners of a path into its moves |

mod corners;
mod hierarchy;
mod labels;
mod landmarks;
mod legs;
mod meeting;
mod search;
mod sights;
#[cfg(test)]
mod tests;
mod turns;

use std::sync::Arc;

use crate::puzzle::grid::{Compass, Grid, Map, Point};
use crate::puzzle::{Question, Reversible, Space};
use crate::search::{About, Answer, Event, Exhausted, Fate, Node, Probe, Strategy, Tables, Values};
use crate::strategies::table_size;
use corners::Corners;
use labels::Labels;
use landmarks::CornerLandmarks;
use legs::{node_at, path_through, tell_ends, way_toward};
use sights::Sights;

enum Distances {
    Labels(Labels, Sights),
    Landmarks(CornerLandmarks),
}

impl Distances {
    /// With the bytes that it needed. It is the same for any `bytes_left` that is enough.
    fn new(map: &Map, corners: &Corners, max_bytes: u64, bytes_left: u64) -> Option<(Self, u64)> {
        let allowed = max_bytes.min(bytes_left);
        let Some((labels, bytes)) = Labels::within(corners, allowed) else {
            let landmarks = || Self::Landmarks(CornerLandmarks::within(corners, max_bytes));
            return (allowed == max_bytes).then(|| (landmarks(), max_bytes));
        };
        let mut sights = Sights::new(corners);
        let bytes =
            bytes + sights.store(map, corners, &labels, max_bytes - bytes, allowed - bytes)?;
        Some((Self::Labels(labels, sights), bytes))
    }
}

#[derive(Default)]
pub struct Tuned {
    max_bytes: u64,
    prepared: Option<(Arc<Map>, Arc<Corners>, Arc<Distances>)>,
    // Of the rest, only the space is kept from one solve to the next.
    /// The cells at which the path bends.
    bends: Vec<Point>,
    scratch: [sights::SightBuffers; 2],
    meeting: meeting::Meeting,
    search: search::CornerSearch,
}

impl Tuned {
    pub fn new(values: &Values) -> Self {
        Self { max_bytes: table_size::max_bytes(values), ..Self::default() }
    }

    fn find(&mut self, grid: &Grid, probe: &mut impl Probe<Grid>) -> Result<bool, Exhausted> {
        let (_, corners, distances) = self.prepared.as_ref().expect("it has been prepared");
        let (start, goal) = (Node::root(grid.start()), Node::root(grid.goal()));
        probe.expand(start)?;
        if corners.is_in_line(start.state, goal.state) {
            probe.generate(start, way_toward(start.state, goal.state), Fate::Won);
            return Ok(true);
        }
        let (labels, sights) = match &**distances {
            Distances::Labels(labels, sights) => (labels, sights),
            Distances::Landmarks(landmarks) => {
                return self.search.connect(corners, landmarks, grid, &mut self.bends, probe);
            }
        };
        let [first, second] = &mut self.scratch;
        let cells = [start.state, goal.state];
        let seen = [
            sights.of(corners, labels, cells[0], first),
            sights.of(corners, labels, cells[1], second),
        ];
        // With no index that could be out of bounds, all this compiles away under the clock.
        let point = |&place: &u32| Some(labels.vertices.get(place as usize)?.point);
        tell_ends(grid, seen.map(|sight| sight.all.iter().filter_map(point)), probe)?;
        // Reading a corner's label stands in for all the search beyond it.
        for cell in seen[0].leading_on.iter().filter_map(point) {
            probe.expand(node_at(start, cell))?;
        }
        for cell in seen[1].leading_on.iter().filter_map(point) {
            probe.allow_expansion()?;
            probe.record(Event::ExpandBackward(node_at(goal, cell)));
        }
        Ok(self.meeting.connect(labels, cells, seen, &mut self.bends))
    }
}

impl Strategy<Grid> for Tuned {
    fn about(&self) -> About {
        About::new("tuned", "Looks up the way between the corners of walls, in prepared labels")
    }

    fn prepare(&mut self, grid: &Grid, tables: &mut Tables) -> Result<(), Exhausted> {
        let (map, max_bytes) = (grid.cells(), self.max_bytes);
        if self.prepared.as_ref().is_none_or(|(last, ..)| !Arc::ptr_eq(last, map)) {
            let name = map.file().name();
            let corners = tables.get(Arc::clone(name), Corners::bytes(map), || Corners::of(map))?;
            let build = |bytes_left: u64| Distances::new(map, &corners, max_bytes, bytes_left);
            let distances = tables.get_within((Arc::clone(name), max_bytes), build)?;
            self.prepared = Some((Arc::clone(map), corners, distances));
        }
        Ok(())
    }

    fn solve(&mut self, grid: &Grid, _: Question, probe: &mut impl Probe<Grid>) -> Answer<Compass> {
        self.bends.clear();
        self.bends.push(grid.start());
        let found = self.find(grid, probe);
        self.bends.push(grid.goal());
        found.map(|found| found.then(|| path_through(&self.bends))).into()
    }
}
