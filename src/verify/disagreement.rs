//! Who said what about a board on which the answers differ.

use std::fmt;
use std::path::PathBuf;

use super::evidence::Fault;
#[cfg(feature = "cli")]
use crate::corpus::TestFolder;
use crate::files::{self, FileError};
use crate::puzzle::AnyInstance;
use crate::question::{KnownMaps, PrintedCost};

/// One line of a disagreement: a claim in words, and what is wrong with it.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub who: String,
    pub said: String,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug)]
pub struct Disagreement {
    pub name: String,
    pub board: AnyInstance,
    /// The shortest path that the referee accepted.
    pub best: Option<(PrintedCost, String)>,
    pub(super) contestants: Vec<Statement>,
    /// The witnesses, and the answers that the board's file gives.
    pub(super) others: Vec<Statement>,
}

impl Disagreement {
    /// Adds its board to a folder of tests, named after those who were wrong.
    #[cfg(feature = "cli")]
    pub fn save_in(&self, folder: &TestFolder) -> Result<PathBuf, FileError> {
        let names = self.wrong_contestants().collect::<Vec<&str>>().join("-");
        let best = self.best.as_ref().map(|(cost, path)| (*cost, path.as_str()));
        let text = KnownMaps::default().heading(self.board.map_file()) + &self.board.to_string();
        folder.add(&files::slug(&folder.problem.appended_to(&names)), &text, best)
    }

    /// Whether a contestant is wrong by winning in too many moves.
    pub fn is_over_the_limit(&self) -> bool {
        self.contestants.iter().any(|statement| statement.fault == Some(Fault::OverTheLimit))
    }

    /// Whether all the searches agree, and only the board's file differs.
    pub fn is_the_file_alone(&self) -> bool {
        let faults =
            || self.contestants.iter().chain(&self.others).filter_map(|said| said.fault.as_ref());
        faults().next().is_some() && faults().all(|fault| matches!(fault, Fault::InTheFile(_)))
    }

    /// What is wrong with the first contestant that is shown to be wrong.
    pub fn first_fault(&self) -> Option<String> {
        self.contestants.iter().find_map(|statement| Some(statement.fault.as_ref()?.to_string()))
    }

    /// The contestants that are shown to be wrong.
    pub fn wrong_contestants(&self) -> impl Iterator<Item = &str> {
        let wrong = self.contestants.iter().filter(|statement| statement.fault.is_some());
        wrong.map(|statement| statement.who.as_str())
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Disagreement on board {}:\n\n{}", self.name, self.board.shown())?;
        let all = || self.contestants.iter().chain(&self.others);
        let width = all().map(|statement| statement.who.chars().count()).max().unwrap_or(0);
        for Statement { who, said, fault } in all() {
            let fault =
                fault.as_ref().map_or_else(String::new, |fault| format!("  <- WRONG: {fault}"));
            writeln!(f, "  {who:width$}  {said}{fault}")?;
        }
        if all().all(|statement| statement.fault.is_none()) {
            writeln!(f, "  No path proves either answer, so it is not known who is wrong.")?;
        }
        Ok(())
    }
}
