//! Finds the parts of a board within a line of source code: in comments, strings and lists.

use smallvec::{SmallVec, smallvec};

use super::line::{Line, is_space, is_tidy_row, looks_like_row, tile};

const QUOTES: [char; 3] = ['"', '\'', '`'];
/// What stands around a string or a list.
const PUNCTUATION: &str = "()[]{},;+\\";

/// A part of a line that is read as a line of its own. An empty one ends a board.
pub type Pieces<'a> = SmallVec<[&'a str; 2]>;

/// The line without the spaces and the marks of comments and quotations around it, and whether
/// it had such marks.
pub fn uncommented(line: &str) -> (&str, bool) {
    let whole = line.trim_matches(is_space);
    // A name may end in anything.
    let closed = whole
        .strip_suffix("*/")
        .filter(|_| !whole.starts_with("name:") && !whole.starts_with("rule:"));
    let mut text = closed.map_or(whole, |rest| rest.trim_end_matches(['*', ' ']));
    while let Some(rest) = without_mark(text) {
        text = rest.trim_start_matches(is_space);
    }
    (text, text.len() < whole.len())
}

fn without_mark(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix("//") {
        return Some(rest.trim_start_matches(['/', '!']));
    }
    if let Some(rest) = text.strip_prefix("/*") {
        return Some(rest.trim_start_matches('*'));
    }
    // `# #ROB#` is a comment in Python, but `# R O B #` is a row, and `# 1` a heading.
    let is_commented = |rest: &&str| {
        let rest = rest.trim_start_matches(is_space);
        rest.split(is_space).next().is_some_and(is_tidy_row) || Line::is_stated_answer(rest)
    };
    let spaced = |mark: &str| {
        text.strip_prefix(mark).filter(|rest| rest.is_empty() || rest.starts_with(is_space))
    };
    text.strip_prefix('>').or(spaced("*")).or(spaced("--")).or(spaced("#").filter(is_commented))
}

/// The rows and sizes within the strings of a line, or `None` if it has none.
pub fn in_strings(text: &str) -> Option<Pieces<'_>> {
    if !text.contains(QUOTES) && !text.contains("\\n") {
        return None;
    }
    let mut pieces = lists_of_cells(text).or_else(|| rows_in_strings(text))?;
    if is_assignment(text) {
        pieces.insert(0, "");
    }
    Some(pieces)
}

/// Whether the line's first string starts a new value. `+=` goes on with an old one.
fn is_assignment(text: &str) -> bool {
    let before_string = text.split(QUOTES).next().unwrap_or(text);
    before_string.split_once('=').is_some_and(|(name, _)| !name.ends_with(['+', '.']))
}

/// `["#", "R", "#"]`. Each piece runs from the first cell of a list to its last.
fn lists_of_cells(text: &str) -> Option<Pieces<'_>> {
    let is_cell = |item: &str| {
        let letters: SmallVec<[char; 3]> = item.trim_matches(is_space).chars().take(4).collect();
        matches!(letters[..], [open, _, close] if open == close && QUOTES.contains(&open))
    };
    let is_list = |part: &str| {
        let has_wall = part.chars().any(|c| tile(c) == Some(b'#'));
        has_wall && part.split(',').count() > 2 && part.split(',').all(is_cell)
    };
    let mut pieces = Pieces::new();
    for part in text.split(['[', ']', '{', '}', '(', ')']) {
        let part = part.trim_matches(|c| is_space(c) || c == ',');
        if is_list(part) {
            pieces.push(part);
        } else if part.matches('#').count() > 1 {
            return None;
        }
    }
    let closings =
        text.trim_end_matches([',', ';', ' ']).chars().rev().take_while(|c| "]}) ".contains(*c));
    let ends_board = closings.filter(|c| *c != ' ').count() > 1;
    pieces.first()?;
    pieces.extend(ends_board.then_some(""));
    Some(pieces)
}

/// It does not follow where strings begin and end, which differs from language to language. It cuts
/// at every quote and every `\n`, and keeps what could be part of a board.
fn rows_in_strings(text: &str) -> Option<Pieces<'_>> {
    let parts =
        text.split(QUOTES).flat_map(|part| part.split("\\r")).flat_map(|part| part.split("\\n"));
    let mut pieces: Pieces = smallvec![];
    for part in parts {
        let bare = part.trim_matches(|c| is_space(c) || PUNCTUATION.contains(c));
        let is_size =
            bare.split(' ').count() == 2 && bare.split(' ').all(|word| word.parse::<u32>().is_ok());
        // The marks of a raw string in Rust, as in `r##"`, are no walls.
        let opens_raw_string =
            bare.trim_end_matches('#').ends_with('r') && bare.ends_with('#') && !is_tidy_row(bare);
        if is_size || looks_like_row(bare) && !opens_raw_string {
            pieces.push(bare);
        }
        if !pieces.is_empty() && part.contains([']', '}', ';']) {
            pieces.push("");
        }
    }
    pieces.iter().any(|piece| !piece.is_empty()).then_some(pieces)
}
