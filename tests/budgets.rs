//! Each budget stops a strategy that knows nothing of it but its probe.

use tiltbench::puzzle::{Board, Goal, Moves, Path, Question};
use tiltbench::search::{About, Answer, Budget, Entry, Exhausted, Node, Probe, Status, Strategy};

/// Not `Send`, which a strategy need not be.
struct Hoarder(std::rc::Rc<()>);

impl Strategy for Hoarder {
    fn about(&self) -> About {
        About::new("hoarder", "Holds a megabyte for each step").needing_limit()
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

#[test]
fn each_budget_is_held_to_and_all_memory_is_counted() {
    let (board, entry): (Board, _) =
        ("#####\n#ROB#\n#####".parse().unwrap(), Entry::new(|| Hoarder(().into())));
    let question = Question { goal: Goal::Shortest, limit: Some(Moves(10)) };
    let attempt = |change: fn(&mut Budget)| {
        let mut budget = Budget::default();
        change(&mut budget);
        entry.attempt(&board, question, budget)
    };
    let roomy = attempt(|budget| budget.max_depth = Budget::DEEPEST);
    assert!(roomy.outcome.status() == Status::Unsolvable && roomy.work.peak_bytes >= Some(8 << 20));
    assert_eq!(
        attempt(|budget| budget.max_memory = 3 << 20).outcome.exhausted(),
        Some(Exhausted::Memory)
    );
    assert_eq!(
        attempt(|budget| budget.max_expanded = 3).outcome.exhausted(),
        Some(Exhausted::Work)
    );
    assert_eq!(attempt(|budget| budget.max_depth = 0).outcome.exhausted(), Some(Exhausted::Depth));

    // In the same test, since a second test's thread would keep memory from being measured.
    let peak = |name| {
        let registry = tiltbench::strategies::registry();
        registry.get(name).unwrap().attempt(&board, question, Budget::default()).work.peak_bytes
    };
    assert!(peak("tuned") > Some(30_000), "its scratch space counts");
    assert!(peak("dfs-positions") > Some(0), "it allocates nothing, but it has a stack");
}
