//! **The tuned solver for sliding tiles.** It is the default of `solve`, and the witness of `bench`.
//!
//! IDA\* on additive pattern databases that know the blank's region, with one bit to an entry
//! (Clausecker and Reinefeld, 2019). Larger groups of tiles save far more search than a quicker loop
//! could, so the work went into building large tables quickly.
//!
//! A placing of a group is split in two. Its *room* is the cells that the group takes, with the
//! region that the blank is in. Its *order* is the sequence of its tiles, read row by row. A move
//! takes all the orders of one room to one other room, so thousands of entries are found at once.
//!
//! | File | Job |
//! |---|---|
//! | [`rooms`], [`orders`] | number those two parts, and say what a move does to them |
//! | [`database`] | builds and reads the table of one group |
//! | [`databases`] | chooses the largest groups that fit |
//! | [`search`] | IDA\*, in a loop of its own, so that its answers are a check on `idastar`'s |

mod database;
mod databases;
mod orders;
mod rooms;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::puzzle::tiles::Tiles;
use crate::puzzle::{Question, Space};
use crate::search::{About, Answer, Exhausted, Probe, Strategy, Tables, Values};
use crate::strategies::table_size;
use databases::{Databases, Partition};

pub struct Tuned {
    max_bytes: u64,
    databases: Option<Arc<Databases>>,
}

impl Tuned {
    pub fn new(values: &Values) -> Self {
        Self { max_bytes: table_size::max_bytes(values), databases: None }
    }
}

impl Strategy<Tiles> for Tuned {
    fn about(&self) -> About {
        About::new("tuned", "IDA* on large pattern databases, with one bit to an entry")
    }

    fn prepare(&mut self, tiles: &Tiles, tables: &mut Tables) -> Result<(), Exhausted> {
        let shape = tiles.shape;
        if self.databases.as_ref().is_none_or(|own| !std::ptr::eq(own.shape, shape)) {
            let build = |bytes_left: u64| {
                let Partition { groups, bytes } = Partition::within(shape, self.max_bytes);
                (bytes <= bytes_left).then(|| (Databases::new(shape, &groups), bytes))
            };
            let key = (shape.size, shape.order, self.max_bytes);
            self.databases = Some(tables.get_within(key, build)?);
        }
        Ok(())
    }

    fn solve(
        &mut self,
        tiles: &Tiles,
        question: Question,
        probe: &mut impl Probe<Tiles>,
    ) -> Answer {
        let databases = self.databases.as_deref().expect("it has been prepared");
        search::deepen(databases, tiles.start(), question, probe).into()
    }
}
