//! Where the informed strategies get their heuristic from.

use super::{Exhausted, Probe, Tables};
use crate::puzzle::{Cost, Heuristic, Space};

/// Makes the [`Heuristic`] for each instance. See
/// [`Registry::register_heuristic`](super::Registry::register_heuristic).
///
/// Any function of an instance and a state is one. Implement it yourself for a heuristic that has
/// a table.
pub trait BuildHeuristic<S: Space>: Clone + Send + Sync + 'static {
    /// This runs inside the clock, in each solve. Report any searching to `probe`, as
    /// [`Event::ExpandRelaxed`](super::Event::ExpandRelaxed).
    ///
    /// # Errors
    /// When the probe's budget runs out.
    fn build<'a, P: Probe<S>>(
        &'a self,
        space: &'a S,
        probe: &mut P,
    ) -> Result<impl Heuristic<S> + use<'a, Self, S, P>, Exhausted>;

    /// As [`Strategy::prepare`](super::Strategy::prepare).
    ///
    /// # Errors
    /// When a table would pass the memory budget.
    #[inline]
    fn prepare(&mut self, _space: &S, _tables: &mut Tables) -> Result<(), Exhausted> {
        Ok(())
    }
}

impl<S: Space, F> BuildHeuristic<S> for F
where
    F: Fn(&S, &S::State) -> Option<Cost> + Clone + Send + Sync + 'static,
{
    #[inline]
    fn build<'a, P: Probe<S>>(
        &'a self,
        space: &'a S,
        _: &mut P,
    ) -> Result<impl Heuristic<S> + use<'a, F, S, P>, Exhausted> {
        Ok(move |state: &S::State| self(space, state))
    }
}

/// How a heuristic presents itself.
#[derive(Clone, Copy, Debug)]
pub struct HeuristicName {
    pub name: &'static str,
    pub description: &'static str,
    pub is_built_in: bool,
}
