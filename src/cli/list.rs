//! `tiltbench list`

use std::path::Path;

use super::Exit;
use super::console::{columns, print};
use crate::corpus::{BUILTIN, Corpus};
use crate::judge::Mistake;
use crate::measure::{BUILTIN_SUITES, Suite};
use crate::search::Registry;
use crate::stats::units;

pub fn run(registry: &Registry) -> anyhow::Result<Exit> {
    let strategies = registry.entries().iter().map(|entry| {
        let about = entry.about();
        (
            about.name,
            format!(
                "{}{}",
                about.description,
                if about.needs_limit { " (needs a move limit)" } else { "" }
            ),
        )
    });
    let corpora = BUILTIN.iter().filter_map(|builtin| {
        let boards = units::plural(Corpus::builtin(builtin.name)?.cases.len(), "board");
        Some((builtin.name, format!("{boards}: {}", builtin.description)))
    });
    let suites = BUILTIN_SUITES
        .iter()
        .map(|&(name, _)| Suite::load(Path::new(name)).map(|suite| (name, suite.description)));
    let mistakes = Mistake::LESSONS.iter().map(|lesson| (lesson.name, lesson.fault.to_owned()));
    let sections: [(&str, Vec<(&str, String)>); 4] = [
        ("STRATEGIES", strategies.collect()),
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
