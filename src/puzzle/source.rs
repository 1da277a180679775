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
    pub(crate) fn map_text(&self, written: &str) -> Result<String, String> {
        let written = written.replace('\\', "/");
        let name = written.rsplit('/').next().unwrap_or(&written);
        let folder = Path::new(".").join(self.file.and_then(Path::parent).unwrap_or(Path::new("")));
        let above = folder.join("..");
        let likely = [folder.join(&written), folder.join(name), above.join(&written)];
        let found = likely.into_iter().find(|path| path.is_file()).map(|path| vec![path]);
        let mut nearby = [&folder, &above].into_iter().map(|top| all_below(top, name));
        let found = found.or_else(|| nearby.find(|paths| !paths.is_empty())).unwrap_or_default();
        let [path] = &found[..] else {
            let paths: Vec<String> = found.iter().map(|path| path.display().to_string()).collect();
            let fault = match paths.len() {
                0 => "is missing".to_owned(),
                _ => format!("may be {}", paths.join(" or ")),
            };
            return Err(format!("its map {written:?} {fault}; put {name:?} beside this file"));
        };
        let bytes = files::read_input(path).map_err(|error| error.to_string())?;
        Ok(files::decode(&bytes).into_owned())
    }
}

/// The files of this name in the folders that are in `folder`.
fn all_below(folder: &Path, name: &str) -> Vec<PathBuf> {
    let entries = files::walk(folder).min_depth(1).max_depth(1).into_iter().flatten();
    entries.map(|entry| entry.path().join(name)).filter(|path| path.is_file()).collect()
}
