//! Which value of a swept parameter to choose, and why.

use crate::compare::sweep::{Curve, Dimension, SweepPoint, SweepResults};
use crate::compare::{Summary, compare};
use crate::run::Status;
use crate::stats::{self, Estimate, Verdict, units};

/// A paragraph for each strategy and each of its swept parameters.
pub fn advice(sweep: &SweepResults) -> Vec<String> {
    let parameters = sweep.dimensions.iter().filter(|along| along.is_parameter);
    let of_parameter = |along| {
        let curves = sweep.varying_curves(along);
        curves
            .iter()
            .filter_map(|curve| Advice::of(along, curve).paragraph(sweep.name))
            .collect::<Vec<String>>()
    };
    parameters.flat_map(of_parameter).collect()
}

struct Advice<'a> {
    parameter: &'a str,
    strategy: &'a str,
    /// What its times are held against: the baseline, unless that is one of these values and some
    /// other strategy did all the boards.
    rival: Option<&'a str>,
    /// In rising order.
    settings: Vec<Setting<'a>>,
}

/// One value of the parameter, on each of the sweep's workloads.
struct Setting<'a> {
    value: &'a str,
    points: &'a [SweepPoint<'a>],
    rival: Option<&'a str>,
}

impl Setting<'_> {
    fn count(&self, status: Status) -> usize {
        self.points.iter().map(|point| point.row.series.count(status)).sum()
    }

    /// How many of the wins it misses, in words.
    fn misses(&self) -> &'static str {
        match self.count(Status::Missed) {
            0 => "none",
            missed if missed > self.count(Status::Solved) => "over half",
            _ => "some",
        }
    }

    fn is_rival(&self) -> bool {
        self.points.iter().any(|point| self.rival == Some(point.row.strategy()))
    }

    /// Its time over the rival's, on each workload.
    fn ratios(&self) -> impl Iterator<Item = Option<Estimate>> {
        self.points.iter().map(|point| point.standing.ratio(point.row.strategy(), self.rival?))
    }

    fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.ratios().map(|ratio| ratio.map_or(Verdict::CannotTell, |ratio| ratio.verdict()))
    }

    fn is_timed(&self) -> bool {
        self.points.iter().any(|point| point.row.time.is_some())
    }

    /// `None` if the workloads differ in that.
    fn verdict(&self) -> Option<Verdict> {
        self.verdicts().next().filter(|&first| self.verdicts().all(|verdict| verdict == first))
    }

    /// Whether it missed no win, and left no board that another finished.
    fn is_ranked(&self) -> bool {
        self.points.iter().all(|point| point.row.rank.is_some())
    }

    /// What settings are ordered by: the mean logarithm of the time.
    fn slowness(&self) -> f64 {
        let times = self.points.iter().filter_map(|point| point.row.ns_per_solve());
        stats::mean(times.map(f64::ln)).unwrap_or(f64::INFINITY)
    }

    fn excess(&self) -> f64 {
        stats::mean(self.points.iter().filter_map(|point| point.row.mean_excess())).unwrap_or(0.0)
    }

    fn is_shown_slower_than(&self, other: &Self) -> bool {
        let is_slower = |(own, other): (&SweepPoint, &SweepPoint)| {
            compare(own.row.series, other.row.series)
                .is_some_and(|gap| gap.time.verdict() == Verdict::Slower)
        };
        self.points.iter().zip(other.points).all(is_slower)
    }

    /// Its time, its paths and its preparation, as far as there is anything to say of them.
    fn figures(&self, rival: &str) -> String {
        let ratio =
            self.ratios().next().flatten().filter(|_| self.points.len() == 1 && !self.is_rival());
        let prepared = self.points.iter().filter_map(|point| point.row.series.preparation);
        let parts = [
            ratio.map(|ratio| format!("{} the time of {rival}", units::ratio(ratio))),
            (self.excess() > 0.0).then(|| {
                format!("paths {} longer than the shortest", units::percent(self.excess()))
            }),
            prepared
                .map(|cost| cost.nanoseconds)
                .max()
                .map(|most| format!("{} of preparation", units::time(most as f64))),
        ];
        let parts = units::listed(parts.iter().flatten().map(String::as_str));
        if parts.is_empty() { parts } else { format!(", which has {parts}") }
    }
}

