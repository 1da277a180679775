//! Slips in rolling the marbles.
//!
//! Most programs roll each marble as if it were alone, and if both end on one cell, move the one
//! that came further a step back. These slips are in that method.

use crate::puzzle::{Board, Cell, Direction, State, Tilt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marble {
    Red,
    Blue,
}

/// The tilts that a slip is in. Programs often have a copy of the code for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    All,
    /// This one and its opposite.
    Axis(Direction),
    Only(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TiltSlip {
    BothDropWins,
    FallenBlocks,
    Overlap,
    /// The one in front steps back.
    PassThrough,
    AlwaysStepsBack(Marble),
    /// A tilt on which they meet is skipped.
    MeetingSkipped,
    /// They are taken to meet whenever they end level with each other.
    MeetsByOneCoordinate,
    /// This one rolls first, and stops against the other.
    MovesFirst(Marble),
    RollsOverHole(Marble),
    /// It drops only if it would come to rest on the hole.
    DropsOnlyAtRest(Marble),
    HoleStopsBlue,
    /// The starting cells of red and of blue, as these say, are left as walls.
    StartsAreWalls([bool; 2]),
    SkippedIfStill(Marble),
    SkippedIfEitherStill,
    NeverTried,
    /// The bounds of the rows and of the columns are exchanged.
    SidesSwapped,
    /// In the distances that the two have come, coordinate `wrong` stands where `right` should.
    /// They are numbered: red's start, red's end, blue's start, blue's end, each as row and column.
    Distance {
        right: usize,
        wrong: usize,
        on_tie: Marble,
    },
}

impl Ways {
    pub fn has(self, way: Direction) -> bool {
        match self {
            Self::All => true,
            Self::Axis(own) => way == own || way == own.opposite(),
            Self::Only(own) => way == own,
        }
    }
}

impl Marble {
    fn other(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }

    fn of(self, state: &mut State) -> &mut Cell {
        if self == Self::Red { &mut state.red } else { &mut state.blue }
    }
}

impl TiltSlip {
    /// No slip: the usual method, written as a typo that changes nothing.
    pub const NONE: Self = Self::Distance { right: 0, wrong: 0, on_tie: Marble::Blue };

    /// `None` if the tilt is skipped.
    pub fn tilt(self, board: &Board, from: State, way: Direction) -> Option<Tilt> {
        let mut to = self.rolled(board, from, way);
        let hole = board.hole();
        if self.is_meeting(board, to, way) {
            match self {
                Self::BothDropWins if to.red == hole => return Some(Tilt::Won),
                Self::MeetingSkipped => return None,
                Self::Overlap => {}
                _ if to.red == hole && self != Self::FallenBlocks => {}
                _ => {
                    let cell = self.steps_back(board, from, to).of(&mut to);
                    let behind = board.neighbour(*cell, way.opposite());
                    *cell = if board.is_wall(behind) { *cell } else { behind };
                }
            }
        }
        let drops =
            |marble: Marble, cell: Cell| cell == hole && self != Self::RollsOverHole(marble);
        let is_skipped = match self {
            Self::SkippedIfStill(Marble::Red) => to.red == from.red,
            Self::SkippedIfStill(Marble::Blue) => to.blue == from.blue,
            Self::SkippedIfEitherStill => to.red == from.red || to.blue == from.blue,
            _ => self == Self::NeverTried,
        };
        match (drops(Marble::Red, to.red), drops(Marble::Blue, to.blue)) {
            _ if is_skipped => None,
            (_, true) => Some(Tilt::Lost),
            (true, _) => Some(Tilt::Won),
            _ => Some(Tilt::Rolled(to)),
        }
    }

    /// Where the two end, before any step back.
    fn rolled(self, board: &Board, from: State, way: Direction) -> State {
        let first = if let Self::MovesFirst(marble) = self { marble } else { Marble::Red };
        let mut state = from;
        for marble in [first, first.other()] {
            let other = *marble.other().of(&mut state);
            let cell = marble.of(&mut state);
            let passes_hole =
                self == Self::RollsOverHole(marble) || self == Self::DropsOnlyAtRest(marble);
            while (*cell != board.hole() || passes_hole)
                && !self.is_blocked(board, marble, board.neighbour(*cell, way), other)
            {
                *cell = board.neighbour(*cell, way);
            }
        }
        state
    }

    fn is_blocked(self, board: &Board, marble: Marble, ahead: Cell, other: Cell) -> bool {
        board.is_wall(ahead)
            || match self {
                Self::MovesFirst(_) => ahead == other && other != board.hole(),
                Self::HoleStopsBlue => marble == Marble::Blue && ahead == board.hole(),
                Self::StartsAreWalls([red, blue]) => {
                    red && ahead == board.start().red || blue && ahead == board.start().blue
                }
                Self::SidesSwapped => {
                    let (row, col) = board.position(ahead);
                    row >= board.cols() || col >= board.rows()
                }
                _ => false,
            }
    }

    fn is_meeting(self, board: &Board, to: State, way: Direction) -> bool {
        if self != Self::MeetsByOneCoordinate || to.red == board.hole() || to.blue == board.hole() {
            return to.red == to.blue;
        }
        let (red, blue) = (board.position(to.red), board.position(to.blue));
        if Ways::Axis(Direction::Up).has(way) { red.0 == blue.0 } else { red.1 == blue.1 }
    }

    fn steps_back(self, board: &Board, from: State, to: State) -> Marble {
        let places = [from.red, to.red, from.blue, to.blue]
            .map(|cell| <[usize; 2]>::from(board.position(cell)));
        let coordinate = |number: usize| match self {
            Self::Distance { right, wrong, .. } if number == right => places[wrong / 2][wrong % 2],
            _ => places[number / 2][number % 2],
        };
        let [red, blue] = [0, 4].map(|start| {
            coordinate(start).abs_diff(coordinate(start + 2))
                + coordinate(start + 1).abs_diff(coordinate(start + 3))
        });
        let further = if red < blue { Marble::Blue } else { Marble::Red };
        match self {
            Self::AlwaysStepsBack(marble) => marble,
            Self::Distance { on_tie, .. } if red == blue => on_tie,
            Self::PassThrough => further.other(),
            _ => further,
        }
    }
}
