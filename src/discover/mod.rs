//! Looks for the hardest boards: by counting all those of a size, or by hunting.

pub mod census;
pub mod hunt;
mod wander;
