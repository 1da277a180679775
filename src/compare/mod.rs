//! What a run's records add up to: standings, ratios, differences between runs, and warnings.

pub mod diff;
mod pair;
mod standing;
mod summary_file;
pub mod table;
mod warnings;

pub use pair::compare;
pub use standing::{Standing, Summary};
