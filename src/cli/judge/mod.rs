//! `tiltbench judge`

mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, ensure};
use bytesize::ByteSize;

use super::Exit;
use super::console::{Bar, note, print};
use super::interrupts;
use super::options::{self, ProblemFlags};
use crate::corpus::Corpus;
use crate::files;
use crate::judge::class::{self, Mark, Marking, Submission};
use crate::judge::source::BuildError;
use crate::judge::{self, BoardChoice, Judgement, Limits, TestFolder};
use crate::puzzle::Case;
use crate::search::Budget;
use crate::stats::units;

/// Test a program in any language, and say what is wrong with it. This is not a sandbox
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench judge --problem 13460 --source mine.cpp\n  \
    tiltbench judge --source submissions --csv marks.csv\n  \
    tiltbench judge --save failures -- ./a.out")]
pub struct Args {
    /// Files, folders or built-in names [default: the standard boards, then random ones]
    #[arg(value_name = "CORPUS")]
    corpora: Vec<PathBuf>,
    /// Build and judge a C, C++, Java, Python, JavaScript or Rust file, or each one in a folder
    #[arg(long, value_name = "FILE|DIR", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Seconds of processor time that the program may use on one board
    #[arg(long, value_name = "N", default_value = "5", value_parser = options::seconds)]
    timeout: Duration,
    /// Memory that the program may use
    #[arg(long, value_name = "SIZE", default_value = "512MiB")]
    max_memory: ByteSize,
    /// How many random boards follow the standard ones
    #[arg(long, value_name = "N", default_value_t = 100, conflicts_with = "corpora", value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    random: u64,
    /// Seeds the random boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Save the failing board here, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write a row for each board, or with a folder for each submission
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The program and its arguments. It gets one board on stdin, and no shell
    #[arg(last = true, required_unless_present = "source", value_name = "PROGRAM")]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let folder = self.source.as_deref().filter(|source| source.is_dir());
        let sources = folder.map(sources_in).transpose()?.unwrap_or_default();
        let mut inputs: Vec<PathBuf> = self.command.iter().map(PathBuf::from).collect();
        inputs.extend(self.source.iter().chain(&sources).cloned());
        let plan = BoardChoice {
            own_boards: self.own_boards(&mut inputs)?,
            random: self.random,
            seed: self.seed,
            may_stop_early: self.csv.is_none() || folder.is_some(),
        };
        files::check_outputs(&self.csv, &inputs)?;
        if let Some(folder) = &self.save {
            files::check_writable(&folder.join("board.in"))?;
        }
        let interrupt = interrupts::catch();
        let marking = Marking {
            problem: self.problem.problem(),
            plan: &plan,
            limits: Limits { processor_time: self.timeout, memory: self.max_memory.as_u64() },
            interrupt,
        };
        let result = match (folder, &self.source) {
            (Some(folder), _) => self.mark_class(&marking, folder, &sources),
            (None, Some(file)) => self.judge_source(&marking, file),
            (None, None) => self.judge_command(&marking),
        };
        if interrupt.load(Ordering::Relaxed) {
            note("Interrupted.");
            return Ok(Exit::Interrupted);
        }
        result
    }

    /// Adds the files that the boards came from to `inputs`.
    fn own_boards(&self, inputs: &mut Vec<PathBuf>) -> anyhow::Result<Option<Vec<Case>>> {
        if self.corpora.is_empty() {
            return Ok(None);
        }
        let corpora = self.corpora.iter().map(|source| Corpus::load_noting_files(source, inputs));
        let corpora = corpora.collect::<Result<Vec<Corpus>, _>>()?;
        let (cases, too_large) = judge::within_size(corpora);
        ensure!(!cases.is_empty(), "no board is within the judge's size of 10x10");
        if too_large > 0 {
            let boards = units::plural(too_large, "board");
            note(format!("warning: left out {boards} over the judge's size of 10x10"));
        }
        Ok(Some(cases))
    }

    fn judge_command(&self, marking: &Marking) -> anyhow::Result<Exit> {
        let judgement = marking.judge_command(&self.command, &Bar::new())?;
        self.show(&judgement)
    }

    fn judge_source(&self, marking: &Marking, file: &Path) -> anyhow::Result<Exit> {
        let result = marking.judge_source(file, &Bar::new());
        if let Err(BuildError::Compile(message)) = result {
            print(format!("compile error: {}\n\n{message}\n", file.display()))?;
            return Ok(Exit::Finding);
        }
        self.show(&result.with_context(|| format!("cannot judge {}", file.display()))?)
    }

    fn show(&self, judgement: &Judgement) -> anyhow::Result<Exit> {
        if let Some(path) = &self.csv {
            files::write(path, judgement.csv())?;
        }
        print(text::judgement(judgement, self.seed))?;
        self.save(judgement, None)?;
        Ok(Exit::finding_if(!judgement.failures.is_empty()))
    }

    fn save(&self, judgement: &Judgement, submission: Option<&str>) -> anyhow::Result<()> {
        let Some(folder) = self.save.as_ref().filter(|_| !judgement.failures.is_empty()) else {
            return Ok(());
        };
        let folder = TestFolder::open(folder, judgement.problem)?;
        if let Some(test) = folder.foreign_test(Budget::default()) {
            note(format!("warning: {} is a test for another problem", test.display()));
        }
        for saved in folder.add_failures(judgement, submission)? {
            note(format!("Saved the board as {}", saved.display()));
        }
        Ok(())
    }

    /// After an interrupt, those that were finished are still shown and written.
    fn mark_class(
        &self,
        marking: &Marking,
        folder: &Path,
        sources: &[PathBuf],
    ) -> anyhow::Result<Exit> {
        let submissions = marking.mark_all(folder, sources, &Bar::new());
        print(text::class(&submissions))?;
        if let Some(path) = self.csv.as_ref().filter(|_| !submissions.is_empty()) {
            files::write(path, class::csv(marking.problem, &submissions))?;
        }
        for Submission { name, mark } in &submissions {
            mark.judgement().map_or(Ok(()), |judgement| self.save(judgement, Some(name)))?;
        }
        let unjudged = submissions
            .iter()
            .filter(|submission| matches!(submission.mark, Mark::NotJudged(_)))
            .count();
        ensure!(
            unjudged == 0,
            "{} could not be judged; the table says why",
            units::plural(unjudged, "submission")
        );
        Ok(Exit::finding_if(!submissions.iter().all(|submission| submission.mark.is_accepted())))
    }
}

/// Names the files that are passed over, so that nobody's work is left out unnoticed.
fn sources_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let (sources, others) = class::files_in(folder)?;
    ensure!(
        !sources.is_empty(),
        "{} has no C, C++, Java, Python, JavaScript or Rust file",
        folder.display()
    );
    for path in others {
        note(format!("warning: {} is in no known language, and is not judged", path.display()));
    }
    Ok(sources)
}
