//! The strategies that fit marble escape alone.

pub mod bfs_axis;
pub mod bfs_bidirectional;
pub mod bfs_stops;
pub mod dfs_copy;
pub mod iddfs_bound;
#[cfg(test)]
mod tests;
pub mod tuned;
