//! The puzzles that the playground draws. It holds a board as one line of text: its rows, joined by `/`.

use std::fmt::Display;

use serde::Serialize;

use crate::corpus::Generator;
use crate::puzzle::grid::{Grid, Point};
use crate::puzzle::tiles::{TileOrder, Tiles};
use crate::puzzle::{
    Board, BoardError, Length, Puzzle, Question, Recipe, Reversible, Size, Source, Space,
};
use crate::search::{Budget, Outcome, Registry};
use crate::strategies;

/// Why a request has no answer.
#[derive(Debug, Serialize)]
pub struct Refusal {
    error: String,
    /// The row and the column of each tile that is to blame.
    places: Vec<(usize, usize)>,
}

impl<E: Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self { error: error.to_string(), places: Vec::new() }
    }
}

pub trait Drawn: Puzzle {
    /// The strategy that finds the best win soonest, with no long preparation.
    const SOLVER: &'static str;
    /// What that may take before a board counts as too hard.
    const MAX_EXPANDED: u64 = 20_000_000;

    fn registry() -> Registry<Self>;
    fn to_page(&self) -> String;
    fn from_page(text: &str) -> Result<Self, Refusal>;
    /// From any text that a file of one board may hold.
    fn from_file(text: &str, goal: Option<&str>) -> Result<Self, Refusal>;
    fn to_file(&self) -> String {
        self.to_string()
    }
    /// `kind` is the length of its solution as `--moves` takes that, or its terrain.
    fn random(recipe: Recipe, kind: &str) -> Result<Self, Refusal>;

    fn best(&self) -> Outcome {
        let budget = Budget { max_expanded: Self::MAX_EXPANDED, ..Budget::default() };
        let solver = Self::registry().resolve(Self::SOLVER).expect("it is built in");
        solver.attempt(self, Question::UNLIMITED, budget).outcome
    }
}

fn rows_of(text: &str) -> Result<Vec<&str>, Refusal> {
    let rows: Vec<&str> = text.split('/').collect();
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    if is_even { Ok(rows) } else { Err("the rows are not all of one length".into()) }
}

impl Drawn for Board {
    const SOLVER: &'static str = "tuned";

    fn registry() -> Registry {
        strategies::registry()
    }

    fn to_page(&self) -> String {
        self.to_string().lines().skip(1).collect::<Vec<&str>>().join("/")
    }

    fn from_page(text: &str) -> Result<Self, Refusal> {
        let rows = rows_of(text)?;
        Self::from_tiles(rows.len(), rows[0].len(), rows.concat().as_bytes()).map_err(|error| {
            let places = match error {
                BoardError::Tile(row, col) | BoardError::Gap(row, col) => vec![(row, col)],
                BoardError::Twice(_, first, second) => vec![first, second],
                _ => Vec::new(),
            };
            Refusal { error: error.to_string(), places }
        })
    }

    fn from_file(text: &str, _: Option<&str>) -> Result<Self, Refusal> {
        Ok(text.parse()?)
    }

    fn random(recipe: Recipe, kind: &str) -> Result<Self, Refusal> {
        let Size { rows, cols } = recipe.size.unwrap_or_default();
        let generator = Generator::new(rows, cols).seed(recipe.seed);
        let generator = match kind.parse()? {
            Length::Between(least, most) => generator.moves(least.0..=most.0),
            Length::Unsolvable => generator.unsolvable(),
        };
        Ok(generator.board(0)?)
    }
}

/// Commas stand between the tiles, and the goal follows the rows unless it is the usual one.
impl Drawn for Tiles {
    const SOLVER: &'static str = "idastar:heuristic=linear-conflict";
    const MAX_EXPANDED: u64 = 1_000_000;

    fn registry() -> Registry<Self> {
        // Its copies share their pattern databases, so each is built once.
        thread_local!(static REGISTRY: Registry<Tiles> = strategies::tiles::registry());
        REGISTRY.with(Registry::clone)
    }

    fn to_page(&self) -> String {
        let rows = self.show_state(&self.start());
        let rows = rows.lines().map(|row| row.split_whitespace().collect::<Vec<&str>>().join(","));
        let goal = self.goal_name().filter(|&goal| goal != Self::GOALS[0]);
        rows.chain(goal.map(String::from)).collect::<Vec<String>>().join("/")
    }

