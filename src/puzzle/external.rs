//! A problem that only the user's programs understand. An instance is a file that is never parsed.

use std::fmt;
use std::path::{Path, PathBuf};

use super::erased::Erased;
use super::{AnyPuzzle, ReadError, Size};
use crate::files::{self, FileError};

const UNKNOWN: &str = "an instance of external is a file, so none can be made";

pub static PUZZLE: AnyPuzzle = AnyPuzzle {
    name: "external",
    title: "an external problem",
    noun: "instance",
    rules: &[
        "Each instance is a file that only the programs read. Each program is started once for it, and \
        prints the cost of its solution.",
    ],
    example: "",
    has_unit_costs: false,
    is_external: true,
    goals: &[],
    corpora: &[],
    file_endings: &[],
    generated_together: 1,
    read: |_, _| Box::new(std::iter::once(Err(ReadError::overall(UNKNOWN)))),
    may_be_in: |_| true,
    from_lines: |_| Err(UNKNOWN.to_owned()),
    check_recipe: |_| Err(UNKNOWN.to_owned()),
    generate: |_, _, _| Err(UNKNOWN.to_owned()),
    mixed: |_, _, _| None,
    every: |_, _| Err(UNKNOWN.to_owned()),
};

/// A file, and what tells it from any other.
#[derive(Clone)]
pub struct KnownFile {
    path: PathBuf,
    bytes: usize,
    fingerprint: u64,
}

impl KnownFile {
    pub fn at(path: &Path) -> Result<Self, FileError> {
        let contents = files::read_input(path)?;
        let path = std::path::absolute(path).map_err(files::failed("read", path))?;
        Ok(Self { path, bytes: contents.len(), fingerprint: files::fingerprint(&contents) })
    }
}

/// The instance's own file, and then those that it shares with others.
pub struct External(pub Vec<KnownFile>);

/// It names no folder, since reports show it.
impl fmt::Display for External {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|KnownFile { path, bytes, fingerprint }| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            writeln!(
                f,
                "file {}\n{bytes} bytes, {fingerprint:016x}",
                name.replace(char::is_control, " ")
            )
        })
    }
}

impl Erased for External {
    fn puzzle(&self) -> &'static AnyPuzzle {
        &PUZZLE
    }

    fn files(&self) -> Vec<&Path> {
        self.0.iter().map(|file| &*file.path).collect()
    }

    fn dimensions(&self) -> Size {
        Size::default()
    }

    fn line(&self) -> String {
        self.to_string().replace('\n', " ")
    }

    fn shown(&self) -> String {
        format!("{}\n", self.0[0].path.display())
    }

    fn program_input(&self) -> String {
        self.to_string()
    }

    fn foul(&self, _: &str) -> Option<String> {
        Some("only a checker can tell whether that is a solution".to_owned())
    }

    fn path_shown(&self, path: &str) -> String {
        path.to_owned()
    }
}
