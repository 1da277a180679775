//! The probe that counts work, enforces the budget, and on request records the steps.

use hashbrown::HashSet;

use super::memory::{Meter, Metering};
use super::turns::MemoryTurn;
use super::{Budget, Event, Exhausted, Fate, Probe, Work};
use crate::puzzle::{Moves, Space};

/// Receives every step of a search, with [`Fate::Offered`] already resolved. What it
/// allocates is not charged to the strategy.
pub type Trace<'a, S> = &'a mut dyn FnMut(Event<<S as Space>::State, <S as Space>::Move>);

/// Says whether a search is no longer wanted.
pub type StopSignal<'a> = &'a (dyn Fn() -> bool + Sync);

/// The expansions between two looks at the stop signal.
const STOP_INTERVAL: u64 = 4096;

pub struct Counter<'a, S: Space> {
    budget: Budget,
    expanded: u64,
    heuristic_expanded: u64,
    generated: u64,
    duplicates: u64,
    start: S::State,
    /// The states offered so far, for strategies that cannot tell which were new.
    offered: HashSet<S::State>,
    trace: Option<Trace<'a, S>>,
    stop: StopSignal<'a>,
    turn: MemoryTurn,
    meter: Meter,
}

impl<'a, S: Space> Counter<'a, S> {
    pub fn new(
        start: S::State,
        budget: Budget,
        trace: Option<Trace<'a, S>>,
        stop: StopSignal<'a>,
    ) -> Self {
        Self {
            budget,
            expanded: 0,
            heuristic_expanded: 0,
            generated: 0,
            duplicates: 0,
            start,
            offered: HashSet::new(),
            trace,
            stop,
            turn: MemoryTurn::new(),
            meter: Meter::start(),
        }
    }

    /// The work, and why its memory is missing if it is.
    pub fn finish(self) -> (Work, Metering) {
        let metering = self.meter.metering();
        let work = Work {
            expanded: Some(self.expanded),
            heuristic_expanded: Some(self.heuristic_expanded),
            generated: Some(self.generated),
            duplicates: Some(self.duplicates),
            peak_bytes: if let Metering::Complete(bytes) = metering { Some(bytes) } else { None },
        };
        (work, metering)
    }

    #[inline]
    fn count(&mut self, event: &Event<S::State, S::Move>) {
        match event {
            Event::Expand(_) | Event::ExpandBackward(_) => self.expanded += 1,
            Event::ExpandRelaxed(..) => {
                self.expanded += 1;
                self.heuristic_expanded += 1;
            }
            Event::Generate(_, _, fate) | Event::GenerateBackward(_, _, fate) => {
                self.generated += 1;
                self.duplicates += u64::from(matches!(fate, Fate::Duplicate(_)));
            }
            Event::GenerateRelaxed(_, bound) => {
                self.generated += 1;
                self.duplicates += u64::from(bound.is_none());
            }
            Event::Threshold(_) | Event::Recurse => {}
        }
    }

    #[inline]
    fn allow_heap(&mut self, bytes: u64) -> Result<(), Exhausted> {
        within(bytes, self.budget.max_memory, Exhausted::Memory)?;
        self.turn.wait_for(bytes);
        Ok(())
    }

    fn is_new(&mut self, state: &S::State) -> bool {
        *state != self.start && self.meter.uncounted(|| self.offered.insert(state.clone()))
    }

    #[cold]
    fn pass_to_trace(&mut self, event: Event<S::State, S::Move>) {
        if let Some(trace) = &mut self.trace {
            self.meter.uncounted(|| trace(event));
        }
    }
}

impl<S: Space> Probe<S> for Counter<'_, S> {
    #[expect(clippy::inline_always, reason = "where the event is known, this is an addition")]
    #[inline(always)]
    fn record(&mut self, mut event: Event<S::State, S::Move>) {
        if let Event::Generate(from, direction, Fate::Offered(state)) = event {
            event = Event::Generate(from, direction, Fate::kept_if(self.is_new(&state), state));
        }
        self.count(&event);
        if self.trace.is_some() {
            self.pass_to_trace(event);
        }
    }

    #[inline]
    fn allow_expansion(&mut self) -> Result<(), Exhausted> {
        self.meter.sample_stack();
        if (self.expanded + 1).is_multiple_of(STOP_INTERVAL) && (self.stop)() {
            self.budget.max_expanded = 0;
        }
        if self.expanded >= self.budget.max_expanded {
            return Err(Exhausted::Work);
        }
        self.allow_heap(self.meter.peak_heap())
    }

    fn allow_bytes(&mut self, bytes: usize) -> Result<(), Exhausted> {
        self.allow_heap(self.meter.live_heap().saturating_add(bytes as u64))
    }

    #[inline]
    fn allow_recursion(&mut self, depth: Moves) -> Result<(), Exhausted> {
        self.record(Event::Recurse);
        within(depth.0.into(), self.budget.depth().into(), Exhausted::Depth)
    }
}

fn within(used: u64, allowed: u64, otherwise: Exhausted) -> Result<(), Exhausted> {
    if used <= allowed { Ok(()) } else { Err(otherwise) }
}
