//! The lines of the runner protocol, written and read. `docs/formats.md` defines them.

use std::fmt::{self, Write};
use std::str::{FromStr, SplitAsciiWhitespace};
use std::time::Duration;

use super::{Slice, Timed};
use crate::puzzle::{AnyInstance, Goal, Moves, Question};
use crate::question::KnownMaps;
use crate::search::{Budget, Exhausted, Outcome, Preparation, Promise, Status, Work};

/// The latest version. A later one must still talk to runners of this one.
pub const VERSION: u32 = 1;

/// The puzzle of a runner and of a problem that name none.
pub const USUAL_PUZZLE: &str = "marbles";

const BUDGETS: [(&str, Exhausted); 3] =
    [("work", Exhausted::Work), ("memory", Exhausted::Memory), ("depth", Exhausted::Depth)];

/// A line from the harness.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// With the latest version that the harness speaks.
    Hello(u32),
    /// A line for each of the boards follows.
    Problem {
        puzzle: String,
        question: Question,
        boards: usize,
        budget: Budget,
    },
    Solve(usize),
    Time(Slice),
}

/// A line from the runner.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Ready(Greeting),
    /// With what it prepared for the boards, if anything.
    Ok(Option<Preparation>),
    Unsupported,
    Answer(Outcome, Work),
    /// With whether each board has a time of its own.
    Timed(Timed, bool),
    Error(String),
}

/// What a runner says about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Greeting {
    pub version: u32,
    /// How long it must run before its times settle, as under a just-in-time compiler.
    pub warm_up: Duration,
    /// Whether it solves on several threads, and so must not be held to one core.
    pub threaded: bool,
    pub promise: Promise,
    /// Those that it names.
    pub puzzles: Vec<String>,
}

impl Greeting {
    pub const PLAIN: Self = Self {
        version: VERSION,
        warm_up: Duration::ZERO,
        threaded: false,
        promise: Promise::SHORTEST,
        puzzles: Vec::new(),
    };

    pub fn takes(&self, puzzle: &str) -> bool {
        self.puzzles.iter().any(|own| own == puzzle)
            || self.puzzles.is_empty() && puzzle == USUAL_PUZZLE
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello(version) => write!(f, "hello {version}"),
            Self::Problem { puzzle, question, boards, budget } => {
                let goal = if question.goal == Goal::AnyWin { "any" } else { "shortest" };
                let limit = question.limit.map_or("none".to_owned(), |limit| limit.to_string());
                write!(
                    f,
                    "problem {goal} {limit} {boards} max-expanded={} max-memory={} max-depth={}",
                    budget.max_expanded, budget.max_memory, budget.max_depth
                )?;
                if puzzle == USUAL_PUZZLE { Ok(()) } else { write!(f, " puzzle={puzzle}") }
            }
            Self::Solve(board) => write!(f, "solve {board}"),
            Self::Time(slice) => {
                let keyword = if slice.each_board { "time-each" } else { "time" };
                write!(f, "{keyword} {}", slice.repeats)?;
                slice.boards.iter().try_for_each(|board| write!(f, " {board}"))
            }
        }
    }
}

/// The lines that follow a [`Request::Problem`]. The first board on each map brings that with it.
pub fn board_lines(boards: &[AnyInstance]) -> String {
    let mut maps = KnownMaps::default();
    let line = |board: &AnyInstance| match maps.if_new(board.map_file()) {
        Some(map) => format!("{} {}\n", board.line(), map.text().trim_end().replace('\n', " ")),
        None => board.line() + "\n",
    };
    boards.iter().map(line).collect()
}

