//! Mirror images and turns of a region, as moves of bits in the 8x8 mask.

use crate::puzzle::marbles::transposed;
use crate::question::Size;

/// How many distinct regions the board's symmetries make of this one, or `None` if another of
/// them, the smallest as a number, stands for the class.
pub fn class_size(size: Size, region: u64) -> Option<u64> {
    let upside_down = |mask: u64| mask.swap_bytes() >> (8 * (Size::JUDGE_SIDE - size.rows));
    let mirrored = |mask: u64| mask.reverse_bits().swap_bytes() >> (Size::JUDGE_SIDE - size.cols);
    let turned = (size.rows == size.cols).then(|| transposed(region));
    let (mut symmetries, mut unchanged): (u64, u64) = (0, 0);
    for base in std::iter::once(region).chain(turned) {
        for image in [base, upside_down(base), mirrored(base), mirrored(upside_down(base))] {
            if image < region {
                return None;
            }
            symmetries += 1;
            unchanged += u64::from(image == region);
        }
    }
    Some(symmetries / unchanged)
}
