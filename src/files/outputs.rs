//! Checks a command's outputs against its inputs and each other, before any work is done.

use std::io;
use std::path::{Path, PathBuf};

use super::write::follow_links;
use super::{FileError, check_writable, failed};

/// Fails unless each of `outputs` can be written without replacing one of `inputs`, or another
/// output. `-` is standard output in the one list, and standard input in the other.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: &[impl AsRef<Path>],
) -> Result<(), FileError> {
    let standard = |path: &Path| path == Path::new("-");
    // The shell may have opened a file as standard input.
    let input_file = |path: &Path| {
        if standard(path) { Path::new("/dev/stdin") } else { path }.canonicalize().ok()
    };
    let inputs: Vec<PathBuf> =
        inputs.iter().filter_map(|input| input_file(input.as_ref())).collect();
    let mut earlier: Vec<PathBuf> = Vec::new();
    for output in outputs.into_iter().filter(|output| !standard(output)) {
        check_writable(output)?;
        // A device or a pipe loses nothing by being written twice.
        if output.exists() && !output.is_file() {
            continue;
        }
        let target = real_path(output).map_err(failed("write", output))?;
        for (others, role) in [(&inputs, "an input"), (&earlier, "another output")] {
            if others.contains(&target) {
                let cause = io::Error::other(format!("it is also {role}; choose another name"));
                return Err(failed("write", output)(cause));
            }
        }
        earlier.push(target);
    }
    Ok(())
}

/// The one name of a file that may not exist yet, in a folder that does.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| {
        let path = std::path::absolute(follow_links(path)?)?;
        Ok(path.with_file_name("").canonicalize()?.join(path.file_name().unwrap_or_default()))
    })
}
