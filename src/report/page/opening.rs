//! The strategies that a section opens with: few enough for their curves to be read.

use crate::compare::sweep::SweepResults;
use crate::compare::{Standing, Summary};

/// Up to this many strategies are all shown.
const READABLE: usize = 7;
/// Of a larger field, about this many are shown.
const FEW: usize = 5;

/// The fastest, the baseline and the core strategies. A puzzle that has none of those gets others
/// from all along the ranking.
pub fn of_workload<'a>(standing: &Standing<'a>) -> Vec<&'a str> {
    let timed: Vec<&str> =
        standing.rows.iter().filter(|row| row.time.is_some()).map(Summary::strategy).collect();
    if standing.rows.len() <= READABLE || timed.is_empty() {
        return standing.rows.iter().map(Summary::strategy).collect();
    }
    let is_core = |name: &str| standing.workload.puzzle.is_core(name);
    let has_core = timed.iter().filter(|name| is_core(name)).count() > 1;
    let is_spread =
        |place: usize| (0..FEW).any(|step| step * (timed.len() - 1) / (FEW - 1) == place);
    let is_shown = |&(place, name): &(usize, &str)| {
        place == 0
            || standing.baseline == Some(name)
            || if has_core { is_core(name) } else { is_spread(place) }
    };
    timed.iter().copied().enumerate().filter(is_shown).map(|(_, name)| name).collect()
}

/// The variants of a strategy make one curve, so they come or go together.
pub fn of_sweep<'a>(sweep: &SweepResults<'a>) -> Vec<&'a str> {
    let first = sweep.standings[0];
    let mut families: Vec<&str> =
        first.rows.iter().map(|row| row.series.label.name.as_str()).collect();
    families.sort_unstable();
    families.dedup();
    if families.len() > READABLE {
        let few = of_workload(first).into_iter().filter_map(|name| first.summary(name));
        let varying = first.rows.iter().filter(|row| {
            let is_swept = |name: &String| sweep.dimensions.iter().any(|along| along.name == name);
            row.series.parameters.iter().any(|(name, _)| is_swept(name))
        });
        families = few.chain(varying).map(|row| row.series.label.name.as_str()).collect();
    }
    let shown =
        sweep.points().filter(|point| families.contains(&point.row.series.label.name.as_str()));
    shown.map(|point| point.row.strategy()).collect()
}

#[test]
fn a_crowd_opens_on_a_few_and_a_few_on_all() {
    use crate::run::fixture::{series, workload};

    let opening = |names: &str| {
        let field =
            names.split(' ').zip(1..).map(|(name, place)| series(name, &[Some(2f64.powi(place))]));
        of_workload(&Standing::of(&workload("w", field.collect()), Some("b"))).join(" ")
    };
    assert_eq!(opening("a b c d e f g"), "a b c d e f g");
    assert_eq!(opening("a b c d e f g h i"), "a b c e g i");
    assert_eq!(opening("a b c bfs-hash e f g dfs-copy i"), "a b bfs-hash dfs-copy");
}
