//! The built-in boards that the page offers, and that its lesson uses.

use std::sync::LazyLock;

use serde::Serialize;

use crate::corpus::Corpus;
use crate::engine::Drawn;
use crate::puzzle::grid::Grid;
use crate::puzzle::tiles::Tiles;
use crate::puzzle::{Board, Puzzle, Recipe, Size};

const MARBLE_EXAMPLES: [(&str, &str); 2] = [
    ("1", include_str!("../../examples/board.txt")),
    ("2", include_str!("../../examples/lucky.txt")),
];

/// Of the large corpora, a few boards that differ in length, size or kind.
const MARBLE_SAMPLES: [(&str, &[&str]); 3] = [
    ("by-depth", &["310", "760", "905", "1400", "1700", "1940"]),
    ("deep", &["1", "100", "200", "300"]),
    ("by-size", &["45", "84", "112", "123", "130", "170"]),
];

const TILE_EXAMPLES: [(&str, &str); 5] = [
    ("6-moves", "1,2,5/3,4,8/0,6,7"),
    ("14-moves", "0,1,5/6,2,3/4,7,8"),
    ("18-moves", "6,1,5/4,2,3/7,8,0"),
    ("26-moves", "7,2,4/5,0,6/8,3,1"),
    ("fifteen", "5,3,6,10/2,8,7,15/12,13,11,9/1,4,14,0"),
];

/// The name, the terrain, the side and the seed.
const GENERATED_MAPS: [(&str, &str, usize, u64); 4] = [
    ("scatter-32", "scatter", 32, 54),
    ("scatter-64", "scatter", 64, 1),
    ("rooms-64", "rooms", 64, 1),
    ("maze-64", "maze", 64, 1),
];

#[derive(Serialize)]
pub struct Offer {
    pub puzzle: &'static str,
    /// Its group and its name in that group, as in `deep 100`.
    pub name: String,
    pub board: String,
}

fn offer<P: Drawn>(group: &str, name: &str, board: &P) -> Offer {
    Offer { puzzle: P::NAME, name: format!("{group} {name}"), board: board.to_page() }
}

pub fn on_offer() -> &'static [Offer] {
    static ALL: LazyLock<Vec<Offer>> =
        LazyLock::new(|| marbles().into_iter().chain(tiles()).chain(maps()).collect());
    &ALL
}

fn marbles() -> Vec<Offer> {
    let example = |(name, text): (&str, &str)| {
        offer::<Board>("example", name, &text.parse().expect("it is legal"))
    };
    let mut boards: Vec<Offer> = MARBLE_EXAMPLES.map(example).into();
    let mut add = |corpus: &str, is_wanted: &dyn Fn(&str) -> bool| {
        let cases = Corpus::<Board>::builtin(corpus).into_iter().flat_map(|corpus| corpus.cases);
        boards.extend(
            cases
                .filter(|case| is_wanted(&case.name))
                .map(|case| offer(corpus, &case.name, &case.board)),
        );
    };
    for (corpus, names) in MARBLE_SAMPLES {
        add(corpus, &|name| names.contains(&name));
    }
    add("records", &|_| true);
    add("traps", &|name| name.ends_with("turned-0"));
    boards
}

fn tiles() -> impl Iterator<Item = Offer> {
    TILE_EXAMPLES
        .into_iter()
        .map(|(name, text)| offer("example", name, &Tiles::from_page(text).expect("it is legal")))
}

fn maps() -> impl Iterator<Item = Offer> {
    let example = |name: &str, cell: fn(usize, usize) -> char| {
        let rows: Vec<String> = (0..28).map(|y| (0..36).map(|x| cell(x, y)).collect()).collect();
        Offer { puzzle: Grid::NAME, name: format!("example {name}"), board: rows.join("/") }
    };
    let wall = example("wall", |x, y| match (x, y) {
        (9, 15) => 'A',
        (29, 11) => 'B',
        (19, 9..=17) => '#',
        _ => '.',
    });
    let cup = example("cup", |x, y| match (x, y) {
        (8, 13) => 'A',
        (30, 13) => 'B',
        (23, 6..=20) | (14..=23, 6 | 20) => '#',
        _ => '.',
    });
    let generated = GENERATED_MAPS.map(|(name, terrain, side, seed)| {
        let recipe =
            Recipe { seed, size: Some(Size { rows: side, cols: side }), ..Recipe::default() };
        offer("generated", name, &Grid::random(recipe, terrain).expect("the recipe is sound"))
    });
    [wall, cup].into_iter().chain(generated)
}