    fn from_page(text: &str) -> Result<Self, Refusal> {
        let named =
            text.rsplit_once('/').and_then(|(rows, last)| Some((rows, TileOrder::named(last)?)));
        let (rows, order) = named.unwrap_or((text, TileOrder::default()));
        let tiles: Result<Vec<u8>, _> = rows.split(['/', ',']).map(str::parse::<u8>).collect();
        let size = Size {
            rows: rows.split('/').count(),
            cols: rows.split('/').next().unwrap_or("").split(',').count(),
        };
        Ok(Self::new(size, &tiles.map_err(|_| "a tile is not a number")?, order)?)
    }

    fn from_file(text: &str, goal: Option<&str>) -> Result<Self, Refusal> {
        let tiles: Self = text.parse()?;
        // The reader refuses the chosen goal if the text has another, and then the text's holds.
        let with_chosen = Self::read(text, Source { goal, ..Source::default() }).next();
        Ok(with_chosen.and_then(Result::ok).map_or(tiles, |case| case.board))
    }

    fn random(recipe: Recipe, kind: &str) -> Result<Self, Refusal> {
        let recipe = Recipe { length: Some(kind.parse()?), ..recipe };
        Ok(Self::generate(&recipe, 0, &|tiles| tiles.best().moves())?.remove(0))
    }
}

/// A wall is `#`, the start `A` and the goal `B`. Without a `B` the start is the goal.
impl Drawn for Grid {
    const SOLVER: &'static str = "jps";

    fn registry() -> Registry<Self> {
        strategies::grid::registry()
    }

    fn to_page(&self) -> String {
        let Size { rows, cols } = self.size();
        let letter = |cell: Point| match cell {
            _ if cell == self.start() => 'A',
            _ if cell == self.goal() => 'B',
            _ if self.cells().is_open(cell) => '.',
            _ => '#',
        };
        let row = |y: u16| (0..cols as u16).map(|x| letter(Point { x, y })).collect();
        (0..rows as u16).map(row).collect::<Vec<String>>().join("/")
    }

    fn from_page(text: &str) -> Result<Self, Refusal> {
        let rows = rows_of(text)?;
        if let Some(other) = text.chars().find(|&letter| !"#.AB/".contains(letter)) {
            return Err(format!("{other:?} is no cell").into());
        }
        if text.matches('A').count() != 1 || text.matches('B').count() > 1 {
            return Err("a map has one start, A, and one goal, B".into());
        }
        let (height, width) = (rows.len(), rows[0].len());
        let end = |letter: char| {
            text.find(letter).map(|at| format!("{} {}", at % (width + 1), at / (width + 1)))
        };
        let cells = text.replace('/', "\n").replace('#', "@").replace(['A', 'B'], ".");
        let query =
            [end('A'), end('B').or_else(|| end('A'))].map(Option::unwrap_or_default).join(" ");
        Ok(format!("type octile\nheight {height}\nwidth {width}\nmap\n{cells}\n{query}").parse()?)
    }

    /// It takes a map's first query, a map alone, or the rows of a link.
    fn from_file(text: &str, _: Option<&str>) -> Result<Self, Refusal> {
        if text.contains('A') && !text.contains(char::is_numeric) {
            return Self::from_page(
                &text.split_whitespace().collect::<Vec<&str>>().join("/").replace('x', "#"),
            );
        }
        if !text.to_lowercase().contains("height") {
            return Err("it has no map. For a scenario, open its .map and drag A and B".into());
        }
        if !Self::may_be_in(text) {
            return Ok(Self::across(text)?);
        }
        Ok(Self::read(text, Source::default()).next().ok_or("no query found")??.board)
    }

    fn to_file(&self) -> String {
        self.to_input() + "\n"
    }

    /// Of the queries on a map, the one whose ends are furthest apart.
    fn random(recipe: Recipe, kind: &str) -> Result<Self, Refusal> {
        let recipe = match kind {
            "open" => Recipe { walls: Some(0.0), ..recipe },
            _ => Recipe { terrain: Some(kind.to_owned()), ..recipe },
        };
        let queries = Self::generate(&recipe, 0, &|_| None)?.into_iter();
        Ok(queries
            .max_by_key(|grid| grid.start().octile(grid.goal()))
            .ok_or("the map has no query")?)
    }
}
