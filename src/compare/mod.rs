//! What a run's records add up to: standings, ratios, differences between runs, and warnings.
//!
//! Start from [`Run::standings`](crate::run::Run::standings).

pub(crate) mod change;
pub(crate) mod diff;
pub(crate) mod failures;
pub(crate) mod gate;
mod pair;
mod standing;
mod start_up;
mod summary;
pub(crate) mod sweep;
pub(crate) mod verification;
mod warnings;

pub(crate) use pair::{Comparison, compare, count_ratio, per_board_ratio};
pub use standing::Standing;
pub use summary::Summary;
