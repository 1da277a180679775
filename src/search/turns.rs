//! Keeps the memory of searches that run side by side from adding up.
//!
//! A budget is for one solve, and there may be a solve on every core. So each gets a share of a
//! fixed amount, and those that need more take turns.

use std::num::NonZero;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// What the solves that do not have the turn may hold together.
const SHARED_BYTES: u64 = 1 << 30;

static SHARE: LazyLock<u64> = LazyLock::new(|| {
    SHARED_BYTES / std::thread::available_parallelism().map_or(1, NonZero::get) as u64
});
static TURN: Mutex<()> = Mutex::new(());

/// One solve's right to memory. Its turn, if it took one, ends when this is dropped.
pub struct MemoryTurn {
    allowed: u64,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl MemoryTurn {
    pub fn new() -> Self {
        Self { allowed: *SHARE, _turn: None }
    }

    /// Returns once this solve may hold so many bytes.
    #[inline]
    pub fn wait_for(&mut self, bytes: u64) {
        if bytes > self.allowed {
            // A strategy that panicked in its turn has left nothing to repair.
            let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
            *self = Self { allowed: u64::MAX, _turn: Some(turn) };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use crate::puzzle::{Board, Question};
    use crate::search::{About, Answer, Budget, Entry, Probe, Strategy};

    static HOLDERS: AtomicUsize = AtomicUsize::new(0);

    /// Asks for 2 GiB, and panics if another has that much at the same time.
    struct Greedy;

    impl Strategy for Greedy {
        fn about(&self) -> About {
            About::new("greedy", "")
        }

        fn solve(&mut self, _: &Board, _: Question, probe: &mut impl Probe) -> Answer {
            probe.allow_bytes(2 << 30).unwrap();
            assert_eq!(HOLDERS.fetch_add(1, Ordering::SeqCst), 0);
            std::thread::sleep(std::time::Duration::from_millis(20));
            HOLDERS.fetch_sub(1, Ordering::SeqCst);
            Answer::Unsolvable
        }
    }

    #[test]
    fn solves_that_need_much_memory_take_turns() {
        let board: Board = "#####\n#BOR#\n#####".parse().unwrap();
        let budget = Budget { max_memory: 3 << 30, ..Budget::default() };
        let solve = || Entry::new(|| Greedy).attempt(&board, Question::UNLIMITED, budget).outcome;
        std::thread::scope(|scope| {
            for thread in [(); 4].map(|()| scope.spawn(solve)) {
                assert!(thread.join().unwrap().is_finished());
            }
        });
    }
}
