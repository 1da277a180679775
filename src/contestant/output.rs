//! Reads an answer and its counts from what a program printed.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use regex_lite::Regex;

use crate::process::excerpt;
use crate::puzzle::{AnyInstance, Goal, Moves, Question};
use crate::question::{PrintedCost, Shortest};
use crate::search::{Outcome, Review, Status, Work, closest};

const FIGURES: [&str; 5] = ["cost", "none", "path", "expanded", "generated"];

/// Where the figures stand in a program's output.
pub struct OutputFormat(HashMap<String, Regex>);

/// Its stdout, and its stderr.
pub type Output<'a> = [&'a str; 2];

impl OutputFormat {
    pub fn new(patterns: &BTreeMap<String, String>) -> Result<Self, String> {
        let compiled = |(figure, pattern): (&String, &String)| {
            if !FIGURES.contains(&figure.as_str()) {
                return Err(format!(
                    "there is no figure `{figure}` to read; {}",
                    closest(figure, FIGURES)
                ));
            }
            let regex = Regex::new(pattern)
                .map_err(|error| format!("the pattern for `{figure}`: {error}"))?;
            if regex.captures_len() == 1 && figure != "none" {
                return Err(format!(
                    "the pattern for `{figure}` needs brackets around the figure, as in `{figure}: (\\S+)`"
                ));
            }
            Ok((figure.clone(), regex))
        };
        patterns.iter().map(compiled).collect::<Result<_, _>>().map(Self)
    }

    /// The first group that takes part, on the last line that matches. Stdout overrides stderr.
    fn find<'a>(&self, figure: &str, output: Output<'a>) -> Option<&'a str> {
        let regex = self.0.get(figure)?;
        let mut lines = output.into_iter().flat_map(|text| text.lines().rev());
        let groups = lines.find_map(|line| regex.captures(line))?;
        Some(groups.iter().skip(1).flatten().next().map_or("", |group| group.as_str().trim()))
    }

    /// Whether it says in so many words that there is no solution, and gives no cost.
    pub fn says_none(&self, output: Output) -> bool {
        self.find("none", output).is_some() && self.find("cost", output).is_none()
    }

    /// The error says why there is no answer in it.
    pub fn outcome(
        &self,
        output: Output,
        board: &AnyInstance,
        question: Question,
    ) -> Result<Outcome, String> {
        if self.says_none(output) {
            return Ok(Status::Unsolvable.into());
        }
        let mut words = output[0].split_whitespace();
        let (cost, next_word) = if self.0.contains_key("cost") {
            (
                self.find("cost", output)
                    .ok_or("no line of its output fits the pattern for `cost`")?,
                None,
            )
        } else {
            (words.next().ok_or("it printed nothing")?, words.next())
        };
        let no_cost = |_| {
            format!(
                "it printed `{}` where there should be -1, or a cost in plain digits",
                excerpt(cost)
            )
        };
        let Shortest(Some(cost)) = cost.parse().map_err(no_cost)? else {
            return Ok(Status::Unsolvable.into());
        };
        let win = win(cost, board, question)?;
        let path = self.find("path", output);
        match path.or(next_word).and_then(|path| Some((path, board.measure(path)?))) {
            _ if question.goal == Goal::AnyWin => Ok(win),
            Some((path, measures)) => {
                let found = Outcome::of_path(measures, path.to_owned());
                let mismatch = format!("it says {cost}, but its path comes to {}", measures.1);
                let is_sound = measures.1.matches(cost) || board.foul(path).is_some();
                Ok(if is_sound { found } else { found.reviewed(Review::Rejected(mismatch)) })
            }
            None => path.map_or(Ok(win), |path| Err(format!("`{}` is no path", excerpt(path)))),
        }
    }

    /// A figure that is not there is not measured.
    pub fn work(&self, output: Output) -> Result<Work, String> {
        let count = |figure: &str| {
            let read = |text: &str| {
                whole_number(text).ok_or_else(|| {
                    format!(
                        "it printed `{}` for `{figure}`, which is no whole number",
                        excerpt(text)
                    )
                })
            };
            self.find(figure, output).map(read).transpose()
        };
        Ok(Work { expanded: count("expanded")?, generated: count("generated")?, ..Work::default() })
    }
}

