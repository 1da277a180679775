//! The folder that a run is saved in, while it is being written.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::load::read_manifest;
use super::meta::{Manifest, in_boards};
use super::save::{DATA_FILES, UNSAVED_MANIFEST};
use crate::files::{self, FileError, FolderLock, LOCK_FILE};

/// No other run can use the folder while this exists. A folder that was made for it is removed
/// again if nothing gets saved there.
pub struct RunFolder {
    path: PathBuf,
    created: bool,
    lock: Option<FolderLock>,
}

impl RunFolder {
    /// Takes `path`, whatever it holds.
    pub fn lock(path: &Path) -> Result<Self, FileError> {
        let created = !path.exists();
        let in_use = || io::Error::other("another run is being saved there; choose another folder");
        let lock = FolderLock::try_take(path).and_then(|lock| lock.ok_or_else(in_use));
        let lock = Some(lock.map_err(files::failed("save a run in", path))?);
        files::remove_drafts(&path.join("boards"));
        files::remove_drafts(&path.join("charts"));
        let folder = Self { path: path.to_owned(), created, lock };
        folder.discard_unsaved_run();
        Ok(folder)
    }

    /// Takes `path`, which must be new or empty.
    pub fn claim(path: &Path) -> Result<Self, FileError> {
        let folder = Self::lock(path)?;
        folder.require_empty().map(|()| folder)
    }

    /// Makes a folder in `parent` named `stem`, with a number added if that is taken.
    pub fn claim_under(parent: &Path, stem: &str) -> Result<Self, FileError> {
        fs::create_dir_all(parent).map_err(files::failed("create", parent))?;
        let mut path = parent.join(stem);
        for number in 2u32.. {
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    path = parent.join(format!("{stem}-{number}"));
                }
                made => {
                    made.map_err(files::failed("create", &path))?;
                    break;
                }
            }
        }
        let mut folder = Self::claim(&path)?;
        folder.created = true;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn require_empty(&self) -> Result<(), FileError> {
        let check = || {
            if fs::read_dir(&self.path)?.flatten().any(|entry| entry.file_name() != LOCK_FILE) {
                return Err(io::Error::other(
                    "it is not empty, and a run overwrites nothing; choose a new folder",
                ));
            }
            Ok(())
        };
        check().map_err(files::failed("save a run in", &self.path))
    }

    /// Removes a run that was planned here but has no result, and no other file.
    pub fn discard_unstarted_run(&self) {
        let saved = self.path.join("run.json");
        let is_unstarted =
            |manifest: Manifest| manifest.workloads.is_empty() && !manifest.pending.is_empty();
        if read_manifest(&saved).is_ok_and(is_unstarted) {
            let _ = fs::rename(&saved, self.path.join(UNSAVED_MANIFEST));
        }
        self.discard_unsaved_run();
    }

    /// Removes the files of a run that never got its `run.json`, and no other file.
    fn discard_unsaved_run(&self) {
        let unsaved = self.path.join(UNSAVED_MANIFEST);
        let Ok(manifest) = read_manifest(&unsaved) else { return };
        if !self.path.join("run.json").exists() {
            let listings = manifest.workloads.iter().chain(&manifest.pending);
            let names =
                listings.flat_map(|listing| listing.maps.iter().chain([&listing.plan.boards_file]));
            let boards = names.map(|name| in_boards(&self.path, name));
            for path in boards.chain(DATA_FILES.map(|name| self.path.join(name))) {
                let _ = fs::remove_file(path);
            }
            let _ = fs::remove_dir(self.path.join("boards"));
        }
        // It goes last, so that a second try would still know what to remove.
        let _ = fs::remove_file(unsaved);
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        drop(self.lock.take());
        if self.created {
            // This fails, as it should, once the folder holds anything.
            let _ = fs::remove_dir(&self.path);
        }
    }
}
