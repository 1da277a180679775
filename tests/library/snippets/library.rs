use tiltbench::{corpus::Generator, measure::Benchmark, puzzle::Problem};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let run = Benchmark::new(&tiltbench::strategies::registry())
        .workload(Generator::new(16, 16).seed(7).corpus(500)?, Problem::UNLIMITED)
        .strategies(["bfs-hash", "astar"])
        .run()?;
    let ratio = run.standings()[0].ratio("astar", "bfs-hash").ok_or("nothing was timed")?;
    println!("{:.2} of the time: {}", ratio.value(), ratio.verdict());
    run.save("my-run")?;
    tiltbench::report::write(&run, "my-run")?;
    Ok(())
}
