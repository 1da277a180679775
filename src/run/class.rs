//! What a run records of a class, beyond the times of those who were ranked.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub disqualified: Vec<Disqualified>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disqualified {
    pub name: String,
    /// A sentence that may be shown to anyone.
    pub reason: String,
    /// The smallest input found on which it fails. One that does not compile has none.
    pub input: Option<String>,
    /// What the compiler or the program said. It may hold paths, so it is for the terminal.
    pub cause: Option<String>,
}
