//! What a run records of each contestant.

use std::env;
use std::fmt::Write;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files::shell_word;
use crate::search::{AnyEntry, Label};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are the keys of a saved run")]
pub struct Identity {
    pub name: String,
    /// The same in its parts. Runs before format 3 have none.
    #[serde(default)]
    pub label: Option<Label>,
    /// The puzzle of a strategy in this process. Runs before format 3 have none.
    #[serde(default)]
    pub puzzle: Option<String>,
    /// Whether it is known to be the user's strategy, or to have the user's heuristic.
    #[serde(default)]
    pub is_own: bool,
    /// Its idea, in a line. Empty for an outside program, and in runs that did not record it.
    #[serde(default)]
    pub description: String,
    /// What ran. For a strategy in this process, that is the program itself.
    pub command: String,
    /// Of the program's files, one after another. `None` if they could not be read.
    pub sha256: Option<String>,
    /// Whether it is a program of its own.
    pub is_outside: bool,
    /// Whether reading the board and printing the answer are inside its clock.
    pub reads_input_in_clock: bool,
    /// Whether it is started for each board, so that its time is that of a whole process.
    #[serde(default)]
    pub is_program: bool,
    /// Whether the user's checker saw each of its solutions.
    #[serde(default)]
    pub has_checker: bool,
    /// The name and the value of each parameter, given or not.
    #[serde(default)]
    pub parameters: Vec<(String, String)>,
}

impl Identity {
    /// Of a strategy in this process.
    pub fn in_process(entry: &dyn AnyEntry) -> Self {
        static SHA256: LazyLock<Option<String>> =
            LazyLock::new(|| hash_files(&[env::current_exe().ok()?]));
        let variant = entry.variant();
        Self {
            name: variant.label().to_string(),
            puzzle: Some(entry.puzzle().name.to_owned()),
            is_own: !variant.is_built_in,
            label: Some(variant.label()),
            description: variant.about.description.to_owned(),
            parameters: variant.values.all(),
            command: shell_word(&env::args_os().next().unwrap_or_default().to_string_lossy()),
            sha256: SHA256.clone(),
            ..Self::default()
        }
    }

    /// Of an outside contestant that these words start.
    pub fn outside(name: &str, words: &[String], sha256: Option<String>) -> Self {
        Self {
            name: name.to_owned(),
            label: Some(Label::plain(name)),
            command: words.iter().map(|word| shell_word(word)).collect::<Vec<String>>().join(" "),
            sha256,
            is_own: true,
            is_outside: true,
            ..Self::default()
        }
    }
}

/// The hash of a command's executable, and of each of its arguments that is a file. So an
/// interpreter's script counts as part of the program.
pub fn hash_command(words: &[String], folder: &Path) -> Option<String> {
    let (program, arguments) = words.split_first()?;
    let files = arguments.iter().map(|word| folder.join(word)).filter(|path| path.is_file());
    hash_files(&[locate(program, folder)?].into_iter().chain(files).collect::<Vec<PathBuf>>())
}

/// The executable that a command's first word means: a path from `folder`, or a name on the `PATH`.
pub fn locate(program: &str, folder: &Path) -> Option<PathBuf> {
    which::which_in(program, env::var_os("PATH"), folder).ok()
}

pub fn hash_files(paths: &[PathBuf]) -> Option<String> {
    let mut hasher = Sha256::new();
    for path in paths {
        let mut reader = BufReader::with_capacity(1 << 20, File::open(path).ok()?);
        while let chunk @ [_, ..] = reader.fill_buf().ok()? {
            hasher.update(chunk);
            let length = chunk.len();
            reader.consume(length);
        }
    }
    Some(hex(&hasher.finalize()))
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut hex, byte| {
        write!(hex, "{byte:02x}").expect("a string takes any text");
        hex
    })
}
