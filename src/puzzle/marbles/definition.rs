//! Marble escape as a [`Space`] and a [`Puzzle`].

use super::generate::{self, BoardRequest};
use super::referee::Frame;
use super::turn::{mirrored, turned};
use super::{Board, Cases, Cell, State, Tilt, exhaustive, may_hold_a_board, referee, shrink, tilt};
use crate::puzzle::Direction::{Down, Left, Right, Up};
use crate::puzzle::definition::built_in_corpus;
use crate::puzzle::replay::Replay;
use crate::puzzle::{
    BuiltInCorpus, Case, Cost, Direction, Indexed, Next, Oracle, Puzzle, ReadError, Recipe, Size,
    Source, Space, Step,
};

/// A constant would be copied into the program wherever it is used, and these are megabytes.
static CORPORA: [BuiltInCorpus; 6] = [
    built_in_corpus!("random", "10x10, a fifth of the cells walls"),
    built_in_corpus!("by-depth", "10x10, equal shares of lengths 1 to 11, longer, and unsolvable"),
    built_in_corpus!("deep", "10x10, every length from 20 to 85 moves"),
    built_in_corpus!("by-size", "random boards with sides of 10, 16, 32, 64 and 100"),
    built_in_corpus!("traps", "small boards that each test one rule, in all four directions"),
    built_in_corpus!("records", "the longest board known for each size up to 10x10"),
];

impl From<Tilt> for Next<State> {
    #[inline]
    fn from(tilt: Tilt) -> Self {
        match tilt {
            Tilt::Rolled(state) => Self::State(state),
            Tilt::Won => Self::Won,
            Tilt::Lost => Self::Lost,
        }
    }
}

impl Space for Board {
    type State = State;
    type Move = Direction;

    #[inline]
    fn start(&self) -> State {
        self.start()
    }

    /// Red has left the board by the time that it has won.
    #[inline]
    fn is_goal(&self, _: &State) -> bool {
        false
    }

    /// The same tilt twice in a row moves nothing.
    #[inline]
    fn steps(&self, &state: &State, last: Option<Direction>) -> impl Iterator<Item = Step<Self>> {
        let tilts: &[Direction] = match last {
            None => &[Up, Down, Left, Right],
            Some(Up) => &[Down, Left, Right],
            Some(Down) => &[Up, Left, Right],
            Some(Left) => &[Up, Down, Right],
            Some(Right) => &[Up, Down, Left],
        };
        Tilts { board: self, state, rest: tilts.iter() }
    }
}

/// The steps from one state. `Iterator::map` would say the same, but with a whole tilt inside it the
/// compiler leaves it out of some searches' loops, and that costs them a fifth.
struct Tilts<'a> {
    board: &'a Board,
    state: State,
    rest: std::slice::Iter<'static, Direction>,
}

impl Iterator for Tilts<'_> {
    type Item = Step<Board>;

    #[expect(clippy::inline_always, reason = "that is what it is for")]
    #[inline(always)]
    fn next(&mut self) -> Option<Step<Board>> {
        let &by = self.rest.next()?;
        Some(Step { by, cost: Cost(1), to: tilt(self.board, self.state, by).into() })
    }
}

impl Indexed for Board {
    #[inline]
    fn state_count(&self) -> u64 {
        (self.cell_count() as u64).pow(2)
    }

    #[inline]
    fn index(&self, state: &State) -> usize {
        state.red.index() * self.cell_count() + state.blue.index()
    }
}

/// As `(row, column)`, from 0 at the top left.
fn place(board: &Board, cell: Cell) -> String {
    if cell == board.hole() { "the hole".to_owned() } else { format!("{:?}", board.position(cell)) }
}

