//! Builds a learner's source files as the online judge does, with tools that are seen to work.

mod java;
mod launch;
mod recipes;

use std::cell::OnceCell;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use launch::why_it_cannot_start;
use recipes::{Build, COMPILER_LIMITS};

use crate::files::{self, FileError};
use crate::learner::{Language, SourceFiles, WorkingCopy};
use crate::monitor::{Monitor, NoMonitor};
use crate::process::{Ending, Limits, Program, end_of_stderr};

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// This one is the program's fault, and so a verdict.
    #[error("{0}")]
    Compile(String),
    #[error("{0}")]
    NoTool(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot build: {0}")]
    Io(#[from] io::Error),
}

/// A program that is ready to run. Its folder goes when this does.
pub struct Built {
    pub program: Program<'static>,
    _staged: WorkingCopy,
}

pub struct Builder<'a> {
    limits: Limits,
    monitor: &'a dyn Monitor,
    /// For each language, the tool that works, or why none does.
    tools: [OnceCell<Result<Tool, String>>; 6],
}

#[derive(Clone)]
struct Tool {
    path: PathBuf,
    /// The trivial program that it was tried on.
    probe: Arc<Built>,
}

/// The names of a language's tools, and a file with a program that prints 42.
fn probe(language: Language) -> (&'static [&'static str], &'static str, &'static str) {
    match language {
        Language::C => {
            (&["gcc", "cc", "clang"], "probe.c", "#include <stdio.h>\nint main() { puts(\"42\"); }")
        }
        Language::Cpp => (
            &["g++", "c++", "clang++"],
            "probe.cpp",
            "#include <cstdio>\nint main() { std::puts(\"42\"); }",
        ),
        Language::Java => (
            &["javac"],
            "Main.java",
            "class Main { public static void main(String[] a) { System.out.println(42); } }",
        ),
        Language::Python => (&["python3", "python", "py"], "probe.py", "print(42, end='')"),
        Language::JavaScript => (&["node", "nodejs"], "probe.js", "console.log(42)"),
        Language::Rust => (&["rustc"], "probe.rs", "fn main() { println!(\"42\") }"),
    }
}

impl<'a> Builder<'a> {
    /// `limits` are for the programs that it builds.
    pub fn new(limits: Limits, monitor: &'a dyn Monitor) -> Self {
        Self { limits, monitor, tools: Default::default() }
    }

    pub fn build(&self, source: &SourceFiles) -> Result<Built, BuildError> {
        self.build_with(&self.tool(source.language)?.path, source, self.limits)
    }

    /// A program in this language that does next to nothing, and so takes only the time to start.
    pub fn empty_program(&self, language: Language) -> Result<Arc<Built>, BuildError> {
        Ok(self.tool(language)?.probe)
    }

    fn build_with(
        &self,
        tool: &Path,
        source: &SourceFiles,
        limits: Limits,
    ) -> Result<Built, BuildError> {
        let staged = source.stage()?;
        let build = Build { staged: &staged, tool, limits, monitor: self.monitor };
        Ok(Built {
            program: build.program(source.language)?.watched_by(&NoMonitor),
            _staged: staged,
        })
    }

    fn tool(&self, language: Language) -> Result<Tool, BuildError> {
        let tool = self.tools[language as usize].get_or_init(|| self.find_tool(language));
        tool.clone().map_err(BuildError::NoTool)
    }

    /// The first on the `PATH` that builds and runs a trivial program.
    fn find_tool(&self, language: Language) -> Result<Tool, String> {
        let (names, ..) = probe(language);
        let mut first_fault: Option<String> = None;
        for tool in names.iter().flat_map(which::which_all).flatten() {
            let tool = std::path::absolute(&tool).unwrap_or(tool);
            match self.try_tool(&tool, language) {
                Ok(probe) => return Ok(Tool { path: tool, probe: Arc::new(probe) }),
                Err(fault) => first_fault.get_or_insert(format!(
                    "{} does not work, even on a trivial program. {fault}",
                    tool.display()
                )),
            };
        }
        Err(first_fault.unwrap_or_else(|| {
            format!("{} is not installed, or not on the PATH", names.join(" or "))
        }))
    }

    fn try_tool(&self, tool: &Path, language: Language) -> Result<Built, BuildError> {
        let (_, name, text) = probe(language);
        let folder = tempfile::tempdir()?;
        let entry = folder.path().join(name);
        files::write_unsynced(&entry, text)?;
        let source = SourceFiles { language, entry, helpers: Vec::new() };
        let built = self.build_with(tool, &source, COMPILER_LIMITS)?;
        let execution = built.program.watched_by(self.monitor).run("")?;
        let has_ended_well = matches!(execution.ending, Ending::Exited(status) if status.success());
        if has_ended_well && execution.stdout.trim() == "42" {
            return Ok(built);
        }
        Err(BuildError::NoTool(end_of_stderr(&execution.stderr)))
    }
}
