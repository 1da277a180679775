//! The 8x8 bit mask of [`Board::wall_mask`](crate::puzzle::Board::wall_mask).

/// The mask with its rows as columns.
///
/// Swaps the off-diagonal quarters of each 2x2 block, then of each 4x4, then of the whole.
#[inline]
pub fn transposed(mut mask: u64) -> u64 {
    for (distance, upper_right) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0u64)]
    {
        let differing = (mask ^ mask >> distance) & upper_right;
        mask ^= differing | differing << distance;
    }
    mask
}
