//! The circumstances of a run. A report is made to be shared, so they hold no command, path or host.

use crate::run::{Machine, Run, Workload};
use crate::sort::Sort;
use crate::stats::units;

/// Each as a label and a value.
pub fn facts(run: &Run) -> Vec<(&'static str, String)> {
    let meta = &run.meta;
    let mut facts = vec![
        ("Machine", format!("{}, {} cores, {}", meta.cpu, meta.cores, meta.system)),
        ("Program", format!("tiltbench {}, {} build", meta.program_version, meta.build_profile)),
        ("Compiler", meta.compiler.clone()),
        ("Started", meta.started.clone()),
        ("Rounds", format!("up to {}, seed {}", meta.settings.rounds, meta.seed)),
    ];
    if !run.workloads.iter().all(Workload::is_of_programs) {
        facts.push(("Clock", format!("{:.0} ns a reading, taken off every time", meta.clock_ns)));
    }
    let mut placed: Vec<(&Machine, &str)> = run
        .workloads
        .iter()
        .filter_map(|each| Some((each.machine.as_ref()?, each.name())))
        .collect();
    placed.order_by_key(|(machine, _)| machine.shard.index);
    for same in placed.chunk_by(|a, b| a.0.shard.index == b.0.shard.index) {
        let Machine { shard, cpu, cores, system, .. } = same[0].0;
        let names: Vec<&str> = same.iter().map(|&(_, name)| name).collect();
        facts.push((
            "Shard",
            format!("{shard} ran on {cpu}, {cores} cores, {system}: {}", names.join(", ")),
        ));
    }
    // Strategies of one program share a line.
    for same in meta.contestants.chunk_by(|a, b| (&a.command, &a.sha256) == (&b.command, &b.sha256))
    {
        let names = units::listed(same.iter().map(|identity| identity.name.as_str()));
        let hash = same[0].sha256.as_deref().unwrap_or("not known");
        facts.push(("Contestants", format!("{names}: SHA-256 {hash}")));
    }
    facts
}
