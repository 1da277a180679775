//! Why a command did not start. The system's own message often blames a file that exists.

use std::ffi::OsStr;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::files::shell_word;
use crate::learner::Language;

/// The first line of a script, after its `#!`.
fn interpreter_line(path: &Path) -> Option<String> {
    let mut start: Vec<u8> = Vec::new();
    std::fs::File::open(path).ok()?.take(256).read_to_end(&mut start).ok()?;
    Some(String::from_utf8_lossy(start.strip_prefix(b"#!")?).split('\n').next()?.to_owned())
}

/// With an `error`, the cause and what to do. Without one, a cause that is sure to spoil every run.
pub fn why_it_cannot_start(name: &OsStr, error: Option<&io::Error>) -> Option<String> {
    let (path, word) = (Path::new(name), shell_word(&name.to_string_lossy()));
    let is_path = path.components().count() > 1;
    let found =
        if is_path { path.is_file().then(|| path.to_owned()) } else { which::which(name).ok() };
    let line = found.as_deref().and_then(interpreter_line);
    let is_source = path.is_file() && Language::of(path).is_some();
    if line.as_ref().is_some_and(|line| line.ends_with('\r')) {
        let otherwise = if is_source { format!(", or use --source {word}") } else { String::new() };
        return Some(format!(
            "its first line ends in CRLF, which spoils the #! in it. Save it with LF line ends{otherwise}"
        ));
    }
    let error = error?;
    Some(match (error.kind(), line) {
        _ if is_source => format!("it is source code. --source {word} builds and runs it"),
        (ErrorKind::NotFound, Some(line)) => {
            format!("its first line asks for {}, which is not there", line.trim())
        }
        (ErrorKind::NotFound, None) if found.is_none() && path.is_file() => {
            format!("it is not on the PATH. For the file in this folder, write ./{word}")
        }
        (ErrorKind::PermissionDenied, _) if found.is_some() => {
            format!("it is not executable. Try chmod +x {word}")
        }
        (ErrorKind::NotFound | ErrorKind::PermissionDenied, _) => {
            format!(
                "{error}. Give a path such as ./a.out, or an interpreter and a script as separate words"
            )
        }
        _ => error.to_string(),
    })
}
