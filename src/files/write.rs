//! Writes that are all or nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use super::{FileError, failed};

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_named() {
        let message = write(Path::new("/dev/full"), "text").unwrap_err().to_string();
        assert!(message.contains("the disk is full"), "{message}");
    }
}
