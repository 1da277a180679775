//! Reasons to doubt a run's times, each with what to do about it.

use super::standing::noise;
use crate::run::{Run, Status, Workload};
use crate::stats::units;

/// A noise floor above this makes a machine noisy.
const NOISY: f64 = 0.10;
/// A pass of fewer tilts than this may fit in the branch predictor.
const MEMORISABLE_TILTS: u64 = 25_000;

impl Run {
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings: Vec<String> = Vec::new();
        let mut warn =
            |applies: bool, text: &str| warnings.extend(applies.then(|| text.to_owned()));
        warn(
            self.meta.partial,
            "This run is partial: it was stopped, and holds only the workloads that had finished.",
        );
        warn(
            self.meta.build_profile != "release",
            "This is a debug build, whose times say little about real ones. Build with --release.",
        );
        warn(
            self.meta.settings.hot,
            "These are hot-loop times: each board was repeated until the processor had learnt it. \
             They show that bias. To rank strategies, run without --hot.",
        );
        let mut warn_of = |applies: &dyn Fn(&Workload) -> bool, before: &str, after: &str| {
            let names: Vec<&str> = self
                .workloads
                .iter()
                .filter(|workload| applies(workload))
                .map(Workload::name)
                .collect();
            warn(!names.is_empty(), &format!("{before} {}. {after}", names.join(", ")));
        };
        warn_of(
            &|workload| noise(workload.self_race()) > NOISY,
            &format!("The machine was noisy: the noise floor is over {} on", units::percent(NOISY)),
            "Close other programs, or raise --rounds.",
        );
        warn_of(
            &|workload| !self.meta.settings.hot && is_memorisable(workload),
            "The boards are few enough for the branch predictor to memorise in",
            "That flatters some strategies more than others. Use more boards; tiltbench generate makes them.",
        );
        warn_of(
            &|workload| workload.series.iter().any(|series| series.count(Status::Failed) > 0),
            "A strategy panicked, and has failed rows, in",
            "Run tiltbench verify for the board and the message.",
        );
        warnings
    }
}

/// Judged by the plain breadth-first search where it ran, since the exponential strategies
/// simulate many tilts on even one board, but the same few over and over.
fn is_memorisable(workload: &Workload) -> bool {
    let tilts = |series: &crate::run::Series| {
        series.finished().map(|record| record.work.generated).sum::<u64>()
    };
    let least =
        || workload.series.iter().filter(|series| !series.samples.is_empty()).map(tilts).min();
    workload
        .series_of("bfs-hash")
        .map(tilts)
        .or_else(least)
        .is_some_and(|tilts| tilts < MEMORISABLE_TILTS)
}
