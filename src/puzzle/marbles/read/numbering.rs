//! The numbers of contests: a count of boards, a number above each, and answers such as `#2 4`.

use super::ReadError;
use super::line::Line;
use super::lines::Lines;

/// The lone numbers that stand above boards.
#[derive(Default)]
pub struct BoardNumbers {
    /// The first, and its line. It is a count, unless it proves to be the first board's number.
    leading: Option<(usize, i64)>,
    /// Whether a 1 followed the count.
    has_count_and_numbers: bool,
    /// The latest board that had a number.
    numbered: usize,
}

impl BoardNumbers {
    /// Whether a number above the next board, after `found` others, is a count or its own number.
    pub fn expects_one(&self, found: usize) -> bool {
        if found == 0 { !self.has_count_and_numbers } else { self.numbered == found }
    }

    pub fn take(&mut self, number: i64, line: usize, found: usize) -> Result<(), ReadError> {
        if self.leading.is_none() {
            self.leading = Some((line, number));
            self.numbered = usize::from(number == 1);
            return Ok(());
        }
        if usize::try_from(number) != Ok(found + 1) {
            let cause = if found == 0 {
                "an answer belongs below its board, and a size on one line".to_owned()
            } else {
                format!(
                    "the boards are numbered, so this one should be {}; write an answer as `answer: {number}`",
                    found + 1
                )
            };
            return Err(ReadError::at(line, cause));
        }
        self.has_count_and_numbers |= found == 0;
        self.numbered = found + 1;
        Ok(())
    }

    pub fn check(&self, found: usize) -> Result<(), ReadError> {
        let is_first_number = !self.has_count_and_numbers && self.numbered == found;
        match self.leading {
            Some((line, count)) if !is_first_number && usize::try_from(count) != Ok(found) => {
                Err(ReadError::at(line, format!("{count} boards announced, but {found} found")))
            }
            _ => Ok(()),
        }
    }
}

/// Answers that are numbered 1, 2, 3 and so on, wherever in the text they stand. With any other
/// numbers this is empty, and each is taken for the answer to the board above it.
pub struct NumberedAnswers {
    answers: Vec<i64>,
    first_line: usize,
    /// How many stood directly below their own board.
    in_place: usize,
}

impl NumberedAnswers {
    pub fn of(text: &str) -> Self {
        let lines = text.contains("#1").then(|| Lines::new(text)).into_iter().flatten();
        let mut list = Self { answers: Vec::new(), first_line: 0, in_place: 0 };
        for located in lines {
            match located.line {
                Line::Numbered(board, answer) if board == list.answers.len() + 1 => {
                    list.answers.push(answer);
                }
                Line::Numbered(..) => return Self { answers: Vec::new(), ..list },
                _ => continue,
            }
            if list.first_line == 0 {
                list.first_line = located.number;
            }
        }
        list
    }

    pub fn is_a_list(&self) -> bool {
        !self.answers.is_empty()
    }

    /// Boards are numbered from 1.
    pub fn of_board(&self, board: usize) -> Option<i64> {
        self.answers.get(board - 1).copied()
    }

    pub fn note_place(&mut self, board: usize, below_board: usize) {
        self.in_place += usize::from(board == below_board);
    }

    /// Fewer answers than boards are clear only if each is below its own.
    pub fn check(&self, found: usize) -> Result<(), ReadError> {
        let count = self.answers.len();
        if count == found || self.in_place == count {
            return Ok(());
        }
        Err(ReadError::at(
            self.first_line,
            format!("{count} numbered answer(s) for {found} board(s); give one for each"),
        ))
    }
}

/// The numbers in a file of answers, in which paths and the boards' numbers may stand too.
pub fn answers_in(text: &str) -> Option<Vec<i64>> {
    let mut answers: Vec<i64> = Vec::new();
    for word in text
        .split_whitespace()
        .filter(|&word| word != "Case" && !word.chars().all(|c| "UDLR".contains(c)))
    {
        match word.strip_prefix('#') {
            Some(number) if number.trim_end_matches(':').parse() == Ok(answers.len() + 1) => {}
            _ => answers.push(word.parse().ok()?),
        }
    }
    Some(answers)
}
