//! The search of small boards with AVX2: four states are tilted both ways in one register.
//!
//! A marble's *code* is a byte that names its cell as the next tilt sees it: the place along the
//! line in bits 4 to 6, whether the tilt is sideways in bit 3, and the row or column in bits 0 to
//! 2. A byte shuffle looks up the low four bits in a table of sixteen, so the walls of all eight
//! rows and eight columns are one table, and no stop table is built.
//!
//! A state is blue's code and then red's. A register holds eight results: those of the first state
//! (up or left, then down or right), then those of the second, and so on.

#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m128i, _mm_add_epi8, _mm_add_epi16, _mm_and_si128, _mm_blendv_epi8, _mm_cmpeq_epi8,
    _mm_cmpgt_epi8, _mm_max_epu8, _mm_movemask_epi8, _mm_or_si128, _mm_set_epi64x, _mm_set1_epi8,
    _mm_set1_epi16, _mm_shuffle_epi8, _mm_sign_epi8, _mm_slli_epi16, _mm_srli_epi16,
    _mm_unpacklo_epi16,
};
use std::mem::transmute;

use super::{bit_of, state_at};
use crate::puzzle::marbles::transposed;
use crate::puzzle::{Board, Direction, Moves, Path, Question};
use crate::search::{Exhausted, Fate, Node, Probe};

/// At most 63 · 62 states can be reached, and the start is queued twice.
const QUEUE: usize = 64 * 64;
/// The states that are tilted together.
const BATCH: usize = 4;
const SIDEWAYS: u16 = 8;

/// One field of each entry of the queue, with room to write eight entries at the last index.
type QueueField = [u16; QUEUE + 8];

/// It exists only where the processor has the instructions that it uses.
pub struct VectorSearch {
    states: QueueField,
    /// Twice the parent's index, plus one if the tilt was down or right.
    links: QueueField,
    depths: QueueField,
    /// By red's bit of the mask times 256 plus blue's, the number of the last solve that saw the
    /// state. So the set is cleared only when those numbers start again.
    seen_in: [u8; 64 * 256],
    solve: u8,
}

/// A register of sixteen bytes, each worked out from its index.
macro_rules! bytes {
    (|$index:ident| $byte:expr) => {
        const {
            let (mut bytes, mut $index) = ([0u8; 16], 0u8);
            while $index < 16 {
                bytes[$index as usize] = $byte;
                $index += 1;
            }
            from_bytes(bytes)
        }
    };
}

const fn from_bytes(bytes: [u8; 16]) -> __m128i {
    // SAFETY: both types are sixteen bytes, and any bits are valid in each.
    unsafe { transmute(bytes) }
}

const fn to_words(register: __m128i) -> [u16; 8] {
    // SAFETY: as for `from_bytes`.
    unsafe { transmute(register) }
}

/// For each set of results that are dropped, the shuffle that moves the others to the front. Zeros
/// follow them. As a state, zero has both marbles on one cell, so its results are no real states.
static KEEP: [[u8; 16]; 256] = {
    let mut shuffles = [[0x80; 16]; 256];
    let mut dropped: usize = 0;
    while dropped < 256 {
        let (mut result, mut kept): (u8, usize) = (0, 0);
        while result < 8 {
            if dropped >> result & 1 == 0 {
                shuffles[dropped][2 * kept] = 2 * result;
                shuffles[dropped][2 * kept + 1] = 2 * result + 1;
                kept += 1;
            }
            result += 1;
        }
        dropped += 1;
    }
    shuffles
};

/// A board, as tables for the byte shuffle.
struct LineTables {
    /// For each column and then each row, the places where a lone marble stops: going up or left,
    /// and going down or right.
    ends: [__m128i; 2],
    /// The hole's bit of the mask, in every byte.
    hole: __m128i,
}

/// The eight results of a batch.
struct Results {
    states: __m128i,
    /// The marbles' bits of the mask, in place of their codes.
    cells: __m128i,
    /// All ones for each marble that dropped.
    dropped: __m128i,
}

impl LineTables {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(walls: u64, hole: usize) -> Self {
        let both =
            |rows: u64, columns: u64| _mm_set_epi64x(rows.cast_signed(), columns.cast_signed());
        let walls = both(walls, transposed(walls));
        let holes = both(1 << hole, 1 << (hole % 8 * 8 + hole / 8));
        let ends = [
            _mm_or_si128(_mm_slli_epi16::<1>(walls), bytes!(|_i| 0x01)),
            _mm_or_si128(_mm_srli_epi16::<1>(walls), bytes!(|_i| 0x80)),
        ];
        Self {
            ends: [_mm_or_si128(ends[0], holes), _mm_or_si128(ends[1], holes)],
            hole: _mm_set1_epi8((hole as u8).cast_signed()),
        }
    }

