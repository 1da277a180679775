//! File access whose errors name the file, and whose writes are all or nothing.

#[cfg(feature = "cli")]
mod lock;
mod names;
#[cfg(feature = "cli")]
mod outputs;
#[cfg(feature = "cli")]
mod shell;
mod text;
#[cfg(feature = "cli")]
mod write;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[cfg(feature = "cli")]
pub use lock::{FolderLock, LOCK_FILE, remove_drafts};
pub use names::{UniqueNames, printable, slug};
#[cfg(feature = "cli")]
pub use outputs::check_outputs;
#[cfg(feature = "cli")]
pub use shell::shell_word;
pub use text::decode;
use walkdir::{DirEntry, WalkDir};
#[cfg(feature = "cli")]
pub use write::{check_replaceable, check_writable, write, write_unsynced, write_with};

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

/// FNV-1a, which is the same in every version.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// All that is in and below a folder, in name order.
pub fn walk(folder: &Path) -> WalkDir {
    WalkDir::new(folder).sort_by_file_name()
}

/// Whether a walk should leave this out. The folder that it starts from is never hidden.
pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

impl From<walkdir::Error> for FileError {
    fn from(error: walkdir::Error) -> Self {
        let path = error.path().unwrap_or(Path::new("")).to_owned();
        let cause =
            error.into_io_error().unwrap_or_else(|| io::Error::other("its links form a loop"));
        Self { action: "read", path, cause }
    }
}

impl From<FileError> for io::Error {
    fn from(error: FileError) -> Self {
        Self::new(error.cause.kind(), error)
    }
}
