//! Turns the description of an outside contestant into one that can be raced.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::child::Child;
use super::identity::{hash_command, hash_files, locate};
use super::output::OutputFormat;
use super::program::OutsideProgram;
use super::session::{Launch, Session};
use super::submission::Submission;
use super::{Contestant, Identity, Spec, script};
use crate::learner::build::{BuildError, Builder, why_it_cannot_start};
use crate::learner::{SourceFiles, enlarge_stack};
use crate::monitor::{Monitor, NoMonitor};
use crate::process::{Limits, Program};
use crate::puzzle::Question;
use crate::search::{Promise, is_usable_name};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    /// Of a submission. It is the student's fault, and not the user's.
    #[error("{0}")]
    Compile(String),
    #[error("{0}")]
    Other(String),
}

impl From<String> for LaunchError {
    fn from(cause: String) -> Self {
        Self::Other(cause)
    }
}

impl From<BuildError> for LaunchError {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Compile(message) => Self::Compile(message),
            other => Self::Other(other.to_string()),
        }
    }
}

pub struct Launcher<'a> {
    /// All that the contestants will be asked.
    questions: &'a [Question],
    /// For one solve.
    limits: Limits,
    builder: Builder<'a>,
    pub monitor: &'a dyn Monitor,
}

impl<'a> Launcher<'a> {
    pub fn new(questions: &'a [Question], limits: Limits, monitor: &'a dyn Monitor) -> Self {
        Self { questions, limits, builder: Builder::new(limits, monitor), monitor }
    }

    pub fn start(&self, spec: &Spec) -> Result<Box<dyn Contestant>, LaunchError> {
        if !is_usable_name(&spec.name) {
            return Err("a name needs some text, no commas, and no spaces at either end"
                .to_owned()
                .into());
        }
        spec.check_keys().map_err(String::from)?;
        let spec = &spec.anchored();
        Ok(match (&spec.submission, &spec.program) {
            (Some(source), _) => Box::new(self.submission(spec, source)?),
            (_, Some(command)) => {
                let words = split(command)?;
                let identity =
                    Identity::outside(&spec.name, &words, hash_command(&words, &spec.folder));
                Box::new(self.outside_program(
                    spec,
                    identity,
                    self.program(&words, &spec.folder)?,
                )?)
            }
            _ => Box::new(self.runner(spec)?),
        })
    }

    /// Whether a command, as it stands, replies to the protocol's greeting.
    pub fn is_runner(&self, command: &str) -> bool {
        let Ok(words) = split(command) else { return false };
        Session::spawn(&self.launch(&words, &Spec::default().anchored().folder))
            .is_ok_and(|mut session| session.greet(self.monitor).is_ok())
    }

    fn runner(&self, spec: &Spec) -> Result<Child, String> {
        let mut words =
            split(spec.command.as_deref().or(spec.python.as_deref()).unwrap_or(PYTHON))?;
        if let Some(file) = &spec.script {
            if !spec.folder.join(file).is_file() {
                return Err(format!("there is no file {}", file.display()));
            }
            words.push(file.to_string_lossy().into_owned());
        }
        let identity = Identity {
            reads_input_in_clock: spec.script.is_some(),
            ..Identity::outside(&spec.name, &words, hash_command(&words, &spec.folder))
        };
        let mut launch = self.launch(&words, &spec.folder);
        let child = if let Some(file) = &spec.script {
            script::hand_to_host(file, &mut launch).map_err(|cause| cause.to_string())?;
            script::start(identity, launch, self.questions, self.monitor)
        } else {
            Child::start(identity, launch, Vec::new())
        };
        child.map_err(|cause| cannot_run(&words[0], &cause))
    }

    fn launch(&self, words: &[String], folder: &Path) -> Launch {
        // A relative path is from `folder`, which not every system would see to by itself.
        let is_path = words[0].contains(std::path::is_separator);
        let located = locate(&words[0], folder).filter(|_| is_path);
        Launch {
            program: located.map_or_else(|| OsString::from(&words[0]), OsString::from),
            arguments: words[1..].iter().map(OsString::from).collect(),
            folder: folder.to_owned(),
            staged: None,
            timeout: self.limits.processor_time,
        }
    }

    /// Fails now if it cannot be found, and not once for each instance.
    fn program(&self, words: &[String], folder: &Path) -> Result<Program<'static>, String> {
        let name = &words[0];
        let path = locate(name, folder).ok_or_else(|| {
            let is_there = name.contains(std::path::is_separator) && folder.join(name).is_file();
            cannot_run(
                name,
                &if is_there { ErrorKind::PermissionDenied } else { ErrorKind::NotFound }.into(),
            )
        })?;
        if let Some(cause) = why_it_cannot_start(path.as_os_str(), None) {
            return Err(format!("cannot run {name}: {cause}"));
        }
        let command: Vec<OsString> = [folder.join(path).into()]
            .into_iter()
            .chain(words[1..].iter().map(OsString::from))
            .collect();
        Ok(Program {
            folder: Some(folder.to_owned()),
            ..Program::new(&command, self.limits, &NoMonitor)
        })
    }

    fn outside_program(
        &self,
        spec: &Spec,
        identity: Identity,
        program: Program<'static>,
    ) -> Result<OutsideProgram, String> {
        let checker = spec.checker.as_ref().map(|command| {
            split(command)
                .and_then(|words| self.program(&words, &spec.folder))
                .map_err(|cause| format!("its checker: {cause}"))
        });
        // Where a checker decides, the costs need not agree.
        let usual = if checker.is_some() { Promise::ANY_PATH } else { Promise::SHORTEST };
        Ok(OutsideProgram {
            identity: Identity {
                is_program: true,
                reads_input_in_clock: true,
                has_checker: checker.is_some(),
                ..identity
            },
            program,
            format: OutputFormat::new(&spec.read)?,
            checker: checker.transpose()?,
            exit_codes: if spec.exit_codes.is_empty() { vec![0] } else { spec.exit_codes.clone() },
            promise: spec.promise.as_deref().map_or(Ok(usual), str::parse)?,
        })
    }

    fn submission(&self, spec: &Spec, source: &SourceFiles) -> Result<Submission, LaunchError> {
        enlarge_stack();
        let source = SourceFiles {
            entry: spec.folder.join(&source.entry),
            helpers: source.helpers.iter().map(|helper| spec.folder.join(helper)).collect(),
            ..*source
        };
        let (empty, built) =
            (self.builder.empty_program(source.language)?, self.builder.build(&source)?);
        let files: Vec<PathBuf> = source.files().cloned().collect();
        let identity = Identity::outside(
            &spec.name,
            &[source.entry.display().to_string()],
            hash_files(&files),
        );
        let program = self.outside_program(spec, identity, built.program.clone())?;
        Ok(Submission::new(program, built, source.language, empty))
    }
}

fn split(command: &str) -> Result<Vec<String>, String> {
    match shlex::split(command) {
        Some(words) if words.is_empty() => Err("its command is empty".to_owned()),
        Some(words) => Ok(words),
        None => Err("its command has a quote that is never closed".to_owned()),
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
