//! Turns a puzzle and its instances into what a run holds of them, and back.

use std::path::Path;

use hashbrown::HashMap;

use super::BenchError;
use crate::corpus::{Corpus, Reader};
use crate::puzzle::{AnyInstance, Case};
use crate::run::{BuiltInStrategy, Instance, Origin, PuzzleRecord, Workload, instance};
use crate::search::{Domain, Variant};
use crate::strategies::NAMES;

pub fn record_of(domain: &Domain) -> PuzzleRecord {
    let (puzzle, defaults) = (domain.puzzle, &domain.defaults);
    let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    let built_in = |variant: &Variant| {
        // Only the built-in algorithms take a heuristic, whoever wrote that.
        let is_ours = variant.is_built_in || !variant.values.heuristics().is_empty();
        Some(BuiltInStrategy {
            style: NAMES.iter().position(|&name| is_ours && name == variant.name())?,
            name: variant.name().to_owned(),
            description: variant.about.description.to_owned(),
        })
    };
    PuzzleRecord {
        name: puzzle.name.to_owned(),
        title: puzzle.title.to_owned(),
        noun: Some(puzzle.noun.to_owned()),
        is_external: puzzle.is_external,
        rules: owned(puzzle.rules),
        example: puzzle.example.to_owned(),
        has_unit_costs: puzzle.has_unit_costs,
        has_playground: defaults.has_playground,
        is_users: defaults.is_users_puzzle,
        baseline: defaults.baseline.to_owned(),
        core: owned(defaults.core),
        hypotheses: defaults.hypotheses.clone(),
        strategies: domain.variants().into_iter().filter_map(built_in).collect(),
    }
}

/// The boards as a run holds them, before anyone has solved them.
pub fn instances(corpus: &Corpus<AnyInstance>) -> Vec<Instance> {
    let instance = |case: &Case<AnyInstance>| Instance {
        name: case.name.clone(),
        text: case.board.to_string(),
        map: case.board.map_file().cloned(),
        size: case.board.dimensions(),
        rule: case.rule.clone(),
        stated: case.shortest,
        expected: case.expected,
        least_cost: case.shortest.and_then(|shortest| shortest.0),
        checked: false,
    };
    corpus.cases.iter().map(instance).collect()
}

/// A saved workload's boards, read again by their puzzle.
pub fn corpus_of(workload: &Workload, domain: &Domain) -> Result<Corpus<AnyInstance>, BenchError> {
    let maps: String = instance::maps(&workload.boards).iter().map(ToString::to_string).collect();
    let (file, plan) = (maps + &instance::to_file(&workload.boards), &workload.plan);
    let cases = Reader::of(domain.puzzle).cases(&file, Path::new(&plan.boards_file));
    Ok(Corpus::new(&plan.corpus, cases.map_err(BenchError::invalid)?))
}

/// The same for external instances, whose files a run does not hold.
pub fn files_of(
    workload: &Workload,
    domain: &Domain,
    origin: &Origin,
) -> Result<Corpus<AnyInstance>, BenchError> {
    let found = Reader { shared: &origin.shared, ..Reader::of(domain.puzzle) }
        .load(Path::new(&origin.path))?;
    let by_text: HashMap<String, &AnyInstance> =
        found.boards().map(|board| (board.to_string(), board)).collect();
    let case = |saved: &Instance| {
        let changed = || {
            BenchError::Invalid(format!(
                "in {}, {} or a file that it shares has changed since this run began; start a new run",
                origin.path, saved.name
            ))
        };
        let board = (*by_text.get(&saved.text).ok_or_else(changed)?).clone();
        Ok(Case { name: saved.name.clone(), shortest: saved.stated, ..board.into() })
    };
    Ok(Corpus::new(
        &workload.plan.corpus,
        workload.boards.iter().map(case).collect::<Result<_, BenchError>>()?,
    ))
}
