//! Writes recorded searches as a page, as text, or for Posthoc.

mod page;
mod posthoc;
#[cfg(test)]
mod tests;
mod text;

pub use page::{page, page_events};
pub use posthoc::{posthoc, posthoc_steps};
pub use text::text;
