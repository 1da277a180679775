//! Finds the programs that `--source` means.

use std::path::Path;

use anyhow::{Context, ensure};

use super::console::note;
use crate::files;
use crate::learner::{self, Language, SourceFiles};

/// The program in a file, or those in a folder. Names the files that get no mark of their own, so
/// that nobody's work is left out unnoticed.
///
/// `otherwise` is how the command takes a program that is already built.
pub fn sources_at(path: &Path, otherwise: &str) -> anyhow::Result<Vec<SourceFiles>> {
    let advice =
        format!("For another language, build it yourself and give its command: {otherwise}");
    let shown = path.display();
    std::fs::metadata(path).map_err(files::failed("read", path))?;
    if !path.is_dir() {
        let language = Language::of(path).with_context(|| {
            format!("cannot tell the language of {shown}: its name does not end in .c, .cpp, .java, .py, .js or .rs. {advice}")
        })?;
        return Ok(vec![SourceFiles::starting_at(path, language)]);
    }
    let (sources, others) = learner::programs_in(path)?;
    ensure!(
        !sources.is_empty(),
        "{shown} has no C, C++, Java, Python, JavaScript or Rust file. {advice}"
    );
    for source in &sources {
        for helper in &source.helpers {
            note(format!("{} is taken as a part of {}", helper.display(), source.entry.display()));
        }
    }
    for path in &others {
        note(format!("warning: {} is in no known language, and is not judged", path.display()));
    }
    if !others.is_empty() {
        note(advice);
    }
    Ok(sources)
}
