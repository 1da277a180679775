//! Without the feature `allocator`, and with no meter installed, memory is not measured.
#![cfg(not(feature = "allocator"))]

use tiltbench::puzzle::{Board, Question};
use tiltbench::search::Budget;

#[test]
fn memory_is_not_measured_without_the_meter() {
    let (registry, board) = (tiltbench::strategies::registry(), "#####\n#BOR#\n#####");
    let entry = registry.get("bfs-hash").unwrap();
    let attempt =
        entry.attempt(&board.parse::<Board>().unwrap(), Question::UNLIMITED, Budget::default());
    assert_eq!((attempt.work.expanded, attempt.work.peak_bytes), (Some(1), None));

    let mut replies = Vec::new();
    let requests = "problem any none 1\n##### #BOR# #####\nsolve 0\n";
    tiltbench::runner::serve(entry, requests.as_bytes(), &mut replies).unwrap();
    assert_eq!(replies, b"ok\nanswer L expanded=1 generated=3 duplicates=2 heuristic-expanded=0\n");
}
