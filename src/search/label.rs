//! The name of a contestant, in its parts.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A strategy's name and the parameters that were given a value. It reads `beam:width=8`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub name: String,
    /// The name and the value of each, in the order of declaration.
    pub given: Vec<(String, String)>,
}

impl Label {
    pub fn plain(name: &str) -> Self {
        Self { name: name.to_owned(), given: Vec::new() }
    }

    /// The same without the parameters that are `dropped`.
    pub fn without(&self, dropped: impl Fn(&str) -> bool) -> Self {
        let kept = self.given.iter().filter(|(name, _)| !dropped(name));
        Self { name: self.name.clone(), given: kept.cloned().collect() }
    }

    /// Whether `other` is this, perhaps with more parameters given.
    pub fn includes(&self, other: &Self) -> bool {
        self.name == other.name && self.given.iter().all(|given| other.given.contains(given))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.given.iter().try_for_each(|(name, value)| write!(f, ":{name}={value}"))
    }
}
