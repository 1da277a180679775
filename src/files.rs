//! File access whose errors name the file, and whose writes are all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// The most that is read from one board file.
pub const MAX_INPUT_BYTES: u64 = 256 << 20;

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}{}", path.display(), advice(cause))]
pub struct FileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

fn advice(cause: &io::Error) -> &'static str {
    match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "; the disk is full, so free some space or write somewhere else"
        }
        _ => "",
    }
}

/// For `map_err`: says what was being done to which file.
pub fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |cause| FileError { action, path: path.to_owned(), cause }
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    fs::read(path).map_err(failed("read", path))
}

/// Reads a file, or standard input for `-`, and refuses one over [`MAX_INPUT_BYTES`].
pub fn read_input(path: &Path) -> Result<Vec<u8>, FileError> {
    let too_large = || io::Error::other("it is over the limit of 256 MiB a file; split it");
    let read = || {
        let mut bytes = Vec::new();
        if path == Path::new("-") {
            io::stdin().take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            if length > MAX_INPUT_BYTES {
                return Err(too_large());
            }
            bytes.reserve_exact(length as usize);
            file.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
        }
        if bytes.len() as u64 > MAX_INPUT_BYTES { Err(too_large()) } else { Ok(bytes) }
    };
    read().map_err(failed("read", path))
}

/// Writes the whole file or leaves what was there, creating its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    let write = || {
        // Renaming over a pipe or a device such as /dev/stdout would replace it.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, contents.as_ref());
        }
        let mut draft = draft_beside(path)?;
        draft.as_file_mut().write_all(contents.as_ref())?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(failed("write", path))
}

/// Fails now, before any long work, if `path` could not be written later.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let check = || match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ => draft_beside(path)?.as_file_mut().write_all(b"\n"),
    };
    check().map_err(failed("write", path))
}

/// Like [`check_writable`], and also refuses to replace a file that does not contain `mark`.
pub fn check_replaceable(path: &Path, mark: &str) -> Result<(), FileError> {
    if fs::read(path).is_ok_and(|bytes| !String::from_utf8_lossy(&bytes).contains(mark)) {
        let cause =
            io::Error::other("tiltbench did not write it; choose another folder with --out");
        return Err(failed("replace", path)(cause));
    }
    check_writable(path)
}

/// Refuses to write a result over one of the files that it is made from.
pub fn check_not_among(out: &Path, inputs: &[impl AsRef<Path>]) -> Result<(), FileError> {
    let Ok(target) = out.canonicalize() else { return Ok(()) };
    if inputs.iter().any(|input| input.as_ref().canonicalize().is_ok_and(|input| input == target)) {
        return Err(failed("write", out)(io::Error::other(
            "it is also an input; choose another name",
        )));
    }
    Ok(())
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened as any new file is, so that it gets the usual permissions rather than 0600.
    Builder::new().prefix(".draft").make_in(folder, |draft| File::create_new(draft))
}

/// Turns any name into one that is safe as a file name: letters, digits, `-` and `_`.
pub fn slug(name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || c == '_' { c } else { '-' };
    let slug: String = name.chars().take(50).map(safe).collect();
    match slug.trim_matches('-') {
        "" => "unnamed".to_owned(),
        trimmed => trimmed.to_owned(),
    }
}

/// Quotes a word for a POSIX shell, for commands that are shown to be copied.
pub fn shell_word(word: &str) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_./,=:".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        return word.to_owned();
    }
    shlex::try_quote(word).map_or_else(|_| word.replace('\0', ""), Into::into)
}

/// Hands out names, adding `-2`, `-3` to any that is taken. Case is ignored, as some file
/// systems ignore it.
#[derive(Default)]
pub struct UniqueNames(hashbrown::HashMap<String, usize>);

impl UniqueNames {
    pub fn claim(&mut self, wanted: &str) -> String {
        let uses = self.0.entry(wanted.to_lowercase()).or_insert(0);
        *uses += 1;
        match *uses {
            1 => wanted.to_owned(),
            number => self.claim(&format!("{wanted}-{number}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_and_distinct() {
        assert_eq!(slug("../a b/미로"), "a-b-미로");
        assert_eq!(slug("..."), "unnamed");
        let mut names = UniqueNames::default();
        assert_eq!(
            ["a", "A", "a-2", "a"].map(|name| names.claim(name)),
            ["a", "A-2", "a-2-2", "a-3"]
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_named() {
        let message = write(Path::new("/dev/full"), "text").unwrap_err().to_string();
        assert!(message.contains("the disk is full"), "{message}");
    }
}
