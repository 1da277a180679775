//! Holds the source to the layout in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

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
            // Seeded randomness lives beside the corpora, and chart titles are prose.
            let code = code.replace("corpus::Rng", "").replace("\"Board ", "");
            let words: Vec<_> =
                code.split(|c: char| !c.is_alphanumeric() && !"\"-_".contains(c)).collect();
            let found = forbidden.iter().find(|word| words.contains(&word.as_str()));
            assert_eq!(found, None, "{}", file.display());
        }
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
        // That file handles the words of a command line.
        for (file, code) in
            code(&source(part)).iter().filter(|(file, _)| !file.ends_with("machine.rs"))
        {
            let is_flag = |rest: &&str| rest.starts_with(char::is_alphabetic);
            let flag = code.split(" --").skip(1).find(is_flag).and_then(|rest| rest.lines().next());
            assert_eq!(flag, None, "{}", file.display());
        }
    }
}
