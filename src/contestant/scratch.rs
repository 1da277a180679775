//! The folder in which a program solves one instance. It goes when the solve ends.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::process::{Execution, Program};
use crate::puzzle::AnyInstance;

/// In a command, these stand for the instance's file, and for one with what the program printed.
pub const INSTANCE: &str = "{}";
pub const OUTPUT: &str = "{output}";

pub struct Scratch {
    folder: TempDir,
    instance: PathBuf,
    output: PathBuf,
}

impl Scratch {
    /// It holds a copy of the instance, so that nothing is written beside the user's own.
    pub fn holding(board: &AnyInstance) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let place = |file: &Path| folder.path().join(file.file_name().unwrap_or_default());
        let files = board.files();
        let instance = place(files.first().unwrap_or(&Path::new("instance.txt")));
        if files.is_empty() {
            fs::write(&instance, board.program_input())?;
        }
        for file in files {
            fs::copy(file, place(file))?;
        }
        Ok(Self { output: folder.path().join("tiltbench-output.txt"), folder, instance })
    }

    /// The instance is on its stdin, unless its command names the file.
    pub fn solve(&self, program: &Program) -> io::Result<Execution> {
        let program_here = self.here(program)?;
        if mentions(program, INSTANCE) {
            program_here.run("")
        } else {
            program_here.run_on(File::open(&self.instance)?)
        }
    }

    /// The output is on its stdin. A command that names neither file gets both as arguments.
    pub fn check(&self, checker: &Program, output: &str) -> io::Result<Execution> {
        fs::write(&self.output, output)?;
        let mut checker_here = self.here(checker)?;
        if !mentions(checker, INSTANCE) && !mentions(checker, OUTPUT) {
            checker_here.arguments.extend([&self.instance, &self.output].map(OsString::from));
        }
        checker_here.run_on(File::open(&self.output)?)
    }

    /// The same program, to be run in this folder.
    fn here<'a>(&self, program: &Program<'a>) -> io::Result<Program<'a>> {
        let home = program.folder.clone().unwrap_or_default();
        let argument = |word: &OsString| match word.to_str() {
            Some(word) if word.contains(INSTANCE) || word.contains(OUTPUT) => Ok(self.filled(word)),
            Some(word) => self.reachable(word, &home),
            None => Ok(word.clone()),
        };
        let mut variables = program.variables.clone();
        variables.0.push(("TMPDIR", Some(self.folder.path().into())));
        Ok(Program {
            arguments: program.arguments.iter().map(argument).collect::<io::Result<_>>()?,
            folder: Some(self.folder.path().to_owned()),
            variables,
            ..program.clone()
        })
    }

    fn filled(&self, word: &str) -> OsString {
        let with_instance = |part: &str| {
            part.split(INSTANCE)
                .map(OsStr::new)
                .collect::<Vec<&OsStr>>()
                .join(self.instance.as_os_str())
        };
        word.split(OUTPUT)
            .map(with_instance)
            .collect::<Vec<OsString>>()
            .join(self.output.as_os_str())
    }

    /// A word that still names what it names in `home`, as a whole or after its `=`.
    ///
    /// A bare name may be an option's value that only happens to be a file's name too. So it stays
    /// as it is, and gets a link.
    fn reachable(&self, word: &str, home: &Path) -> io::Result<OsString> {
        let (option, name) =
            word.split_at(word.find('=').filter(|_| word.starts_with('-')).map_or(0, |at| at + 1));
        let (there, here) = (home.join(name), self.folder.path().join(name));
        if name.is_empty() || !there.exists() || here.is_file() {
            return Ok(word.into());
        }
        #[cfg(unix)]
        if Path::new(name).file_name() == Some(name.as_ref()) {
            if !here.exists() {
                std::os::unix::fs::symlink(there, here)?;
            }
            return Ok(word.into());
        }
        Ok([option.as_ref(), there.as_os_str()].join(OsStr::new("")))
    }
}

fn mentions(program: &Program, placeholder: &str) -> bool {
    program
        .arguments
        .iter()
        .any(|word| word.to_str().is_some_and(|word| word.contains(placeholder)))
}
