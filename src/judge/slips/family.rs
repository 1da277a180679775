//! Every slip that the standard boards are tested with.

use super::Marble::{Blue, Red};
use super::{LimitSlip, LoopSlip, QueueSlip, SideLength, Slip, TiltSlip, VisitedSlip, Ways};
use crate::puzzle::{Direction, Moves};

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
    let mut slips = vec![L::Forgotten, L::Late, L::Early];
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
