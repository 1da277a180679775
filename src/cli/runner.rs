//! `tiltbench runner`

use std::io::{self, IsTerminal};

use anyhow::Context;

use super::Exit;
use super::console::{note, print};
use super::options::PuzzleFlag;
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

/// A puzzle's part, followed by the part that speaks the protocol.
macro_rules! adapter {
    ($folder:literal, $puzzle:literal, $extension:literal) => {
        concat!(
            include_str!(concat!("../../runners/", $folder, "/", $puzzle, ".", $extension)),
            include_str!(concat!("../../runners/", $folder, "/protocol.", $extension)),
        )
    };
}

impl AdapterLanguage {
    fn template(self, puzzle: &str) -> Option<&'static str> {
        Some(match (self, puzzle) {
            (Self::Python, "marbles") => adapter!("python", "marbles", "py"),
            (Self::Cpp, "marbles") => adapter!("cpp", "marbles", "cpp"),
            (Self::Java, "marbles") => adapter!("java", "marbles", "java"),
            (Self::Python, "tiles") => adapter!("python", "tiles", "py"),
            (Self::Cpp, "tiles") => adapter!("cpp", "tiles", "cpp"),
            (Self::Java, "tiles") => adapter!("java", "tiles", "java"),
            _ => return None,
        })
    }
}

impl Args {
    pub fn run(self, domains: &Domains) -> anyhow::Result<Exit> {
        let domain = self.puzzle.of(domains, &[])?;
        if let Some(language) = self.template {
            let template = language.template(domain.name());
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