impl<'a> Advice<'a> {
    fn of(along: &'a Dimension, curve: &'a Curve) -> Self {
        let settings =
            along.values.iter().zip(&curve.points).filter(|(_, points)| !points.is_empty());
        let points = || curve.points.iter().flatten();
        let is_other = |name: &&str| points().all(|point| point.row.strategy() != *name);
        let rival = points().next().and_then(|SweepPoint { standing, .. }| {
            let mut others = standing.ranked().map(Summary::strategy).filter(is_other);
            standing.baseline.filter(is_other).or_else(|| others.next()).or(standing.baseline)
        });
        Self {
            rival,
            parameter: along.name,
            strategy: &curve.name,
            settings: settings.map(|(value, points)| Setting { value, points, rival }).collect(),
        }
    }

    fn paragraph(&self, sweep: &str) -> Option<String> {
        let rival = self.rival.filter(|_| self.settings.len() > 1)?;
        let mut sentences: Vec<String> = Vec::new();
        let has_missed = self.settings.iter().any(|setting| setting.count(Status::Missed) > 0);
        if has_missed {
            let misses = self.stretches(|setting| Some(setting.misses()));
            sentences.push(format!("Of the wins on {sweep}, {} misses {misses}.", self.strategy));
        }
        let times = self.stretches(|setting| {
            (!setting.is_rival() && setting.is_timed()).then(|| match setting.verdict() {
                Some(Verdict::Faster) => "faster",
                Some(Verdict::Slower) => "slower",
                Some(Verdict::Equal) => "equal",
                Some(Verdict::CannotTell) => "too close to call",
                None => "mixed across the workloads",
            })
        });
        let mut points = self.settings.iter().flat_map(|setting| setting.points);
        let part =
            if points.any(|point| point.row.left_boards()) { ", where both finished" } else { "" };
        let subject = if has_missed { "it" } else { self.strategy };
        let place = if has_missed { String::new() } else { format!(" on {sweep}") };
        if !times.is_empty() {
            sentences.push(format!("Against {rival}{place}{part}, {subject} is {times}."));
        }
        sentences.push(self.choice(rival));
        Some(sentences.join(" "))
    }

    /// Lists what is `said` of each value, such as "faster up to width=2 and slower from width=8".
    /// Neighbours of which the same is said are named together.
    fn stretches(&self, said: impl Fn(&Setting) -> Option<&'static str>) -> String {
        let name = self.parameter;
        let is_numeric = self.settings.iter().all(|setting| setting.value.parse::<f64>().is_ok());
        let is_end = |end: Option<&Setting>, setting: &Setting| {
            end.is_some_and(|end| end.value == setting.value)
        };
        let in_words = |stretch: &[Setting]| {
            let (first, last) = (&stretch[0], &stretch[stretch.len() - 1]);
            let values =
                match (is_end(self.settings.first(), first), is_end(self.settings.last(), last)) {
                    (true, true) => format!("with every {name}"),
                    _ if stretch.len() == 1 || !is_numeric => {
                        format!(
                            "with {name}={}",
                            units::listed(stretch.iter().map(|setting| setting.value))
                        )
                    }
                    (true, false) => format!("up to {name}={}", last.value),
                    (false, true) => format!("from {name}={}", first.value),
                    (false, false) => format!("from {name}={} to {}", first.value, last.value),
                };
            Some(format!("{} {values}", said(first)?))
        };
        let stretches: Vec<String> =
            self.settings.chunk_by(|a, b| said(a) == said(b)).filter_map(in_words).collect();
        units::listed(stretches.iter().map(String::as_str))
    }

