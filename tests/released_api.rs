//! A program written against version 0.1.0. It names every item that was public then, and must
//! keep compiling and passing as it is.

use std::collections::HashSet;
use std::error::Error;
use std::process::ExitCode;

use tiltbench::corpus::{Corpus, LoadError};
use tiltbench::puzzle::{
    Board, BoardError, Cell, Direction, Goal, Moves, Path, Question, ReadError, State, Tilt, tilt,
};
use tiltbench::search::{
    About, Answer, Attempt, Budget, Entry, Event, Exhausted, Fate, Node, Outcome, Probe, Registry,
    RegistryError, Solver, Strategy, Work,
};
use tiltbench::verify::{Nonconformance, conformance};

/// That version's example, with its test.
#[path = "golden/custom_strategy_v1.rs"]
#[expect(dead_code, reason = "its `main` only has to compile")]
mod example;

const TEXT: &str = "4 7\n#######\n#R.B..#\n####O##\n#######\n";
const ABOUT: About = About::new("hoarder", "Holds a megabyte for each step").needing_limit();

/// Not `Send`, which a strategy never had to be.
struct Hoarder(std::rc::Rc<()>);

impl Strategy for Hoarder {
    fn about(&self) -> About {
        ABOUT
    }

    fn solve(&mut self, board: &Board, _: Question, probe: &mut impl Probe) -> Answer {
        let _ = &self.0;
        let mut hoard = Vec::new();
        let mut search = || -> Result<Option<Path>, Exhausted> {
            probe.allow_bytes(1)?;
            probe.allow_recursion(Moves(1))?;
            for _ in 0..8 {
                probe.expand(Node::root(board.start()))?;
                hoard.push(std::hint::black_box(vec![1u8; 1 << 20]));
            }
            Ok(None)
        };
        search().into()
    }
}

struct Log(Vec<Event>);

impl Probe for Log {
    fn record(&mut self, event: Event) {
        self.0.push(event);
    }

    fn allow_expansion(&mut self) -> Result<(), Exhausted> {
        Ok(())
    }

    fn allow_bytes(&mut self, _: usize) -> Result<(), Exhausted> {
        Err(Exhausted::Memory)
    }

    fn allow_recursion(&mut self, _: Moves) -> Result<(), Exhausted> {
        Err(Exhausted::Depth)
    }
}

fn is_error<E: Error + Send + Sync + 'static>() {}
fn is_shared<T: Clone + Send + Sync + 'static>() {}
fn is_plain<T: Copy + Eq + std::fmt::Debug + Send + Sync>() {}
fn is_key<T: Copy + Ord + std::hash::Hash>() {}
fn is_serde<T: serde::Serialize + serde::de::DeserializeOwned>() {}

#[test]
fn the_types_keep_their_traits() {
    is_error::<BoardError>();
    is_error::<ReadError>();
    is_error::<LoadError>();
    is_error::<RegistryError>();
    is_error::<Nonconformance>();
    is_error::<Exhausted>();
    is_shared::<(Board, Path, Corpus, Entry, Registry, Attempt, Outcome, Answer)>();
    is_plain::<(About, Budget, Work, Event, Fate, Node, Question, Goal, Tilt, Direction, Exhausted)>(
    );
    is_key::<(Cell, State, Moves)>();
    is_serde::<(Moves, Budget)>();
    let _: fn(&Registry) -> ExitCode = tiltbench::cli::run;
    let _: fn(&Entry) -> Result<(), Nonconformance> = conformance;
}

#[test]
fn the_puzzle() {
    let board: Board = TEXT.parse().unwrap();
    let State { red, blue } = board.start();
    assert_eq!(
        (board.rows(), board.cols(), board.cell_count(), board.floor().count()),
        (4, 7, 28, 5)
    );
    assert_eq!(
        (red.index(), board.position(blue), board.position(board.hole())),
        (8, (1, 3), (2, 4))
    );
    assert!(board.is_wall(board.neighbour(red, Direction::Up)) && board.wall_mask().is_some());
    assert_eq!(board.to_string(), TEXT);
    assert_eq!(HashSet::from([board.clone(), board.clone()]).len(), 1);
    assert_eq!(Board::from_tiles(1, 1, b"#"), Err(BoardError::Size(1, 1)));
    let _ = [BoardError::TileCount, BoardError::Tile(0, 0), BoardError::Gap(0, 0)];
    let _ = [BoardError::Twice('R', (0, 0), (1, 1)), BoardError::Missing('B')];

    let letters = Direction::ALL.map(|direction| match direction {
        Direction::Up | Direction::Down | Direction::Left | Direction::Right => {
            direction.opposite().letter()
        }
    });
    assert_eq!(letters, ['D', 'U', 'R', 'L']);
    match tilt(&board, board.start(), Direction::Up) {
        Tilt::Rolled(state) => assert_eq!(state, board.start()),
        Tilt::Won | Tilt::Lost => panic!("nothing moves"),
    }

    let mut path: Path = [Direction::Left, Direction::Up].into_iter().collect();
    path.push(Direction::Down);
    assert_eq!(
        (path.pop(), path.moves(), path[0]),
        (Some(Direction::Down), Moves(2), Direction::Left)
    );
    assert_eq!((path.reversed().to_string(), Path::default().len()), ("UL".to_owned(), 0));
    assert_eq!((Moves(1).next() + Moves::default()).to_string(), "2");

    let Question { goal, limit } = Question::UNLIMITED;
    let (Goal::AnyWin | Goal::Shortest) = goal;
    assert!(
        limit.is_none() && !Question { goal: Goal::AnyWin, limit: Some(Moves(1)) }.allows(Moves(2))
    );
}

