//! An outside contestant as a flag or a suite describes it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::learner::SourceFiles;

/// Has one of a `command`, a `script`, a `program` and a `submission`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub name: String,
    /// Starts a runner. It is split into words, and no shell runs.
    pub command: Option<String>,
    /// A judge-style Python program.
    pub script: Option<PathBuf>,
    /// The command that starts the script's interpreter.
    pub python: Option<String>,
    /// A command that solves one instance.
    pub program: Option<String>,
    /// The same as source files, which are built first.
    pub submission: Option<SourceFiles>,
    /// For those two: a pattern for each figure of the output.
    #[serde(default)]
    pub read: BTreeMap<String, String>,
    /// A command that accepts or rejects a solution.
    pub checker: Option<String>,
    pub promise: Option<String>,
    /// The exit statuses that are no crash, if not just 0.
    #[serde(default)]
    pub exit_codes: Vec<i32>,
    /// Where it runs, or where a program's files are. Empty means the current folder.
    #[serde(default)]
    pub folder: PathBuf,
}

impl Spec {
    pub fn command(name: &str, command: &str) -> Self {
        Self { name: name.to_owned(), command: Some(command.to_owned()), ..Self::default() }
    }

    pub fn script(name: &str, script: &Path) -> Self {
        Self { name: name.to_owned(), script: Some(script.to_owned()), ..Self::default() }
    }

    /// Whether it is started for each instance.
    pub fn is_program(&self) -> bool {
        self.program.is_some() || self.submission.is_some()
    }

    /// The same with an absolute folder, so that it can be started from anywhere.
    pub fn anchored(&self) -> Self {
        let folder = Path::new(".").join(&self.folder);
        Self { folder: std::path::absolute(&folder).unwrap_or(folder), ..self.clone() }
    }

    pub(super) fn check_keys(&self) -> Result<(), &'static str> {
        let kinds = [
            self.command.is_some(),
            self.script.is_some(),
            self.program.is_some(),
            self.submission.is_some(),
        ];
        let is_read = !self.read.is_empty()
            || self.checker.is_some()
            || self.promise.is_some()
            || !self.exit_codes.is_empty();
        if kinds.into_iter().filter(|&is_given| is_given).count() != 1
            || self.python.is_some() && self.script.is_none()
        {
            Err("give it either a `command`, a `program`, or a `script` and perhaps a `python`")
        } else if is_read && !self.is_program() {
            Err("`read`, `checker`, `promise` and `exit_codes` are for a `program`")
        } else {
            Ok(())
        }
    }
}
