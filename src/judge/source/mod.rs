//! Builds a source file as the online judge does, in a scratch folder.

mod java;
mod launch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

pub use launch::why_it_cannot_start;
use tempfile::TempDir;

use super::process::Ending;
use super::{Limits, Program};
use crate::contestant::locate;
use crate::files::{self, FileError};
use crate::process::excerpt;
use crate::puzzle::decode;

const COMPILER_LIMITS: Limits =
    Limits { processor_time: Duration::from_secs(2 * 60), memory: 4 << 30 };
/// How many lines of a compiler's complaint are kept. The first ones have the cause.
const ERROR_LINES: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

const EXTENSIONS: [(&str, Language); 11] = [
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("c++", Language::Cpp),
    ("java", Language::Java),
    ("py", Language::Python),
    ("js", Language::JavaScript),
    ("mjs", Language::JavaScript),
    ("cjs", Language::JavaScript),
    ("rs", Language::Rust),
];

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// This one is the program's fault, and so a verdict.
    #[error("{0}")]
    Compile(String),
    #[error("cannot tell the language of {}: its name does not end in .c, .cpp, .java, .py, .js or .rs", .0.display())]
    UnknownLanguage(PathBuf),
    #[error("{} is not installed, or not on the PATH", .0.join(" or "))]
    MissingTool(&'static [&'static str]),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot build: {0}")]
    Io(#[from] io::Error),
}

/// A program that is ready to run. Its folder goes when this does.
pub struct Built<'a> {
    pub program: Program<'a>,
    _folder: TempDir,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        EXTENSIONS
            .iter()
            .find(|(known, _)| extension.eq_ignore_ascii_case(known))
            .map(|&(_, language)| language)
    }
}

/// The first of these programs that is on the `PATH`.
fn tool(names: &'static [&'static str]) -> Result<OsString, BuildError> {
    let found =
        names.iter().find_map(|name| std::path::absolute(locate(name, Path::new("."))?).ok());
    found.map(OsString::from).ok_or(BuildError::MissingTool(names))
}

struct BuildFolder<'a> {
    folder: TempDir,
    interrupt: &'a AtomicBool,
}

impl<'a> BuildFolder<'a> {
    fn program(&self, name: OsString, arguments: &[&str], limits: Limits) -> Program<'a> {
        let command: Vec<OsString> =
            [name].into_iter().chain(arguments.iter().map(OsString::from)).collect();
        Program {
            folder: Some(self.folder.path().to_owned()),
            variables: &[("ONLINE_JUDGE", "1"), ("BOJ", "1")],
            ..Program::new(&command, limits, self.interrupt)
        }
    }

    /// Returns what the tool printed.
    fn compile(&self, tool: OsString, arguments: &[&str]) -> Result<String, BuildError> {
        let execution = self.program(tool, arguments, COMPILER_LIMITS).run("")?;
        let said = format!("{}{}", execution.stderr, execution.stdout);
        let lines: Vec<String> = said.lines().take(ERROR_LINES).map(excerpt).collect();
        match execution.ending {
            Ending::Exited(status) if status.success() => Ok(execution.stdout),
            Ending::OutOfTime(time) | Ending::Waiting(time) => {
                Err(BuildError::Compile(format!("It was still compiling after {time:?}.")))
            }
            _ => Err(BuildError::Compile(lines.join("\n"))),
        }
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        fs::write(self.folder.path().join(name), contents)
    }

    /// Compiles the file `name` to a program of the machine's own.
    fn native(
        &self,
        compilers: &'static [&'static str],
        name: &str,
        flags: &[&str],
    ) -> Result<OsString, BuildError> {
        let program = format!("main{}", std::env::consts::EXE_SUFFIX);
        self.compile(tool(compilers)?, &[&[name, "-o", &program], flags].concat())?;
        Ok(self.folder.path().join(program).into())
    }
}

pub fn build<'a>(
    path: &Path,
    limits: Limits,
    interrupt: &'a AtomicBool,
) -> Result<Built<'a>, BuildError> {
    let bytes = files::read(path)?;
    let language =
        Language::of(path).ok_or_else(|| BuildError::UnknownLanguage(path.to_owned()))?;
    // As if it were pasted into the judge's form, whatever encoding it was saved in.
    let text = decode(&bytes);
    let build_folder = BuildFolder { folder: tempfile::tempdir()?, interrupt };
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = if language == Language::Java {
        java::file_name(&text)
    } else {
        format!("main.{extension}")
    };
    let declares_encoding =
        language == Language::Python && text.lines().take(2).any(|line| line.contains("coding"));
    build_folder.write(&name, if declares_encoding { &bytes } else { text.as_bytes() })?;

    let c_flags = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-lm"];
    let run =
        |program: OsString, arguments: &[&str]| build_folder.program(program, arguments, limits);
    let program = match language {
        Language::C => run(
            build_folder.native(
                &["gcc", "cc", "clang"],
                &name,
                &[&c_flags[..], &["-std=gnu11"]].concat(),
            )?,
            &[],
        ),
        Language::Cpp => {
            let build = |standard: &str| {
                build_folder.native(
                    &["g++", "c++", "clang++"],
                    &name,
                    &[&c_flags[..], &[standard]].concat(),
                )
            };
            // The judge offers several standards, and neither of these takes all code for the other.
            run(
                build("-std=gnu++17").or_else(|error| build("-std=gnu++20").map_err(|_| error))?,
                &[],
            )
        }
        Language::Rust => run(
            build_folder.native(
                &["rustc"],
                &name,
                &["-O", "--edition=2021", "-Awarnings", "--cfg=ONLINE_JUDGE"],
            )?,
            &[],
        ),
        Language::Java => {
            build_folder.compile(
                tool(&["javac"])?,
                &["-encoding", "UTF-8", "-nowarn", "-d", "classes", &name],
            )?;
            let classes = build_folder.folder.path().join("classes");
            let class = java::main_class(&classes, name.trim_end_matches(".java"))?;
            let class = class.ok_or_else(|| {
                BuildError::Compile("No class has a method main(String[]).".to_owned())
            })?;
            // The last two make it start sooner.
            let flags = [
                "-DONLINE_JUDGE=1",
                "-DBOJ=1",
                "-Xss64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
            ];
            run(tool(&["java"])?, &[&flags[..], &["-cp", "classes", &class]].concat())
        }
        Language::Python => {
            let python = tool(&["python3", "python", "py"])?;
            build_folder.compile(python.clone(), &["-m", "py_compile", &name])?;
            // A version manager's stand-in can take longer to start than Python itself.
            let real = build_folder
                .compile(python.clone(), &["-c", "import sys; print(sys.executable)"])?;
            let is_found = Path::new(real.trim()).is_file();
            run(if is_found { real.trim().into() } else { python }, &["-W", "ignore", &name])
        }
        Language::JavaScript => {
            let node = tool(&["node", "nodejs"])?;
            build_folder.compile(node.clone(), &["--check", &name])?;
            run(node, &[&name])
        }
    };
    Ok(Built { program, _folder: build_folder.folder })
}
