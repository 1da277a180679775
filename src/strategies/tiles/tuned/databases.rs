//! All the databases of one size and goal: the largest groups that fit, built side by side.
//!
//! A square board is looked up twice, as it is and as its mirror image, and the higher sum counts.

use std::sync::{Arc, Mutex, PoisonError};

use super::database::{Database, Placing};
use super::orders::{self, Orders};
use super::rooms::{self, Rooms};
use crate::puzzle::tiles::{MAX_CELLS, Position, Shape};
use crate::search::threads;
use crate::strategies::tiles::groups;

/// The tiles in a group. The least are taken whatever the limit, and need under a megabyte.
const SIZES: [usize; 6] = [8, 7, 6, 5, 4, 3];
pub const MAX_GROUPS: usize = (MAX_CELLS - 1) / 3;

pub struct Partition {
    /// The home cells of each.
    pub groups: Vec<Vec<usize>>,
    /// The most that they take, which is while they are built.
    pub bytes: u64,
}

impl Partition {
    pub fn within(shape: &Shape, max_bytes: u64) -> Self {
        let partition = |largest: usize, room_count: &dyn Fn(usize) -> usize| {
            let groups = groups::split(shape, largest);
            let of_one_size = |same: &[Vec<usize>]| {
                let tiles = same[0].len();
                let (sets, rooms) = (rooms::set_count(shape.cells(), tiles), room_count(tiles));
                // The rooms' numbers, the shifts of each order, and the tables of a fixed size. Then
                // each room has its entry, and in each group its words twice and its level.
                let numbering = 4 * sets * shape.cells() + 140 * orders::count(tiles) + 120_000;
                numbering as u64
                    + rooms as u64 * (8 + (same.len() * (8 * orders::words(tiles) + 1)) as u64)
            };
            Self {
                bytes: groups.chunk_by(|a, b| a.len() == b.len()).map(of_one_size).sum(),
                groups,
            }
        };
        // Each set has at least one room, which rules out most sizes with no need to count.
        let may_fit = |&largest: &usize| {
            partition(largest, &|tiles| rooms::set_count(shape.cells(), tiles)).bytes <= max_bytes
        };
        let exact = |largest: usize| partition(largest, &|tiles| rooms::list(shape, tiles).count());
        let mut partitions = SIZES.into_iter().filter(may_fit).map(exact);
        partitions.find(|partition| partition.bytes <= max_bytes).unwrap_or_else(|| exact(3))
    }
}

/// The board as it is, or its mirror image.
pub struct Reflection {
    /// The cell that each cell is seen as.
    pub cells: [u8; 32],
    /// The group that each tile counts in.
    pub groups: [u8; 32],
    /// The tiles of each group.
    tiles: Vec<Vec<usize>>,
}

impl Reflection {
    fn new(shape: &Shape, groups: &[Vec<usize>], seen_as: &dyn Fn(usize) -> usize) -> Self {
        let tile_at = |&home: &usize| {
            let is_there = |&tile: &usize| seen_as(shape.home[tile].into()) == home;
            (1..shape.cells()).find(is_there).expect("the blank's home is in no group")
        };
        let tiles: Vec<Vec<usize>> =
            groups.iter().map(|homes| homes.iter().map(tile_at).collect()).collect();
        let mut view = Self { cells: [0; 32], groups: [0; 32], tiles };
        (0..shape.cells()).for_each(|cell| view.cells[cell] = seen_as(cell) as u8);
        for (group, tiles) in view.tiles.iter().enumerate() {
            for &tile in tiles {
                view.groups[tile] = group as u8;
            }
        }
        view
    }
}

pub struct Databases {
    pub shape: &'static Shape,
    pub groups: Vec<Database>,
    pub views: Vec<Reflection>,
}

impl Databases {
    pub fn new(shape: &'static Shape, groups: &[Vec<usize>]) -> Self {
        let cols = shape.size.cols;
        // The tables are allocated on this thread, where their memory is measured.
        let mut databases: Vec<Database> = Vec::new();
        for same in groups.chunk_by(|a, b| a.len() == b.len()) {
            let tiles = same[0].len();
            let numbering = Arc::new((Rooms::new(shape, tiles), Orders::new(tiles, cols)));
            databases
                .extend(same.iter().map(|homes| Database::empty(shape, homes, numbering.clone())));
        }
        let to_fill: Vec<Mutex<&mut Database>> = databases.iter_mut().map(Mutex::new).collect();
        threads::map_on_all_cores(&to_fill, |database| {
            database.lock().unwrap_or_else(PoisonError::into_inner).fill();
        });
        let mut views = vec![Reflection::new(shape, groups, &|cell| cell)];
        if shape.size.rows == cols {
            views.push(Reflection::new(shape, groups, &|cell| cell % cols * cols + cell / cols));
        }
        Self { shape, groups: databases, views }
    }

    /// The placing of each group, in one view of a position.
    pub fn placings(&self, view: &Reflection, position: &Position) -> [Placing; MAX_GROUPS] {
        let mut cell_of = [0u8; 32];
        for (tile, &cell) in position.tiles(self.shape.cells()).zip(&view.cells) {
            cell_of[tile] = cell;
        }
        let mut placings = [Placing::default(); MAX_GROUPS];
        for ((placing, database), tiles) in placings.iter_mut().zip(&self.groups).zip(&view.tiles) {
            let cells: [u8; 8] =
                std::array::from_fn(|at| tiles.get(at).map_or(0, |&tile| cell_of[tile]));
            *placing = database.placing(&cells[..tiles.len()], cell_of[0].into());
        }
        placings
    }
}
