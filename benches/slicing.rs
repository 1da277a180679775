//! Checks that slicing biases nothing: each fast strategy's sliced time over its best whole pass.
//!
//! The two are measured in turns, since the machine's speed drifts. Run it on an idle machine.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use tiltbench::corpus::Corpus;
use tiltbench::measure::Benchmark;
use tiltbench::puzzle::{Board, Problem, Question};
use tiltbench::search::Entry;

/// The nanoseconds of a solve, in one pass over the boards in a new order.
fn whole_pass(entry: &Entry, corpus: &Corpus, rng: &mut ChaCha8Rng) -> f64 {
    let mut order: Vec<&Board> = corpus.boards().collect();
    order.sort_by_cached_key(|_| rng.next_u64());
    let (boards, mut solver): (Vec<Board>, _) =
        (order.into_iter().cloned().collect(), entry.solver());
    let start = Instant::now();
    for board in &boards {
        black_box(solver.solve(board, Question::UNLIMITED));
    }
    start.elapsed().as_nanos() as f64 / boards.len() as f64
}

fn main() -> Result<(), Box<dyn Error>> {
    let is_test = std::env::args().any(|argument| argument == "--test");
    let (trials, rounds, boards) = if is_test { (1, 3, 50) } else { (11, 20, 2500) };
    let registry = tiltbench::strategies::registry();
    let fast: Vec<&Entry> =
        registry.entries().iter().filter(|entry| !entry.about().needs_limit).collect();
    let corpus = Corpus::load("random")?.sample(boards);
    let mut rng = ChaCha8Rng::seed_from_u64(1);

    let mut ratios: Vec<Vec<f64>> = vec![Vec::new(); fast.len()];
    for _ in 0..trials {
        let run = Benchmark::new(&registry)
            .workload(corpus.clone(), Problem::UNLIMITED)
            .strategies(fast.iter().map(|entry| entry.name()))
            .rounds(rounds)
            .run()?;
        let mut best_pass: Vec<f64> = vec![f64::INFINITY; fast.len()];
        for _ in 0..rounds {
            for (entry, best) in fast.iter().zip(&mut best_pass) {
                *best = best.min(whole_pass(entry, &corpus, &mut rng));
            }
        }
        let standings = run.standings();
        for ((entry, best), ratios) in fast.iter().zip(best_pass).zip(&mut ratios) {
            let sliced =
                standings[0].summary(entry.name()).and_then(tiltbench::compare::Summary::time);
            ratios.push(sliced.ok_or("a strategy was not timed")?.value() / best);
        }
    }
    println!(
        "sliced time over the best whole pass: the median of {trials} trials, and their range"
    );
    for (entry, mut ratios) in fast.into_iter().zip(ratios) {
        ratios.sort_by(f64::total_cmp);
        let (median, least, most) = (ratios[trials / 2], ratios[0], ratios[trials - 1]);
        println!("{:18} {median:.3} ({least:.3} to {most:.3})", entry.name());
    }
    Ok(())
}
