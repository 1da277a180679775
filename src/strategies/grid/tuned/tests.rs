use super::corners::Corners;
use super::legs::path_through;
use super::{Distances, Tuned};
use crate::corpus::Corpus;
use crate::puzzle::grid::{Grid, Point};
use crate::puzzle::{AnyInstance, Puzzle, Question, Space};
use crate::rng::Rng;
use crate::search::{Answer, AnyEntry, Budget, Exhausted, Silent, Strategy};
use crate::strategies::grid::registry;

fn query(grid: &Grid, start: Point, goal: Point) -> Grid {
    let cell = |point: Point| [point.x.into(), point.y.into()];
    Grid::new(grid.cells(), cell(start), cell(goal)).unwrap()
}

fn maps(count: u64) -> impl Iterator<Item = Grid> {
    (0..count)
        .map(|number| Grid::mixed(if number % 20 == 0 { 70 } else { 22 }, 34, number).unwrap())
}

#[test]
fn seeing_goes_both_ways_and_the_leg_is_free() {
    let (mut links, mut back) = (Vec::new(), Vec::new());
    for grid in maps(150) {
        let corners = Corners::of(grid.cells());
        let all: Vec<Point> = (0..corners.count() as u32).map(|at| corners.point(at)).collect();
        for cell in grid.cells().open_cells() {
            corners.look_around(cell, &mut links);
            for link in &links {
                let seen = corners.point(link.corner);
                for [from, to] in [[cell, seen], [seen, cell]] {
                    let cost = query(&grid, from, to).referee(&path_through(&[from, to]));
                    assert_eq!(cost.unwrap().0, link.cost);
                }
                corners.look_around(seen, &mut back);
                let is_seen_back = back.iter().any(|link| corners.point(link.corner) == cell);
                assert_eq!(
                    is_seen_back,
                    all.binary_search_by_key(&(cell.y, cell.x), |at| (at.y, at.x)).is_ok()
                );
            }
        }
    }
}

/// Labels with stored sights and without, and A* with landmarks and without.
#[test]
fn each_way_to_answer_agrees_with_a_star() {
    use super::{CornerLandmarks, Labels, Sights};
    let (mut astar, mut rng) = (registry().resolve("astar").unwrap().solver(), Rng::new(34, 0));
    let (mut tuned, mut unsolvable) = (Tuned::default(), 0);
    for grid in maps(400) {
        let (map, open) = (grid.cells(), grid.cells().open_cells().collect::<Vec<Point>>());
        let corners = std::sync::Arc::new(Corners::of(map));
        let kinds = [
            Distances::new(map, &corners, u64::MAX, u64::MAX).unwrap().0,
            Distances::Labels(Labels::within(&corners, u64::MAX).unwrap().0, Sights::new(&corners)),
            Distances::Landmarks(CornerLandmarks::within(&corners, u64::MAX)),
            Distances::Landmarks(CornerLandmarks::within(&corners, 0)),
        ];
        for distances in kinds {
            tuned.prepared = Some((map.clone(), corners.clone(), distances.into()));
            for _ in 0..25 {
                let grid = query(&grid, open[rng.below(open.len())], open[rng.below(open.len())]);
                let cost = |answer| match answer {
                    Answer::Solved(path) => Some(grid.referee(&path).unwrap()),
                    _ => None,
                };
                if !grid.is_goal(&grid.start()) {
                    let expected = cost(astar.solve(&grid, Question::UNLIMITED));
                    let found = cost(tuned.solve(&grid, Question::UNLIMITED, &mut Silent));
                    assert_eq!(found, expected, "{}{grid}", map.file().text());
                    unsolvable += u32::from(expected.is_none());
                }
            }
        }
    }
    assert!(unsolvable > 100, "{unsolvable}");
}

#[test]
fn a_memory_budget_refuses_the_tables_or_leaves_them_as_they_are() {
    let grid = Corpus::<Grid>::read("rooms").unwrap().cases.remove(0).board;
    let within = |max_memory| {
        let (tuned, budget) =
            (registry().resolve("tuned").unwrap(), Budget { max_memory, ..Budget::default() });
        let attempt = tuned.attempt(&grid, Question::UNLIMITED, budget);
        let held =
            tuned.prepare(&[&AnyInstance::new(grid.clone())], budget).and_then(|cost| cost.bytes);
        assert!(held <= Some(max_memory) && (held.is_none() || attempt.outcome.is_answer()));
        attempt.outcome.exhausted().map_or(Ok(attempt.work.counts()), Err)
    };
    let results = [100_000, 300_000, 600_000, 1_000_000, 3_000_000].map(within);
    let refused = results.iter().take_while(|&result| *result == Err(Exhausted::Memory)).count();
    assert!(
        (2..5).contains(&refused)
            && results[refused..].iter().all(|result| *result == within(u64::MAX))
    );
}
