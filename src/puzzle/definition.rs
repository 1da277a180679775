//! A puzzle as the harness sees it: its text, its referee, and where instances come from.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use super::replay::Replay;
use super::{Case, Cost, MapFile, Moves, ReadError, Recipe, Size, Source, Space};

/// Gives the fewest moves that solve an instance, or `None` if it cannot tell.
pub type Oracle<'a, P> = &'a dyn Fn(&P) -> Option<Moves>;

/// A corpus that is compiled in.
pub struct BuiltInCorpus {
    /// No other puzzle's corpus has it, so it implies the puzzle.
    pub name: &'static str,
    /// What it holds, in a line.
    pub description: &'static str,
    /// What [`Puzzle::read`] takes.
    pub text: &'static str,
}

/// What the commands need of a puzzle, beyond its [`Space`]. Only the name, the reader, the
/// referee and the size must be given.
///
/// An instance is written by `Display`. Empty lines, and spaces at the ends of lines, are dropped.
/// A move is written as one word.
pub trait Puzzle:
    Space<State: Debug, Move: Display + FromStr> + Display + Clone + Send + Sync + 'static
{
    /// One word, as the command line and the runner protocol take it.
    const NAME: &'static str;
    /// Its name in a sentence.
    const TITLE: &'static str = Self::NAME;
    /// What figures and tables call one instance. Its plural adds an `s`.
    const NOUN: &'static str = "instance";
    /// The paragraphs with which a report explains it.
    const RULES: &'static [&'static str] = &[];
    /// The text of an instance that a report shows beside those.
    const EXAMPLE: &'static str = "";
    /// What stands between the moves of a path. If nothing does, each move is one character.
    const MOVE_SEPARATOR: &'static str = ",";
    /// The goals that a user can choose among, the usual one first. Most puzzles have no choice.
    const GOALS: &'static [&'static str] = &[];
    /// Its corpora.
    const CORPORA: &'static [BuiltInCorpus] = &[];
    /// How the names of its files end, the longest first, if that tells them from all others. Such
    /// a file implies the puzzle, and each file of a folder is then a workload.
    const FILE_ENDINGS: &'static [&'static str] = &[];
    /// How many instances [`Self::generate`] makes at a time, since they share a map.
    const GENERATED_TOGETHER: u64 = 1;
    #[doc(hidden)]
    const REPLAY: Replay<Self> = Replay::PLAIN;

    /// The instances in the text of a file.
    ///
    /// It must take back what a [`Case`] writes, and a [`MapFile`] if it has those. [`Case::parse_all`]
    /// does that for most puzzles.
    fn read(text: &str, source: Source) -> impl Iterator<Item = Result<Case<Self>, ReadError>>;

    /// Replays a path, and gives its cost. It should share no code with [`Space::steps`], so that a
    /// fault there cannot vouch for itself.
    ///
    /// # Errors
    /// Why the path does not win.
    fn referee(&self, path: &[Self::Move]) -> Result<Cost, String>;

    /// What charts sort instances by.
    fn size(&self) -> Size;

    /// What it shares with other instances. Its own text then only names that.
    fn map(&self) -> Option<&MapFile> {
        None
    }

    /// About how many states the plainest search of it expands, if that can be told. A benchmark of
    /// every strategy then takes only as many instances as it can afford.
    fn states_to_search(&self) -> Option<u64> {
        None
    }

    /// Whether a text that cannot be read looks as if it were meant to hold instances. In a folder,
    /// the other files are passed over.
    #[must_use]
    fn may_be_in(_text: &str) -> bool {
        true
    }

    /// The instance on one line, for the runner protocol.
    fn to_line(&self) -> String {
        self.to_string().trim_end().replace('\n', "\t")
    }

    /// The instance as a program gets it that is started for this one alone.
    fn to_input(&self) -> String {
        self.to_string()
    }

    /// Reads the lines of the runner protocol. The first of each [map](Self::map) goes on with the words of that map.
    ///
    /// # Errors
    /// Why one holds no instance.
    fn from_lines(lines: &[String]) -> Result<Vec<Self>, String> {
        let instance = |line: &String| {
            let text = line.replace('\t', "\n");
            let case = Self::read(&text, Source::default()).next().ok_or("it is empty")?;
            case.map(|case| case.board).map_err(|error| error.to_string())
        };
        lines.iter().map(instance).collect()
    }

    /// Which of [`Self::GOALS`] it has.
    fn goal_name(&self) -> Option<&'static str> {
        None
    }

    /// The same start with another of those goals.
    fn with_goal(&self, _goal: &str) -> Option<Self> {
        None
    }

    /// The instance, for people to read, in whole lines.
    fn show(&self) -> String {
        self.to_string()
    }

    /// A state, for people to read.
    fn show_state(&self, state: &Self::State) -> String {
        format!("{state:?}")
    }

    /// A winning path, for people to read, in whole lines.
    fn show_path(&self, path: &[Self::Move]) -> String {
        super::path::to_text::<Self>(path) + "\n"
    }

    /// The simplest instance that this one can be cut down to, for as long as it still `fails`.
    #[must_use]
    fn shrunk(&self, _fails: &mut dyn FnMut(&Self) -> bool) -> Self {
        self.clone()
    }

    /// Other instances that must have the same answer, such as its mirror image.
    fn images(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Small instances of every kind, for the conformance suite, which lists all their states. By
    /// default they are those of [`Self::EXAMPLE`].
    #[must_use]
    fn samples() -> Vec<Self> {
        Self::read(Self::EXAMPLE, Source::default()).flatten().map(|case| case.board).collect()
    }

    /// Whether [`Self::generate`] takes a recipe. The result is the size that its instances have.
    ///
    /// # Errors
    /// Why it does not.
    fn check_recipe(_recipe: &Recipe) -> Result<Size, String> {
        Err(format!("{} has no generator", Self::NAME))
    }

    /// The instances that are made together with this number. They depend on the recipe and the
    /// number alone.
    ///
    /// # Errors
    /// Why none was found.
    fn generate(
        _recipe: &Recipe,
        _number: u64,
        _oracle: Oracle<Self>,
    ) -> Result<Vec<Self>, String> {
        Err(format!("{} has no generator", Self::NAME))
    }

    /// A seeded instance of any size up to `max_side`, which every strategy can finish. By default
    /// it is what [`Self::generate`] makes with no settings.
    #[must_use]
    fn mixed(_max_side: usize, seed: u64, number: u64) -> Option<Self> {
        Self::generate(&Recipe { seed, ..Recipe::default() }, number, &|_| None).ok()?.pop()
    }

    /// How many instances of this size there are, and all of them.
    ///
    /// # Errors
    /// Why they cannot be listed.
    fn every(
        _size: Size,
        _goal: Option<&str>,
    ) -> Result<(u64, Box<dyn Iterator<Item = Self>>), String> {
        Err(format!("the instances of {} cannot be listed", Self::NAME))
    }

    /// A seeded instance that a program which takes this one would take too, and that is likely to
    /// need at most 8 moves. Such instances show whether a contestant keeps its answers.
    fn easy_like(&self, _seed: u64, _number: u64) -> Option<Self> {
        None
    }
}

/// Another goal that a quick test does not rule out, if it does rule out the instance's own.
pub(crate) fn likelier_goal<P: Puzzle>(instance: &P) -> Option<(&'static str, P)> {
    let goals = P::GOALS.iter().filter(|_| instance.is_unsolvable());
    goals
        .filter_map(|&goal| Some((goal, instance.with_goal(goal)?)))
        .find(|(_, other)| !other.is_unsolvable())
}

/// The corpus in `data/NAME.txt`. `data/README.md` says how each is made.
macro_rules! built_in_corpus {
    ($name:literal, $description:literal) => {
        $crate::puzzle::BuiltInCorpus {
            name: $name,
            description: $description,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name, ".txt")),
        }
    };
}
pub(crate) use built_in_corpus;