#[test]
fn the_probe() {
    let board: Board = TEXT.parse().unwrap();
    let (state, cell, way) = (board.start(), board.hole(), Direction::Up);
    let node @ Node { state: _, depth: Moves(1) } = Node::root(state).child(state) else {
        panic!()
    };
    let mut log = Log(Vec::new());
    log.expand(node).unwrap();
    log.generate(node, way, Fate::kept_if(false, state));
    assert_eq!(log.0, [Event::Expand(node), Event::Generate(node, way, Fate::Duplicate(state))]);
    let _ = [Fate::Kept(state), Fate::CutOff(state), Fate::Offered(state), Fate::Lost];
    let _ = [
        Event::ExpandBackward(node),
        Event::GenerateBackward(node, way, Fate::Won),
        Event::Recurse,
    ];
    let _ = [
        Event::ExpandCell(cell, Moves(0)),
        Event::GenerateCell(cell, None),
        Event::Threshold(Moves(0)),
    ];
}

#[test]
fn the_registry_and_the_corpora() {
    let (board, mut registry): (Board, Registry) = (TEXT.parse().unwrap(), Registry::default());
    registry.register(|| Hoarder(().into())).unwrap();
    assert_eq!(registry.register(|| Hoarder(().into())), Err(RegistryError::Taken("hoarder")));
    assert!(matches!(registry.get("x"), Err(RegistryError::Unknown(_, _))));
    let _ = RegistryError::BadName("");
    let About { name, description, needs_limit, .. } = registry.entries()[0].about();
    assert!(
        name == "hoarder"
            && !description.is_empty()
            && needs_limit
            && !ABOUT.supports(Question::UNLIMITED)
    );

    let registry = tiltbench::strategies::registry();
    let entry: &Entry = registry.get("bfs-hash").unwrap();
    let Attempt { outcome, work, .. } =
        entry.attempt(&board, Question::UNLIMITED, Budget::default());
    let Work { expanded, generated, duplicates, peak_bytes, .. } = work;
    assert_eq!((entry.name(), expanded, generated, duplicates), ("bfs-hash", 3, 10, 7));
    assert!(peak_bytes > 500 && outcome.is_finished() && outcome.to_string() == "2 moves, RD");
    let mut solver: Solver = entry.solver();
    match solver.solve(&board, Question::UNLIMITED) {
        Answer::Solved(path) => assert_eq!(outcome.path(), Outcome::Solved(path).path()),
        Answer::Unsolvable | Answer::GaveUp(_) => panic!("RD wins"),
    }
    let _ = [Outcome::Unsupported, Outcome::Failed(String::new()), Answer::Unsolvable.into()];

    let traps = Corpus::load("traps").unwrap();
    assert!(
        traps.name() == "traps"
            && traps.boards().len() > 1
            && Some(traps) == Corpus::builtin("traps")
    );
}

#[test]
fn the_budgets() {
    let (board, entry): (Board, _) = (TEXT.parse().unwrap(), Entry::new(|| Hoarder(().into())));
    let question = Question { goal: Goal::Shortest, limit: Some(Moves(10)) };
    let attempt = |change: fn(&mut Budget)| {
        let mut budget = Budget::default();
        change(&mut budget);
        entry.attempt(&board, question, budget)
    };
    let roomy = attempt(|budget| budget.max_depth = Budget::DEEPEST);
    assert!(roomy.outcome == Outcome::Unsolvable && roomy.work.peak_bytes >= 8 << 20);
    assert_eq!(
        attempt(|budget| budget.max_memory = 3 << 20).outcome,
        Outcome::GaveUp(Exhausted::Memory)
    );
    assert_eq!(attempt(|budget| budget.max_expanded = 3).outcome, Outcome::GaveUp(Exhausted::Work));
    assert_eq!(attempt(|budget| budget.max_depth = 0).outcome, Outcome::GaveUp(Exhausted::Depth));
}
