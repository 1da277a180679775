//! Every slip that the standard boards are tested with, and the programs that can make each.

use super::Marble::{Blue, Red};
use super::{
    LimitSlip, LoopSlip, Mutant, QueueSlip, SearchStyle, SideLength, Slip, TiltSlip, VisitedSlip,
    Ways,
};
use crate::puzzle::{Direction, Moves};

const BREADTH_FIRST: &[SearchStyle] =
    &[SearchStyle::Eager, SearchStyle::TestsOnLeaving, SearchStyle::MarksOnLeaving];

pub fn all() -> Vec<Slip> {
    let mut slips = in_the_tilt();
    slips.extend(in_the_distance());
    slips.extend(in_the_visited_set().into_iter().map(Slip::Visited));
    slips.extend(in_the_limit().into_iter().map(Slip::Limit));
    slips.extend(in_the_queue().into_iter().map(Slip::Queue));
    slips.extend(in_the_loop().into_iter().map(Slip::Loop));
    slips
}

fn in_the_tilt() -> Vec<Slip> {
    use TiltSlip as T;
    let mut slips = vec![
        T::BothDropWins,
        T::FallenBlocks,
        T::Overlap,
        T::PassThrough,
        T::MeetingSkipped,
        T::MeetsByOneCoordinate,
        T::HoleStopsBlue,
        T::SkippedIfEitherStill,
        T::NeverTried,
        T::SidesSwapped,
    ];
    slips.extend([[true, true], [true, false], [false, true]].map(T::StartsAreWalls));
    for of_one in
        [T::AlwaysStepsBack, T::MovesFirst, T::RollsOverHole, T::DropsOnlyAtRest, T::SkippedIfStill]
    {
        slips.extend([Red, Blue].map(of_one));
    }
    let ways = || {
        let axes = [Direction::Up, Direction::Left].map(Ways::Axis);
        [Ways::All].into_iter().chain(axes).chain(Direction::ALL.map(Ways::Only))
    };
    slips.into_iter().flat_map(|slip| ways().map(move |ways| Slip::Tilt(slip, ways))).collect()
}

/// One coordinate for another, anywhere in the two distances.
pub fn in_the_distance() -> Vec<Slip> {
    let pairs = (0..8).flat_map(|right| (0..8).map(move |wrong| (right, wrong)));
    let typos = pairs.filter(|(right, wrong)| right != wrong);
    let slips = typos.flat_map(|(right, wrong)| {
        [Red, Blue].map(|on_tie| TiltSlip::Distance { right, wrong, on_tie })
    });
    slips.map(|slip| Slip::Tilt(slip, Ways::All)).collect()
}

fn in_the_visited_set() -> Vec<VisitedSlip> {
    use VisitedSlip as V;
    let mut slips = vec![
        V::Coordinates([0, 1, 0, 1]),
        V::Coordinates([2, 3, 2, 3]),
        V::Coordinates([0, 0, 2, 2]),
        V::Coordinates([1, 1, 3, 3]),
        V::RowsForColumns,
        V::Sum,
        V::Unordered,
        V::GridPerMarble(false),
        V::GridPerMarble(true),
    ];
    slips.extend([64, 100, 101, 128, 256, 500, 512, 997, 1000, 1024, 2048, 4096].map(V::Table));
    slips.extend(
        [[1, 0, 2, 3], [0, 1, 3, 2], [1, 0, 3, 2], [2, 3, 0, 1], [0, 2, 1, 3]]
            .map(V::StartMarkedAs),
    );
    for place in 0..4 {
        let with =
            |other: usize| std::array::from_fn(|each| if each == place { other } else { each });
        slips.push(V::Coordinates(with(place ^ 1)));
        slips.extend((1..4).map(|bits| V::StartMarkedAs(with(place ^ bits))));
        slips.extend(
            [SideLength::Other, SideLength::Fixed(7), SideLength::Fixed(8)]
                .map(|side| V::Array(place, side)),
        );
        let bases = [
            SideLength::Other,
            SideLength::Fixed(4),
            SideLength::Fixed(5),
            SideLength::Fixed(6),
            SideLength::Fixed(7),
        ];
        slips.extend(bases.into_iter().filter(|_| place > 0).map(|side| V::Base(place, side)));
    }
    slips
}

fn in_the_limit() -> Vec<LimitSlip> {
    use LimitSlip as L;
    let mut slips = vec![L::Forgotten, L::Late, L::LateSkippingStill, L::Early];
    slips.extend([-2, -1, 1, 2].map(L::Off));
    slips.extend([10, 15, 20, 30, 50, 64, 100].map(|cap| L::Cap(Moves(cap))));
    slips.extend([10, 50, 100, 200, 256, 500].map(L::CountsStates));
    slips
}

