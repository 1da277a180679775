//! Sliding tiles as a [`Puzzle`].

use std::str::FromStr;

use super::generate::{self, scrambled, shuffled};
use super::shape::check_size;
use super::{Position, TileOrder, Tiles, read, referee};
use crate::puzzle::definition::built_in_corpus;
use crate::puzzle::replay::Replay;
use crate::puzzle::{
    BuiltInCorpus, Case, Cost, Direction, Oracle, Puzzle, ReadError, Recipe, Size, Source,
};
use crate::rng::Rng;

/// The most cells for which all the positions can be listed: there are 3,628,800.
const MAX_LISTED_CELLS: usize = 10;

impl Puzzle for Tiles {
    const NAME: &'static str = "tiles";
    const TITLE: &'static str = "sliding tiles";
    const NOUN: &'static str = "board";
    const RULES: &'static [&'static str] = &[
        "A move slides a tile into the blank beside it, and is named for the way that the blank goes. \
         You win when the tiles are in order, row by row. The goal “blank-first” has the blank before \
         them, and “blank-last” after. The board shown here is won by moving the blank up, then left. \
         Its blue tiles are in their places.",
        "A state is where all the tiles are. The 8-puzzle, on 3×3, has 181,440 states that can be \
         solved, and the 15-puzzle, on 4×4, has ten trillion. Parity rules out as many again, and every \
         built-in strategy answers those at once.",
    ];
    const EXAMPLE: &'static str = "goal: blank-first\n1 4 2\n3 0 5\n6 7 8\n";
    const MOVE_SEPARATOR: &'static str = "";
    const REPLAY: Replay<Self> = Replay {
        numbers: Some(|tiles, position, numbers| {
            numbers.extend(position.tiles(tiles.shape.cells()).map(|tile| tile as u32));
        }),
        move_word: Some(Direction::word),
        ..Replay::PLAIN
    };
    const GOALS: &'static [&'static str] = &TileOrder::NAMES;
    const CORPORA: &'static [BuiltInCorpus] = &[
        built_in_corpus!("eight", "the 8-puzzle, equal shares of lengths 6 to 30"),
        built_in_corpus!("fifteen-easy", "the 15-puzzle, equal shares of lengths 16 to 40"),
        built_in_corpus!("fifteen", "the 15-puzzle, drawn evenly from all that can be solved"),
    ];

    fn read(text: &str, source: Source) -> impl Iterator<Item = Result<Case<Self>, ReadError>> {
        ReadError::each(text, read::cases(text, source.goal.and_then(TileOrder::named)))
    }

    fn referee(&self, path: &[Direction]) -> Result<Cost, String> {
        referee::replay(&self.tiles(), self.shape.size.cols, self.shape.order, path)?;
        Ok(Cost(path.len() as u64))
    }

    fn size(&self) -> Size {
        self.shape.size
    }

    fn may_be_in(text: &str) -> bool {
        read::may_hold_a_position(text)
    }

    /// The rows, the columns, the goal, and then the tiles.
    fn to_line(&self) -> String {
        let Size { rows, cols } = self.shape.size;
        let tiles: Vec<String> = self.tiles().iter().map(u8::to_string).collect();
        format!("{rows} {cols} {} {}", self.shape.order.name(), tiles.join(" "))
    }

    /// The rows alone.
    fn to_input(&self) -> String {
        self.rows(&self.start)
    }

    fn from_lines(lines: &[String]) -> Result<Vec<Self>, String> {
        let parts = |line: &str| {
            let mut words = line.split_ascii_whitespace();
            let size =
                Size { rows: words.next()?.parse().ok()?, cols: words.next()?.parse().ok()? };
            let order = TileOrder::named(words.next()?)?;
            Some((
                size,
                order,
                words.map(|word| word.parse::<u8>().ok()).collect::<Option<Vec<u8>>>()?,
            ))
        };
        let position = |line: &String| {
            let (size, order, tiles) =
                parts(line).ok_or("a position is its rows, columns, goal and tiles")?;
            Self::new(size, &tiles, order)
        };
        lines.iter().map(position).collect()
    }

    fn goal_name(&self) -> Option<&'static str> {
        Some(self.shape.order.name())
    }

    fn with_goal(&self, goal: &str) -> Option<Self> {
        Self::new(self.shape.size, &self.tiles(), TileOrder::named(goal)?).ok()
    }

    fn show_state(&self, position: &Position) -> String {
        self.rows(position)
    }

    /// It takes one or two moves at a time that bring the tiles nearer to their places.
    fn shrunk(&self, fails: &mut dyn FnMut(&Self) -> bool) -> Self {
        let mut tiles = *self;
        loop {
            let one = || tiles.neighbours(None);
            let two = one().flat_map(|(next, by)| next.neighbours(Some(by)));
            let mut nearer = one()
                .chain(two)
                .filter(|(next, _)| next.start.manhattan() < tiles.start.manhattan());
            match nearer.find(|(next, _)| fails(next)) {
                Some((next, _)) => tiles = next,
                None => return tiles,
            }
        }
    }

    /// The board mirrored in its diagonal, with the tiles numbered afresh to suit.
    fn images(&self) -> Vec<Self> {
        let (Size { rows, cols }, order) = (self.shape.size, self.shape.order);
        let mirrored = |cell: usize| cell % cols * rows + cell / cols;
        let (goal, mut tiles) = (order.tiles(rows * cols), self.tiles());
        for (cell, tile) in self.start.tiles(rows * cols).enumerate() {
            tiles[mirrored(cell)] = goal[mirrored(self.home(tile))];
        }
        Self::new(Size { rows: cols, cols: rows }, &tiles, order).into_iter().collect()
    }

    /// The suite lists every state of each, so most have six cells or fewer.
    fn samples() -> Vec<Self> {
        let mut rng = Rng::new(1, 0);
        let mut samples: Vec<Self> = Vec::new();
        for (rows, cols, count) in [(2, 4, 1), (2, 2, 9), (2, 3, 30)] {
            for (number, order) in
                (0..count).flat_map(|number| TileOrder::ALL.map(|order| (number, order)))
            {
                let size = Size { rows, cols };
                samples.push(match number % 5 {
                    4 => shuffled(size, order, true, &mut rng),
                    _ => scrambled(Self::solved(size, order), (14 + number) % 22, &mut rng),
                });
            }
        }
        samples
    }

    fn check_recipe(recipe: &Recipe) -> Result<Size, String> {
        recipe.require_only("tiles", &["moves"])?;
        let size = check_size(recipe.size.unwrap_or(Size { rows: 3, cols: 3 }))?;
        generate::check_length(size, recipe.length).map(|()| size)
    }

    fn generate(recipe: &Recipe, number: u64, oracle: Oracle<Self>) -> Result<Vec<Self>, String> {
        let (size, mut rng) = (Self::check_recipe(recipe)?, Rng::new(recipe.seed, number));
        let order = order_of(recipe.goal.as_deref());
        Ok(vec![generate::position(size, order, recipe.length, &mut rng, oracle)?])
    }

    /// Its sides are at most 4, since each larger size would need tables of its own.
    fn mixed(max_side: usize, seed: u64, number: u64) -> Option<Self> {
        let mut rng = Rng::new(seed, number);
        let [rows, cols] = [(); 2].map(|()| 2 + rng.below(max_side.clamp(2, 4) - 1));
        let (size, order) = (Size { rows, cols }, TileOrder::ALL[rng.below(2)]);
        Some(match rng.below(16) as u32 {
            15 => shuffled(size, order, true, &mut rng),
            moves => scrambled(Self::solved(size, order), moves, &mut rng),
        })
    }

    fn every(
        size: Size,
        goal: Option<&str>,
    ) -> Result<(u64, Box<dyn Iterator<Item = Self>>), String> {
        let (cells, order) = (check_size(size)?.rows * size.cols, order_of(goal));
        if cells > MAX_LISTED_CELLS {
            return Err(format!("it takes at most {MAX_LISTED_CELLS} cells"));
        }
        let all =
            generate::permutations(cells).flat_map(move |tiles| Self::new(size, &tiles, order));
        Ok(((1..=cells as u64).product(), Box::new(all)))
    }

    fn easy_like(&self, seed: u64, number: u64) -> Option<Self> {
        Some(scrambled(
            Self::solved(self.shape.size, self.shape.order),
            8,
            &mut Rng::new(seed, number),
        ))
    }
}

fn order_of(goal: Option<&str>) -> TileOrder {
    goal.and_then(TileOrder::named).unwrap_or_default()
}

/// Reads a text that holds exactly one position.
impl FromStr for Tiles {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match &read::cases(text, None)?[..] {
            [only] => Ok(only.board),
            _ => Err(ReadError::overall("more than one board found")),
        }
    }
}
