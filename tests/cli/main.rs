//! Drives the real program, in a scratch folder for each test.

mod bench;
mod boards;
mod claims;
mod contestants;
mod docs;
mod experiments;
mod grid;
mod judge;
mod losses;
mod ordinary;
mod paper;
mod programs;
mod report;
mod solve;
mod statuses;
mod tiles;

use std::collections::HashMap;
use std::fs;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tiltbench");
/// Red needs blue to stop it above the hole: right, then down.
const BOARD: &str = "4 7\n#######\n#R.B..#\n####O##\n#######\n";

struct Scratch(tempfile::TempDir);

struct Output {
    out: String,
    err: String,
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Scratch {
    fn new() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        scratch.write("board.txt", BOARD);
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn rows(&self, name: &str) -> Vec<HashMap<String, String>> {
        csv::Reader::from_path(self.path(name)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// A report's page, followed by the records that it carries packed.
    fn page(&self, name: &str) -> String {
        let page = self.read(name);
        let mut whole = page.clone();
        for rest in page.split(r#"class="packed">"#).skip(1) {
            let bytes = BASE64_STANDARD.decode(rest.split('<').next().unwrap()).unwrap();
            flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut whole).unwrap();
        }
        assert!(whole.contains(r#""records":"#));
        whole
    }

    /// Copies one of the runs in `tests/golden`.
    fn copy_saved_run(&self, name: &str, to: &str) {
        for folder in ["", "boards"] {
            for entry in in_repository("tests/golden").join(name).join(folder).read_dir().unwrap() {
                let path = entry.unwrap().path();
                if path.is_file() {
                    self.write(
                        &format!("{to}/{folder}/{}", path.file_name().unwrap().display()),
                        fs::read(&path).unwrap(),
                    );
                }
            }
        }
    }

    /// The program with these arguments, split as a shell would. `SELF` is its own path.
    fn command(&self, line: &str) -> Command {
        let words =
            shlex::split(line).unwrap().into_iter().map(|word| word.replace("SELF", PROGRAM));
        let mut command = Command::new(PROGRAM);
        command
            .args(words)
            .current_dir(self.0.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    #[track_caller]
    fn feed(&self, line: &str, stdin: &str, status: i32) -> Output {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(stdin.as_bytes()).and_then(|()| input.rewind()).unwrap();
        let output = self.command(line).stdin(input).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}\n{out}\n{err}");
        Output { out, err }
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Output {
        self.feed(line, "", status)
    }

    /// Checks that a command is refused, with this in its message.
    #[track_caller]
    fn refuses(&self, line: &str, cause: &str) {
        let output = self.run(line, 2);
        assert_eq!(output.out, "");
        has(&output.err, cause);
    }

    /// The program, to be run after the shell commands `setup`.
    #[cfg(unix)]
    fn command_after(&self, setup: &str, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{setup}; exec '{PROGRAM}' {line}")]);
        command.current_dir(self.0.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a command after the shell commands `limits`.
    #[cfg(unix)]
    fn limited(&self, limits: &str, line: &str) -> std::process::Output {
        self.command_after(limits, line).output().unwrap()
    }

    /// Starts a command, and returns once a line of its stderr contains `cue`.
    #[cfg(unix)]
    fn start(&self, line: &str, cue: &str) -> std::process::Child {
        start(self.command(line), cue)
    }

    /// Sends Ctrl-C once a line of stderr contains `cue`, and waits for the end.
    #[cfg(unix)]
    fn interrupt(&self, line: &str, cue: &str, ready: impl Fn() -> bool) -> std::process::Output {
        let child = self.start(line, cue);
        while !ready() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        signal(child, "INT")
    }
}

#[cfg(unix)]
fn start(mut command: Command, cue: &str) -> std::process::Child {
    use std::io::BufRead;
    let mut child = command.spawn().unwrap();
    // A byte at a time, so that what follows that line stays in the pipe.
    let stderr = std::io::BufReader::with_capacity(1, child.stderr.as_mut().unwrap());
    assert!(stderr.lines().any(|line| line.unwrap().contains(cue)));
    child
}

/// Sends a signal, and waits for the end.
#[cfg(unix)]
fn signal(child: std::process::Child, name: &str) -> std::process::Output {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    child.wait_with_output().unwrap()
}

#[track_caller]
fn has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
