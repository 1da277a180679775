//! `tiltbench judge`

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::Exit;
use super::console::{self, Bar, note, print};
use super::options::{self, ProblemFlags};
use crate::corpus::Corpus;
use crate::files;
use crate::judge::{Judge, Program, TestFolder, Trial, Verdict, diagnose, standard_boards};
use crate::monitor::Monitor;
use crate::puzzle::{Case, Problem, referee};
use crate::search::Budget;
use crate::stats::units;

/// Test a program in any language, and say what is wrong with it. This is not a sandbox
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tiltbench judge --problem 13460 -- python3 mine.py\n  \
    tiltbench judge --csv marks.csv --save failures -- ./a.out")]
pub struct Args {
    /// Files, folders or built-in names [default: traps, edge, deep and random boards]
    #[arg(value_name = "CORPUS")]
    corpora: Vec<PathBuf>,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Seconds that the program may take on one board
    #[arg(long, value_name = "N", default_value = "5", value_parser = options::seconds)]
    timeout: Duration,
    /// How many random boards follow the chosen ones
    #[arg(long, value_name = "N", default_value_t = 200, conflicts_with = "corpora", value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    random: u64,
    /// Seeds the random boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Save the failing board here, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write a row for each board, with its verdict and process wall time
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The program and its arguments. It gets one board on stdin, and no shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let problem = self.problem.problem();
        let mut inputs: Vec<PathBuf> = self.command.iter().map(PathBuf::from).collect();
        let cases = self.cases(problem, &mut inputs)?;
        files::check_outputs(&self.csv, &inputs)?;
        if let Some(folder) = &self.save {
            files::check_writable(&folder.join("board.in"))?;
        }
        let interrupt = console::catch_interrupts();
        let program = Program {
            name: &self.command[0],
            arguments: &self.command[1..],
            timeout: self.timeout,
            interrupt,
        };
        let result = self.judge(&Judge { program, problem }, &cases);
        if interrupt.load(Ordering::Relaxed) {
            note("Interrupted.");
            return Ok(Exit::Interrupted);
        }
        result
    }

    /// Adds the files that the boards came from to `inputs`.
    fn cases(&self, problem: Problem, inputs: &mut Vec<PathBuf>) -> anyhow::Result<Vec<Case>> {
        if self.corpora.is_empty() {
            return Ok(standard_boards(problem, self.random, self.seed));
        }
        let corpora = self.corpora.iter().map(|source| Corpus::load_noting_files(source, inputs));
        let corpora = corpora.collect::<Result<Vec<Corpus>, _>>()?;
        let all = Corpus::new("", corpora.into_iter().flat_map(|corpus| corpus.cases).collect());
        let (cases, large): (Vec<Case>, Vec<Case>) =
            all.cases.into_iter().partition(|case| case.board.size().fits_judge());
        anyhow::ensure!(!cases.is_empty(), "no board is within the judge's size of 10x10");
        if !large.is_empty() {
            note(format!(
                "warning: left out {} over the judge's size of 10x10",
                units::plural(large.len(), "board")
            ));
        }
        Ok(cases)
    }

    fn trials(&self, judge: &Judge, stage: &str, cases: &[Case]) -> anyhow::Result<Vec<Trial>> {
        let bar = Bar::begun(
            &format!("{stage} on {}", units::plural(cases.len(), "board")),
            cases.len() as u64,
        );
        judge.trials(cases, &|| bar.advance(1)).map_err(|error| {
            let advice = match error.kind() {
                ErrorKind::NotFound | ErrorKind::PermissionDenied => {
                    ". Give a path such as ./a.out, or an interpreter and a script as separate words"
                }
                _ => "",
            };
            anyhow::anyhow!("cannot run {}: {error}{advice}", self.command[0].display())
        })
    }

    fn judge(&self, judge: &Judge, cases: &[Case]) -> anyhow::Result<Exit> {
        let trials = self.trials(judge, "judging", cases)?;
        if let Some(path) = &self.csv {
            files::write(path, judge.csv(&trials))?;
        }
        let Some(first) = trials.iter().find(|trial| trial.verdict.cause().is_some()) else {
            print(format!("accepted: problem {}, {}\n", judge.problem, tally(&trials)))?;
            return Ok(Exit::Fine);
        };
        let is_wrong = matches!(first.verdict, Verdict::WrongAnswer(_));
        let shown = if is_wrong { &judge.shrunk(first) } else { first };
        let mut text = format!(
            "{}: problem {}, {}\n\n{}",
            first.verdict.name(),
            judge.problem,
            tally(&trials),
            failure(shown)
        );
        if is_wrong {
            text += &solution(shown);
            // A user's own boards may not tell the known mistakes apart. The standard ones do.
            let standard = || {
                self.trials(
                    judge,
                    "diagnosing",
                    &standard_boards(judge.problem, self.random, self.seed),
                )
            };
            let more = if self.corpora.is_empty() { Vec::new() } else { standard()? };
            text += &diagnose(judge.problem, &[trials.as_slice(), &more].concat());
            text.push('\n');
        }
        print(text)?;
        if let Some(folder) = &self.save {
            let Case { name, board, .. } = &shown.case;
            let folder = TestFolder::open(folder, judge.problem)?;
            if let Some(test) = folder.foreign_test(Budget::default()) {
                note(format!("warning: {} is a test for another problem", test.display()));
            }
            let saved = folder.add(&files::slug(name), board, shown.solution.as_ref())?;
            note(format!("Saved the board as {}", saved.display()));
        }
        Ok(Exit::Finding)
    }
}

/// `400 boards: 390 accepted, 10 wrong answer`.
fn tally(trials: &[Trial]) -> String {
    let mut names: Vec<&str> = trials.iter().map(|trial| trial.verdict.name()).collect();
    names.sort_unstable();
    let counts: Vec<String> =
        names.chunk_by(|a, b| a == b).map(|same| format!("{} {}", same.len(), same[0])).collect();
    format!("{}: {}", units::plural(trials.len(), "board"), counts.join(", "))
}

fn failure(trial: &Trial) -> String {
    format!(
        "Board {}:\n\n{}\n{}\n",
        trial.case.name,
        trial.case.board,
        trial.verdict.cause().unwrap_or("")
    )
}

fn solution(trial: &Trial) -> String {
    match &trial.solution {
        Some(path) => format!(
            "\nA shortest solution is {path}:\n\n{}",
            referee::storyboard(&trial.case.board, path)
        ),
        None => {
            "\nNo sequence of tilts that the problem allows drops red without blue.\n\n".to_owned()
        }
    }
}
