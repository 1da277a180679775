//! The orders of a group's tiles, read row by row, and what a move does to them.
//!
//! A move along a row leaves the order as it is. A move up or down takes one tile past a few others:
//! a *shift*, from one place in the order to another.
//!
//! An order's number has a digit for each tile: how many smaller tiles stand before it. So each run
//! of 24 numbers differs only in the order of the four smallest tiles, and a shift takes such a run
//! to another run. A set of orders has a word for each run, and is shifted a word at a time.

pub const RUN: usize = 24;

/// By each of a word's three bytes, and by its value: where its bits go.
type Shuffle = [[u32; 256]; 3];

#[derive(Default)]
struct Shift {
    /// What each order becomes.
    after: Vec<u16>,
    /// For each run, the one that it becomes, and the shuffle that leads back from there.
    runs: Vec<(u16, u8)>,
}

pub struct Orders {
    /// By the place that the tile leaves, times 8, and the one that it takes.
    shifts: Box<[Shift; 64]>,
    /// Four tiles can be shifted in ten ways.
    shuffles: Box<[Shuffle; 16]>,
}

pub fn count(tiles: usize) -> usize {
    (1..=tiles).product()
}

/// The words in a set of orders.
pub fn words(tiles: usize) -> usize {
    count(tiles).div_ceil(RUN)
}

/// The tiles are 0 and up.
pub fn number(order: &[u8]) -> u16 {
    const WEIGHTS: [u16; 8] = [1, 1, 2, 6, 24, 120, 720, 5040];
    let (mut met, mut number): (u8, u16) = (0, 0);
    for &tile in order {
        number += WEIGHTS[usize::from(tile)] * (met & ((1 << tile) - 1)).count_ones() as u16;
        met |= 1 << tile;
    }
    number
}

/// The shift of a tile that moves between these cells, if those are `taken` before it does.
#[inline]
pub fn shift(taken: u32, from: u32, to: u32) -> usize {
    let others = taken ^ 1 << from;
    let place = |cell: u32| (others & ((1 << cell) - 1)).count_ones() as usize;
    (8 * place(from) + place(to)) % 64
}

impl Orders {
    /// A tile passes fewer than `cols` others.
    pub fn new(tiles: usize, cols: usize) -> Self {
        let swaps = swaps(tiles);
        let mut shifts: Box<[Shift; 64]> = Box::new(std::array::from_fn(|_| Shift::default()));
        let mut known: Vec<Vec<usize>> = Vec::new();
        for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
            if from.abs_diff(to) >= cols {
                continue;
            }
            let mut after: Vec<u16> = (0..count(tiles) as u16).collect();
            for swap in (from..to).chain((to..from).rev()).map(|place| &swaps[place]) {
                for order in &mut after {
                    *order = swap[usize::from(*order)];
                }
            }
            let run = |run: &[u16]| {
                let is_run = |bits: &Vec<usize>| {
                    bits.iter().zip(run).all(|(&bit, &order)| bit == usize::from(order) % RUN)
                };
                let shuffle = known.iter().position(is_run).unwrap_or_else(|| {
                    known.push(run.iter().map(|&order| usize::from(order) % RUN).collect());
                    known.len() - 1
                });
                (run[0] / RUN as u16, shuffle as u8)
            };
            shifts[8 * from + to] = Shift { runs: after.chunks(RUN).map(run).collect(), after };
        }
        let mut shuffles: Box<[Shuffle; 16]> =
            vec![[[0; 256]; 3]; 16].try_into().expect("there are 16");
        for (shuffle, bits) in shuffles.iter_mut().zip(known) {
            for (before, bit) in bits.into_iter().enumerate() {
                for (byte, word) in shuffle[bit / 8].iter_mut().enumerate() {
                    *word |= (byte as u32 >> (bit % 8) & 1) << before;
                }
            }
        }
        Self { shifts, shuffles }
    }

    #[inline]
    pub fn after(&self, shift: usize, order: u16) -> u16 {
        self.shifts[shift].after[usize::from(order)]
    }

    /// Adds to `set` each order that this shift takes into `targets`.
    #[inline]
    pub fn add_leading_into(&self, shift: usize, targets: &[u32], set: &mut [u32]) {
        if shift / 8 == shift % 8 {
            return set.iter_mut().zip(targets).for_each(|(word, target)| *word |= target);
        }
        for (word, &(run, shuffle)) in set.iter_mut().zip(&self.shifts[shift].runs) {
            let [low, middle, high] = &self.shuffles[usize::from(shuffle % 16)];
            let target = targets[usize::from(run)] as usize;
            *word |= low[target % 256] | middle[(target >> 8) % 256] | high[(target >> 16) % 256];
        }
    }
}

/// For each place but the last, what each order becomes if that tile is swapped with the next.
fn swaps(tiles: usize) -> Vec<Vec<u16>> {
    let mut swaps: Vec<Vec<u16>> = vec![Vec::new(); tiles - 1];
    let mut order: Vec<u8> = Vec::new();
    for mut digits in 0..count(tiles) {
        order.clear();
        for tile in 0..tiles {
            order.insert(digits % (tile + 1), tile as u8);
            digits /= tile + 1;
        }
        for (place, swap) in swaps.iter_mut().enumerate() {
            order.swap(place, place + 1);
            swap.push(number(&order));
            order.swap(place, place + 1);
        }
    }
    swaps
}
