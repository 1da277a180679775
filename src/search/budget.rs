//! How much a search may spend before it gives up.

use serde::{Deserialize, Serialize};

use super::threads;
use crate::puzzle::Question;

/// The stack that is allowed for a search, and for each level of its recursion.
const STACK_BASE: usize = 256 << 10;
const STACK_PER_LEVEL: usize = 2 << 10;

/// Limits on one solve. None of them is a time, so every machine gives up on the same boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Budget {
    /// The most states to expand.
    pub max_expanded: u64,
    /// The most heap memory to hold at once, in bytes.
    pub max_memory: u64,
    /// The most levels of recursion, up to [`Self::DEEPEST`].
    pub max_depth: u32,
}

/// Enough for every built-in strategy on any board of up to 10x10 under a 10-move limit.
impl Default for Budget {
    fn default() -> Self {
        Self { max_expanded: 20_000_000, max_memory: 256 << 20, max_depth: 1000 }
    }
}

impl Budget {
    /// The ceiling on `max_depth`. The stack for it is reserved before a search starts.
    pub const DEEPEST: u32 = 500_000;

    pub(super) fn depth(self) -> u32 {
        self.max_depth.min(Self::DEEPEST)
    }

    /// The stack that has room for all the recursion that this budget allows.
    pub(crate) fn stack_bytes(self, question: Question) -> usize {
        let levels = question.limit.map_or(u32::MAX, |limit| limit.0).min(self.depth());
        STACK_BASE + STACK_PER_LEVEL * levels as usize
    }

    /// The same budget, with no more recursion than this thread has room for.
    pub(super) fn within_this_stack(self) -> Self {
        let levels = (threads::free_stack() - STACK_BASE) / STACK_PER_LEVEL;
        Self { max_depth: levels.min(self.max_depth as usize) as u32, ..self }
    }

    /// Runs `search` on a stack of at least that size.
    pub(crate) fn with_stack<T: Send>(
        self,
        question: Question,
        search: impl FnOnce() -> T + Send,
    ) -> T {
        threads::with_stack(self.stack_bytes(question), search)
    }
}

/// The budget that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Exhausted {
    /// [`Budget::max_expanded`].
    #[error("the work budget ran out")]
    Work,
    /// [`Budget::max_memory`].
    #[error("the memory budget ran out")]
    Memory,
    /// [`Budget::max_depth`].
    #[error("the recursion budget ran out")]
    Depth,
}
