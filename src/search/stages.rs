//! Answers instance after instance, and prepares only as much as the work so far was worth.
//!
//! Nothing tells beforehand how hard an instance is. So the strongest strategy begins with small
//! tables, and takes larger ones once it has searched for about as long as those take to build.

use std::sync::Arc;

use hashbrown::HashMap;

use super::{AnyEntry, Budget, Exhausted, Outcome, RegistryError};
use crate::puzzle::{AnyInstance, Question, Size};

/// The parameter that sets the size of the tables.
pub const MEGABYTES: &str = "megabytes";

#[derive(Clone, Copy)]
pub struct Stage {
    pub megabytes: u32,
    /// The states that it may expand in all, before the next stage takes over.
    pub allowance: u64,
}

/// What tables depend on: the size, the goal and the map.
type Kind = (Size, Option<&'static str>, Option<Arc<str>>);

#[derive(Clone, Copy)]
struct Progress {
    stage: usize,
    /// The last whose tables may fit in the memory budget.
    last: usize,
    expanded: u64,
}

pub struct Staged {
    stages: Vec<(Arc<dyn AnyEntry>, u64)>,
    /// How many have smaller tables than the strategy usually does. No instance is given up on those.
    small: usize,
    progress: HashMap<Kind, Progress>,
}

impl Staged {
    /// With no stages it is `entry` itself.
    pub fn new(entry: &Arc<dyn AnyEntry>, stages: &[Stage]) -> Result<Self, RegistryError> {
        let sized = |stage: &Stage| {
            let variant = entry.variant().with(MEGABYTES, &stage.megabytes.to_string())?;
            Ok((entry.with_values_of(&variant), stage.allowance))
        };
        let is_small = |stage: &&Stage| stage.megabytes < entry.variant().values.whole(MEGABYTES);
        let small = stages.iter().filter(is_small).count();
        let stages = match stages {
            [] => vec![(Arc::clone(entry), u64::MAX)],
            _ => stages.iter().map(sized).collect::<Result<_, RegistryError>>()?,
        };
        Ok(Self { stages, small, progress: HashMap::new() })
    }

    pub fn solve(&mut self, instance: &AnyInstance, question: Question, budget: Budget) -> Outcome {
        let map = instance.map_file().map(|map| Arc::clone(map.name()));
        let first = Progress { stage: 0, last: self.stages.len() - 1, expanded: 0 };
        let own =
            self.progress.entry((instance.dimensions(), instance.goal(), map)).or_insert(first);
        loop {
            let (entry, allowance) = &self.stages[own.stage];
            let left = if own.stage < own.last { allowance - own.expanded } else { u64::MAX };
            let max_expanded = budget.max_expanded.min(left);
            let attempt = entry.solve(instance, question, Budget { max_expanded, ..budget });
            own.expanded += attempt.work.expanded.unwrap_or(0);
            let may_grow = own.stage < self.small || left <= budget.max_expanded;
            match attempt.outcome.exhausted() {
                Some(Exhausted::Work) if may_grow && own.stage < own.last => {
                    *own = Progress { stage: own.stage + 1, expanded: 0, ..*own };
                }
                Some(Exhausted::Memory) if own.stage > 0 => {
                    (own.stage, own.last) = (own.stage - 1, own.stage - 1);
                }
                _ => return attempt.outcome,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::Corpus;
    use crate::puzzle::tiles::Tiles;

    /// The stage that each of five positions, from easy to hard, ends on.
    fn stages_reached(allowance: u64, max_memory: u64, max_expanded: u64) -> Vec<usize> {
        let registry = crate::strategies::tiles::registry();
        let tuned: Arc<dyn AnyEntry> = Arc::new(registry.resolve("tuned").unwrap());
        let sizes = [0, 2].map(|megabytes| Stage { megabytes, allowance });
        let mut staged = Staged::new(&tuned, &sizes).unwrap();
        let budget = Budget { max_expanded, max_memory, ..Budget::default() };
        let cases = Corpus::<Tiles>::read("fifteen-easy").unwrap().sample(5).cases;
        let stage_after = |case: &crate::puzzle::Case<Tiles>| {
            let outcome = staged.solve(&AnyInstance::new(case.board), Question::UNLIMITED, budget);
            assert_eq!(Some(outcome.moves()), case.shortest());
            staged.progress.values().next().unwrap().stage
        };
        cases.iter().map(stage_after).collect()
    }

    #[test]
    fn larger_tables_come_once_they_pay_and_only_if_they_fit() {
        for stages in
            [stages_reached(2000, 1 << 30, u64::MAX), stages_reached(u64::MAX, 1 << 30, 2000)]
        {
            assert!(stages[0] == 0 && stages[4] == 1 && stages.is_sorted(), "{stages:?}");
        }
        assert_eq!(stages_reached(u64::MAX, 1 << 30, u64::MAX), [0; 5]);
        assert_eq!(stages_reached(2000, 1_000_000, u64::MAX), [0; 5]);
    }
}
