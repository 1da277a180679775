use super::batch::LayoutBatch;
use super::*;
use crate::corpus::{Corpus, Generator};
use crate::puzzle::marbles::distances::{bits, tile_index};
use crate::puzzle::marbles::sketch::Sketch;
use crate::puzzle::marbles::{shortest_moves, shortest_path};
use crate::puzzle::replay;
use crate::rng::Rng;

fn census(size: Size, shard: Shard) -> CensusCounts {
    Census::new(size, shard).unwrap().run(&crate::monitor::NoMonitor)
}

#[test]
fn equals_solving_every_board() {
    for size in ["3x5", "10x3", "4x4", "4x7", "5x5", "6x5"] {
        let size = size.parse().unwrap();
        let mut expected = BTreeMap::from([(None, 0)]);
        let lengths =
            exhaustive::boards(size).map(|board| shortest_path(&board).map(|path| path.moves()));
        for moves in lengths.collect::<Vec<_>>() {
            *expected.entry(moves).or_default() += 1;
        }
        let tally = census(size, Shard::WHOLE);
        assert_eq!(tally.boards, expected, "{size}");
        let (moves, witness) = tally.witness.unwrap();
        assert_eq!(Some(&Some(moves)), expected.keys().last());
        assert_eq!(shortest_path(&witness).unwrap().moves(), moves);
    }
}

#[test]
fn totals_follow_the_formula() {
    for size in ["6x6", "4x10", "7x5", "6x7"] {
        let size = size.parse().unwrap();
        assert_eq!(Some(census(size, Shard::WHOLE).total()), exhaustive::count(size));
    }
}

#[test]
fn shards_add_up_to_the_whole() {
    let size = "6x6".parse().unwrap();
    let shards = (1..=40).map(|index| census(size, format!("{index}/40").parse().unwrap()));
    assert_eq!(shards.reduce(CensusCounts::merged).unwrap(), census(size, Shard::WHOLE));
}

/// The counts in `data/census`, by size.
fn published() -> Vec<(Size, CensusCounts)> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("data/census");
    let read = |path: std::path::PathBuf| {
        let size: Size = path.file_stem().unwrap().to_str().unwrap().parse().unwrap();
        let mut counts = CensusCounts::default();
        for row in csv::Reader::from_path(&path).unwrap().deserialize() {
            let (rows, cols, moves, boards): (usize, usize, i64, u64) = row.unwrap();
            assert_eq!(Size { rows, cols }, size);
            counts.boards.insert(u32::try_from(moves).ok().map(Moves), boards);
        }
        (size, counts)
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn each_published_census_adds_up_and_has_its_witness_among_the_records() {
    let records = Corpus::builtin("records").unwrap();
    assert!(published().len() >= 21);
    for (size, counts) in published() {
        assert_eq!(Some(counts.total()), exhaustive::count(size), "{size}");
        let witness = records.boards().find(|board| board.size() == size).unwrap();
        let path = shortest_path(witness).unwrap();
        assert_eq!(replay(witness, &path), Ok(()), "{size}");
        assert_eq!(counts.boards.keys().last(), Some(&Some(path.moves())), "{size}");
        if size.interior_cells() <= 16 {
            assert_eq!(counts.boards, census(size, Shard::WHOLE).boards, "{size}");
        }
    }
}

#[test]
fn a_sample_of_8x8_layouts_is_counted_as_the_forward_search_counts_it() {
    let size = "8x8".parse().unwrap();
    let (mut rng, hole) = (Rng::new(8, 0), 9);
    let mut random_cells = || {
        bits(spread(size, u64::MAX))
            .filter(|_| rng.below(3) > 0)
            .fold(1 << hole, |open, bit| open | 1 << bit)
    };
    let layouts: Vec<u64> = (0..150).map(|_| random_cells()).collect();

    let mut expected: BTreeMap<Moves, u64> = BTreeMap::new();
    for &open in &layouts {
        let (sketch, floor) = (Sketch::of_layout(size, open, hole), open ^ 1 << hole);
        for marbles in
            bits(floor).flat_map(|red| bits(floor ^ 1 << red).map(move |blue| [red, blue]))
        {
            let board = sketch.with_marbles(marbles.map(|bit| tile_index(size, bit))).board();
            if let Some(moves) = shortest_moves(&board) {
                *expected.entry(moves).or_default() += 1;
            }
        }
    }
    let batch = LayoutBatch::new(&layouts);
    let levels = batch.levels(batch.cells().iter().position(|&bit| bit == hole).unwrap());
    assert!(levels.len() > 15);
    assert!(levels.iter().map(|level| level.both_inside).eq(expected.into_values()));
}

/// With half the cells walls, every legal board is as likely as any other.
#[test]
fn random_8x8_boards_have_the_published_shares_of_each_length() {
    let (_, counts) = published().into_iter().find(|(size, _)| size.to_string() == "8x8").unwrap();
    let sample = Generator::new(8, 8).walls(0.5).corpus(100_000).unwrap();
    let lengths: Vec<Option<Moves>> = sample.boards().map(shortest_moves).collect();
    for (moves, &boards) in &counts.boards {
        let expected = lengths.len() as f64 * boards as f64 / counts.total() as f64;
        let found = lengths.iter().filter(|&length| length == moves).count() as f64;
        assert!(
            (found - expected).abs() < 4.0 * expected.sqrt() + 2.0,
            "{moves:?}: {found}, not {expected}"
        );
    }
}
