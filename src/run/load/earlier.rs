//! Fills in what the manifests of formats 1 and 2 do not record.

use crate::run::PuzzleRecord;
use crate::run::meta::Manifest;
use crate::search::Label;

/// The one puzzle that there was.
pub fn puzzle() -> PuzzleRecord {
    serde_json::from_str(include_str!("earlier-puzzle.json")).expect("a test reads it")
}

pub fn upgraded(mut manifest: Manifest) -> Manifest {
    if manifest.puzzles.is_empty() {
        let puzzle = puzzle();
        for listing in manifest.workloads.iter_mut().chain(&mut manifest.pending) {
            listing.plan.puzzle.clone_from(&puzzle.name);
        }
        manifest.puzzles.push(puzzle);
    }
    for identity in &mut manifest.meta.contestants {
        identity.label.get_or_insert_with(|| label(&identity.name, &identity.parameters));
    }
    manifest
}

/// The parameters that were given are those that the name ends with.
fn label(whole: &str, parameters: &[(String, String)]) -> Label {
    let (mut name, mut given) = (whole, Vec::new());
    for (parameter, value) in parameters.iter().rev() {
        if let Some(rest) = name.strip_suffix(&format!(":{parameter}={value}")) {
            name = rest;
            given.insert(0, (parameter.clone(), value.clone()));
        }
    }
    Label { name: name.to_owned(), given }
}
