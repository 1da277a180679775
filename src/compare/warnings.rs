//! Reasons to doubt a run, each with what to do about it. Every form of the report carries them.

use super::Standing;
use crate::run::{Machine, Record, Run, Series, Workload};
use crate::stats::{Verdict, units};

/// The most workloads that one warning names.
const LISTED: usize = 6;
/// A pass of fewer tilts than this may fit in the branch predictor.
const MEMORISABLE_TILTS: u64 = 25_000;

impl Run {
    /// Reasons to doubt the run's figures, as sentences.
    #[must_use]
    pub fn warnings(&self) -> Vec<String> {
        self.narrowing_note().into_iter().chain(self.faults()).collect()
    }

    /// The same without the note that it is narrowed.
    pub(crate) fn faults(&self) -> Vec<String> {
        let failures = self.failures().into_iter().map(|failure| match failure.cause {
            Some(_) => format!("{} The run's run.json has the error.", failure.sentence),
            None => failure.sentence,
        });
        self.doubts().into_iter().chain(failures).collect()
    }

    /// The warnings about how it was checked and measured.
    pub(crate) fn doubts(&self) -> Vec<String> {
        let (settings, standings) = (&self.meta.settings, self.standings());
        let mut warnings: Vec<String> =
            self.workloads.iter().filter_map(Workload::verification_warning).collect();
        let mut warn =
            |applies: bool, text: &str| warnings.extend(applies.then(|| text.to_owned()));
        warn(
            self.meta.partial,
            "This run is partial: it was stopped, and holds only the workloads that had finished. bench --resume goes on with it.",
        );
        if let Some(piece) = &self.meta.piece {
            let (own, all) = (self.planned().count(), units::plural(piece.workloads, "workload"));
            warn(
                true,
                &format!(
                    "This is shard {}, with {own} of {all}. `tiltbench merge` joins the shards.",
                    piece.shard
                ),
            );
        }
        let are_alike = Machine::are_alike(
            self.workloads.iter().filter_map(|workload| workload.machine.as_ref()),
        );
        warn(
            are_alike.is_none(),
            "The shards' processors are not known, and may differ. Each ratio is from one machine, but \
             do not compare times from one workload to the next.",
        );
        warn(
            are_alike == Some(false),
            "The workloads were measured on different processors. Each ratio is from one machine, but \
             times cannot be compared from one workload to the next.",
        );
        warn(
            self.meta.build_profile != "release",
            "This is a debug build, whose times say little about real ones. Build with --release.",
        );
        warn(
            settings.hot,
            "These are hot-loop times: each board was repeated until the processor had learnt it. \
             They show that bias. To rank strategies, run without --hot.",
        );
        let mut warn_of = |applies: &dyn Fn(&Standing) -> bool, before: &str, after: &str| {
            let affected = standings.iter().filter(|standing| applies(standing));
            let names: Vec<&str> = affected.map(|standing| standing.workload.name()).collect();
            let more = if names.len() > LISTED {
                format!(", and {} more", names.len() - LISTED)
            } else {
                String::new()
            };
            warn(
                !names.is_empty(),
                &format!("{before} {}{more}. {after}", names[..names.len().min(LISTED)].join(", ")),
            );
        };
        warn_of(
            &|standing| standing.is_noisy(),
            &format!(
                "The machine was noisy: a strategy raced against itself differed by over {} on",
                units::percent(Verdict::MARGIN)
            ),
            "Close other programs, or raise --seconds and --rounds.",
        );
        if let Some(percent) = settings.precision {
            warn_of(
                &|standing| standing.loosest_timing() > percent / 100.0,
                &format!("The time was up before every ratio was timed to within {percent}% on"),
                "Raise --seconds.",
            );
        }
        warn_of(
            &|standing| {
                !settings.hot && !standing.workload.plan.few_boards && standing.is_memorisable()
            },
            "The boards are few enough for the branch predictor to memorise in",
            "That flatters some strategies more than others. Use more boards; tiltbench generate makes them.",
        );
        warnings.extend(self.finished_nothing(false));
        warnings
    }

    /// Says so if this is only part of a run.
    pub(crate) fn narrowing_note(&self) -> Option<String> {
        let kept = self.narrowed_to.join(", and ");
        (!kept.is_empty()).then(|| format!("This is a narrowed view of the run: {kept}."))
    }
}

impl Standing<'_> {
    fn is_noisy(&self) -> bool {
        self.self_race
            .is_some_and(|race| race.value.max(race.value.recip()) > 1.0 + Verdict::MARGIN)
    }

    /// The widest reach of any ratio's timing interval.
    fn loosest_timing(&self) -> f64 {
        let ratios = self.rows.iter().filter_map(super::Summary::ratio).chain(self.self_race);
        ratios.filter_map(|ratio| Some(ratio.timing_interval()?.reach())).fold(0.0, f64::max)
    }

    /// Judged by the puzzle's usual baseline, where it counts its tilts. An exponential search simulates many on
    /// even one board, but the same few over and over.
    pub(crate) fn is_memorisable(&self) -> bool {
        let tilts = |series: &Series| series.finished().map(Record::generated).sum::<Option<u64>>();
        let timed = || self.workload.series.iter().filter(|series| series.is_timed());
        let of_baseline =
            self.workload.baseline(None).and_then(|usual| tilts(&self.workload.series[usual]));
        of_baseline
            .or_else(|| timed().filter_map(tilts).min())
            .is_some_and(|tilts| tilts < MEMORISABLE_TILTS && !self.workload.is_of_programs())
    }
}
