//! A learner's program: which files it is made of, and a copy of them to build and run.
//!
//! `judge` and script contestants both start from here, so a program behaves the same in both.

pub mod build;
mod grouping;
mod language;
mod python;
mod stack;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use grouping::programs_in;
pub use language::Language;
use serde::{Deserialize, Serialize};
pub use stack::{STACK_BYTES, enlarge_stack};
use tempfile::TempDir;

use crate::files::{self, FileError, decode};
use crate::process::Variables;

/// Each of these would let the user's shell change a program's verdict.
const UNSET: [&str; 10] = [
    "PYTHONOPTIMIZE",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONINTMAXSTRDIGITS",
    "NODE_OPTIONS",
    "NODE_PATH",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "CLASSPATH",
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFiles {
    pub language: Language,
    /// The file that it starts from.
    pub entry: PathBuf,
    pub helpers: Vec<PathBuf>,
}

/// A scratch folder with a program's files, in UTF-8. It goes when this does.
pub struct WorkingCopy {
    folder: TempDir,
    /// Paths within the folder.
    pub entry: PathBuf,
    pub helpers: Vec<PathBuf>,
}

/// As if it were pasted into the judge's form, whatever encoding it was saved in.
pub fn read(path: &Path) -> Result<String, FileError> {
    Ok(decode(&files::read(path)?).into_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

impl SourceFiles {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.entry].into_iter().chain(&self.helpers)
    }

    /// The files keep their places, but the entry point gets a name that every tool takes.
    pub fn stage(&self) -> Result<WorkingCopy, FileError> {
        let scratch = tempfile::tempdir().map_err(files::failed("write", &std::env::temp_dir()))?;
        let holds_all = |folder: &&Path| self.files().all(|file| file.starts_with(folder));
        let top = folder_of(&self.entry).ancestors().find(holds_all).unwrap_or(Path::new(""));
        let place = |file: &Path| Path::new("program").join(file.strip_prefix(top).unwrap_or(file));
        let is_taken = self
            .helpers
            .iter()
            .any(|helper| helper.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main")));
        let name = Path::new(if is_taken { "entry" } else { "main" })
            .with_extension(self.entry.extension().unwrap_or_default().to_ascii_lowercase());
        let is_python = self.language == Language::Python;
        let staged = WorkingCopy {
            folder: scratch,
            // Python looks beside the entry point before it looks in its own library.
            entry: if is_python { name } else { place(&self.entry).with_file_name(name) },
            helpers: self.helpers.iter().map(|helper| place(helper)).collect(),
        };
        for (file, copy) in self.files().zip([&staged.entry].into_iter().chain(&staged.helpers)) {
            let text = read(file)?;
            staged.write(copy, &if is_python { python::undeclared(&text) } else { text })?;
        }
        if is_python {
            python::add_module_folders(&staged, folder_of(&place(&self.entry)), &self.entry)?;
        }
        Ok(staged)
    }
}

impl WorkingCopy {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, FileError> {
        let path = self.folder().join(name);
        let written: io::Result<()> =
            fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, text));
        written.map_err(files::failed("write", &path))?;
        Ok(path)
    }

    /// The environment in which to build and run it.
    pub fn variables(&self) -> Variables {
        let set = [
            ("ONLINE_JUDGE", "1"),
            ("BOJ", "1"),
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("PYTHONWARNINGS", "ignore"),
        ];
        let set = set.map(|(name, value)| (name, Some(value.into())));
        let python_path = ("PYTHONPATH", Some(self.folder().into()));
        Variables(
            set.into_iter().chain([python_path]).chain(UNSET.map(|name| (name, None))).collect(),
        )
    }
}