    /// `codes` holds each state twice.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn tilt(&self, codes: __m128i) -> Results {
        let look_up = |table: __m128i, indices: __m128i| _mm_shuffle_epi8(table, indices);
        let low = |bytes: __m128i| _mm_and_si128(bytes, bytes!(|_i| 15));
        let high = |bytes: __m128i| low(_mm_srli_epi16::<4>(bytes));
        let other_marble = |bytes: __m128i| look_up(bytes, bytes!(|i| i ^ 1));
        // 1 in the results of tilting up or left, and -1 in the others.
        let sign = bytes!(|i| if i & 2 == 0 { 1 } else { 0xff });

        // The ends that lie ahead of each marble, and the place of the nearest of them.
        let ends =
            _mm_blendv_epi8(look_up(self.ends[0], codes), look_up(self.ends[1], codes), sign);
        let way_and_place = _mm_or_si128(high(codes), bytes!(|i| (i & 2) << 2));
        let ahead = bytes!(|i| if i < 8 { 0xff >> (7 - i) } else { 0xff << (i - 8) });
        let ends = _mm_and_si128(ends, look_up(ahead, way_and_place));
        // Going down or right only the lowest bit is kept, so that the highest is always wanted.
        let ends = _mm_and_si128(ends, _mm_sign_epi8(ends, sign));
        let place = _mm_max_epu8(
            look_up(bytes!(|i| (i | 1).ilog2() as u8), low(ends)),
            look_up(bytes!(|i| (i << 4 | 1).ilog2() as u8), high(ends)),
        );

        // For the next tilt, the line becomes the place and the place becomes the line.
        let alone = _mm_or_si128(look_up(bytes!(|i| (i % 8) << 4 | !i & 8), codes), place);
        let line = look_up(bytes!(|i| if i < 8 { i } else { 8 * (i - 8) }), codes);
        let cells = |new_codes: __m128i| {
            _mm_or_si128(line, look_up(bytes!(|i| if i < 8 { i } else { 8 * (i - 8) }), new_codes))
        };

        // Where the marbles meet, the one that started behind goes a step back.
        let distance = _mm_sign_epi8(codes, sign);
        let step_back = _mm_and_si128(_mm_cmpgt_epi8(distance, other_marble(distance)), sign);
        let meet = _mm_cmpeq_epi8(alone, other_marble(alone));
        let states = _mm_add_epi8(alone, _mm_and_si128(meet, step_back));
        Results { states, cells: cells(states), dropped: _mm_cmpeq_epi8(cells(alone), self.hole) }
    }
}

/// The four entries of a column from `head` on, each twice.
#[inline]
#[target_feature(enable = "avx2")]
fn read_twice(column: &QueueField, head: usize) -> __m128i {
    // SAFETY: the slice has eight bytes to read, and this load needs no alignment.
    let four = unsafe {
        std::arch::x86_64::_mm_loadl_epi64(column[head % QUEUE..][..BATCH].as_ptr().cast())
    };
    _mm_unpacklo_epi16(four, four)
}

#[inline]
fn write(column: &mut QueueField, tail: usize, entries: __m128i) {
    column[tail % QUEUE..][..8].copy_from_slice(&to_words(entries));
}

fn direction(state: u16, way: usize) -> Direction {
    Direction::ALL[2 * usize::from(state & SIDEWAYS != 0) + way % 2]
}

