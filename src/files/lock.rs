//! Keeps two commands from writing into one folder at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::write::DRAFT_PREFIX;

/// The file that is locked. The system releases the lock if its holder is killed.
pub const LOCK_FILE: &str = ".tiltbench-lock";

pub struct FolderLock {
    path: PathBuf,
    _file: File,
}

impl FolderLock {
    /// Takes the lock of a folder, which is created if need be. `None` if someone else has it.
    ///
    /// Any drafts in the folder are then those of a command that was killed, and are removed.
    pub fn try_take(folder: &Path) -> io::Result<Option<Self>> {
        fs::create_dir_all(folder)?;
        let path = folder.join(LOCK_FILE);
        let file = File::options().create(true).append(true).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some network file systems have no locks. That is no reason to refuse them.
            Ok(()) | Err(TryLockError::Error(_)) => {}
        }
        // The holder before may have removed the file just after it was opened here.
        if !is_still_at(&file, &path) {
            return Self::try_take(folder);
        }
        remove_drafts(folder);
        Ok(Some(Self { path, _file: file }))
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

pub fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let inode = |found: io::Result<fs::Metadata>| found.ok().map(|found| found.ino());
    inode(file.metadata()) == inode(fs::metadata(path))
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}
