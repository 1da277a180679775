//! `tiltbench runner`

use std::io::{self, IsTerminal};

use super::Exit;
use super::console::{note, print};
use crate::runner;
use crate::search::Registry;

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
    fn template(self) -> &'static str {
        match self {
            Self::Python => adapter!("python", "marbles", "py"),
            Self::Cpp => adapter!("cpp", "marbles", "cpp"),
            Self::Java => adapter!("java", "marbles", "java"),
        }
    }
}

impl Args {
    pub fn run(self, registry: &Registry) -> anyhow::Result<Exit> {
        if let Some(language) = self.template {
            print(language.template())?;
            return Ok(Exit::Fine);
        }
        let entry = &registry.resolve(&self.strategy.unwrap_or_default())?;
        if io::stdin().is_terminal() {
            note(
                "Waiting for requests, such as `hello 1`. This command is for bench --contestant.",
            );
        }
        runner::serve(entry, io::stdin(), io::stdout())?;
        Ok(Exit::Fine)
    }
}
