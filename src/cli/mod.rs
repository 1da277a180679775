//! The command line. This is the only module that prints.

mod ab;
mod advice;
mod bench;
mod census;
mod changes;
mod class;
mod console;
mod diff;
mod explain;
mod export;
mod generate;
mod goals;
mod hunt;
mod interrupts;
mod judge;
mod list;
mod merge;
mod options;
mod playground;
mod programs;
mod report;
mod runner;
mod shareable;
mod slips;
mod solve;
mod sources;
mod summary;
mod verify;

use std::any::Any;
use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Once;

use clap::{CommandFactory, Parser, Subcommand};
use console::{note, print};

use crate::measure::BenchError;
use crate::puzzle::Puzzle;
use crate::search::{self, Domains, Registry, threads};
use crate::strategies;

/// Verify, measure and chart search strategies on marble escape, sliding tiles, grids, or your own problem
#[derive(Parser)]
#[command(
    name = "tiltbench",
    version,
    args_override_self = true,
    after_help = "Example:\n  tiltbench bench --suite quick --open\n\n\
    Exit status: 0 fine, 1 a finding, 2 bad usage or input, 3 cannot tell, 130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Bench(bench::Args),
    Report(report::Args),
    Merge(merge::Args),
    Diff(diff::Args),
    Ab(ab::Args),
    Runner(runner::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Playground(playground::Args),
    Explain(explain::Args),
    Judge(judge::Args),
    Export(export::Args),
    Slips(slips::Args),
    Census(census::Args),
    Hunt(hunt::Args),
    List(list::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(tiltbench completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

/// How a command that could do its job ended.
#[derive(Clone, Copy)]
enum Exit {
    Fine = 0,
    Finding = 1,
    CannotTell = 3,
    Interrupted = 130,
}

impl Exit {
    fn finding_if(found: bool) -> Self {
        if found { Self::Finding } else { Self::Fine }
    }
}

/// Runs the whole `tiltbench` command line, on this process's arguments and with these
/// strategies. Their puzzle is the default one. Return the result from `main`.
#[must_use]
pub fn run<P: Puzzle>(registry: &Registry<P>) -> ExitCode {
    run_from(registry, std::env::args_os())
}

/// The same on these arguments, of which the first is the program's name.
///
/// It prints to stdout and stderr. It also sets the process's panic hook, and some commands set
/// its Ctrl-C handler.
///
/// ```
/// let registry = tiltbench::strategies::registry();
/// let status = tiltbench::cli::run_from(&registry, ["tiltbench", "verify", "traps", "--strategies", "astar"]);
/// assert_eq!(status, std::process::ExitCode::SUCCESS);
/// ```
#[must_use]
pub fn run_from<P: Puzzle>(
    registry: &Registry<P>,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    run_among(&Domains::around(registry), (registry as &dyn Any).downcast_ref(), &arguments)
}

/// `marbles` is the program's own registry, if it is of that puzzle.
fn run_among(domains: &Domains, marbles: Option<&Registry>, arguments: &[OsString]) -> ExitCode {
    static PREPARE: Once = Once::new();
    let command = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    PREPARE.call_once(prepare_process);
    interrupts::clear();
    match threads::with_stack(threads::DEFAULT_STACK, || {
        dispatch(command, domains, marbles, arguments)
    }) {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) if matches!(error.downcast_ref(), Some(BenchError::Interrupted)) => {
            note("Interrupted.");
            ExitCode::from(Exit::Interrupted as u8)
        }
        Err(error) if matches!(error.downcast_ref(), Some(BenchError::Unsupported)) => {
            note(format!("error: {error}. {}", advice::if_unsupported(true)));
            ExitCode::from(2)
        }
        Err(error) if matches!(error.downcast_ref(), Some(BenchError::OnlyPrograms)) => {
            note(format!("error: {error}. {}", advice::IF_EXTERNAL));
            ExitCode::from(2)
        }
        Err(error) => {
            note(format!("error: {error:#}"));
            advice::other_puzzle(&error, domains).into_iter().for_each(note);
            ExitCode::from(2)
        }
    }
}

fn prepare_process() {
    // A strategy's panic is reported once, as a result, rather than once for every board.
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !search::is_metering() {
            earlier_hook(panic);
        }
    }));
}

/// `words` are the program and its arguments.
fn dispatch(
    command: Command,
    domains: &Domains,
    marbles: Option<&Registry>,
    words: &[OsString],
) -> anyhow::Result<Exit> {
    let marbles = || marbles.cloned().unwrap_or_else(strategies::registry);
    match command {
        Command::Bench(args) => args.run(domains, words),
        Command::Report(args) => args.run(),
        Command::Merge(args) => args.run(),
        Command::Diff(args) => args.run(),
        Command::Ab(args) => args.run(domains),
        Command::Runner(args) => args.run(domains),
        Command::Solve(args) => args.run(domains),
        Command::Verify(args) => args.run(domains),
        Command::Generate(args) => args.run(domains),
        Command::Playground(args) => args.run(),
        Command::Explain(args) => args.run(domains),
        Command::Judge(args) => args.run(),
        Command::Slips(args) => args.run(),
        Command::Export(args) => args.run(),
        Command::Census(args) => args.run(),
        Command::Hunt(args) => args.run(&marbles()),
        Command::List(args) => args.run(domains),
        Command::Completions { shell } => {
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tiltbench", &mut script);
            print(String::from_utf8_lossy(&script))?;
            Ok(Exit::Fine)
        }
    }
}

#[test]
fn every_command_is_well_formed_and_has_an_example() {
    Cli::command().debug_assert();
    for command in Cli::command().get_subcommands() {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(help.contains(&format!("tiltbench {}", command.get_name())), "{command}");
    }
}
