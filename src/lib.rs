//! Runs interchangeable search strategies over a shared corpus of marble escape boards, checks
//! that they agree, measures them, and shows why one beats another.
//!
//! Most people use the `tiltbench` program. The library is for adding a strategy: implement
//! [`search::Strategy`], register it, test it with [`verify::conformance()`], and hand the
//! registry to [`cli::run`]. `examples/custom_strategy.rs` does all of that.
//!
//! ```
//! use tiltbench::puzzle::{Board, Question};
//! use tiltbench::search::Budget;
//!
//! let board: Board = "#####\n#..B#\n#.#.#\n#RO.#\n#####".parse()?;
//! let registry = tiltbench::strategies::registry();
//! let attempt = registry.get("bfs-hash")?.attempt(&board, Question::UNLIMITED, Budget::default());
//! assert_eq!(attempt.outcome.to_string(), "1 move, R");
//! assert_eq!(attempt.work.expanded, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To measure memory, this crate installs the global allocator. A program that depends on it
//! cannot install another.

// Each module uses only those above it.
mod files;

pub mod puzzle;

pub mod search;

pub mod strategies;

pub mod corpus;

pub mod verify;

mod trace;

mod stats;

mod run;

mod measure;

mod compare;

mod discover;

mod report;

mod explain;

mod judge;

pub mod cli;