impl Puzzle for Board {
    const NAME: &'static str = "marbles";
    const TITLE: &'static str = "marble escape";
    const NOUN: &'static str = "board";
    const RULES: &'static [&'static str] = &[
        "A move tilts the board up, down, left or right, and both marbles roll until a wall or the \
         other marble stops them. You win if red drops into the hole, and lose if blue does, even in \
         the same move. The board shown here is won by tilting right, then down.",
        "A state is where the two marbles are. The problems have the numbers that Baekjoon Online \
         Judge gives them: 13459 asks for any win within 10 moves, 13460 for the fewest moves up to \
         10, 15644 for those moves too, and 15653 for the fewest with no limit.",
    ];
    const EXAMPLE: &'static str = "4 7\n#######\n#R.B..#\n####O##\n#######\n";
    const MOVE_SEPARATOR: &'static str = "";
    // A marble that has dropped is on the hole's cell.
    const REPLAY: Replay<Self> = Replay {
        is_marbles: true,
        numbers: Some(|_, state, numbers| {
            numbers.extend([state.red, state.blue].map(|cell| cell.index() as u32));
        }),
        words: Some(|board, state| [state.red, state.blue].map(|cell| place(board, cell)).into()),
        move_word: Some(Direction::word),
        ending: Some(|board, state, direction, _| {
            let frame =
                Frame { red: Some(state.red), blue: Some(state.blue) }.tilted(board, direction);
            State {
                red: frame.red.unwrap_or(board.hole()),
                blue: frame.blue.unwrap_or(board.hole()),
            }
        }),
        relaxed: Some(|board, cell| State { red: Cell::at(cell), blue: board.hole() }),
        leap: None,
    };
    const CORPORA: &'static [BuiltInCorpus] = &CORPORA;

    fn read(text: &str, _: Source) -> impl Iterator<Item = Result<Case, ReadError>> {
        Cases::new(text)
    }

    fn referee(&self, path: &[Direction]) -> Result<Cost, String> {
        referee::replay(self, path).map_err(|foul| foul.to_string())?;
        Ok(Cost(path.len() as u64))
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn may_be_in(text: &str) -> bool {
        may_hold_a_board(text)
    }

    /// The rows, with spaces between them.
    fn to_line(&self) -> String {
        self.picture(Some(self.start().red), Some(self.start().blue)).join(" ")
    }

    fn from_lines(lines: &[String]) -> Result<Vec<Self>, String> {
        let board = |line: &String| {
            let rows: Vec<&str> = line.split_ascii_whitespace().collect();
            let cols = rows.first().map_or(0, |row| row.len());
            Self::from_tiles(rows.len(), cols, rows.concat().as_bytes())
                .map_err(|error| error.to_string())
        };
        lines.iter().map(board).collect()
    }

    fn show_state(&self, state: &State) -> String {
        self.picture(Some(state.red), Some(state.blue)).join("\n")
    }

    fn show_path(&self, path: &[Direction]) -> String {
        referee::storyboard(self, path)
    }

    fn shrunk(&self, fails: &mut dyn FnMut(&Self) -> bool) -> Self {
        shrink(self, fails)
    }

    fn images(&self) -> Vec<Self> {
        vec![turned(self), mirrored(self)]
    }

    /// The traps, boards of every depth, and seeded boards of many sizes.
    fn samples() -> Vec<Self> {
        let mut boards: Vec<Self> = Vec::new();
        for (name, count) in [("traps", 100), ("by-depth", 104), ("deep", 16)] {
            let corpora = Self::CORPORA.iter().filter(|corpus| corpus.name == name);
            let cases: Vec<Case> =
                corpora.flat_map(|corpus| Cases::new(corpus.text)).flatten().collect();
            let count = cases.len().min(count);
            boards.extend((0..count).map(|index| cases[index * cases.len() / count].board.clone()));
        }
        boards.extend((0..200).map(|number| generate::mixed(24, 1, number)));
        boards
    }

    fn check_recipe(recipe: &Recipe) -> Result<Size, String> {
        recipe.require_only("marbles", &["walls", "moves", "min-states"])?;
        BoardRequest::from(recipe).size.checked()
    }

    fn generate(recipe: &Recipe, number: u64, _: Oracle<Self>) -> Result<Vec<Self>, String> {
        Ok(vec![BoardRequest::from(recipe).board(number).map_err(|error| error.to_string())?])
    }

    fn mixed(max_side: usize, seed: u64, number: u64) -> Option<Self> {
        Some(generate::mixed(max_side, seed, number))
    }

    fn every(size: Size, _: Option<&str>) -> Result<(u64, Box<dyn Iterator<Item = Self>>), String> {
        let count = exhaustive::count(size.checked()?).ok_or_else(|| {
            format!(
                "it takes at most {} cells inside the wall; 6x6 takes minutes",
                exhaustive::MAX_CELLS
            )
        })?;
        Ok((count, Box::new(exhaustive::boards(size))))
    }

    fn easy_like(&self, seed: u64, number: u64) -> Option<Self> {
        BoardRequest::from(&Recipe { seed, ..Recipe::default() }).board(number).ok()
    }
}
