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
        Self::try_take_with(folder, File::try_lock)
    }

    fn try_take_with(
        folder: &Path,
        try_lock: fn(&File) -> Result<(), TryLockError>,
    ) -> io::Result<Option<Self>> {
        fs::create_dir_all(folder)?;
        let path = folder.join(LOCK_FILE);
        // Windows locks a file only if it is open for reading or writing.
        let (file, is_new) = match File::create_new(&path) {
            Ok(file) => (file, true),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                (File::options().write(true).create(true).truncate(false).open(&path)?, false)
            }
            Err(error) => return Err(error),
        };
        match try_lock(&file) {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some network file systems have no locks. There the folder is whoever's made the file.
            Err(TryLockError::Error(_)) if is_new => {}
            Err(TryLockError::Error(error)) => {
                return Err(io::Error::other(format!(
                    "it cannot be locked ({error}), and may be in use. If it is not, delete {}",
                    path.display()
                )));
            }
        }
        // The holder before may have removed the file just after it was opened here.
        if !is_still_at(&file, &path) {
            return Self::try_take_with(folder, try_lock);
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

#[test]
fn without_locks_a_folder_still_has_one_holder_whose_drafts_are_safe() {
    let folder = tempfile::tempdir().unwrap();
    let no_locks = |_: &File| Err(TryLockError::Error(io::ErrorKind::Unsupported.into()));
    let take = || FolderLock::try_take_with(folder.path(), no_locks);
    let first = take().unwrap().unwrap();
    let draft = folder.path().join(format!("{DRAFT_PREFIX}1"));
    fs::write(&draft, "half a file").unwrap();
    assert!(take().err().unwrap().to_string().contains("may be in use") && draft.exists());
    drop(first);
    assert!(take().unwrap().is_some() && !draft.exists());
}
