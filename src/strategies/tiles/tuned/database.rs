//! The pattern database of one group, with one bit for each placing.
//!
//! A move of one of the group's tiles changes the distance by exactly 1, up or down. Those two
//! distances differ in their second bit, so that bit is all that a search needs to tell which it is.
//!
//! The table is filled by a breadth-first search that has no queue. Every move changes the parity
//! of the taken cells, so a level is the unseen neighbours of all that was seen with the other parity.

use std::sync::Arc;

use super::orders::{self, Orders, RUN};
use super::rooms::{Room, Rooms, bits};
use crate::puzzle::tiles::Shape;

/// Where a group's tiles are, and how many moves of theirs bring them and the blank home.
#[derive(Clone, Copy, Default)]
pub struct Placing {
    taken: u32,
    order: u16,
    pub moves: u8,
}

impl Placing {
    /// `cells` has the cell of each tile. The moves are left at 0.
    fn at(cells: &[u8]) -> Self {
        let taken: u32 = cells.iter().map(|cell| 1 << cell).sum();
        let mut order = [0u8; 8];
        for (tile, cell) in (0u8..).zip(cells) {
            order[(taken & ((1 << cell) - 1)).count_ones() as usize] = tile;
        }
        Self { taken, order: orders::number(&order[..cells.len()]), moves: 0 }
    }
}

pub struct Database {
    /// Groups of one size share these.
    numbering: Arc<(Rooms, Orders)>,
    /// For each cell, those beside it.
    beside: [u32; 32],
    /// The cells that are dark on a chessboard.
    dark: u32,
    /// The goal's room and its placing.
    goal: (usize, Placing),
    words: usize,
    /// For each room, the set of the orders whose distance has its second bit set.
    table: Vec<u32>,
}

impl Database {
    /// Its table is still to be [filled](Self::fill).
    pub fn empty(shape: &Shape, homes: &[usize], numbering: Arc<(Rooms, Orders)>) -> Self {
        let (cols, words) = (shape.size.cols, orders::words(homes.len()));
        let goal = Placing::at(&homes.iter().map(|&home| home as u8).collect::<Vec<u8>>());
        Self {
            beside: std::array::from_fn(|cell| {
                shape.ways(cell, None).map(|(_, way)| 1 << way.to).sum()
            }),
            dark: (0..shape.cells())
                .map(|cell| ((cell / cols + cell % cols) as u32 % 2) << cell)
                .sum(),
            goal: (numbering.0.number(goal.taken, shape.home[0].into()), goal),
            words,
            table: vec![0; numbering.0.all.len() * words],
            numbering,
        }
    }

    pub fn fill(&mut self) {
        let ((rooms, orders), words) = (&*self.numbering, self.words);
        let (goal, order) = (self.goal.0, usize::from(self.goal.1.order));
        let mut seen: Vec<u32> = vec![0; self.table.len()];
        seen[goal * words + order / RUN] = 1 << (order % RUN);
        // The last level at which each room gained an order.
        let mut grown: Vec<u8> = vec![u8::MAX; rooms.all.len()];
        grown[goal] = 0;
        let mut reached: Vec<u32> = vec![0; words];
        for level in 1u8.. {
            if !grown.contains(&(level - 1)) {
                break;
            }
            for (number, &room) in rooms.all.iter().enumerate() {
                let own = number * words..(number + 1) * words;
                if self.parity(room.taken) != level % 2
                    || seen[own.clone()].iter().all(|&word| word == (1 << RUN) - 1)
                {
                    continue;
                }
                let mut is_reached = false;
                for (from, to) in self.moves(room) {
                    let other = rooms.number(room.taken ^ 1 << from ^ 1 << to, from);
                    if grown[other] == level - 1 {
                        let shift = orders::shift(room.taken, from, to);
                        orders.add_leading_into(
                            shift,
                            &seen[other * words..][..words],
                            &mut reached,
                        );
                        is_reached = true;
                    }
                }
                let bit = level & 2 != 0;
                if is_reached
                    && enter(&mut reached, &mut seen[own.clone()], &mut self.table[own], bit)
                {
                    grown[number] = level;
                }
            }
        }
    }

    /// The placing of tiles that are on these cells. Its distance is found by walking down to the goal.
    pub fn placing(&self, cells: &[u8], blank: u32) -> Placing {
        let (start, rooms) = (Placing::at(cells), &self.numbering.0);
        let mut room = rooms.number(start.taken, blank);
        // Only the last two bits of this distance are right, which is enough to tell up from down.
        let moves = 248 + 2 * self.bit(room, start.order) + self.parity(start.taken);
        let (mut here, mut steps): (Placing, u8) = (Placing { moves, ..start }, 0);
        while (room, here.order) != (self.goal.0, self.goal.1.order) {
            let mut next =
                self.moves(rooms.all[room]).map(|(from, to)| (self.slid(here, from, to), from));
            let (nearer, blank) =
                next.find(|(next, _)| next.moves < here.moves).expect("the position can be solved");
            (here, room, steps) = (nearer, rooms.number(nearer.taken, blank), steps + 1);
        }
        Placing { moves: steps, ..start }
    }

    /// After one of its tiles has moved into the blank.
    #[inline]
    pub fn slid(&self, placing: Placing, from: u32, to: u32) -> Placing {
        let (rooms, orders) = &*self.numbering;
        let taken = placing.taken ^ 1 << from ^ 1 << to;
        let order = orders.after(orders::shift(placing.taken, from, to), placing.order);
        let further = placing.moves + 1;
        let moves = further - ((further ^ self.bit(rooms.number(taken, from), order) << 1) & 2);
        Placing { taken, order, moves }
    }

    #[inline]
    fn bit(&self, room: usize, order: u16) -> u8 {
        let order = usize::from(order);
        (self.table[room * self.words + order / RUN] >> (order % RUN)) as u8 & 1
    }

    /// The last bit of the distance.
    #[inline]
    fn parity(&self, taken: u32) -> u8 {
        ((taken ^ self.goal.1.taken) & self.dark).count_ones() as u8 % 2
    }

    /// The cells that a tile can move from and to.
    #[inline]
    fn moves(&self, room: Room) -> impl Iterator<Item = (u32, u32)> {
        bits(room.taken).flat_map(move |from| {
            bits(self.beside[from as usize % 32] & room.region).map(move |to| (from, to))
        })
    }
}

/// Moves what was `reached` into `seen`, and gives the new entries this bit. Says if there were any.
#[inline]
fn enter(reached: &mut [u32], seen: &mut [u32], table: &mut [u32], bit: bool) -> bool {
    if bit {
        for ((entries, reached), seen) in table.iter_mut().zip(&*reached).zip(&*seen) {
            *entries |= reached & !seen;
        }
    }
    let mut new: u32 = 0;
    for (seen, reached) in seen.iter_mut().zip(reached) {
        new |= *reached & !*seen;
        *seen |= std::mem::take(reached);
    }
    new != 0
}
