//! The folder that a run is saved in.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::files::{self, FileError};

/// A new, writable folder for one run. It is removed again if nothing gets saved in it.
pub struct RunFolder {
    path: PathBuf,
    created: bool,
}

impl RunFolder {
    /// Takes `path`, which must be new or empty.
    pub fn claim(path: &Path) -> Result<Self, FileError> {
        let created = !path.exists();
        let check = || {
            fs::create_dir_all(path)?;
            match fs::read_dir(path)?.next() {
                Some(_) => Err(io::Error::other(
                    "it is not empty, and a run overwrites nothing; choose a new folder",
                )),
                None => Ok(()),
            }
        };
        check().map_err(files::failed("save a run in", path))?;
        let folder = Self { path: path.to_owned(), created };
        files::check_writable(&path.join("run.json")).map(|()| folder)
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
        let folder = Self { path, created: true };
        files::check_writable(&folder.path.join("run.json")).map(|()| folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        if self.created {
            // This fails, as it should, once the folder holds anything.
            let _ = fs::remove_dir(&self.path);
        }
    }
}
