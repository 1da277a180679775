//! What one solve cost.

/// The steps and the memory of one solve. `None` is a figure that was not measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// States whose moves were tried. Backward work counts too.
    pub expanded: Option<u64>,
    /// The part of those that built a heuristic, and were not the search's own.
    pub heuristic_expanded: Option<u64>,
    /// Moves simulated.
    pub generated: Option<u64>,
    /// Results dropped as already seen.
    pub duplicates: Option<u64>,
    /// The peak of the heap, scratch space included, plus the deepest stack. It is not measured if
    /// the [`MemoryMeter`](super::MemoryMeter) is not installed, or if another thread, which may
    /// have been the strategy's, allocated during the solve.
    pub peak_bytes: Option<u64>,
}

impl Work {
    /// Expanded, generated and duplicates, which are the same in every solve of one instance.
    #[must_use]
    pub fn counts(self) -> [Option<u64>; 3] {
        [self.expanded, self.generated, self.duplicates]
    }
}
