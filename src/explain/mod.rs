//! Shows searches step by step: in the playground, as text, or for Posthoc.

mod boards;
mod page;
mod posthoc;
mod race;
#[cfg(test)]
mod tests;
mod text;

pub use page::{playground, replay};
pub use posthoc::{posthoc, posthoc_steps};
pub use race::Race;
pub use text::text;
