//! Solvers that make one small slip each, as learners' programs do.
//!
//! They serve twice. A program that answers as one of them does is told its mistake. And the
//! standard boards are chosen so that none of them gets through, which is mutation testing.

mod breadth_first;
mod crossing;
mod depth_first;
pub mod family;
mod habits;
mod shortcut;
mod tilt;
mod visited;

pub use habits::{SearchStyle, Skips};
pub use tilt::{Marble, TiltSlip, Ways};
pub use visited::{SideLength, VisitedSlip};

use crate::puzzle::{Board, Direction, Moves, Path, State, Tilt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    None,
    /// In the tilts that go these ways.
    Tilt(TiltSlip, Ways),
    Visited(VisitedSlip),
    Limit(LimitSlip),
    Queue(QueueSlip),
    Loop(LoopSlip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitSlip {
    /// The limit is this many moves off.
    Off(i32),
    Forgotten,
    /// A guessed depth, where the problem has no limit.
    Cap(Moves),
    /// The limit is tested only after the first state that is past it has had its turn.
    Late,
    /// It gives up at the first state that reaches the limit, though others of that level may win.
    Early,
    /// It counts states and not moves, and gives up after so many.
    CountsStates(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueSlip {
    /// An array with room for so many entries in all. One more is a crash.
    Array(usize),
    /// The same, but further entries are dropped.
    Full(usize),
    /// A ring of this size, whose oldest entry is overwritten.
    Ring(usize),
    /// A ring of this size, which looks empty when it is full.
    RingLooksEmpty(usize),
    /// Entries leave from the wrong end.
    Stack,
}

/// Slips in the loop over the four tilts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopSlip {
    BlueEndsSearch,
    /// `break` for `continue`, when blue drops.
    BlueEndsLoop,
    /// `break` for `continue`, on a state that has been seen.
    SeenEndsLoop,
    /// After each tilt it skips the one whose place in the order differs in these bits. That is
    /// the opposite tilt only in some orders.
    SkipsPartner(usize),
    /// The "last tilt" starts as the first of the order, which is then skipped. With `true`, so
    /// is its opposite.
    SkipsAtStart(bool),
    /// Each tilt starts from where the one before left the marbles.
    NotReset,
    /// Each starts from where the whole search below the one before left them.
    NotRestored,
    /// A depth-first search takes its first win for the shortest.
    FirstWin,
    /// A depth-first search never forgets a state, though it may come to it by a shorter way.
    NeverUnmarks,
}

/// A solver: one slip, and the harmless habits of the program that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mutant {
    pub slip: Slip,
    pub style: SearchStyle,
    pub skips: Skips,
    /// The order in which it tries the tilts.
    pub order: [Direction; 4],
}

/// An index out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash;

impl Mutant {
    pub const RIGHT: Self = Self {
        slip: Slip::None,
        style: SearchStyle::Eager,
        skips: Skips::Nothing,
        order: Direction::ALL,
    };

    /// The path that it believes wins.
    pub fn solve(self, board: &Board, limit: Option<Moves>) -> Result<Option<Path>, Crash> {
        let limit = match (self.slip, limit) {
            (Slip::Limit(LimitSlip::Off(by)), Some(limit)) => {
                Some(Moves(limit.0.saturating_add_signed(by)))
            }
            (Slip::Limit(LimitSlip::Forgotten), _) => None,
            (Slip::Limit(LimitSlip::Cap(cap)), None) => Some(cap),
            _ => limit,
        };
        let limit = limit.unwrap_or(Moves(u32::MAX));
        if self.style.is_depth_first() {
            depth_first::search(self, board, limit)
        } else {
            breadth_first::search(self, board, limit, &mut Effort::default())
        }
    }

    /// Whether it takes exponential time, or for ever, without a small move limit.
    pub fn needs_limit(self) -> bool {
        !self.style.marks() || self.style.is_depth_first()
    }

    /// What a breadth-first program in this style has to hold.
    pub fn effort(self, board: &Board, limit: Option<Moves>) -> Effort {
        let mut effort = Effort::default();
        let _ = breadth_first::search(self, board, limit.unwrap_or(Moves(u32::MAX)), &mut effort);
        effort
    }

    fn has(self, slip: LoopSlip) -> bool {
        self.slip == Slip::Loop(slip)
    }

    /// `None` for a tilt that it skips. `last` is the tilt that led to the state.
    fn tilt(
        self,
        board: &Board,
        state: State,
        last: Option<Direction>,
        way: Direction,
    ) -> Option<Tilt> {
        let place = |way: Direction| self.order.iter().position(|&other| other == way).unwrap_or(0);
        let tilt = match (self.slip, last) {
            (_, Some(last)) if self.skips.after(last, way) => None,
            (Slip::Tilt(slip, ways), _) if ways.has(way) => slip.tilt(board, state, way),
            // Only a slip puts both marbles on one cell. From there the true tilt may step into a wall.
            (Slip::Tilt(..), _) if state.red == state.blue => {
                TiltSlip::NONE.tilt(board, state, way)
            }
            (Slip::Loop(LoopSlip::SkipsPartner(bits)), Some(last))
                if place(last) ^ bits == place(way) =>
            {
                None
            }
            (Slip::Loop(LoopSlip::SkipsAtStart(both)), None)
                if way == self.order[0] || both && way == self.order[0].opposite() =>
            {
                None
            }
            _ => Some(crate::puzzle::tilt(board, state, way)),
        };
        tilt.filter(|&tilt| !self.skips.still() || tilt != Tilt::Rolled(state))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// The entries that were ever in the queue.
    pub entries: usize,
    pub longest_queue: usize,
}
