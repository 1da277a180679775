//! A query on a map, as a search sees it.

use std::fmt;
use std::sync::Arc;

use super::{Compass, Map, Point, STRAIGHT};
use crate::puzzle::{Cost, Indexed, Next, Reversible, Size, Space, Step};

/// One query: a map, and a start and a goal on open cells of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) map: Arc<Map>,
    pub(super) start: Point,
    pub(super) goal: Point,
}

impl Grid {
    /// The query from `start` to `goal`, each given as its x and its y.
    ///
    /// # Errors
    /// When either is off the map or on a wall.
    pub fn new(map: &Arc<Map>, start: [u64; 2], goal: [u64; 2]) -> Result<Self, String> {
        let Size { rows, cols } = map.size();
        let cell = |role: &str, [x, y]: [u64; 2]| {
            if x >= cols as u64 || y >= rows as u64 {
                return Err(format!(
                    "the {role} ({x}, {y}) is off the map, which is {cols} wide and {rows} high"
                ));
            }
            let cell = Point { x: x as u16, y: y as u16 };
            if map.is_open(cell) {
                Ok(cell)
            } else {
                Err(format!("the {role} {cell} is on a wall"))
            }
        };
        Ok(Self { map: Arc::clone(map), start: cell("start", start)?, goal: cell("goal", goal)? })
    }

    /// The map that it shares with other queries.
    #[must_use]
    #[inline]
    pub fn cells(&self) -> &Arc<Map> {
        &self.map
    }
}

impl Space for Grid {
    type State = Point;
    type Move = Compass;

    const HAS_UNIT_COSTS: bool = false;
    const COST_UNIT: Cost = STRAIGHT;

    #[inline]
    fn start(&self) -> Point {
        self.start
    }

    #[inline]
    fn is_goal(&self, cell: &Point) -> bool {
        *cell == self.goal
    }

    #[inline]
    fn steps(&self, &from: &Point, _: Option<Compass>) -> impl Iterator<Item = Step<Self>> {
        self.map.moves(from).map(move |by| Step {
            by,
            cost: by.cost(),
            to: Next::State(from.moved(by, 1)),
        })
    }

    #[inline]
    fn dense_index(&self) -> Option<(usize, impl Fn(&Point) -> usize)> {
        Some((self.state_count() as usize, |cell: &Point| self.index(cell)))
    }
}

impl Indexed for Grid {
    #[inline]
    fn state_count(&self) -> u64 {
        (self.map.size().rows * self.map.size().cols) as u64
    }

    #[inline]
    fn index(&self, &cell: &Point) -> usize {
        self.map.index(cell)
    }
}

impl Reversible for Grid {
    #[inline]
    fn goal(&self) -> Point {
        self.goal
    }

    /// Every move can be made backward.
    #[inline]
    fn predecessors(&self, &cell: &Point) -> impl Iterator<Item = (Point, Compass)> {
        self.map.moves(cell).map(move |way| (cell.moved(way, 1), way.turned(4)))
    }
}

/// The name of the map, then the x and y of the start and of the goal.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { map, start, goal } = self;
        writeln!(f, "{} {} {} {} {}", map.file.name(), start.x, start.y, goal.x, goal.y)
    }
}
