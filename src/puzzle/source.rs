//! What a reader knows beyond the text that it is given.

use std::path::{Path, PathBuf};

use crate::files;

/// Where a text of instances comes from, and how the user wants it read.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Source<'a> {
    /// The one of the puzzle's goals that the user chose.
    pub goal: Option<&'a str>,
    /// The file, if it is one.
    pub file: Option<&'a Path>,
}

impl Source<'_> {
    /// The text of a map that the instances name.
    ///
    /// The path in a published file is seldom where the map is. So it is also sought by its own name:
    /// beside the file, and then in the folders below and beside that one, if just one has it.
    ///
    /// # Errors
    /// When it cannot be found or read.
    pub fn map_text(&self, written: &str) -> Result<String, String> {
        let written = written.replace('\\', "/");
        let name = written.rsplit('/').next().unwrap_or(&written);
        let folder = Path::new(".").join(self.file.and_then(Path::parent).unwrap_or(Path::new("")));
        let above = folder.join("..");
        let likely = [folder.join(&written), folder.join(name), above.join(&written)];
        let path = likely.into_iter().find(|path| path.is_file());
        let path =
            path.or_else(|| only_one_below(&folder, name)).or_else(|| only_one_below(&above, name));
        let path = path.ok_or_else(|| {
            format!("its map {written:?} is missing; put {name:?} beside this file")
        })?;
        let bytes = files::read_input(&path).map_err(|error| error.to_string())?;
        Ok(files::decode(&bytes).into_owned())
    }
}

fn only_one_below(folder: &Path, name: &str) -> Option<PathBuf> {
    let paths = folder.read_dir().ok()?.flatten().map(|entry| entry.path().join(name));
    let mut found = paths.filter(|path| path.is_file());
    found.next().filter(|_| found.next().is_none())
}
