//! A search recorded as data: its steps, and the graph of the states that it could reach.
//!
//! The steps come through the probe from the very code that is timed.

mod graph;
mod lane;
pub mod phrase;
mod recorder;

pub use graph::{LayeredGraph, Vertex};
pub use lane::{Lane, TracedStep};
pub use recorder::Recorder;
