//! The part that many instances have in common.

use std::fmt;
use std::sync::Arc;

use crate::files::{fingerprint, slug};

/// A map, or whatever else many instances share. It is stored once, and sent to a runner once.
///
/// Its name ends with a hash of its text. So an instance that names its map says which it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapFile {
    name: Arc<str>,
    text: Arc<str>,
}

impl MapFile {
    /// `name` may be a path. `text` is in whole lines, of which none is empty.
    pub(crate) fn new(name: &str, text: &str) -> Self {
        let ending = format!("-{:016x}.map", fingerprint(text.as_bytes()));
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let stem = name.strip_suffix(&ending).or(name.strip_suffix(".map")).unwrap_or(name);
        Self { name: (slug(stem) + &ending).into(), text: text.into() }
    }

    /// One word, which is safe as the name of a file.
    #[must_use]
    pub fn name(&self) -> &Arc<str> {
        &self.name
    }

    /// What its file holds.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// As it stands among the instances, in a file that needs no other.
impl fmt::Display for MapFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "map: {}\n{}", self.name, self.text)
    }
}

/// The maps that have been written or sent so far.
#[derive(Default)]
pub struct KnownMaps(hashbrown::HashSet<Arc<str>>);

impl KnownMaps {
    /// The map, the first time that it comes.
    pub fn if_new<'a>(&mut self, map: Option<&'a MapFile>) -> Option<&'a MapFile> {
        map.filter(|map| self.0.insert(Arc::clone(&map.name)))
    }

    /// What must stand above an instance on this map.
    pub fn heading(&mut self, map: Option<&MapFile>) -> String {
        self.if_new(map).map_or_else(String::new, MapFile::to_string)
    }
}
