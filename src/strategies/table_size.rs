//! The parameter by which `tuned` trades preparation for search, on tiles and on grids.

use crate::search::{MEGABYTES, Parameter, Values};

pub const TABLE_SIZE: Parameter = Parameter::whole(
    MEGABYTES,
    "the room for the distance tables of one size or map",
    100,
    0..=4000,
);

pub fn max_bytes(values: &Values) -> u64 {
    u64::from(values.whole(MEGABYTES)) * 1_000_000
}
