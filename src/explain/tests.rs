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
    assert_eq!(race.graph.vertices[0].to_win, race.case.shortest.unwrap().0);
}

#[test]
fn the_page_stays_under_5_mb_and_keeps_names_as_text() {
    let mut race = race("by-size", 199, page_events(12));
    race.case.name = "</script><b>".to_owned();
    race.lanes[0].name = "</script><b>".to_owned();
    let mut bytes = Vec::new();
    page(&race, &mut bytes).unwrap();
    let page = String::from_utf8(bytes).unwrap();
    assert!(race.lanes.iter().any(Lane::is_cut) && page.len() < 5_000_000, "{}", page.len());
    assert!(!page.contains("</script><b>"));
}