impl VectorSearch {
    pub fn if_supported() -> Option<Box<Self>> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let empty: QueueField = [0; _];
        supported.then(|| {
            Box::new(Self { states: empty, links: empty, depths: empty, seen_in: [0; _], solve: 0 })
        })
    }

    #[inline]
    pub fn run(
        &mut self,
        board: &Board,
        walls: u64,
        question: Question,
        probe: &mut impl Probe,
    ) -> Result<Option<Path>, Exhausted> {
        // SAFETY: `if_supported` found these features before it made `self`.
        unsafe { self.run_with_avx2(board, walls, question, probe) }
    }

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    fn run_with_avx2(
        &mut self,
        board: &Board,
        walls: u64,
        question: Question,
        probe: &mut impl Probe,
    ) -> Result<Option<Path>, Exhausted> {
        let lines = LineTables::new(walls, bit_of(board, board.hole()));
        self.begin(bit_of(board, board.start().red), bit_of(board, board.start().blue));
        let solve = self.solve;
        let limit = question.limit.map_or(u32::MAX, |limit| limit.0);
        let (mut head, mut tail): (usize, usize) = (0, 2);
        while head < tail && u32::from(self.depths[head % QUEUE]) < limit {
            let count = BATCH.min(tail - head);
            let results = lines.tilt(read_twice(&self.states, head));
            let cells = to_words(results.cells);
            let mut seen_in = [0u8; 16];
            for result in 0..8 {
                // SAFETY: each byte is the `or` of two entries of a table whose entries are below 64.
                let mark = unsafe { self.seen_in.get_unchecked_mut(usize::from(cells[result])) };
                seen_in[result] = std::mem::replace(mark, solve);
            }
            let seen = _mm_cmpeq_epi8(from_bytes(seen_in), _mm_set1_epi8(solve.cast_signed()));
            // A bit for each result in which blue dropped, and above those the same for red.
            let dropped = _mm_shuffle_epi8(results.dropped, bytes!(|i| i % 8 * 2 + i / 8));
            let dropped = _mm_movemask_epi8(dropped).cast_unsigned();
            let won = (dropped >> 8 & !dropped) as u8;
            let unwanted = (_mm_movemask_epi8(seen).cast_unsigned()
                | (dropped | u32::MAX << (2 * count))) as u8;

            // Without a probe, nothing is left of this loop.
            for result in 0..(2 * count).min(won.trailing_zeros() as usize + 1) {
                let index = head + result / 2;
                let (node, state) = (self.node(board, index), self.states[index % QUEUE]);
                if node.depth.0 >= limit {
                    break;
                }
                if result % 2 == 0 && index != 1 {
                    probe.expand(node)?;
                }
                let [blue, red] = cells[result % 8].to_le_bytes().map(usize::from);
                let fate = match (won >> result & 1, dropped >> result & 1) {
                    (1, _) => Fate::Won,
                    (_, 1) => Fate::Lost,
                    _ => Fate::kept_if(unwanted >> result & 1 == 0, state_at(board, red, blue)),
                };
                probe.generate(node, direction(state, result), fate);
            }
            if won != 0 {
                let link = 2 * head + won.trailing_zeros() as usize;
                let within_limit = u32::from(self.depths[link / 2 % QUEUE]) < limit;
                return Ok(within_limit.then(|| self.path(link)));
            }

            let keep = from_bytes(KEEP[usize::from(unwanted)]);
            let parents = _mm_add_epi16(
                _mm_set1_epi16((2 * head as u16).cast_signed()),
                bytes!(|i| if i % 2 == 0 { i / 2 } else { 0 }),
            );
            let depths = _mm_add_epi16(read_twice(&self.depths, head), _mm_set1_epi16(1));
            write(&mut self.states, tail, _mm_shuffle_epi8(results.states, keep));
            write(&mut self.links, tail, _mm_shuffle_epi8(parents, keep));
            write(&mut self.depths, tail, _mm_shuffle_epi8(depths, keep));
            head += count;
            tail += unwanted.count_zeros() as usize;
        }
        Ok(None)
    }

    /// Empties the visited set, and queues the start once for each axis.
    #[inline]
    fn begin(&mut self, red: usize, blue: usize) {
        if self.solve == u8::MAX {
            self.seen_in.fill(0);
            self.solve = 0;
        }
        self.solve += 1;
        self.seen_in[red << 8 | blue] = self.solve;
        let (rows, cols) = ((red << 8 | blue) >> 3 & 0x707, (red << 8 | blue) & 0x707);
        let starts = (rows << 4 | cols) as u64 | ((cols << 4 | rows | 0x808) as u64) << 16;
        self.states[..BATCH]
            .copy_from_slice(&[0, 16, 32, 48].map(|shift| (starts >> shift) as u16));
        self.depths[..BATCH].fill(0);
    }

    /// Cannot panic, so that it compiles away with the probe.
    #[inline]
    fn node(&self, board: &Board, index: usize) -> Node {
        let [blue, red] = self.states[index % QUEUE].to_le_bytes().map(|code| {
            let (place, line) = (usize::from(code >> 4), usize::from(code % 8));
            if u16::from(code) & SIDEWAYS == 0 { 8 * place + line } else { 8 * line + place }
        });
        Node { state: state_at(board, red, blue), depth: Moves(self.depths[index % QUEUE].into()) }
    }

    /// The path that ends with the tilt that `link` names.
    #[inline]
    fn path(&self, mut link: usize) -> Path {
        let moves = Moves(self.depths[link / 2 % QUEUE].into()).next();
        Path::from_last(moves, || {
            let index = link / 2 % QUEUE;
            let tilt = direction(self.states[index], link);
            link = self.links[index].into();
            tilt
        })
    }
}
