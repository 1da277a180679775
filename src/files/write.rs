//! Writes that are all or nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::{FileError, failed};

/// The start of the name of a file that is still being written.
pub const DRAFT_PREFIX: &str = ".tiltbench-draft";

/// Writes the whole file or leaves what was there, creating its folder if need be. A symbolic
/// link is followed, and a file that is replaced keeps its permissions.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    write_with(path, |file| file.write_all(contents.as_ref()))
}

/// The same for contents that `produce` writes a piece at a time.
pub fn write_with(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    replace(path, Box::new(produce), File::sync_all).map_err(failed("write", path))
}

/// Like [`write()`], but does not wait for the disk. It is for the many small files of a command that
/// can simply be run again.
pub fn write_unsynced(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    replace(path, Box::new(|file| file.write_all(contents.as_ref())), |_| Ok(()))
        .map_err(failed("write", path))
}

type Produce<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

fn replace(path: &Path, produce: Produce, sync: fn(&File) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(file);
        produce(&mut buffered)?;
        buffered.flush()
    };
    let existing = fs::metadata(path).ok();
    // Renaming over a pipe or a device such as /dev/stdout would replace it.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fill(&File::create(path)?);
    }
    let target = follow_links(path)?;
    let draft = draft_beside(&target)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    fill(draft.as_file())?;
    sync(draft.as_file())?;
    draft.persist(target).map(drop).map_err(|error| error.error)
}

/// Where a write to `path` lands, whether or not that file exists yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Fails now, before any long work, if `path` could not be written later.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let check = || match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ => draft_beside(&follow_links(path)?)?.as_file_mut().write_all(b"\n"),
    };
    check().map_err(failed("write", path))
}

/// Like [`check_writable`], and also refuses to replace a file that does not contain `mark`.
pub fn check_replaceable(path: &Path, mark: &str) -> Result<(), FileError> {
    if fs::read(path).is_ok_and(|bytes| !String::from_utf8_lossy(&bytes).contains(mark)) {
        let cause = io::Error::other("tiltbench did not write it; choose another folder");
        return Err(failed("replace", path)(cause));
    }
    check_writable(path)
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened as any new file is, so that it gets the usual permissions rather than 0600.
    Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |draft| File::create_new(draft))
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
