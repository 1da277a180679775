//! Runs interchangeable search strategies over a shared corpus, checks that they agree, measures
//! them, and shows why one beats another. The default puzzle is marble escape, and [`puzzle`] has
//! the others.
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
//! assert_eq!(attempt.work.expanded, Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! `cli` and `allocator` are on by default.
//!
//! - `cli`: the command line, and the modules from `stats` on. Without it the crate is a light
//!   core that builds quickly, for wasm32 too.
//! - `allocator`: installs [`search::MemoryMeter`] as the global allocator. Turn it off to use
//!   another one. Memory then reads "not measured".
//! - `engine`: part of `cli`. It builds the playground's WebAssembly module, and has no public item.

// Much is private to the crate, and used by the command line alone.
#![cfg_attr(any(not(feature = "cli"), target_family = "wasm"), allow(dead_code, unused_imports))]

// Each module uses only those above it.
mod files;

mod rng;

mod sort;

mod question;

pub mod puzzle;

pub mod search;

pub mod strategies;

pub mod corpus;

pub mod verify;

mod trace;

pub mod runner;

#[cfg(feature = "engine")]
mod engine;

#[cfg(feature = "cli")]
mod monitor;

#[cfg(feature = "cli")]
mod process;

#[cfg(feature = "cli")]
mod learner;

#[cfg(feature = "cli")]
pub mod stats;

#[cfg(feature = "cli")]
mod contestant;

#[cfg(feature = "cli")]
pub mod run;

#[cfg(feature = "cli")]
pub mod measure;

#[cfg(feature = "cli")]
pub mod compare;

#[cfg(feature = "cli")]
mod save;

#[cfg(feature = "cli")]
mod discover;

#[cfg(feature = "cli")]
mod web;

#[cfg(feature = "cli")]
mod explain;

#[cfg(feature = "cli")]
pub mod report;

#[cfg(feature = "cli")]
mod judge;

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod cli;

#[cfg(all(feature = "engine", target_family = "wasm"))]
mod exports;
