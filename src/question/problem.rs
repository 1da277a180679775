//! The question that is put to a strategy, and the problems that put one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Moves, PrintedCost};

/// What counts as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any winning path within the limit.
    AnyWin,
    /// A winning path of the fewest moves.
    Shortest,
}

/// What a strategy is asked about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// Any win, or the shortest.
    pub goal: Goal,
    /// The most moves that a path may have, if there is a limit.
    pub limit: Option<Moves>,
}

impl Question {
    /// The shortest path, of any length: problem 15653.
    pub const UNLIMITED: Self = Self { goal: Goal::Shortest, limit: None };

    /// Whether a path of this length is within the limit.
    #[must_use]
    #[inline]
    pub fn allows(self, moves: Moves) -> bool {
        self.limit.is_none_or(|limit| moves <= limit)
    }

    /// The same for a path's cost. There is a limit only where every move costs 1.
    pub(crate) fn allows_cost(self, cost: PrintedCost) -> bool {
        self.limit.is_none_or(|limit| cost.is_within(1.0, limit.into()))
    }

    /// What finding no path means, in words. Under a limit, a longer path may still win.
    pub(crate) fn no_win(self) -> String {
        self.limit
            .map_or("no solution".to_owned(), |limit| format!("no win within {}", limit.in_words()))
    }
}

/// What a workload asks: a move limit, and for marbles the number of a Baekjoon Online Judge problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    number: Option<u32>,
    pub(crate) limit: Option<Moves>,
}

impl Problem {
    const LIMIT: Option<Moves> = Some(Moves(10));
    /// 13459: whether anything wins within 10 moves.
    pub const ANY_WIN: Self = Self { number: Some(13459), limit: Self::LIMIT };
    /// 13460: the fewest moves, up to 10.
    pub const FEWEST: Self = Self { number: Some(13460), limit: Self::LIMIT };
    /// 15644: the same, and the path.
    pub const WITH_PATH: Self = Self { number: Some(15644), limit: Self::LIMIT };
    /// 15653: the fewest moves, with no limit.
    pub const UNLIMITED: Self = Self { number: Some(15653), limit: None };
    /// The shortest path, with no limit, for a puzzle that has no numbered problems.
    pub const SHORTEST: Self = Self { number: None, limit: None };
    pub(crate) const ALL: [Self; 4] =
        [Self::ANY_WIN, Self::FEWEST, Self::WITH_PATH, Self::UNLIMITED];

    /// The same problem with another move limit, or with none.
    #[must_use]
    pub fn with_limit(self, limit: Option<Moves>) -> Self {
        Self { limit, ..self }
    }

    pub(crate) fn is_numbered(self) -> bool {
        self.number.is_some()
    }

    /// `name` with the problem behind it, unless that goes without saying.
    pub(crate) fn appended_to(self, name: &str) -> String {
        if self == Self::SHORTEST { name.to_owned() } else { format!("{name}-{self}") }
    }

    /// What a strategy is asked.
    #[must_use]
    pub fn question(self) -> Question {
        let any_win = self.number == Self::ANY_WIN.number;
        let goal = if any_win { Goal::AnyWin } else { Goal::Shortest };
        Question { goal, limit: self.limit }
    }

    /// Whether the output has a second line with the path.
    pub(crate) fn prints_path(self) -> bool {
        self.number == Self::WITH_PATH.number
    }

    /// The number that answers it, given the cost of the winning path, if any. `None` prints as -1.
    pub(crate) fn answer(self, win: Option<PrintedCost>) -> Option<PrintedCost> {
        let question = self.question();
        let win = win.filter(|&cost| question.allows_cost(cost));
        match question.goal {
            Goal::AnyWin => Some(PrintedCost::whole(win.is_some().into())),
            Goal::Shortest => win,
        }
    }

    /// The same as the judge of marbles expects it.
    pub(crate) fn printed_number(self, win: Option<Moves>) -> i64 {
        let answer = self.answer(win.map(PrintedCost::from)).and_then(PrintedCost::as_moves);
        answer.map_or(-1, |number| number.0.into())
    }

    /// The whole output, with its final newline.
    pub(crate) fn output(self, win: Option<(PrintedCost, &str)>) -> String {
        match (self.answer(win.map(|(cost, _)| cost)), win) {
            (Some(number), Some((_, path))) if self.prints_path() => format!("{number}\n{path}\n"),
            (Some(number), _) => format!("{number}\n"),
            (None, _) => "-1\n".to_owned(),
        }
    }
}

/// The number, and the limit where it is not the judge's: `13460`, `13460-limit-12`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = self.limit.map_or("none".to_owned(), |limit| limit.to_string());
        match self.number {
            Some(number) if Self::ALL.contains(self) => write!(f, "{number}"),
            Some(number) => write!(f, "{number}-limit-{limit}"),
            None if self.limit.is_none() => f.write_str("shortest"),
            None => write!(f, "limit-{limit}"),
        }
    }
}

impl FromStr for Problem {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|problem| problem.to_string() == text);
        found.ok_or_else(|| "the problems are 13459, 13460, 15644 and 15653".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_problem_prints_its_own_way() {
        let outputs = |win| Problem::ALL.map(|problem| problem.output(win));
        assert_eq!(outputs(Some((Moves(2).into(), "LL"))), ["1\n", "2\n", "2\nLL\n", "2\n"]);
        assert_eq!(
            outputs(Some((Moves(11).into(), "LLLLLLLLLLL"))),
            ["0\n", "-1\n", "-1\n", "11\n"]
        );
        assert_eq!(outputs(None), ["0\n", "-1\n", "-1\n", "-1\n"]);
    }
}
