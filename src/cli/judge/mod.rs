//! `tiltbench judge`

mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure};
use bytesize::ByteSize;

use super::console::{Bar, note, print};
use super::options::{self, ProblemFlags};
use super::sources::sources_at;
use super::{Exit, interrupts};
use crate::corpus::{Corpus, TestFolder};
use crate::files;
use crate::judge::class::{self, Mark, MarkedSubmission, Marking};
use crate::judge::{self, BoardChoice, Judgement};
use crate::learner::SourceFiles;
use crate::process::Limits;
use crate::puzzle::Case;
use crate::search::Budget;
use crate::stats::units;

/// Test a program for marble escape, in any language, and say what is wrong with it. This is not a sandbox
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
        let sources = self
            .source
            .as_deref()
            .map(|path| sources_at(path, "tiltbench judge -- COMMAND"))
            .transpose()?
            .unwrap_or_default();
        let mut inputs: Vec<PathBuf> = self.command.iter().map(PathBuf::from).collect();
        inputs
            .extend(self.source.iter().chain(sources.iter().flat_map(SourceFiles::files)).cloned());
        let boards = BoardChoice {
            own_boards: self.own_boards(&mut inputs)?,
            random: self.random,
            seed: self.seed,
            may_stop_early: self.csv.is_none() || folder.is_some(),
        };
        files::check_outputs(&self.csv, &inputs)?;
        if let Some(folder) = &self.save {
            files::check_writable(&folder.join("board.in"))?;
        }
        let limits = Limits { processor_time: self.timeout, memory: self.max_memory.as_u64() };
        let marking = Marking::new(self.problem.problem(), &boards, limits, interrupts::catch());
        let result = match (folder, sources.first()) {
            (Some(folder), _) => self.mark_class(&marking, folder, &sources),
            (None, Some(source)) => self.judge_source(&marking, source),
            (None, None) => self.judge_command(&marking),
        };
        if interrupts::is_pending() {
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
        let corpora = self.corpora.iter().map(|source| Corpus::read_noting_files(source, inputs));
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

    fn judge_source(&self, marking: &Marking, source: &SourceFiles) -> anyhow::Result<Exit> {
        let file = source.entry.display();
        match marking.judge_source(source, &Bar::new()) {
            Mark::Judged(judgement) => self.show(&judgement),
            Mark::CompileError(_) if interrupts::is_pending() => Ok(Exit::Interrupted),
            Mark::CompileError(message) => {
                print(format!("compile error: {file}\n\n{message}\n"))?;
                Ok(Exit::Finding)
            }
            Mark::NotJudged(cause) => bail!("{file} is not judged: {cause}"),
        }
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

    /// Each verdict is shown and written as it comes, so that no way of stopping loses one.
    fn mark_class(
        &self,
        marking: &Marking,
        folder: &Path,
        sources: &[SourceFiles],
    ) -> anyhow::Result<Exit> {
        let mut submissions: Vec<MarkedSubmission> = Vec::new();
        for (number, source) in (1usize..).zip(sources) {
            let name =
                source.entry.strip_prefix(folder).unwrap_or(&source.entry).display().to_string();
            let mark = marking.judge_source(source, &Bar::new());
            if interrupts::is_pending() {
                break;
            }
            let line = format!("{number} of {}: {name}: {}", sources.len(), mark.verdict());
            mark.judgement().map_or(Ok(()), |judgement| self.save(judgement, Some(&name)))?;
            submissions.push(MarkedSubmission { name, mark });
            if let Some(path) = &self.csv {
                files::write(path, class::csv(marking.problem, &submissions))?;
            }
            note(line);
        }
        if !submissions.is_empty() {
            print(text::class(&submissions))?;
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
