//! Which flag helps. The library's messages name none, since its other callers have no flags.

use crate::puzzle::Question;
use crate::search::{Entry, Exhausted, Outcome};
use crate::verify::Response;

/// For when the contestant and the question are not at hand.
pub const IF_UNSUPPORTED: &str = "A strategy that remembers no states needs a move limit, which \
    --limit sets, and a script that prints 1 or 0 needs --problem 13459.";
pub const IF_OVER_THE_LIMIT: &str = "A script that has no move limit needs --problem 15653.";
pub const IF_TIMED_OUT: &str = "If it is only slow, raise --timeout.";

/// The response in words, followed by the flag that could change it, if there is one.
pub fn describe(response: &Response, question: Question) -> String {
    let advice = match response {
        Response::GaveUp(Exhausted::Work) => "; raise --max-expanded",
        Response::GaveUp(Exhausted::Memory) => "; raise --max-memory",
        Response::GaveUp(Exhausted::Depth) => "; raise --max-depth",
        Response::Unsupported if question.limit.is_none() => "; set one with --limit",
        Response::Unsupported => "; a script that prints 1 or 0 needs --problem 13459",
        Response::TimedOut(_) => &format!("\n{IF_TIMED_OUT}"),
        _ => "",
    };
    response.describe(question) + advice
}

/// Fails if the strategy cannot take the question.
pub fn require_support(entry: &Entry, question: Question) -> anyhow::Result<()> {
    anyhow::ensure!(
        entry.about().supports(question),
        "{} is {}; set one with --limit",
        entry.label(),
        Outcome::Unsupported
    );
    Ok(())
}
