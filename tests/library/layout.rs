//! Holds the source to the layout in `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tiltbench::search::Entry;

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// The Rust files at or below `path`, each with its code before any tests, and without comments.
fn code(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| code(&entry.unwrap().path()))
            .collect();
    }
    let name = path.file_name().unwrap().to_string_lossy();
    let is_test = ["tests.rs", "fixture.rs", "coverage.rs"].iter().any(|end| name.ends_with(end));
    if is_test || path.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| !["mod tests {", "#[test]"].contains(line));
    let lines: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![(path.to_owned(), lines.join("\n"))]
}

#[test]
fn each_module_uses_only_those_above_it() {
    let lib = fs::read_to_string(source("lib.rs")).unwrap();
    let modules: Vec<_> = lib
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(modules.len() > 15);
    for (index, module) in modules.iter().enumerate() {
        let path = Some(source(module)).filter(|path| path.is_dir());
        for (file, code) in code(&path.unwrap_or_else(|| source(&format!("{module}.rs")))) {
            for later in &modules[index + 1..] {
                let uses =
                    [':', ';'].iter().any(|end| code.contains(&format!("crate::{later}{end}")));
                assert!(!uses, "{} uses {later}", file.display());
            }
        }
    }
}

/// The names that follow `super::`, alone or within braces.
fn names_from_parent(code: &str) -> Vec<&str> {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
    let names = code.split("super::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => words(list.split(';').next().unwrap()).collect::<Vec<_>>(),
        None => words(rest).take(1).collect(),
    });
    names.collect()
}

#[test]
fn no_two_sibling_files_import_each_other() {
    let mut imports = BTreeSet::new();
    for (file, code) in code(&source("")) {
        let is_folder = file.ends_with("mod.rs");
        let module =
            if is_folder { file.parent().unwrap().into() } else { file.with_extension("") };
        for name in names_from_parent(&code) {
            imports.insert((module.clone(), module.with_file_name(name)));
        }
    }
    assert!(imports.contains(&(source("measure/schedule"), source("measure/entrant"))));
    let is_mutual =
        |(a, b): &&(PathBuf, PathBuf)| a < b && imports.contains(&(b.clone(), a.clone()));
    let pairs: Vec<_> = imports.iter().filter(is_mutual).collect();
    assert!(pairs.is_empty(), "these import each other: {pairs:#?}");
}

#[test]
fn the_schedule_statistics_and_charts_know_no_board_and_no_contestant() {
    let registry = tiltbench::strategies::registry();
    let names = registry.entries().iter().map(|entry| format!("\"{}\"", entry.name()));
    let forbidden: Vec<_> = names
        .chain(["Board", "Case", "corpus", "InProcess", "Child", "Contestant"].map(String::from))
        .collect();
    for part in [
        "measure/schedule.rs",
        "measure/entrant.rs",
        "measure/racer.rs",
        "stats",
        "report/charts",
        "report/draw",
        "report/groups.rs",
    ] {
        for (file, code) in code(&source(part)) {
            // Chart titles are prose.
            let code = code.replace("\"Board ", "");
            let words: Vec<_> =
                code.split(|c: char| !c.is_alphanumeric() && !"\"-_".contains(c)).collect();
            let found = forbidden.iter().find(|word| words.contains(&word.as_str()));
            assert_eq!(found, None, "{}", file.display());
        }
    }
}

#[test]
fn a_saved_run_and_all_that_is_made_of_it_know_no_puzzle_and_no_strategy() {
    let [marbles, tiles] = [
        tiltbench::strategies::registry().entries().iter().map(Entry::name).collect::<Vec<_>>(),
        tiltbench::strategies::tiles::registry().entries().iter().map(Entry::name).collect(),
    ];
    let names: Vec<_> =
        marbles.iter().chain(&tiles).chain(&["marbles", "tiles", "grid", "jps"]).collect();
    let modules =
        ["puzzle", "strategies", "corpus", "verify", "trace", "engine", "discover", "judge"];
    for part in ["stats", "run", "compare", "save", "report"] {
        for (file, code) in code(&source(part)) {
            let used = modules.iter().find(|module| code.contains(&format!("crate::{module}")));
            assert_eq!(used, None, "{}", file.display());
            let is_named = |name: &&&&str| {
                code.contains(&format!("\"{name}\"")) || name.contains('-') && code.contains(**name)
            };
            assert_eq!(names.iter().find(is_named), None, "{}", file.display());
        }
    }
}

/// The code at `part`, without the puzzles' own folders.
fn generic_code(part: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let is_generic = |file: &Path| {
        !["marbles", "tiles", "grid"].iter().any(|own| file.iter().any(|name| name == *own))
    };
    code(&source(part))
        .into_iter()
        .filter(move |(file, _)| is_generic(file.strip_prefix(source("")).unwrap()))
}

#[test]
fn the_textbook_algorithms_and_the_measuring_know_no_puzzle() {
    for part in ["strategies", "measure", "verify", "runner"] {
        // This one lists the puzzles' registries.
        for (file, code) in
            generic_code(part).filter(|(file, _)| !file.ends_with("strategies/mod.rs"))
        {
            let mut words = code.split(|c: char| !c.is_alphanumeric());
            let found =
                words.find(|word| ["Board", "Tiles", "Grid", "Direction", "Tilt"].contains(word));
            assert_eq!(found, None, "{}", file.display());
            assert!(!code.contains("marbles::") && !code.contains("tiles::"), "{}", file.display());
        }
    }
}

#[test]
fn the_referee_of_tiles_shares_no_move_code() {
    let (_, referee) = code(&source("puzzle/tiles/referee.rs")).remove(0);
    for shared in ["Shape", "Position", "Tiles", "delta", "opposite"] {
        assert!(!referee.contains(shared), "{shared}");
    }
}

#[test]
fn the_referee_of_grids_shares_no_move_code() {
    let (_, referee) = code(&source("puzzle/grid/referee.rs")).remove(0);
    for shared in ["Map", "Point", "Compass", "offset", "is_open"] {
        assert!(!referee.contains(shared), "{shared}");
    }
}

#[test]
fn charts_are_data_that_know_nothing_of_their_drawing() {
    for (file, code) in code(&source("report/charts")) {
        assert!(!code.contains("draw::"), "{}", file.display());
    }
}

#[test]
fn errors_that_reach_callers_of_the_library_name_no_flag() {
    for part in [
        "files",
        "puzzle",
        "search",
        "corpus",
        "verify",
        "runner",
        "contestant",
        "measure",
        "report/mod.rs",
    ] {
        let handles_commands =
            |file: &Path| ["machine.rs", "builds.rs"].iter().any(|name| file.ends_with(name));
        for (file, code) in code(&source(part)).iter().filter(|(file, _)| !handles_commands(file)) {
            let is_flag = |rest: &&str| rest.starts_with(char::is_alphabetic);
            let flag = code.split(" --").skip(1).find(is_flag).and_then(|rest| rest.lines().next());
            assert_eq!(flag, None, "{}", file.display());
        }
    }
}
