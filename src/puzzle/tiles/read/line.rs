//! What one line of a file of positions is.

use hashbrown::HashSet;

use crate::puzzle::Size;

/// What stands for the blank, beside 0.
const BLANKS: [&str; 7] = ["_", "__", "-", ".", "*", "x", "X"];

#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// Empty, a comment, or prose.
    Other,
    /// `name: …`
    Name(&'a str),
    /// `goal: blank-last`
    Goal(&'a str),
    /// `shortest: …`
    Shortest(&'a str),
    /// `answer: …`
    Answer(&'a str),
    /// `4x4`
    Size(Size),
    /// Says what the numbers after it are.
    Heading(Heading),
    /// The words of a line of numbers. The blank is `0`.
    Numbers(Vec<&'a str>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// They are the goal of the position above.
    pub is_goal: bool,
    /// They give the cell of each tile, and not the tile on each cell.
    pub is_inverse: bool,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|()[]{}\"'`\u{200b}\u{feff}\u{1a}".contains(c)
}

fn is_number(word: &str) -> bool {
    word == "-1" || word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A label and numbers after it count as two lines. The error is a word that spoils a line of numbers.
pub fn split(text: &str) -> Result<[Line<'_>; 2], &str> {
    if let Some(name) = text.trim().strip_prefix("name:") {
        return Ok([Line::Name(name.trim()), Line::Other]);
    }
    let text = text.trim_matches(is_separator);
    let (label, rest) = text.split_once([':', '=']).unwrap_or(("", text));
    let (label, value) = (label.trim_matches(is_separator), rest.trim_matches(is_separator));
    let lower = label.to_lowercase();
    let is_comment = text.starts_with('#') || text.starts_with("//");
    let alone = match lower.as_str() {
        _ if is_comment => Line::Other,
        "shortest" | "length" | "optimal" | "moves" | "cost" => Line::Shortest(value),
        "answer" | "expected" => Line::Answer(value),
        "goal" if value.starts_with(char::is_alphabetic) => Line::Goal(value),
        _ => {
            let numbers = numbers(value)?;
            // A heading needs no colon.
            let words = if label.is_empty() && value.split(is_separator).count() < 4 {
                value.to_lowercase()
            } else {
                lower
            };
            let heading = Heading {
                is_goal: ["goal", "target", "final", "end state", "solved"]
                    .iter()
                    .any(|word| words.starts_with(word)),
                is_inverse: !label.is_empty()
                    && words.contains("positions")
                    && (words.contains("each tile") || words.starts_with("goal")),
            };
            return Ok(match numbers {
                _ if heading != Heading::default() => [Line::Heading(heading), numbers],
                // One or two numbers after a label are a remark, such as `Seed: 7`.
                Line::Numbers(words)
                    if !label.is_empty()
                        && words.len() < 4
                        && words.iter().all(|word| word.len() != 9) =>
                {
                    [Line::Other, Line::Other]
                }
                Line::Numbers(_) if !label.is_empty() => [Line::Name(label), numbers],
                _ => [numbers, Line::Other],
            });
        }
    };
    Ok([alone, Line::Other])
}

fn numbers(text: &str) -> Result<Line<'_>, &str> {
    let before_comment =
        text.split('#').next().and_then(|text| text.split("//").next()).unwrap_or(text);
    let words = before_comment.split(is_separator).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    if let [only] = words[..]
        && is_digit_string(only)
    {
        return Ok(Line::Numbers(only.split_inclusive(|_| true).map(tile).collect()));
    }
    if let [only] = words[..]
        && let Ok(size) = only.parse()
    {
        return Ok(Line::Size(size));
    }
    let count = words.iter().filter(|word| is_number(word)).count();
    match words.iter().find(|word| !is_number(word) && !BLANKS.contains(word)) {
        None if count > 0 => Ok(Line::Numbers(words.into_iter().map(tile).collect())),
        Some(word) if count > 1 && 2 * count > words.len() => Err(word),
        Some(word) if is_mostly_tiles(before_comment) => Err(word),
        _ => Ok(Line::Other),
    }
}

fn tile(word: &str) -> &str {
    if is_number(word) { word } else { "0" }
}

/// The 8-puzzle as eight digits and a sign for the blank, such as `7245_6831`.
fn is_digit_string(word: &str) -> bool {
    let signs: Vec<&str> = word.split_inclusive(|_| true).filter(|sign| !is_number(sign)).collect();
    word.len() == 9 && matches!(signs[..], [sign] if BLANKS.contains(&sign))
}

/// Whether a text is largely digits, of nearly every kind. A date has fewer kinds.
fn is_mostly_tiles(text: &str) -> bool {
    let digits = || text.chars().filter(|c| c.is_numeric());
    let is_dense = 3 * digits().count() > text.chars().filter(|c| !c.is_whitespace()).count();
    is_dense && digits().collect::<HashSet<char>>().len() >= 8
}
