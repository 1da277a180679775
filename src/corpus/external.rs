//! Folders of files, each of which is an instance of a problem that is not known here.

use std::path::{Path, PathBuf};

use super::reading::{
    ANSWER_EXTENSIONS, CorpusError, files_below, has_extension, one_line, read_text,
};
use crate::puzzle::external::{External, KnownFile};
use crate::puzzle::{AnyInstance, Case};
use crate::sort::Sort;

/// The folders at and below `top` that have instances, in order.
pub fn folders(top: &Path, shared: &[String]) -> Result<Vec<PathBuf>, CorpusError> {
    let files = files_below(top, usize::MAX)?;
    let instances = files.iter().filter(|file| is_instance(file, shared));
    let mut folders: Vec<&Path> = instances.filter_map(|file| file.parent()).collect();
    folders.order_by(Ord::cmp);
    folders.dedup();
    Ok(folders.into_iter().map(Path::to_owned).collect())
}

/// The instance at `path`, or those that are directly in that folder. Each comes with the files beside
/// it whose names are `shared`.
pub fn cases(path: &Path, shared: &[String]) -> Result<Vec<Case<AnyInstance>>, CorpusError> {
    let folder =
        if path.is_dir() { path.to_owned() } else { Path::new(".").join(path).with_file_name("") };
    let all = files_below(&folder, 1)?;
    let mut own: Vec<&Path> =
        all.iter().map(|file| &**file).filter(|file| is_instance(file, shared)).collect();
    if !path.is_dir() {
        own = vec![path];
    } else if own.is_empty() {
        return Err(CorpusError::other(path, "no file in this folder is an instance"));
    }
    if let Some(name) = shared.iter().find(|name| !all.iter().any(|file| is_named(file, name))) {
        return Err(CorpusError::other(
            &folder,
            format!("it has instances, but no shared file {name}"),
        ));
    }
    let common = all.iter().filter(|file| is_shared(file, shared)).map(|file| KnownFile::at(file));
    let common: Vec<KnownFile> = common.collect::<Result<_, _>>()?;
    let case = |file: &Path| {
        let instance = External([&[KnownFile::at(file)?], &common[..]].concat());
        let name = one_line(&file.file_name().unwrap_or_default().to_string_lossy());
        let answer = all.iter().find(|other| {
            is_answer(other) && has_extension(file, "in") && other.file_stem() == file.file_stem()
        });
        // Anything but one number is a solution, which only a checker could read.
        let shortest = answer
            .map(|answer| read_text(answer))
            .transpose()?
            .and_then(|text| text.trim().parse().ok());
        Ok(Case { name, shortest, ..AnyInstance::new(instance).into() })
    };
    own.into_iter().map(case).collect()
}

fn is_instance(file: &Path, shared: &[String]) -> bool {
    let is_readme = file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    !is_readme && !is_answer(file) && !is_shared(file, shared)
}

/// Whether it is the `NAME.out` of a `NAME.in`.
fn is_answer(file: &Path) -> bool {
    ANSWER_EXTENSIONS.iter().any(|extension| has_extension(file, extension))
        && ["in", "IN"].iter().any(|extension| file.with_extension(extension).is_file())
}

fn is_shared(file: &Path, shared: &[String]) -> bool {
    shared.iter().any(|name| is_named(file, name))
}

fn is_named(file: &Path, pattern: &str) -> bool {
    fits(&file.file_name().unwrap_or_default().to_string_lossy(), pattern)
}

/// A `*` in the pattern stands for any text.
fn fits(name: &str, pattern: &str) -> bool {
    let Some((start, more)) = pattern.split_once('*') else { return name == pattern };
    name.strip_prefix(start).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|at| rest.get(at..)).any(|end| fits(end, more))
    })
}

#[test]
fn a_star_stands_for_any_text() {
    let names = ["domain.pddl", "p1-domain.pddl", "p1.pddl", "domain.pddl.é"];
    assert_eq!(names.map(|name| fits(name, "domain.pddl")), [true, false, false, false]);
    assert_eq!(names.map(|name| fits(name, "*domain*.pddl")), [true, true, false, false]);
}