impl FromStr for Request {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let mut words = Words(line.split_ascii_whitespace());
        match words.next("a request")? {
            "hello" => Ok(Self::Hello(words.number("the version")?)),
            "problem" => {
                let goal = match words.next("the goal")? {
                    "any" => Goal::AnyWin,
                    "shortest" => Goal::Shortest,
                    other => return Err(format!("{other:?} is not a goal")),
                };
                let limit = match words.next("the limit")? {
                    "none" => None,
                    moves => Some(Moves(number(moves, "the limit")?)),
                };
                let (boards, mut budget) = (words.number("the boards")?, Budget::default());
                let mut puzzle = USUAL_PUZZLE;
                for (key, value) in words.options()? {
                    match key {
                        "puzzle" => puzzle = value,
                        "max-expanded" => budget.max_expanded = number(value, key)?,
                        "max-memory" => budget.max_memory = number(value, key)?,
                        "max-depth" => budget.max_depth = number(value, key)?,
                        _ => {}
                    }
                }
                Ok(Self::Problem {
                    puzzle: puzzle.to_owned(),
                    question: Question { goal, limit },
                    boards,
                    budget,
                })
            }
            "solve" => Ok(Self::Solve(words.number("the board")?)),
            keyword @ ("time" | "time-each") => Ok(Self::Time(Slice {
                repeats: words.number("the repeats")?,
                boards: words.0.map(|word| number(word, "a board")).collect::<Result<_, _>>()?,
                each_board: keyword == "time-each",
            })),
            other => Err(format!("{other:?} is not a request")),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready(greeting) => {
                write!(f, "ready {}", greeting.version)?;
                if !greeting.warm_up.is_zero() {
                    write!(f, " warm-up-ms={}", greeting.warm_up.as_millis())?;
                }
                match greeting.promise.factor() {
                    Some(factor) if factor > 1.0 => write!(f, " factor={factor}")?,
                    Some(_) => {}
                    None => f.write_str(" factor=any")?,
                }
                f.write_str(if greeting.promise.is_complete() { "" } else { " complete=no" })?;
                if !greeting.puzzles.is_empty() {
                    write!(f, " puzzles={}", greeting.puzzles.join(","))?;
                }
                f.write_str(if greeting.threaded { " threads=many" } else { "" })
            }
            Self::Ok(None) => f.write_str("ok"),
            Self::Ok(Some(Preparation { nanoseconds, bytes })) => {
                write!(f, "ok prepare-ns={nanoseconds}")?;
                bytes.map_or(Ok(()), |bytes| write!(f, " prepared-bytes={bytes}"))
            }
            Self::Unsupported => f.write_str("unsupported"),
            Self::Answer(outcome, work) => {
                write!(f, "answer {}", answer_word(outcome))?;
                for (name, exhausted) in BUDGETS {
                    if outcome.exhausted() == Some(exhausted) {
                        write!(f, " budget={name}")?;
                    }
                }
                for (key, value) in [
                    ("expanded", work.expanded),
                    ("generated", work.generated),
                    ("duplicates", work.duplicates),
                    ("heuristic-expanded", work.heuristic_expanded),
                    ("peak-bytes", work.peak_bytes),
                ] {
                    value.map_or(Ok(()), |value| write!(f, " {key}={value}"))?;
                }
                Ok(())
            }
            Self::Timed(timed, each_board) => {
                f.write_str(if *each_board { "timed-each" } else { "timed" })?;
                for (index, outcome) in timed.outcomes.iter().enumerate() {
                    if let Some(nanoseconds) = timed.nanoseconds.get(index) {
                        write!(f, " {nanoseconds:.0}")?;
                    }
                    f.write_char(' ')?;
                    f.write_str(&answer_word(outcome))?;
                }
                Ok(())
            }
            Self::Error(message) => write!(f, "error {}", message.replace(['\r', '\n'], " ")),
        }
    }
}

impl Reply {
    /// `boards` are those that the request was about.
    pub fn parse(line: &str, boards: &[&AnyInstance]) -> Result<Self, String> {
        let mut words = Words(line.split_ascii_whitespace());
        match words.next("a reply")? {
            "ready" => parse_greeting(words).map(Self::Ready),
            "ok" => parse_preparation(words).map(Self::Ok),
            "unsupported" => Ok(Self::Unsupported),
            "answer" => parse_counted_answer(words, boards.first().copied()),
            keyword @ ("timed" | "timed-each") => {
                let each_board = keyword == "timed-each";
                let mut timed = Timed { nanoseconds: Vec::new(), outcomes: Vec::new() };
                for (index, word) in words.0.enumerate() {
                    if index == 0 || each_board && index % 2 == 0 {
                        timed.nanoseconds.push(number::<u64>(word, "the nanoseconds")? as f64);
                    } else {
                        // The caller refuses a reply with too many answers.
                        let board = boards.get(timed.outcomes.len()).or(boards.last());
                        timed.outcomes.push(parse_answer(word, board.copied())?);
                    }
                }
                Ok(Self::Timed(timed, each_board))
            }
            "error" => Ok(Self::Error(words.0.collect::<Vec<&str>>().join(" "))),
            _ => Err("no reply starts with that word; debug lines belong on stderr".to_owned()),
        }
    }
}

fn parse_greeting(mut words: Words) -> Result<Greeting, String> {
    let mut greeting = Greeting { version: words.number("the version")?, ..Greeting::PLAIN };
    let mut is_complete = true;
    for (key, value) in words.options()? {
        match key {
            "warm-up-ms" => greeting.warm_up = Duration::from_millis(number(value, key)?),
            "threads" => greeting.threaded = value == "many",
            "factor" if value == "any" => greeting.promise = Promise::ANY_PATH,
            "factor" => {
                let factor = value.parse().ok().filter(|factor| *factor >= 1.0);
                greeting.promise = Promise::within(
                    factor.ok_or("the factor must be `any`, or a number from 1 up")?,
                );
            }
            "puzzles" => greeting.puzzles = value.split(',').map(String::from).collect(),
            "complete" => is_complete = value != "no",
            _ => {}
        }
    }
    let promise = if is_complete { greeting.promise } else { greeting.promise.incomplete() };
    Ok(Greeting { promise, ..greeting })
}

fn parse_preparation(words: Words) -> Result<Option<Preparation>, String> {
    let (mut nanoseconds, mut bytes) = (None, None);
    for (key, value) in words.0.filter_map(|word| word.split_once('=')) {
        match key {
            "prepare-ns" => nanoseconds = Some(number(value, key)?),
            "prepared-bytes" => bytes = Some(number(value, key)?),
            _ => {}
        }
    }
    Ok(nanoseconds.map(|nanoseconds| Preparation { nanoseconds, bytes }))
}