    fn ranked(&self) -> impl Iterator<Item = &Setting<'a>> {
        self.settings.iter().filter(|setting| setting.is_ranked())
    }

    /// What to do when no value is both ranked and faster than the rival.
    fn none_beats(&self, rival: &str) -> String {
        let name = self.parameter;
        if self.ranked().flat_map(Setting::verdicts).any(|verdict| verdict == Verdict::Faster) {
            format!("No {name} beats {rival} on every workload, so choose by the table.")
        } else if self.ranked().count() == self.settings.len() {
            format!("No {name} is shown to make it the faster of the two, so choose {rival}.")
        } else {
            format!("No {name} is shown to make it faster and find every win, so choose {rival}.")
        }
    }

    fn choice(&self, rival: &str) -> String {
        let name = self.parameter;
        let ranks_rival = |point: &SweepPoint| {
            point.standing.summary(rival).is_some_and(|row| row.rank.is_some())
        };
        // Only another strategy that does all the boards can be chosen instead.
        let must_beat_rival = self.settings[0].points.iter().all(ranks_rival)
            && !self.settings.iter().any(Setting::is_rival);
        let worthy: Vec<&Setting> = self
            .ranked()
            .filter(|setting| !must_beat_rival || setting.verdict() == Some(Verdict::Faster))
            .collect();
        let Some(fastest) = worthy.iter().min_by(|a, b| a.slowness().total_cmp(&b.slowness()))
        else {
            return if must_beat_rival {
                self.none_beats(rival)
            } else {
                format!("Every {name} misses wins or leaves some, so choose by the table.")
            };
        };
        let tied = worthy
            .iter()
            .filter(|other| other.value != fastest.value && !other.is_shown_slower_than(fastest));
        let tied = units::listed(tied.map(|other| other.value));
        let tied = if tied.is_empty() { tied } else { format!(" It is not shown to beat {tied}.") };
        let quickest = format!("choose {name}={}{}.{tied}", fastest.value, fastest.figures(rival));
        let shortest = worthy.iter().min_by(|a, b| {
            a.excess().total_cmp(&b.excess()).then(a.slowness().total_cmp(&b.slowness()))
        });
        match shortest.filter(|shortest| shortest.value != fastest.value) {
            Some(shortest) => format!(
                "For speed, {quickest} For the shortest paths{}, choose {name}={}{}.",
                if must_beat_rival { " of those that are faster" } else { "" },
                shortest.value,
                shortest.figures(rival)
            ),
            None => format!("For speed, {quickest}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::question::Moves;
    use crate::run::Series;
    use crate::run::fixture::{run, series, swept, variant};

    fn advised(parameter: &str, variants: Vec<Series>) -> String {
        let field = [series("bfs-hash", &[Some(100.0); 4])].into_iter().chain(variants).collect();
        let run = run(vec![swept(parameter, field)]);
        advice(&SweepResults::all(&run.standings())[0]).remove(0)
    }

    fn beam(width: &str, time: f64, found: usize) -> Series {
        let times: Vec<_> = (0..4).map(|board| (board < found).then_some(time)).collect();
        variant("beam", "width", width, &times)
    }

    #[test]
    fn a_value_that_is_quick_only_by_missing_wins_is_not_chosen() {
        let beams =
            vec![beam("16", 300.0, 4), beam("1", 20.0, 1), beam("2", 40.0, 1), beam("8", 150.0, 3)];
        assert_eq!(
            advised("width", beams),
            "Of the wins on s, beam misses over half up to width=2, some with width=8 and none with width=16. \
             Against bfs-hash, where both finished, it is faster up to width=2 and slower from width=8. \
             No width is shown to make it faster and find every win, so choose bfs-hash."
        );
    }

    #[test]
    fn where_speed_costs_quality_both_choices_are_named() {
        let mut narrow = beam("1", 20.0, 4);
        narrow.records[0].cost = Some(Moves(2).into());
        let said = advised("width", vec![narrow, beam("2", 50.0, 4), beam("4", 200.0, 4)]);
        assert!(said.ends_with(
            "For speed, choose width=1, which has 0.200× [0.200–0.200] the time of bfs-hash and paths 25.0% longer \
             than the shortest. For the shortest paths of those that are faster, choose width=2, which has 0.500× [0.500–0.500] the time of bfs-hash."
        ), "{said}");
    }

    #[test]
    fn a_baseline_among_the_values_does_not_change_the_choice() {
        let mut narrow = beam("1", 20.0, 4);
        narrow.records[0].cost = Some(Moves(2).into());
        let mut field = vec![beam("2", 50.0, 4), narrow];
        let advised = |field: &[Series], baseline: &str| {
            let mut run = run(vec![swept("width", field.into())]);
            run.meta.settings.baseline = Some(baseline.into());
            advice(&SweepResults::all(&run.standings())[0]).remove(0)
        };
        for baseline in ["beam:width=1", "beam:width=2"] {
            let said = advised(&field, baseline);
            assert!(
                said.contains("speed, choose width=1") && said.contains("paths, choose width=2"),
                "{said}"
            );
        }
        field.push(series("bfs-hash", &[Some(10.0); 4]));
        assert_eq!(advised(&field, "beam:width=1"), advised(&field, "bfs-hash"));
    }

    #[test]
    fn names_have_no_order_and_a_tie_is_said() {
        let astar = |name, time| variant("astar", "heuristic", name, &[Some(time); 4]);
        assert_eq!(
            advised(
                "heuristic",
                vec![astar("zero", 200.0), astar("near", 51.0), astar("far", 50.0)]
            ),
            "Against bfs-hash on s, astar is slower with heuristic=zero and faster with heuristic=near and far. \
             For speed, choose heuristic=far, which has 0.500× [0.500–0.500] the time of bfs-hash. It is not shown to beat near."
        );
    }
}
