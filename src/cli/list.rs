//! `tiltbench list`

use std::path::Path;

use super::Exit;
use super::console::{columns, print};
use super::options::PuzzleFlag;
use crate::judge::Mistake;
use crate::measure::{BUILTIN_SUITES, Suite};
use crate::puzzle::{BuiltInCorpus, Source};
use crate::search::{Domain, Domains, Promise, Variant};
use crate::stats::units;

/// List a puzzle's strategies, their parameters and heuristics, its corpora, and the suites
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench list\n  tiltbench list --puzzle tiles")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleFlag,
}

/// Names, each with what there is to say of it.
type Items = Vec<(&'static str, String)>;

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        let domain = self.puzzle.of(domains, &[])?;
        let variants = domain.variants();
        let parameters = variants.iter().flat_map(|variant| {
            variant
                .values
                .parameters()
                .iter()
                .map(|parameter| (variant.name(), parameter.to_string()))
        });
        let suite = |&(name, _): &(&'static str, &str)| {
            Suite::load(Path::new(name), domains).map(|suite| (name, suite.description))
        };
        // They are the mistakes of programs for the numbered problems.
        let mistakes = Mistake::KNOWN.iter().filter(|_| domain.defaults.problem.is_numbered());
        let sections: [(&str, Items); 7] = [
            (
                "STRATEGIES",
                variants.iter().map(|variant| (variant.name(), strategy(variant))).collect(),
            ),
            ("PARAMETERS", parameters.collect()),
            ("HEURISTICS", heuristics(domain)),
            ("CORPORA", corpora(domain)),
            (
                "SUITES",
                BUILTIN_SUITES
                    .iter()
                    .filter(|_| !domain.defaults.is_users_puzzle)
                    .map(suite)
                    .collect::<Result<_, _>>()?,
            ),
            (
                "PUZZLES",
                domains
                    .0
                    .iter()
                    .map(|other| (other.name(), other.puzzle.title.to_owned()))
                    .collect(),
            ),
            ("MISTAKES", mistakes.map(|known| (known.name, known.fault.to_owned())).collect()),
        ];
        let section = |(title, items): (&str, Items)| {
            columns(
                &[title, ""],
                items.into_iter().map(|(name, text)| vec![name.to_owned(), text]),
                2,
            )
        };
        let sections = sections.into_iter().filter(|(_, items)| !items.is_empty());
        print(sections.map(section).collect::<Vec<String>>().join("\n"))?;
        Ok(Exit::Fine)
    }
}

fn strategy(variant: &Variant) -> String {
    let about = variant.about;
    let notes = [
        (!variant.values.heuristics().is_empty()).then(|| " (takes a heuristic)".to_owned()),
        about.needs_limit.then(|| " (needs a move limit)".to_owned()),
        (about.promise() != Promise::SHORTEST).then(|| format!(" (promises: {})", about.promise())),
    ];
    notes.into_iter().flatten().fold(about.description.to_owned(), |text, note| text + &note)
}

fn heuristics(domain: &Domain) -> Items {
    let marks = std::iter::once(" (the default)").chain(std::iter::repeat(""));
    domain
        .heuristics()
        .iter()
        .zip(marks)
        .map(|(own, mark)| (own.name, format!("{}{mark}", own.description)))
        .collect()
}

fn corpora(domain: &Domain) -> Items {
    let item = |corpus: &BuiltInCorpus| {
        let boards =
            units::plural((domain.puzzle.read)(corpus.text, Source::default()).count(), "board");
        (corpus.name, format!("{boards}: {}", corpus.description))
    };
    domain.puzzle.corpora.iter().map(item).collect()
}
