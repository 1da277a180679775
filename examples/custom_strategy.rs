//! A strategy of your own, with the whole command line around it:
//!
//! ```text
//! cargo run --release --example custom_strategy -- bench --suite quick
//! ```

use std::collections::BTreeSet;
use std::process::ExitCode;

use tiltbench::puzzle::{Board, Direction, Moves, Question, Tilt, tilt};
use tiltbench::search::{About, Answer, Fate, Node, Probe, RegistryError, Strategy, Trail};

/// Breadth-first search with the visited states in a B-tree.
struct BfsBtree;

impl Strategy for BfsBtree {
    fn about(&self) -> About {
        About::new("bfs-btree", "Breadth-first search with a BTreeSet of visited states")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let mut seen = BTreeSet::from([board.start()]);
        // The trail remembers how each state was reached. It is also the queue: `level` is the
        // stretch of it that is `depth` moves deep.
        let mut trail = Trail::new(board.start());
        let (mut level, mut depth) = (0..1, Moves(0));
        while !level.is_empty() && question.allows(depth.next()) {
            for index in level.clone() {
                let node = Node { state: trail.state(index), depth };
                if let Err(exhausted) = probe.expand(node) {
                    return Answer::GaveUp(exhausted);
                }
                for direction in Direction::ALL {
                    let fate = match tilt(board, node.state, direction) {
                        Tilt::Won => Fate::Won,
                        Tilt::Lost => Fate::Lost,
                        Tilt::Rolled(next) => Fate::kept_if(seen.insert(next), next),
                    };
                    probe.generate(node, direction, fate);
                    if fate == Fate::Won {
                        return Answer::Solved(trail.path(index, direction));
                    }
                    if let Fate::Kept(next) = fate {
                        trail.push(index, direction, next);
                    }
                }
            }
            (level, depth) = (level.end..trail.len(), depth.next());
        }
        Answer::Unsolvable
    }
}

fn main() -> Result<ExitCode, RegistryError> {
    let mut registry = tiltbench::strategies::registry();
    registry.register(|| BfsBtree)?;
    Ok(tiltbench::cli::run(&registry))
}

#[test]
fn conforms() {
    tiltbench::verify::conformance(&tiltbench::search::Entry::new(|| BfsBtree)).unwrap();
}
