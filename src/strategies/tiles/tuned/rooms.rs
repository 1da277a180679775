//! The rooms of a group: each set of cells that it can take, with each region that this leaves.
//!
//! Other tiles move for free, so the blank can cross its region at no cost, and only the region
//! matters. Rooms do not tell a group's tiles apart, so there are few: 27,748 for seven tiles of 15.

use crate::puzzle::tiles::Shape;
use crate::strategies::tiles::groups::room_around;

/// Each is a set, with a bit for each cell.
#[derive(Clone, Copy)]
pub struct Room {
    pub taken: u32,
    pub region: u32,
}

pub struct Rooms {
    pub all: Vec<Room>,
    cells: usize,
    /// A set's place among those of its size is the sum of one number for each half of its bits.
    low: Vec<u32>,
    high: Vec<u32>,
    /// By that place, and then by the blank's cell.
    numbers: Vec<u32>,
}

impl Rooms {
    pub fn new(shape: &Shape, tiles: usize) -> Self {
        let (cells, half) = (shape.cells(), shape.cells() / 2);
        let mut rooms = Self {
            all: list(shape, tiles).collect(),
            cells,
            low: vec![0; 1 << half],
            high: vec![u32::MAX; 1 << (cells - half)],
            numbers: vec![0; set_count(cells, tiles) * cells],
        };
        rooms.all.shrink_to_fit();
        let mut number: u32 = 0;
        for (place, of_one_set) in (0u32..).zip(rooms.all.chunk_by(|a, b| a.taken == b.taken)) {
            let taken = of_one_set[0].taken as usize;
            let high = &mut rooms.high[taken >> half];
            *high = place.min(*high);
            rooms.low[taken % (1 << half)] = place - *high;
            for room in of_one_set {
                for blank in bits(room.region) {
                    rooms.numbers[place as usize * cells + blank as usize] = number;
                }
                number += 1;
            }
        }
        rooms
    }

    /// Its place in [`Self::all`].
    #[inline]
    pub fn number(&self, taken: u32, blank: u32) -> usize {
        let (taken, half) = (taken as usize, self.cells / 2);
        let place = self.low[taken & ((1 << half) - 1)] + self.high[taken >> half];
        self.numbers[place as usize * self.cells + blank as usize] as usize
    }
}

/// In how many ways so many tiles can take so many cells.
pub fn set_count(cells: usize, tiles: usize) -> usize {
    (0..tiles).fold(1, |count, chosen| count * (cells - chosen) / (chosen + 1))
}

/// Every room of so many tiles, in the rising order of what is taken.
pub fn list(shape: &Shape, tiles: usize) -> impl Iterator<Item = Room> {
    let (all, region_of) = ((1u32 << shape.cells()) - 1, room_around(shape.size));
    let (mut taken, mut covered): (u32, u32) = ((1 << tiles) - 1, 0);
    std::iter::from_fn(move || {
        if taken | covered == all {
            // The next number that has as many bits.
            let carried = taken + (taken & taken.wrapping_neg());
            (taken, covered) = (carried | (taken ^ carried) >> (2 + taken.trailing_zeros()), 0);
        }
        let region = (taken <= all).then(|| region_of((taken | covered).trailing_ones(), taken))?;
        covered |= region;
        Some(Room { taken, region })
    })
}

/// The cells of a set.
#[inline]
pub fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(cell)
    })
}
