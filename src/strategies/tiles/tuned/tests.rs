use std::collections::VecDeque;

use hashbrown::HashMap;

use super::databases::{Databases, Partition};
use crate::puzzle::tiles::{Shape, TileOrder, Tiles};
use crate::puzzle::{AnyInstance, Next, Question, Size, Space};
use crate::rng::Rng;
use crate::search::{AnyEntry, Budget};
use crate::strategies::tiles::{groups, registry};

const ORDERS: [TileOrder; 2] = [TileOrder::BlankFirst, TileOrder::BlankLast];

/// By the cells of the group and then of the blank. Other tiles move for free.
fn plain_distances(shape: &Shape, homes: &[usize]) -> HashMap<Vec<u8>, u8> {
    let goal: Vec<u8> = homes.iter().map(|&home| home as u8).chain([shape.home[0]]).collect();
    let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([(goal, 0)]));
    while let Some((cells, moves)) = queue.pop_front() {
        if distances.try_insert(cells.clone(), moves).is_err() {
            continue;
        }
        for (_, way) in shape.ways(cells[homes.len()].into(), None) {
            let mut next = cells.clone();
            if let Some(tile) = cells.iter().position(|&cell| cell == way.to) {
                next.swap(tile, homes.len());
                queue.push_back((next, moves + 1));
            } else {
                next[homes.len()] = way.to;
                queue.push_front((next, moves));
            }
        }
    }
    distances
}

#[test]
fn every_entry_is_what_a_plain_search_finds() {
    for (number, (rows, cols, largest)) in
        [(2, 2, 3), (3, 3, 6), (2, 4, 7), (5, 2, 5), (2, 6, 4), (4, 4, 3)].into_iter().enumerate()
    {
        let shape = Shape::of(Size { rows, cols }, ORDERS[number % 2]);
        let groups = groups::split(shape, largest);
        for (homes, database) in groups.iter().zip(&Databases::new(shape, &groups).groups) {
            for (cells, moves) in plain_distances(shape, homes) {
                let (&blank, tiles) = cells.split_last().unwrap();
                assert_eq!(
                    database.placing(tiles, blank.into()).moves,
                    moves,
                    "{rows}x{cols} {cells:?}"
                );
            }
        }
    }
}

#[test]
fn the_groups_are_the_largest_that_fit() {
    let sizes = |side, megabytes: u64| {
        let shape = Shape::of(Size { rows: side, cols: side }, TileOrder::BlankFirst);
        Partition::within(shape, megabytes * 1_000_000)
            .groups
            .iter()
            .map(Vec::len)
            .collect::<Vec<_>>()
    };
    let expected = [&[3; 5][..], &[5, 5, 5], &[6, 6, 3], &[7, 7, 1], &[7, 8]];
    assert_eq!([0, 2, 16, 100, 700].map(|megabytes| sizes(4, megabytes)), expected);
    assert_eq!([sizes(5, 100), sizes(5, 700)], [&[5, 5, 5, 5, 4][..], &[6; 4]]);
}

#[test]
fn it_agrees_with_plain_ida_star_on_every_size_and_holds_no_more_than_it_said() {
    let (registry, mut rng) = (registry(), Rng::new(34, 0));
    let plain = registry.resolve("idastar").unwrap();
    let sizes = (2..=12).flat_map(|rows| (2..=25 / rows).map(move |cols| Size { rows, cols }));
    for (number, size) in sizes.enumerate() {
        let (order, megabytes) = (ORDERS[number % 2], number % 3);
        let tuned = registry.resolve(&format!("tuned:megabytes={megabytes}")).unwrap();
        let cells = size.rows * size.cols;
        let solved: Vec<u8> = (0..cells).map(|cell| ((cell + number % 2) % cells) as u8).collect();
        let mut tiles = Tiles::new(size, &solved, order).unwrap();
        for _ in 0..70 {
            let steps: Vec<_> = tiles.steps(&tiles.start(), None).collect();
            let Next::State(next) = steps[rng.below(steps.len())].to else { panic!() };
            let next: Vec<u8> = next.tiles(cells).map(|tile| tile as u8).collect();
            tiles = Tiles::new(size, &next, order).unwrap();
            let [ours, theirs] = [&tuned, &plain]
                .map(|entry| entry.attempt(&tiles, Question::UNLIMITED, Budget::default()).outcome);
            assert!(ours.is_win() && ours.moves() == theirs.moves(), "{tiles}");
        }
        let held = tuned.prepare(&[&AnyInstance::new(tiles)], Budget::default());
        let said = Partition::within(tiles.shape, megabytes as u64 * 1_000_000).bytes;
        assert!(held.and_then(|held| held.bytes) <= Some(said), "{size}");
    }
}
