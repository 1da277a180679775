//! Things that people say of a puzzle's strategies, in a form that a report can test.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Hypothesis {
    Faster {
        text: String,
        strategy: String,
        than: String,
    },
    /// The work of `strategy` grows by `factor` with each move of the limit, `unlike` another's.
    Grows {
        text: String,
        strategy: String,
        factor: u32,
        unlike: String,
    },
}
