//! The Rust code in the docs compiles and works. Each block has its copy in a file beside this one.

use std::path::Path;
use std::{env, fs};

#[test]
fn every_block_of_rust_in_the_docs_has_its_copy_here() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<_> =
        docs.chain([root.join("README.md")]).filter(|path| path.is_file()).collect();
    pages.sort();
    let text: String = pages.iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    let blocks = text.split("```rust").skip(1).map(|rest| rest.split("```").next().unwrap().trim());
    let copies =
        [include_str!("parameter.rs"), include_str!("heuristic.rs"), include_str!("library.rs")];
    assert_eq!(blocks.collect::<Vec<_>>(), copies.map(str::trim));
}

mod library {
    use super::env;

    include!("library.rs");

    #[test]
    fn leaves_a_run_and_its_report() {
        let (folder, earlier) = (tempfile::tempdir().unwrap(), env::current_dir().unwrap());
        env::set_current_dir(&folder).unwrap();
        main().unwrap();
        env::set_current_dir(earlier).unwrap();
        let run = tiltbench::run::Run::load(folder.path().join("my-run")).unwrap();
        assert!(run.standings()[0].ratio("astar", "bfs-hash").is_some());
        assert!(folder.path().join("my-run/index.html").is_file());
    }
}

#[expect(dead_code, reason = "its `main` would read the arguments of the test")]
#[expect(clippy::unnecessary_wraps, reason = "every heuristic has this type")]
mod heuristic {
    include!("heuristic.rs");
}

/// The block's own test runs here, with the strategy that the reader is to supply.
#[expect(dead_code, reason = "its `main` would read the arguments of the test")]
mod parameter {
    use std::collections::HashSet;
    use std::process::ExitCode;

    use tiltbench::puzzle::{Board, Direction, Moves, Question, Tilt, tilt};
    use tiltbench::search::{About, Answer, Fate, Node, Probe, RegistryError, Strategy, Trail};

    include!("parameter.rs");

    struct Mine {
        room: u32,
    }

    impl Strategy for Mine {
        fn about(&self) -> About {
            About::new("mine", "for tests")
        }

        fn solve(&mut self, board: &Board, question: Question, probe: &mut impl Probe) -> Answer {
            let mut seen = HashSet::with_capacity(self.room as usize);
            seen.insert(board.start());
            let (mut trail, mut depths) = (Trail::new(board.start()), vec![Moves(0)]);
            let mut index = 0;
            while let Some(&depth) = depths.get(index).filter(|depth| question.allows(depth.next()))
            {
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
                        depths.push(depth.next());
                    }
                }
                index += 1;
            }
            Answer::Unsolvable
        }
    }
}
