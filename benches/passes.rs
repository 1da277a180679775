//! Criterion benchmarks of every registered strategy: a second opinion on `tiltbench bench`.
//!
//! An iteration is one shuffled pass over a whole corpus, never one board in a loop. Divide
//! its time by the number of boards, or read the throughput.

use std::time::Duration;

use criterion::{BatchSize, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use tiltbench::corpus::Corpus;
use tiltbench::puzzle::{Board, Goal, Moves, Question};
use tiltbench::search::{Answer, Budget, Outcome};

/// Times every `stride`-th board of a corpus.
fn workload(
    criterion: &mut Criterion,
    name: &str,
    corpus: &str,
    stride: usize,
    question: Question,
) {
    let corpus = Corpus::builtin(corpus).expect("the corpus is built in");
    let boards: Vec<&Board> = corpus.boards().step_by(stride).collect();
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(boards.len() as u64)).sampling_mode(SamplingMode::Flat);
    for entry in tiltbench::strategies::registry()
        .entries()
        .iter()
        .filter(|entry| entry.about().supports(question))
    {
        let mut checked: Option<bool> = None;
        group.bench_function(entry.name(), |bencher| {
            let finished = |board: &&Board| {
                let outcome = entry.attempt(board, question, Budget::default()).outcome;
                outcome.is_finished() || matches!(outcome, Outcome::NotFound)
            };
            assert!(
                *checked.get_or_insert_with(|| boards.iter().all(finished)),
                "a bare solver has no budget"
            );
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            let shuffled = || {
                let mut order = boards.clone();
                order.sort_by_cached_key(|_| rng.next_u64());
                order
                    .into_iter()
                    .map(|board| (board.clone(), Answer::Unsolvable))
                    .collect::<Vec<_>>()
            };
            let pass = |slots: &mut Vec<(Board, Answer)>| {
                let mut solver = entry.solver();
                for (board, answer) in slots {
                    *answer = solver.solve(board, question);
                }
            };
            bencher.iter_batched_ref(shuffled, pass, BatchSize::PerIteration);
        });
    }
    group.finish();
}

fn passes(criterion: &mut Criterion) {
    workload(criterion, "random-15653", "random", 1, Question::UNLIMITED);
    let within_ten = Question { goal: Goal::Shortest, limit: Some(Moves(10)) };
    workload(criterion, "by-depth-13460", "by-depth", 5, within_ten);
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = passes
}
criterion_main!(benches);
