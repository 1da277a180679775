//! Shows searches step by step: in the playground, as text, or for Posthoc.

mod boards;
mod page;
mod posthoc;
#[cfg(test)]
mod tests;
mod text;

pub use page::{Opening, playground, replay};
pub use posthoc::{posthoc, posthoc_steps};
pub use text::text;
