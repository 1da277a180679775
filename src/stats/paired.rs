//! The ratio of two like programs that were timed in turns.
//!
//! Whatever slows the machine slows both alike. So their ratio can be taken within each block of
//! the race, where both met the same machine, and that is steadier than a ratio of their low times.

use super::{Estimate, Timing, Uncertainty, mean, median};

/// The share of the blocks that is left out at each end.
const TRIMMED: f64 = 0.2;
/// With fewer blocks than this the interval is rough.
pub const PAIRED_BLOCKS: usize = 10;

/// The time of `top` over that of `bottom`: the trimmed mean of the blocks' ratios, with Yuen's
/// interval.
pub fn paired_ratio(top: &Timing, bottom: &Timing) -> Option<Estimate> {
    let blocks = top.blocks();
    let log_ratio = |block: usize| {
        let ratio = block_time(top, block)? / block_time(bottom, block)?;
        ratio.is_normal().then(|| ratio.ln())
    };
    let mut logs: Vec<f64> = (0..blocks).filter_map(log_ratio).collect();
    logs.sort_unstable_by(f64::total_cmp);
    #[expect(clippy::cast_sign_loss, reason = "a share is not negative")]
    let cut = (TRIMMED * logs.len() as f64) as usize;
    let kept = &logs[cut..logs.len() - cut];
    let value = mean(kept.iter().copied())?.exp();

    // The variance is that of the values with each trimmed one replaced by its nearest kept one.
    let clamped = || logs.iter().map(|log| log.clamp(kept[0], kept[kept.len() - 1]));
    let centre = mean(clamped())?;
    let (squares, count) =
        (clamped().map(|log| (log - centre).powi(2)).sum::<f64>(), kept.len() as f64);
    let timing = (count > 1.0).then(|| Uncertainty {
        variance: squares / (count * (count - 1.0)),
        freedom: count - 1.0,
        rough: logs.len() < PAIRED_BLOCKS,
    });
    Some(Estimate { value, timing, boards: None })
}

/// The time of a solve within one block, from the median of each slice there.
fn block_time(timing: &Timing, block: usize) -> Option<f64> {
    let medians = timing.slices().iter().map(|slice| {
        let first_round = |block: usize| slice.blocks.partition_point(|&other| other < block);
        median(&slice.nanoseconds[first_round(block)..first_round(block + 1)])
    });
    Some(medians.sum::<Option<f64>>()? / timing.boards() as f64)
}
