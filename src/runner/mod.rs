//! The contestant's side of the runner protocol, which `docs/formats.md` describes.
//!
//! [`serve()`] turns any strategy into a program that `tiltbench bench --contestant` can race. It
//! needs none of this crate's features.
//!
//! ```
//! let registry = tiltbench::strategies::registry();
//! let requests = "hello 1\nproblem shortest 10 1\n##### #..B# #.#.# #RO.# #####\nsolve 0\n";
//! let mut replies = Vec::new();
//! // A real runner passes `std::io::stdin()` and `std::io::stdout()`.
//! tiltbench::runner::serve(registry.get("bfs-hash")?, requests.as_bytes(), &mut replies)?;
//! assert!(replies.starts_with(b"ready 1\nok\nanswer R expanded=1 "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod protocol;
mod serve;
mod slice;
mod stopwatch;

pub use serve::serve;
pub(crate) use serve::serve_any;
pub(crate) use slice::{Slice, SliceTimer, Timed};
pub(crate) use stopwatch::Stopwatch;
