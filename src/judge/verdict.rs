//! Decides what one run of a program amounts to.

use bytesize::ByteSize;

use crate::process::{Ending, Execution, end_of_stderr, excerpt};
use crate::puzzle::marbles::referee;
use crate::puzzle::{Board, Direction, Path, Problem};
use crate::stats::units;

/// Each failure comes with its cause in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardVerdict {
    Accepted,
    WrongAnswer(String),
    BadOutput(String),
    Crash(String),
    TimeLimit(String),
    MemoryLimit(String),
    /// Passed over, because the program kept going over a limit, or failed everything.
    NotRun,
}

impl BoardVerdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer(_) => "wrong answer",
            Self::BadOutput(_) => "bad output",
            Self::Crash(_) => "crash",
            Self::TimeLimit(_) => "time limit",
            Self::MemoryLimit(_) => "memory limit",
            Self::NotRun => "not run",
        }
    }

    pub fn cause(&self) -> Option<&str> {
        match self {
            Self::Accepted | Self::NotRun => None,
            Self::WrongAnswer(cause)
            | Self::BadOutput(cause)
            | Self::Crash(cause)
            | Self::TimeLimit(cause)
            | Self::MemoryLimit(cause) => Some(cause),
        }
    }

    /// Such a run is costly, so the judge makes few of them.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::MemoryLimit(_))
    }

    pub(super) fn of(
        execution: &Execution,
        problem: Problem,
        board: &Board,
        solution: Option<&Path>,
    ) -> Self {
        match execution.ending {
            Ending::OutOfTime(time) => Self::TimeLimit(format!(
                "It used more than {time:?} of processor time. --timeout sets the limit."
            )),
            Ending::Waiting(time) => Self::TimeLimit(format!(
                "It had not ended after {time:?} on the clock, which is over ten times --timeout."
            )),
            Ending::OutOfMemory(bytes) => Self::MemoryLimit(format!(
                "It used more than {} of memory. --max-memory sets the limit.",
                ByteSize(bytes)
            )),
            Ending::Flooded => Self::BadOutput(
                "It floods its output. Print the answer and nothing else.".to_owned(),
            ),
            Ending::Exited(status) if !status.success() => {
                Self::Crash(format!("It ended with {status}. {}", end_of_stderr(&execution.stderr)))
            }
            Ending::Exited(_) => Self::of_output(&execution.stdout, problem, board, solution),
        }
    }

    /// Whether the last lines would have been right by themselves. `None` if there are no others.
    pub(super) fn are_last_lines_right(
        execution: &Execution,
        problem: Problem,
        board: &Board,
        solution: Option<&Path>,
    ) -> Option<bool> {
        let lines: Vec<&str> =
            execution.stdout.lines().filter(|line| !line.trim().is_empty()).collect();
        let right = problem.output(solution.map(|path| (path.moves().into(), "PATH")));
        let extra = lines.len().saturating_sub(right.lines().count());
        let has_ended = matches!(execution.ending, Ending::Exited(_));
        (extra > 0 && has_ended).then(|| {
            Self::of_output(&lines[extra..].join("\n"), problem, board, solution) == Self::Accepted
        })
    }

    fn of_output(output: &str, problem: Problem, board: &Board, solution: Option<&Path>) -> Self {
        let words: Vec<&str> = output.split_whitespace().collect();
        let bad = |fault: &str| {
            Self::BadOutput(format!("{fault} It printed: {}", excerpt(&words.join(" "))))
        };
        let Some(first) = words.first() else {
            return Self::BadOutput("It printed nothing.".to_owned());
        };
        // As on the judge, `+4` and `04` are not `4`.
        let Some(number) = first.parse::<i64>().ok().filter(|number| number.to_string() == *first)
        else {
            return bad("The output does not start with a number. Debug lines belong on stderr.");
        };
        let has_path = problem.prints_path() && number > 0;
        if words.len() > 1 + usize::from(has_path) {
            return bad(
                "There is more in the output than the answer. Debug lines belong on stderr.",
            );
        }
        let expected = problem.printed_number(solution.map(Path::moves));
        if number != expected {
            return Self::WrongAnswer(format!("Expected {expected}, got {number}."));
        }
        if !has_path {
            return Self::Accepted;
        }
        let Some(path) = words
            .get(1)
            .and_then(|word| word.chars().map(Direction::from_letter).collect::<Option<Path>>())
        else {
            return bad("The number must be followed by a path of the letters U, D, L and R.");
        };
        let wrong = |fault: String| {
            Self::WrongAnswer(format!("The number {number} is right, but {fault}."))
        };
        match referee::replay(board, &path) {
            _ if i64::from(path.moves().0) != number => {
                wrong(format!("the path has {} moves", path.len()))
            }
            Err(foul) => wrong(format!("with the path {path}, {foul}")),
            Ok(()) => Self::Accepted,
        }
    }
}

/// `390 accepted, 10 wrong answer`.
pub fn count_each<'a>(verdicts: impl Iterator<Item = &'a str>) -> String {
    let mut verdicts: Vec<&str> = verdicts.collect();
    verdicts.sort_unstable();
    let counts = verdicts
        .chunk_by(|a, b| a == b)
        .map(|same| format!("{} {}", units::count(same.len()), same[0]));
    counts.collect::<Vec<String>>().join(", ")
}

#[test]
fn compares_tokens_and_replays_paths() {
    let board: Board = "#####\n#R.##\n#.O##\n###B#\n#####".parse().unwrap();
    let solution = crate::puzzle::marbles::shortest_path(&board);
    let verdict = |problem, output| {
        BoardVerdict::of_output(output, problem, &board, solution.as_ref()).name()
    };
    for (problem, outputs, expected) in [
        (Problem::FEWEST, &["2", " 2\r\n\n"][..], "accepted"),
        (Problem::FEWEST, &["3", "-1"], "wrong answer"),
        (Problem::FEWEST, &["", "two", "2.0", "02", "debug\n2", "2\n2"], "bad output"),
        (Problem::WITH_PATH, &["2\nDR", "2 RD"], "accepted"),
        (Problem::WITH_PATH, &["2\nDL", "2\nUDR", "3\nUDR", "-1"], "wrong answer"),
        (Problem::WITH_PATH, &["2", "2\ndr", "2\nD R"], "bad output"),
    ] {
        for output in outputs {
            assert_eq!(verdict(problem, output), expected, "{output:?}");
        }
    }
}