fn in_the_queue() -> Vec<QueueSlip> {
    let mut slips = vec![QueueSlip::Stack];
    for room in [64, 100, 128, 200, 256, 300, 400, 500, 1000] {
        slips.extend([QueueSlip::Array(room), QueueSlip::Full(room)]);
    }
    for room in [10, 16, 20, 32, 40, 50, 64, 100, 128] {
        slips.extend([QueueSlip::Ring(room), QueueSlip::RingLooksEmpty(room)]);
    }
    slips
}

fn in_the_loop() -> Vec<LoopSlip> {
    use LoopSlip as L;
    let mut slips = vec![
        L::BlueEndsSearch,
        L::BlueEndsLoop,
        L::SeenEndsLoop,
        L::NotReset,
        L::NotRestored,
        L::FirstWin,
        L::NeverUnmarks,
    ];
    slips.extend([1, 2, 3].map(L::SkipsPartner));
    slips.extend([false, true].map(L::SkipsAtStart));
    slips
}

/// The 24 orders of the four tilts.
pub fn orders() -> impl Iterator<Item = [Direction; 4]> + Clone {
    let sequences =
        (0..256usize).map(|digits| [0, 2, 4, 6].map(|at| Direction::ALL[digits >> at & 3]));
    sequences.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)))
}

impl Slip {
    /// A slip that only changes the puzzle leaves the search exact, so it gives one answer in any order.
    pub fn depends_on_order(self) -> bool {
        !matches!(
            self,
            Self::None
                | Self::Tilt(..)
                | Self::Limit(LimitSlip::Off(_) | LimitSlip::Forgotten | LimitSlip::Cap(_))
                | Self::Visited(VisitedSlip::StartMarkedAs(_))
        )
    }

    fn styles(self) -> &'static [SearchStyle] {
        match self {
            _ if !self.depends_on_order() => &[SearchStyle::Eager, SearchStyle::DepthTable],
            Self::Limit(LimitSlip::LateSkippingStill) => &[SearchStyle::MarksOnLeaving],
            Self::Limit(_) | Self::Queue(_) => BREADTH_FIRST,
            Self::Loop(LoopSlip::NotRestored | LoopSlip::FirstWin | LoopSlip::NeverUnmarks) => {
                &[SearchStyle::DepthTable]
            }
            Self::Visited(_) => &[
                SearchStyle::Eager,
                SearchStyle::MarksOnLeaving,
                SearchStyle::DepthTable,
                SearchStyle::Backtracking,
            ],
            _ => &[SearchStyle::Eager, SearchStyle::DepthTable],
        }
    }

    /// Every program that makes this slip. Orders that must give the same answers count as one.
    pub fn mutants(self) -> Vec<Mutant> {
        let in_style = |&style: &SearchStyle| {
            // Backtracking tries every path, whatever the order.
            let count =
                if self.depends_on_order() && style != SearchStyle::Backtracking { 24 } else { 1 };
            orders().take(count).map(move |order| Mutant { slip: self, style, order })
        };
        self.styles().iter().flat_map(in_style).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::generate::mixed;
    use crate::puzzle::Path;
    use crate::strategies::shortest_moves;

    fn moves(mutant: Mutant, seed: u64) -> Option<Moves> {
        mutant.solve(&mixed(9, 19, seed), Some(Moves(10))).unwrap().as_ref().map(Path::moves)
    }

    #[test]
    fn without_a_slip_every_style_is_right_in_every_order() {
        for (order, seed) in orders().cycle().zip(0..480) {
            let right = shortest_moves(&mixed(9, 19, seed)).filter(|moves| moves.0 <= 10);
            for style in
                [BREADTH_FIRST, &[SearchStyle::DepthTable, SearchStyle::Backtracking]].concat()
            {
                assert_eq!(
                    moves(Mutant { slip: Slip::None, style, order }, seed),
                    right,
                    "{style:?} on {seed}"
                );
            }
            // A distance with no typo in it is the method itself.
            let method =
                Slip::Tilt(TiltSlip::Distance { right: 0, wrong: 0, on_tie: Red }, Ways::All);
            assert_eq!(moves(Mutant { slip: method, ..Mutant::RIGHT }, seed), right);
        }
    }

    #[test]
    fn slips_that_are_tried_in_one_order_give_the_same_answers_in_the_others() {
        for (slip, seed) in all().into_iter().filter(|slip| !slip.depends_on_order()).zip(0..) {
            let usual = moves(Mutant { slip, ..Mutant::RIGHT }, seed);
            for (order, style) in
                orders().zip([SearchStyle::Eager, SearchStyle::DepthTable].into_iter().cycle())
            {
                assert_eq!(moves(Mutant { slip, style, order }, seed), usual, "{slip:?}");
            }
        }
    }
}
