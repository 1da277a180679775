//! `tiltbench runner`

use std::io::{self, IsTerminal};

use anyhow::Context;

use super::Exit;
use super::console::{note, print};
use super::options::PuzzleFlag;
use crate::measure::BenchError;
use crate::runner;
use crate::search::Domains;

/// Serve a strategy over the runner protocol, or print an adapter for another language
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench runner --template python > mine.py\n  \
    tiltbench bench --suite quick --contestant 'other=path/to/tiltbench runner tuned'")]
pub struct Args {
    /// The strategy to serve, on stdin and stdout
    #[arg(required_unless_present = "template")]
    strategy: Option<String>,
    /// Print a runner in this language, with one function to fill in
    #[arg(long, value_name = "LANGUAGE", conflicts_with = "strategy", ignore_case = true)]
    template: Option<AdapterLanguage>,
    #[command(flatten)]
    puzzle: PuzzleFlag,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AdapterLanguage {
    Python,
    Cpp,
    Java,
}

/// For each language, a puzzle's part followed by the part that speaks the protocol.
macro_rules! adapters {
    ($puzzle:literal) => {
        (
            $puzzle,
            [
                adapters!($puzzle, "python", "py"),
                adapters!($puzzle, "cpp", "cpp"),
                adapters!($puzzle, "java", "java"),
            ],
        )
    };
    ($puzzle:literal, $folder:literal, $extension:literal) => {
        concat!(
            include_str!(concat!("../../runners/", $folder, "/", $puzzle, ".", $extension)),
            include_str!(concat!("../../runners/", $folder, "/protocol.", $extension)),
        )
    };
}

const ADAPTERS: [(&str, [&str; 3]); 3] =
    [adapters!("marbles"), adapters!("tiles"), adapters!("grid")];

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        let domain = self.puzzle.of(domains, &[])?;
        anyhow::ensure!(!domain.puzzle.is_external, BenchError::OnlyPrograms);
        if let Some(language) = self.template {
            let adapters = ADAPTERS.iter().find(|(puzzle, _)| *puzzle == domain.name());
            let template = adapters.map(|(_, templates)| templates[language as usize]);
            print(template.with_context(|| format!("there is no adapter for {}", domain.name()))?)?;
            return Ok(Exit::Fine);
        }
        let entry = &domain.resolve(&self.strategy.unwrap_or_default())?;
        if io::stdin().is_terminal() {
            note(
                "Waiting for requests, such as `hello 1`. This command is for bench --contestant.",
            );
        }
        runner::serve_any(entry, io::stdin(), io::stdout())?;
        Ok(Exit::Fine)
    }
}
