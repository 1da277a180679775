//! Finds out which files make up one program.

use std::path::{Path, PathBuf};

use super::{Language, SourceFiles, folder_of, read};
use crate::files::{self, FileError};
use crate::sort::Sort;

/// What a file says of itself and of others. One that cannot be read says nothing, and fails when
/// it is built.
struct Part {
    path: PathBuf,
    has_main: Option<bool>,
    imports: Vec<String>,
}

impl Part {
    fn of(path: &Path, language: Language) -> Self {
        let text = read(path).unwrap_or_default();
        Self {
            path: path.to_owned(),
            has_main: language.has_main(&text),
            imports: language.imports(&text),
        }
    }

    /// Whether it names this file or folder, or the folder that the file stands for.
    fn imports(&self, path: &Path) -> bool {
        let stands_for_folder =
            ["__init__.py", "index.js", "mod.rs"].iter().any(|name| path.ends_with(name));
        let names = [path.file_stem(), folder_of(path).file_name().filter(|_| stands_for_folder)];
        *path != self.path && self.imports.iter().any(|word| names.contains(&Some(word.as_ref())))
    }
}

impl SourceFiles {
    /// The file, with those beside or below it that it imports, and those that they do.
    pub fn starting_at(entry: &Path, language: Language) -> Self {
        let (mut folders, mut others) = listing(folder_of(entry)).unwrap_or_default();
        others.retain(|path| path != entry);
        let (mut helpers, mut unread): (Vec<PathBuf>, Vec<Part>) =
            (Vec::new(), vec![Part::of(entry, language)]);
        while let Some(part) = unread.pop() {
            for folder in folders.extract_if(.., |folder| part.imports(folder)) {
                others.extend(files_below(&folder).unwrap_or_default());
            }
            let imported = others.extract_if(.., |path| language.takes(path) && part.imports(path));
            let imported = imported.map(|path| Part::of(&path, language));
            for helper in imported.filter(|helper| helper.has_main != Some(true)) {
                helpers.push(helper.path.clone());
                unread.push(helper);
            }
        }
        Self { language, entry: entry.to_owned(), helpers }
    }

    /// The one program that these files make up, if they have exactly one entry point.
    fn of_all(files: &[PathBuf]) -> Option<Self> {
        let language = files.iter().find_map(|path| Language::of(path))?;
        if files.iter().filter_map(|path| Language::of(path)).any(|other| other != language) {
            return None;
        }
        let parts: Vec<Part> = files
            .iter()
            .filter(|path| language.takes(path))
            .map(|path| Part::of(path, language))
            .collect();
        let is_entry = |part: &&Part| {
            let is_module = || {
                part.path.ends_with("__init__.py")
                    || parts.iter().any(|other| other.imports(&part.path))
            };
            part.has_main.unwrap_or_else(|| !is_module()) && Language::of(&part.path).is_some()
        };
        let (entries, helpers): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(is_entry);
        let [entry] = entries[..] else { return None };
        Some(Self {
            language,
            entry: entry.path.clone(),
            helpers: helpers.iter().map(|part| part.path.clone()).collect(),
        })
    }
}

/// The programs in and below a folder, in order, and the files that are part of none.
///
/// A folder below it that has one entry point is one program. Elsewhere a file is a program of its
/// own unless another imports it, so that nobody's broken file is taken for a part of a neighbour's.
pub fn programs_in(folder: &Path) -> Result<(Vec<SourceFiles>, Vec<PathBuf>), FileError> {
    let mut programs = loose_programs(folder)?;
    programs.order_by(|a, b| a.entry.cmp(&b.entry));
    let mut others = files_below(folder)?;
    others.retain(|path| !programs.iter().flat_map(SourceFiles::files).any(|file| file == path));
    Ok((programs, others))
}

fn loose_programs(folder: &Path) -> Result<Vec<SourceFiles>, FileError> {
    let (folders, files) = listing(folder)?;
    let mut programs: Vec<SourceFiles> = files
        .iter()
        .filter_map(|path| Some(SourceFiles::starting_at(path, Language::of(path)?)))
        .collect();
    for below in folders {
        match SourceFiles::of_all(&files_below(&below)?) {
            Some(program) => programs.push(program),
            None => programs.extend(loose_programs(&below)?),
        }
    }
    let is_only_helper = |own: &&SourceFiles| {
        programs
            .iter()
            .any(|other| other.helpers.contains(&own.entry) && !own.helpers.contains(&other.entry))
    };
    let helpers: Vec<PathBuf> =
        programs.iter().filter(is_only_helper).map(|own| own.entry.clone()).collect();
    programs.retain(|program| !helpers.contains(&program.entry));
    Ok(programs)
}

fn files_below(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    Ok(contents(folder, usize::MAX)?.1)
}

fn listing(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), FileError> {
    contents(folder, 1)
}

/// The folders and the files down to this depth, in order. Hidden ones and what tools leave behind
/// are left out, and a link to a folder counts as a file.
fn contents(folder: &Path, depth: usize) -> Result<(Vec<PathBuf>, Vec<PathBuf>), FileError> {
    // The folder of a bare file name is empty, which cannot be read.
    let top = Path::new(".").join(folder);
    let walk = files::walk(&top).min_depth(1).max_depth(depth).into_iter();
    let (mut folders, mut files): (Vec<PathBuf>, Vec<PathBuf>) = (Vec::new(), Vec::new());
    for entry in
        walk.filter_entry(|entry| !files::is_hidden(entry) && entry.file_name() != "__pycache__")
    {
        let entry = entry?;
        let path = folder.join(entry.path().strip_prefix(&top).unwrap_or(entry.path()));
        if entry.file_type().is_dir() { &mut folders } else { &mut files }.push(path);
    }
    Ok((folders, files))
}

#[test]
fn files_are_grouped_by_their_entry_points() {
    let class = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("ann/run.py", "import sys, search"),
        ("ann/search.py", "from lib import tilt"),
        ("ann/lib/__init__.py", ""),
        ("ann/lib/tilt.py", ""),
        ("bo/src/Main.java", "void main (String[] a)"),
        ("bo/src/util/Pair.java", "// no main() here"),
        ("cy.cpp", "#include \"grid.h\"\n#include <queue>\nint main() {}"),
        ("grid.h", ""),
        ("grid.cpp", ""),
        ("queue.cpp", "broken"),
        ("group/di.py", ""),
        ("group/ed.py", ""),
        ("group/fay.js", "require('./lib')"),
        ("group/lib/index.js", "require('./tilt.js')"),
        ("group/lib/tilt.js", ""),
        ("notes.txt", ""),
    ] {
        let path = class.path().join(name);
        std::fs::create_dir_all(folder_of(&path)).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let (programs, others) = programs_in(class.path()).unwrap();
    let found: Vec<_> =
        programs.iter().map(|program| (program.entry.clone(), program.helpers.len())).collect();
    let expected = [
        ("ann/run.py", 3),
        ("bo/src/Main.java", 1),
        ("cy.cpp", 2),
        ("group/di.py", 0),
        ("group/ed.py", 0),
        ("group/fay.js", 2),
        ("queue.cpp", 0),
    ];
    assert_eq!(found, expected.map(|(name, helpers)| (class.path().join(name), helpers)));
    assert_eq!(others, [class.path().join("notes.txt")]);
}
