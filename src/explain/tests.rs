use super::*;
use crate::corpus::Reader;
use crate::puzzle::{Cost, Problem};
use crate::search::{Budget, Domains};
use crate::strategies;
use crate::trace::phrase::{Kind, Side};
use crate::trace::{Lane, LayeredGraph};

/// With no strategy named, it has them all.
fn race(corpus: &str, index: usize, problem: Problem, names: &[&str]) -> Race {
    let domains = Domains::around(&strategies::registry());
    let domain = domains.owner_of(corpus.as_ref()).unwrap();
    let case = Reader::of(domain.puzzle).load(corpus.as_ref()).unwrap().cases.swap_remove(index);
    let chosen = names.iter().map(|name| domain.resolve(name).unwrap()).collect();
    let entries = if names.is_empty() { domain.entries.clone() } else { chosen };
    Race { case, problem, budget: Budget { max_expanded: 300_000, ..Budget::default() }, entries }
}

#[test]
fn the_way_to_each_win_in_a_tree_is_a_path_of_the_cost_that_it_shows() {
    let limited = Problem::SHORTEST.with_limit(Some(crate::puzzle::Moves(8)));
    for (corpus, index, problem) in [
        ("by-depth", 700, Problem::FEWEST),
        ("eight", 1, limited),
        ("scatter", 3, Problem::SHORTEST),
    ] {
        let race = race(corpus, index, problem, &[]);
        let mut wins = 0;
        for lane in race
            .lanes(200_000)
            .iter()
            .filter(|lane| corpus != "scatter" || !["jps", "tuned"].contains(&&*lane.name))
        {
            for step in lane.steps.iter().filter(|step| step.phrase.kind == Kind::Won) {
                let nodes = std::iter::successors(Some(step), |node| Some(&lane.steps[node.link?]));
                let mut moves: Vec<_> =
                    nodes.filter_map(|node| Some(&*lane.watched.moves[node.way?][0])).collect();
                moves.reverse();
                let path = moves.join(lane.traits.separator);
                assert_eq!(race.case.board.foul(&path), None, "{}", lane.name);
                let cost = race.case.board.measure(&path).unwrap().1.value();
                assert!(
                    (100.0 * cost - lane.hundredths(step.cost) as f64).abs() <= 0.51,
                    "{}",
                    lane.name
                );
                wins += 1;
            }
            assert!(
                lane.steps.iter().take(300).all(|step| !lane.sentence(step).contains(['{', '}']))
            );
        }
        assert!(wins >= 8, "{corpus}: {wins}");
    }
}

#[test]
fn a_jump_costs_all_its_moves_and_astar_takes_nodes_in_the_order_of_f() {
    for (corpus, index, strategy) in
        [("rooms", 7, "jps"), ("rooms", 7, "astar"), ("eight", 400, "astar")]
    {
        let lane = race(corpus, index, Problem::SHORTEST, &[strategy]).lanes(usize::MAX).remove(0);
        let least = lane
            .steps
            .iter()
            .filter(|step| step.phrase.kind == Kind::Won)
            .map(|step| step.cost)
            .min();
        let answer = lane.watched.attempt.outcome.cost().unwrap();
        assert!(
            (100.0 * answer - lane.hundredths(least.unwrap()) as f64).abs() <= 0.51,
            "{strategy}"
        );
        let taken = lane.steps.iter().filter(|step| step.phrase.kind == Kind::Expand);
        assert_eq!(taken.clone().filter(|step| step.link.is_none()).count(), 1);
        let order: Vec<Cost> =
            taken.filter_map(|step| Some(step.cost + lane.estimate(step)?)).collect();
        assert!(order.is_sorted() && order.is_empty() == (strategy == "jps"));
    }
}

#[test]
fn the_graph_has_the_states_that_a_search_touches() {
    let race = race("by-depth", 700, Problem::UNLIMITED, &["bfs-hash"]);
    let (graph, lane) = (
        LayeredGraph::of(race.case.board.typed::<crate::puzzle::Board>()),
        race.lanes(usize::MAX).remove(0),
    );
    assert_eq!(graph.vertices[0].to_win, race.case.shortest.unwrap().moves());
    for step in lane
        .steps
        .iter()
        .filter(|step| step.phrase.kind == Kind::Expand && step.phrase.side == Side::Forward)
    {
        let vertex = &graph.vertices[step.state];
        let cells = [vertex.state.red, vertex.state.blue].map(|cell| cell.index() as u32);
        assert_eq!(
            (vertex.depth, &cells[..], lane.touches[step.state]),
            (step.number, lane.picture(step.state), 2)
        );
    }
}

#[test]
fn the_playground_is_under_1_5_mb_and_has_each_board_of_its_lesson() {
    let page = playground();
    assert!(page.len() < 1_500_000, "{}", page.len());
    let used: Vec<_> = page
        .split("<li data-board=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert!(
        used.len() > 5
            && used.iter().all(|board| boards::on_offer().iter().any(|offer| offer.name == *board)),
        "{used:?}"
    );
}

#[test]
fn recordings_keep_the_page_under_5_mb_and_names_stay_text() {
    let mut race = race("by-size", 129, Problem::UNLIMITED, &["bfs-hash", "astar", "tuned"]);
    race.case.name = "</script><b>".to_owned();
    // Too deep for a browser, so all three are recorded.
    race.budget.max_depth = 5000;
    let page = replay(&race, None);
    assert_eq!(page.matches("class=\"recording\"").count(), 3);
    assert!((1_500_000..5_000_000).contains(&page.len()), "{}", page.len());
    assert!(!page.contains("</script><b>"));
}

fn lane_of(corpus: &str, index: usize, strategy: &str, max_steps: usize) -> Lane {
    race(corpus, index, Problem::UNLIMITED, &[strategy]).lanes(max_steps).remove(0)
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
        let Some(path) = lane.watched.attempt.outcome.path() else {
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
    let says = |lane: &Lane, words: &str| {
        lane.steps.iter().any(|step| step.phrase.text(true).contains(words))
    };
    // With no move limit, nothing is more than is allowed.
    let tuned = lane_of("by-size", 129, "tuned", usize::MAX);
    assert!(says(&tuned, "leads nowhere new") && !says(&tuned, "more than is allowed"));
    assert!(says(&lane_of("deep", 299, "iddfs-bound", usize::MAX), "more than is allowed"));
    assert!(!says(&lane_of("deep", 299, "bfs-hash", usize::MAX), "leads nowhere new"));
}
