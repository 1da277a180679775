use super::*;
use crate::corpus::Corpus;
use crate::puzzle::Problem;
use crate::search::Budget;
use crate::strategies;
use crate::trace::phrase::{self, Kind};
use crate::trace::{Lane, Race};

fn race(corpus: &str, index: usize, max_steps: usize) -> Race {
    let case = Corpus::builtin(corpus).unwrap().cases.swap_remove(index);
    Race::record(
        case,
        Problem::FEWEST,
        strategies::registry().entries(),
        Budget::default(),
        max_steps,
    )
}

#[test]
fn every_tilt_hangs_from_the_node_that_was_tilted() {
    let race = race("by-depth", 700, 5000);
    for lane in &race.lanes {
        for step in lane.steps.iter().filter(|step| step.phrase.side == phrase::Side::Forward) {
            let Some(direction) = step.direction else { continue };
            let parent = lane.steps[step.link.unwrap()];
            assert_eq!(parent.number.next(), step.number);
            match crate::puzzle::tilt(&race.case.board, parent.state, direction) {
                crate::puzzle::Tilt::Rolled(state) => {
                    assert_eq!(state, step.state, "{}", lane.name);
                }
                _ => assert!(matches!(step.phrase.kind, Kind::Won | Kind::Lost)),
            }
            assert!(!step.sentence(&race.case.board).contains('{'));
        }
    }
    assert_eq!(race.graph.vertices[0].to_win, race.case.shortest.unwrap().moves());
}

#[test]
fn the_playground_is_under_1_5_mb_and_has_each_board_of_its_lesson() {
    let page = playground();
    assert!(page.len() < 1_500_000, "{}", page.len());
    let offered: Vec<_> =
        boards::on_offer().iter().map(|[group, name, _]| format!("{group} {name}")).collect();
    let used: Vec<_> = page
        .split("<li data-board=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert!(
        used.len() > 5 && used.iter().all(|board| offered.iter().any(|other| other == board)),
        "{used:?}"
    );
}

#[test]
fn recordings_keep_the_page_under_5_mb_and_names_stay_text() {
    let mut case = Corpus::builtin("by-size").unwrap().cases.swap_remove(129);
    case.name = "</script><b>".to_owned();
    let entries = strategies::registry().select(&["bfs-hash", "astar", "tuned"]).unwrap();
    // Too deep for a browser, so all three are recorded.
    let budget = Budget { max_depth: 5000, ..Budget::default() };
    let page =
        replay(&Opening { case, problem: Problem::UNLIMITED, budget, entries, max_steps: None });
    assert_eq!(page.matches("class=\"recording\"").count(), 3);
    assert!((1_500_000..5_000_000).contains(&page.len()), "{}", page.len());
    assert!(!page.contains("</script><b>"));
}

fn lane_of(corpus: &str, index: usize, strategy: &str, max_steps: usize) -> Lane {
    let case = Corpus::builtin(corpus).unwrap().cases.swap_remove(index);
    let entry = strategies::registry().resolve(strategy).unwrap();
    Race::record(case, Problem::UNLIMITED, &[entry], Budget::default(), max_steps).lanes.remove(0)
}

#[test]
fn a_node_that_a_shorter_way_replaces_is_never_taken() {
    let lane = lane_of("deep", 299, "astar", usize::MAX);
    let replaced: Vec<_> =
        lane.steps.iter().filter_map(|step| Some((step, lane.steps[step.twin?]))).collect();
    assert!(!replaced.is_empty());
    for (shorter, longer) in replaced {
        assert!(
            shorter.state == longer.state
                && shorter.number < longer.number
                && longer.taken_at.is_none()
        );
    }
    let cut = lane_of("deep", 299, "astar", 400);
    assert!(cut.steps.iter().zip(&lane.steps).all(|(a, b)| a.taken_at == b.taken_at));
}

#[test]
fn a_bidirectional_search_that_wins_ends_where_its_sides_meet() {
    for (corpus, index) in
        [("by-depth", 0), ("by-depth", 700), ("deep", 299), ("by-size", 122), ("by-size", 100)]
    {
        let lane = lane_of(corpus, index, "bfs-bidirectional", usize::MAX);
        let meetings: Vec<_> =
            lane.steps.iter().filter(|step| step.phrase.kind == Kind::Meeting).collect();
        let Some(path) = lane.attempt.outcome.path() else {
            assert!(meetings.is_empty());
            continue;
        };
        let [meeting] = meetings[..] else {
            panic!("{corpus} {index}: {} meetings", meetings.len())
        };
        let other_depth = meeting.twin.map_or(0, |twin| lane.steps[twin].number.0);
        assert_eq!(meeting.number.0 + other_depth, crate::puzzle::Moves(path.len() as u32).0);
    }
}

#[test]
fn a_step_is_blamed_on_the_bound_or_a_known_state_only_where_that_is_so() {
    let says =
        |lane: &Lane, words: &str| lane.steps.iter().any(|step| step.phrase.text.contains(words));
    // With no move limit, nothing is more than is allowed.
    let tuned = lane_of("by-size", 129, "tuned", usize::MAX);
    assert!(says(&tuned, "leads nowhere new") && !says(&tuned, "more than is allowed"));
    assert!(says(&lane_of("deep", 299, "iddfs-bound", usize::MAX), "more than is allowed"));
    assert!(!says(&lane_of("deep", 299, "bfs-hash", usize::MAX), "leads nowhere new"));
}
