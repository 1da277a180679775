//! An outside contestant as a flag or a suite describes it.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::child::Child;
use super::identity::{hash_command, locate};
use super::session::{Launch, Session};
use super::{Contestant, Identity, script};
use crate::files::shell_word;
use crate::monitor::Monitor;
use crate::puzzle::Question;
use crate::search::{Label, is_usable_name};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Has either a `command` or a `script`.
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
    /// Where it runs. Empty means the current folder.
    #[serde(default)]
    pub folder: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("the contestant `{name}`: {cause}")]
pub struct SpecError {
    name: String,
    cause: String,
}

impl Spec {
    pub fn command(name: &str, command: &str) -> Self {
        Self { name: name.to_owned(), command: Some(command.to_owned()), ..Self::default() }
    }

    pub fn script(name: &str, script: &Path) -> Self {
        Self { name: name.to_owned(), script: Some(script.to_owned()), ..Self::default() }
    }

    /// The same with an absolute folder, so that it can be started from anywhere.
    pub fn anchored(&self) -> Self {
        let folder = Path::new(".").join(&self.folder);
        Self { folder: std::path::absolute(&folder).unwrap_or(folder), ..self.clone() }
    }

    /// Starts the program. `questions` are all that it will be asked, and `timeout` is for one
    /// solve.
    pub fn start(
        &self,
        questions: &[Question],
        timeout: Duration,
        monitor: &dyn Monitor,
    ) -> Result<Box<dyn Contestant>, SpecError> {
        let error = |cause: String| SpecError { name: self.name.clone(), cause };
        if !is_usable_name(&self.name) {
            return Err(error(
                "a name needs some text, no commas, and no spaces at either end".into(),
            ));
        }
        let folder = self.anchored().folder;
        let words = self.words(&folder).map_err(error)?;
        let identity = Identity {
            name: self.name.clone(),
            label: Some(Label::plain(&self.name)),
            command: words.iter().map(|word| shell_word(word)).collect::<Vec<String>>().join(" "),
            sha256: hash_command(&words, &folder),
            puzzle: None,
            is_own: true,
            description: String::new(),
            is_outside: true,
            reads_input_in_clock: self.script.is_some(),
            parameters: Vec::new(),
        };
        let mut launch = launch(&words, folder, timeout);
        let child = if let Some(file) = &self.script {
            script::hand_to_host(file, &mut launch).map_err(|cause| error(cause.to_string()))?;
            script::start(identity, launch, questions, monitor)
        } else {
            Child::start(identity, launch, Vec::new())
        };
        Ok(Box::new(child.map_err(|cause| error(cannot_run(&words[0], &cause)))?))
    }

    /// Whether its command, as it stands, replies to the protocol's greeting.
    pub fn is_runner(&self, timeout: Duration, monitor: &dyn Monitor) -> bool {
        let folder = self.anchored().folder;
        let Ok(words) = self.words(&folder) else { return false };
        Session::spawn(&launch(&words, folder, timeout))
            .is_ok_and(|mut session| session.greet(monitor).is_ok())
    }

    /// The program and its arguments, of which a script is the last.
    fn words(&self, folder: &Path) -> Result<Vec<String>, String> {
        let split = |command: &str| match shlex::split(command) {
            Some(words) if words.is_empty() => Err("its command is empty".to_owned()),
            Some(words) => Ok(words),
            None => Err("its command has a quote that is never closed".to_owned()),
        };
        match (&self.command, &self.script) {
            (Some(command), None) if self.python.is_none() => split(command),
            (None, Some(script)) if folder.join(script).is_file() => {
                let mut words = split(self.python.as_deref().unwrap_or(PYTHON))?;
                words.push(script.to_string_lossy().into_owned());
                Ok(words)
            }
            (None, Some(script)) => Err(format!("there is no file {}", script.display())),
            _ => Err("give it either a `command`, or a `script` and perhaps a `python`".to_owned()),
        }
    }
}

fn launch(words: &[String], folder: PathBuf, timeout: Duration) -> Launch {
    // A relative path is from `folder`, which not every system would see to by itself.
    let is_path = words[0].contains(std::path::is_separator);
    let located = locate(&words[0], &folder).filter(|_| is_path);
    let program = located.map_or_else(|| OsString::from(&words[0]), OsString::from);
    Launch {
        program,
        arguments: words[1..].iter().map(OsString::from).collect(),
        folder,
        staged: None,
        timeout,
    }
}

fn cannot_run(program: &str, cause: &io::Error) -> String {
    let advice = match cause.kind() {
        ErrorKind::NotFound | ErrorKind::PermissionDenied => {
            ". Give a path such as ./mine, or an interpreter and its file, such as \"python3 mine.py\""
        }
        _ => "",
    };
    format!("cannot run {program}: {cause}{advice}")
}
