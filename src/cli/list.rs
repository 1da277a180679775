//! `tiltbench list`

use std::path::Path;

use super::Exit;
use super::console::{columns, print};
use crate::corpus::{BUILTIN, Corpus};
use crate::judge::Mistake;
use crate::measure::{BUILTIN_SUITES, Suite};
use crate::search::{Promise, Registry};
use crate::stats::units;

pub fn run(registry: &Registry) -> anyhow::Result<Exit> {
    let strategies = registry.entries().iter().map(|entry| {
        let about = entry.about();
        let limit = about.needs_limit.then(|| " (needs a move limit)".to_owned());
        let promise = (about.promise() != Promise::SHORTEST)
            .then(|| format!(" (promises: {})", about.promise()));
        (
            about.name,
            [Some(about.description.to_owned()), limit, promise].into_iter().flatten().collect(),
        )
    });
    let parameters = registry.entries().iter().flat_map(|entry| {
        entry.parameters().iter().map(|parameter| (entry.name(), parameter.to_string()))
    });
    let heuristics = registry
        .entries()
        .iter()
        .map(|entry| entry.variant.values.heuristics())
        .find(|list| !list.is_empty());
    let heuristics = heuristics.unwrap_or_default().iter().enumerate().map(|(place, own)| {
        (own.name, format!("{}{}", own.description, if place == 0 { " (the default)" } else { "" }))
    });
    let corpora = BUILTIN.iter().filter_map(|builtin| {
        let boards = units::plural(Corpus::builtin(builtin.name)?.cases.len(), "board");
        Some((builtin.name, format!("{boards}: {}", builtin.description)))
    });
    let suites = BUILTIN_SUITES
        .iter()
        .map(|&(name, _)| Suite::load(Path::new(name)).map(|suite| (name, suite.description)));
    let mistakes = Mistake::LESSONS.iter().map(|lesson| (lesson.name, lesson.fault.to_owned()));
    let sections: [(&str, Vec<(&str, String)>); 6] = [
        ("STRATEGIES", strategies.collect()),
        ("PARAMETERS", parameters.collect()),
        ("HEURISTICS", heuristics.collect()),
        ("CORPORA", corpora.collect()),
        ("SUITES", suites.collect::<Result<_, _>>()?),
        ("MISTAKES", mistakes.collect()),
    ];
    let section = |(title, items): (&str, Vec<(&str, String)>)| {
        columns(&[title, ""], items.into_iter().map(|(name, text)| vec![name.to_owned(), text]), 2)
    };
    print(sections.map(section).join("\n"))?;
    Ok(Exit::Fine)
}