/// What a printed number means for this question.
fn win(cost: PrintedCost, board: &AnyInstance, question: Question) -> Result<Outcome, String> {
    if !board.puzzle().has_unit_costs {
        return Ok(Outcome::of_cost(cost));
    }
    match (question.goal, cost.value().to_string().parse().map(Moves)) {
        (Goal::Shortest, Ok(moves)) => Ok(Outcome::of_length(moves)),
        (Goal::Shortest, Err(_)) => Err(format!("it printed {cost}, which is no number of moves")),
        (Goal::AnyWin, Ok(Moves(0))) => Ok(Status::Unsolvable.into()),
        (Goal::AnyWin, Ok(Moves(1))) => Ok(Status::Solved.into()),
        (Goal::AnyWin, _) => Err(format!("it printed {cost}, but this problem asks for 1 or 0")),
    }
}

/// It may have commas between the thousands.
fn whole_number(text: &str) -> Option<u64> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    text.replace(',', "").parse().ok().filter(|_| is_grouped)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::tiles::Tiles;

    fn format(patterns: &[(&str, &str)]) -> Result<OutputFormat, String> {
        OutputFormat::new(
            &patterns.iter().map(|&(figure, pattern)| (figure.into(), pattern.into())).collect(),
        )
    }

    fn said(format: &OutputFormat, output: Output) -> String {
        let board = AnyInstance::new("1 4 2 3 0 5 6 7 8".parse::<Tiles>().unwrap());
        match format.outcome(output, &board, Question::UNLIMITED) {
            Ok(outcome) => match outcome.review() {
                Review::Rejected(cause) => cause.clone(),
                _ => outcome.to_string(),
            },
            Err(cause) => cause,
        }
    }

    #[test]
    fn the_first_word_is_the_cost_and_the_next_may_be_the_path() {
        for (stdout, expected) in [
            (" 2\r\n", "2 moves"),
            ("2.0 done", "2 moves"),
            ("2\nUL\n", "2 moves, UL"),
            ("3 UL", "it says 3, but its path comes to 2"),
            ("-1", "no solution"),
            ("2.5", "it printed 2.5, which is no number of moves"),
            ("moves: 2", "it printed `moves:` where there should be -1, or a cost in plain digits"),
            ("", "it printed nothing"),
        ] {
            assert_eq!(said(&format(&[]).unwrap(), [stdout, "7"]), expected);
        }
    }

    #[test]
    fn a_pattern_takes_the_last_line_that_fits() {
        let patterns =
            [("cost", r"^length (\d+)$|=(\d+)"), ("none", "stuck"), ("expanded", r"(\S+) nodes")];
        let format = format(&patterns).unwrap();
        assert_eq!(said(&format, ["length 9\r\nstuck\r\nlength 2\r\nbye", "length 5"]), "2 moves");
        assert_eq!(said(&format, ["", "cost=4"]), "4 moves");
        assert_eq!(said(&format, ["stuck", ""]), "no solution");
        assert!(said(&format, ["2", ""]).starts_with("no line"));
        let expanded = |text| format.work([text, ""]).map(|work| work.expanded).ok();
        assert_eq!(
            ["3 nodes\n1,204 nodes", "", "1,5 nodes", "1.204 nodes"].map(expanded),
            [Some(Some(1204)), Some(None), None, None]
        );
    }

    #[test]
    fn a_pattern_that_could_read_nothing_is_refused() {
        for (pattern, cause) in [
            (("cots", "(.)"), "did you mean `cost`"),
            (("cost", "("), "the pattern for `cost`:"),
            (("cost", "x"), "brackets"),
        ] {
            assert!(format(&[pattern]).err().unwrap().contains(cause));
        }
    }
}
