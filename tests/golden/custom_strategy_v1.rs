//! A strategy of your own, with the whole command line around it:
//!
//! ```text
//! cargo run --release --example custom_strategy -- bench --suite quick
//! ```

use std::collections::{BTreeSet, VecDeque};
use std::process::ExitCode;

use tiltbench::puzzle::{Board, Direction, Path, Question, Tilt, tilt};
use tiltbench::search::{About, Answer, Fate, Node, Probe, RegistryError, Strategy};

/// Breadth-first search with the visited states in a B-tree.
struct BfsBtree;

impl Strategy for BfsBtree {
    fn about(&self) -> About {
        About::new("bfs-btree", "Breadth-first search with a BTreeSet of visited states")
    }

    fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
        let mut seen = BTreeSet::from([board.start()]);
        let mut queue = VecDeque::from([(Node::root(board.start()), Path::default())]);
        while let Some((node, path)) = queue.pop_front() {
            if !question.allows(node.depth.next()) {
                break;
            }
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
                let longer = || path.iter().copied().chain([direction]).collect();
                match fate {
                    Fate::Won => return Answer::Solved(longer()),
                    Fate::Kept(next) => queue.push_back((node.child(next), longer())),
                    _ => {}
                }
            }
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
