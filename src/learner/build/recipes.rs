//! How each language is built and started.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{BuildError, java};
use crate::learner::{self, Language, STACK_BYTES, WorkingCopy, enlarge_stack};
use crate::monitor::Monitor;
use crate::process::{Ending, Limits, Program, excerpt};

pub const COMPILER_LIMITS: Limits =
    Limits { processor_time: Duration::from_secs(2 * 60), memory: 4 << 30 };
/// How many lines of a compiler's complaint are kept. The first ones have the cause.
const ERROR_LINES: usize = 15;

/// The online judge offers several versions of a language, and none takes all code for the others.
const C_VERSIONS: [&str; 2] = ["-std=gnu11", "-std=gnu2x"];
const CPP_VERSIONS: [&str; 5] =
    ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14", "-std=gnu++11", "-std=gnu++2b"];
const RUST_VERSIONS: [&str; 3] = ["--edition=2021", "--edition=2018", "--edition=2024"];

pub struct Build<'s, 'a> {
    pub staged: &'s WorkingCopy,
    pub tool: &'s Path,
    /// For the program, once it is built.
    pub limits: Limits,
    pub monitor: &'a dyn Monitor,
}

fn words(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Vec<OsString> {
    let mut owned: Vec<OsString> = Vec::new();
    for word in words {
        owned.push(word.as_ref().to_owned());
    }
    owned
}

impl<'a> Build<'_, 'a> {
    pub fn program(&self, language: Language) -> Result<Program<'a>, BuildError> {
        let command = match language {
            Language::C => self.c(&C_VERSIONS)?,
            Language::Cpp => self.c(&CPP_VERSIONS)?,
            Language::Rust => self.rust()?,
            Language::Java => self.java()?,
            Language::Python => self.python()?,
            Language::JavaScript => self.javascript()?,
        };
        Ok(self.in_folder(&command, self.limits))
    }

    fn in_folder(&self, command: &[OsString], limits: Limits) -> Program<'a> {
        Program {
            folder: Some(self.staged.folder().to_owned()),
            variables: self.staged.variables(),
            ..Program::new(command, limits, self.monitor)
        }
    }

    /// Runs the tool, and returns what it printed.
    fn compile(&self, arguments: &[OsString]) -> Result<String, BuildError> {
        let command = [&words([self.tool]), arguments].concat();
        let execution = self.in_folder(&command, COMPILER_LIMITS).run("")?;
        let said = format!("{}{}", execution.stderr, execution.stdout);
        let lines: Vec<String> = said.lines().take(ERROR_LINES).map(excerpt).collect();
        Err(BuildError::Compile(match execution.ending {
            Ending::Exited(status) if status.success() => return Ok(execution.stdout),
            Ending::OutOfTime(time) | Ending::Waiting(time) => {
                format!("It was still compiling after {time:?}.")
            }
            Ending::OutOfMemory(_) => "The compiler ran out of memory.".to_owned(),
            _ => lines.join("\n"),
        }))
    }

    /// Compiles in the first of the `versions` that takes the code. The error is the first one's.
    fn native(
        &self,
        versions: &[&str],
        arguments: &[OsString],
    ) -> Result<Vec<OsString>, BuildError> {
        let program =
            self.staged.folder().join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let compile = |version: &str| {
            self.compile(&[&words([version, "-o"]), &words([&program]), arguments].concat())
        };
        compile(versions[0]).or_else(|error| {
            versions[1..].iter().find_map(|version| compile(version).ok()).ok_or(error)
        })?;
        Ok(words([program]))
    }

    /// What the linker needs, where a program would not inherit a large stack.
    fn stack_flags(&self) -> Result<Vec<String>, BuildError> {
        Ok(if cfg!(target_os = "linux") && enlarge_stack() < STACK_BYTES {
            self.staged.write(
                "large_stack.c",
                &include_str!("large_stack.c").replace("STACK_BYTES", &STACK_BYTES.to_string()),
            )?;
            ["large_stack.c", "-pthread", "-Wl,--wrap=main"].map(String::from).into()
        } else {
            Vec::new()
        })
    }

    fn c(&self, versions: &[&str]) -> Result<Vec<OsString>, BuildError> {
        let files = || [&self.staged.entry].into_iter().chain(&self.staged.helpers);
        let texts: Vec<String> = files()
            .map(|file| learner::read(&self.staged.folder().join(file)))
            .collect::<Result<_, _>>()?;
        let is_included = |file: &Path| {
            let name = format!("{}\"", file.file_name().unwrap_or_default().display());
            texts
                .iter()
                .flat_map(|text| text.lines())
                .any(|line| line.contains("include") && line.contains(&name))
        };
        let mut arguments = words([&self.staged.entry]);
        for helper in &self.staged.helpers {
            arguments.extend(words(["-iquote".as_ref(), helper.parent().unwrap_or(helper)]));
            arguments.extend(words(
                (Language::of(helper).is_some() && !is_included(helper)).then_some(helper),
            ));
        }
        arguments.extend(words(["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-lm"]));
        arguments.extend(words(self.stack_flags()?));
        arguments.extend(words(cfg!(windows).then(|| format!("-Wl,--stack,{STACK_BYTES}"))));
        self.native(versions, &arguments)
    }

    fn rust(&self) -> Result<Vec<OsString>, BuildError> {
        let mut arguments = words([&self.staged.entry]);
        arguments.extend(words(["-O", "-Awarnings", "--cfg=ONLINE_JUDGE"]));
        let on_windows = cfg!(target_env = "msvc").then(|| format!("/STACK:{STACK_BYTES}"));
        arguments.extend(words(
            self.stack_flags()?
                .into_iter()
                .chain(on_windows)
                .map(|flag| format!("-Clink-arg={flag}")),
        ));
        self.native(&RUST_VERSIONS, &arguments)
    }

    fn java(&self) -> Result<Vec<OsString>, BuildError> {
        let copy = self.staged.folder().join(&self.staged.entry);
        let name = java::file_name(&learner::read(&copy)?);
        fs::rename(copy, self.staged.folder().join(&name))?;
        let flags = words(["-encoding", "UTF-8", "-nowarn", "-d", "classes", &name]);
        self.compile(&[flags, words(&self.staged.helpers)].concat())?;
        let classes = self.staged.folder().join("classes");
        let class = java::main_class(&classes, name.trim_end_matches(".java"))?;
        let class = class.ok_or_else(|| {
            BuildError::Compile("No class has a method main(String[]).".to_owned())
        })?;
        let java: PathBuf = self.tool.with_file_name("java");
        // The heap would otherwise follow the machine's memory. It has room to reach the limit.
        let heap = format!("-Xmx{}m", (self.limits.memory >> 19).clamp(64, 1 << 16));
        let flags =
            words(["-DONLINE_JUDGE=1", "-DBOJ=1", &format!("-Xss{STACK_BYTES}"), "-Xms32m", &heap]);
        let quick_start = words(["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]);
        Ok([words([java]), flags, quick_start, words(["-cp", "classes", &class])].concat())
    }

    fn python(&self) -> Result<Vec<OsString>, BuildError> {
        self.compile(&[words(["-m", "py_compile"]), words([&self.staged.entry])].concat())?;
        // A version manager's stand-in can take longer to start than Python itself.
        let real = self.compile(&words(["-c", "import sys; print(sys.executable)"]))?;
        let python = Some(Path::new(real.trim())).filter(|real| real.is_file());
        Ok(words([python.unwrap_or(self.tool), &self.staged.entry]))
    }

    fn javascript(&self) -> Result<Vec<OsString>, BuildError> {
        self.compile(&words(["--check".as_ref(), self.staged.entry.as_path()]))?;
        // In KiB. Node must stop a recursion before the system does.
        let stack = format!("--stack-size={}", enlarge_stack() / 1024 * 9 / 10);
        Ok(words([self.tool, stack.as_ref(), &self.staged.entry]))
    }
}
