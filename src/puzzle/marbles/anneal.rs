//! Simulated annealing over sketches: the local search behind `generate` and `hunt`.

use super::sketch::Sketch;
use crate::rng::Rng;

/// How one annealing run cools.
#[derive(Clone, Copy)]
pub struct Cooling {
    pub steps: u32,
    /// At the first and the last step: the share of the current score whose loss is accepted
    /// half the time.
    pub heat: (f64, f64),
    /// Proposes the next sketch.
    pub mutate: fn(&Sketch, &mut Rng) -> Sketch,
}

/// Climbs from `start`, and returns the best sketch met and its score. It ends early when
/// `score` returns `None` or reaches `enough`.
pub fn anneal(
    start: Sketch,
    cooling: Cooling,
    enough: f64,
    rng: &mut Rng,
    mut score: impl FnMut(&Sketch) -> Option<f64>,
) -> (Sketch, f64) {
    let first = score(&start).unwrap_or(0.0);
    let mut current = (start, first);
    let mut best = current.clone();
    for step in 0..cooling.steps {
        if best.1 >= enough {
            break;
        }
        let candidate = (cooling.mutate)(&current.0, rng);
        let Some(value) = score(&candidate) else { break };
        let (hot, cold) = cooling.heat;
        let heat = hot + (cold - hot) * f64::from(step) / f64::from(cooling.steps);
        if value >= current.1 * (1.0 - heat * rng.exponential()) {
            current = (candidate, value);
            if value > best.1 {
                best = current.clone();
            }
        }
    }
    best
}
