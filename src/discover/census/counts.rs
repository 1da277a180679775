//! The running counts of one thread, which gathers regions into batches.

use std::collections::BTreeMap;

use super::CensusCounts;
use super::batch::LayoutBatch;
use super::lanes::Lanes;
use crate::puzzle::marbles::distances::{BoardLayout, bits, grown, tile_index};
use crate::puzzle::marbles::sketch::Sketch;
use crate::puzzle::{Board, Moves};
use crate::question::Size;

/// How many boards a placement in a region stands for. All regions of a batch have the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    /// The regions that the board's symmetries make of this one, itself included.
    alike: u64,
    /// The cells beyond the region's walls. Each is wall or floor, or holds a marble.
    free: u64,
}

impl Weight {
    fn both_inside(self) -> u64 {
        self.alike << self.free
    }

    fn one_outside(self) -> u64 {
        self.both_inside() * self.free / 2
    }

    /// All the boards whose hole lies in a region of so many cells.
    fn boards(self, cells: u64) -> u64 {
        let floor = cells - 1;
        let both_outside = self.both_inside() * self.free * self.free.saturating_sub(1) / 4;
        let both_inside = floor * floor.saturating_sub(1) * self.both_inside();
        cells * (both_inside + 2 * floor * self.one_outside() + both_outside)
    }
}

pub struct Counts {
    size: Size,
    /// The mask of all interior cells.
    interior: u64,
    /// Regions that wait for their batch to fill.
    waiting: BTreeMap<Weight, Vec<u64>>,
    boards: u64,
    tally: CensusCounts,
}

impl Counts {
    pub fn new(size: Size, interior: u64) -> Self {
        Self { size, interior, waiting: BTreeMap::new(), boards: 0, tally: CensusCounts::default() }
    }

    /// Counts the boards whose hole lies in exactly this region, `alike` times over.
    pub fn add(&mut self, region: u64, alike: u64) {
        let weight = Weight { alike, free: self.beyond(region).count_ones().into() };
        self.boards += weight.boards(region.count_ones().into());
        let waiting = self.waiting.entry(weight).or_default();
        waiting.push(region);
        if waiting.len() == Lanes::COUNT {
            let regions = std::mem::take(waiting);
            self.search(&regions, weight);
        }
    }

    pub fn finish(mut self) -> CensusCounts {
        for (weight, regions) in std::mem::take(&mut self.waiting) {
            self.search(&regions, weight);
        }
        self.tally.boards.insert(None, self.boards - self.tally.total());
        self.tally
    }

    fn search(&mut self, regions: &[u64], weight: Weight) {
        let batch = LayoutBatch::new(regions);
        for (place, &hole) in batch.cells().iter().enumerate() {
            let mut longest = None;
            for (moves, level) in (1..).map(Moves).zip(batch.levels(place)) {
                let boards = level.both_inside * weight.both_inside()
                    + level.blue_outside * weight.one_outside();
                if boards > 0 {
                    *self.tally.boards.entry(Some(moves)).or_default() += boards;
                    longest = Some(moves);
                }
            }
            let record = self.tally.witness.as_ref().map(|(moves, _)| *moves);
            if let Some(moves) = longest.filter(|_| longest >= record) {
                for &region in regions.iter().filter(|&region| region >> hole & 1 == 1) {
                    if let Some(board) = self.example(region, hole, moves) {
                        self.tally.offer_witness(moves, board);
                    }
                }
            }
        }
    }

    /// A board of this layout that needs so many moves, if it has one.
    fn example(&self, region: u64, hole: usize, moves: Moves) -> Option<Board> {
        let layout = BoardLayout::new(region, hole);
        let (mut depth, mut both_inside) = (Moves(0), None);
        layout.levels(|level| {
            depth = depth.next();
            if depth == moves {
                both_inside = level.placements().next();
            }
        });
        let blue_outside = || {
            let reds = layout.lone_levels().nth(moves.0 as usize - 1)?;
            Some([bits(reds).next()?, bits(self.beyond(region)).next()?])
        };
        let marbles = both_inside.or_else(blue_outside)?.map(|bit| tile_index(self.size, bit));
        Some(Sketch::of_layout(self.size, region, hole).with_marbles(marbles).board())
    }

    /// The cells that are neither in the region nor among its walls.
    fn beyond(&self, region: u64) -> u64 {
        self.interior & !grown(region)
    }
}
