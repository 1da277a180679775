//! The built-in boards that the page offers, and that its lesson uses.

use crate::corpus::Corpus;
use crate::engine::board_text;
use crate::puzzle::{Board, Case};

const EXAMPLES: [(&str, &str); 2] = [
    ("1", include_str!("../../examples/board.txt")),
    ("2", include_str!("../../examples/lucky.txt")),
];

/// Of the large corpora, a few boards that differ in length, size or kind.
const SAMPLES: [(&str, &[&str]); 3] = [
    ("by-depth", &["310", "760", "905", "1400", "1700", "1940"]),
    ("deep", &["1", "100", "200", "300"]),
    ("by-size", &["45", "84", "112", "123", "130", "170"]),
];

/// The board that the playground opens on. It is none of the lesson's, whose answers it would give away.
pub fn opening() -> Case {
    let cases = Corpus::builtin("by-depth").into_iter().flat_map(|corpus| corpus.cases);
    let case = cases.into_iter().find(|case| case.name == "905").expect("the corpus has it");
    Case { name: format!("by-depth {}", case.name), ..case }
}

/// Each as its group, its name and its text.
pub fn on_offer() -> Vec<[String; 3]> {
    let mut boards: Vec<[String; 3]> = Vec::new();
    for (name, text) in EXAMPLES {
        let board: Board = text.parse().expect("the examples are legal");
        boards.push(["example".to_owned(), name.to_owned(), board_text(&board)]);
    }
    let mut add = |corpus: &str, is_wanted: &dyn Fn(&str) -> bool| {
        let cases = Corpus::builtin(corpus).into_iter().flat_map(|corpus| corpus.cases);
        let wanted = cases.filter(|case| is_wanted(&case.name));
        boards.extend(wanted.map(|case| [corpus.to_owned(), case.name, board_text(&case.board)]));
    };
    for (corpus, names) in SAMPLES {
        add(corpus, &|name| names.contains(&name));
    }
    add("records", &|_| true);
    add("traps", &|name| name.ends_with("turned-0"));
    boards
}