fn parse_counted_answer(mut words: Words, board: Option<&AnyInstance>) -> Result<Reply, String> {
    let mut outcome = parse_answer(words.next("the answer")?, board)?;
    let mut work = Work::default();
    for (key, value) in words.options()? {
        match key {
            "expanded" => work.expanded = Some(number(value, key)?),
            "generated" => work.generated = Some(number(value, key)?),
            "duplicates" => work.duplicates = Some(number(value, key)?),
            "heuristic-expanded" => work.heuristic_expanded = Some(number(value, key)?),
            "peak-bytes" => work.peak_bytes = Some(number(value, key)?),
            "budget" if outcome.status == Status::GaveUp => {
                let found = BUDGETS.iter().find(|(name, _)| *name == value);
                outcome = Outcome::gave_up(found.ok_or("no budget has that name")?.1);
            }
            _ => {}
        }
    }
    Ok(Reply::Answer(outcome, work))
}

fn answer_word(outcome: &Outcome) -> String {
    match (outcome.status, outcome.printed_cost(), outcome.path()) {
        (_, _, Some(path)) if !path.is_empty() => path.to_owned(),
        (_, Some(cost), _) => cost.to_string(),
        (Status::Solved, ..) => "win".to_owned(),
        (Status::Unsolvable, ..) => "none".to_owned(),
        (Status::NotFound, ..) => "not-found".to_owned(),
        _ => "gave-up".to_owned(),
    }
}

fn parse_answer(word: &str, board: Option<&AnyInstance>) -> Result<Outcome, String> {
    match word {
        "win" => Ok(Outcome::from(Status::Solved)),
        "none" | "-1" => Ok(Outcome::from(Status::Unsolvable)),
        "not-found" => Ok(Outcome::from(Status::NotFound)),
        "gave-up" => Ok(Outcome::gave_up(Exhausted::Work)),
        _ => {
            let path = || Some(Outcome::of_path(board?.measure(word)?, word.to_owned()));
            let length = if board.is_none_or(|board| board.puzzle().has_unit_costs) {
                word.parse().ok().map(|moves| Outcome::of_length(Moves(moves)))
            } else {
                word.parse().ok().map(Outcome::of_cost)
            };
            length.or_else(path).ok_or_else(|| {
                "an answer is a path, a number, `win`, `none`, `not-found` or `gave-up`".to_owned()
            })
        }
    }
}

/// The words of a line that are still to be read.
struct Words<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Words<'a> {
    fn next(&mut self, what: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("{what} is missing"))
    }

    fn number<T: FromStr>(&mut self, what: &str) -> Result<T, String> {
        number(self.next(what)?, what)
    }

    /// The rest of the line, as `key=value` words. Callers ignore keys that they do not know,
    /// so that more can be added.
    fn options(self) -> Result<Vec<(&'a str, &'a str)>, String> {
        let option = |word: &'a str| word.split_once('=').ok_or("an extra word is not KEY=VALUE");
        Ok(self.0.map(option).collect::<Result<_, _>>()?)
    }
}

fn number<T: FromStr>(word: &str, what: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{what} must be a whole number from 0 up"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(line: &str) -> Result<Reply, String> {
        let board = (crate::puzzle::AnyPuzzle::of::<crate::puzzle::Board>().mixed)(5, 1, 0);
        Reply::parse(line, &[&board.unwrap()])
    }

    #[test]
    fn every_line_reads_back_as_it_was_written() {
        for line in [
            "hello 1",
            "problem any 10 3 max-expanded=5 max-memory=6 max-depth=7",
            "problem shortest none 0 max-expanded=5 max-memory=6 max-depth=7",
            "problem shortest none 1 max-expanded=5 max-memory=6 max-depth=7 puzzle=tiles",
            "solve 2",
            "time 1 2 0",
            "time-each 8 1",
        ] {
            assert_eq!(line.parse::<Request>().unwrap().to_string(), line);
        }
        for line in [
            "ready 1",
            "ready 1 warm-up-ms=500 threads=many",
            "ready 1 factor=1.5",
            "ready 1 factor=any complete=no",
            "answer not-found",
            "ready 1 puzzles=tiles,grid",
            "ok prepare-ns=5 prepared-bytes=7",
            "ok",
            "unsupported",
            "answer LDR expanded=1 generated=4 duplicates=0 heuristic-expanded=1 peak-bytes=9",
            "answer 3 generated=4",
            "answer gave-up budget=memory",
            "timed 900 R none 4 win",
            "timed-each 500 R 400 none",
            "error it broke",
        ] {
            assert_eq!(reply(line).unwrap().to_string(), line);
        }
    }

    #[test]
    fn replies_allow_what_the_manual_says_and_no_more() {
        assert_eq!(reply(" answer  -1 new=key\r").unwrap().to_string(), "answer none");
        for line in ["", "3", "answer", "answer ldr", "answer -2", "answer 3 4", "timed 1.5 R"] {
            assert!(reply(line).is_err(), "{line}");
        }
    }
}
