//! What the reader has asked to see of a run, by flags or in the page.

use serde::Deserialize;

use super::ReportError;
use crate::run::narrow::require;
use crate::run::rename::NewNames;
use crate::run::{Run, Series};

/// An empty list means all.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct View {
    pub workloads: Vec<String>,
    pub strategies: Vec<String>,
    pub baseline: Option<String>,
    /// The two strategies of the board-by-board scatter.
    pub versus: Option<[String; 2]>,
    /// Strategies to draw in full, with the others faded.
    pub highlight: Vec<String>,
    /// Each as `NAME=TEXT`.
    pub labels: Vec<String>,
    pub title: Option<String>,
}

impl View {
    /// The run as it is to be shown: narrowed and relabelled. The strategies that this view names
    /// are relabelled too.
    pub fn apply(&mut self, run: Run) -> Result<Run, ReportError> {
        let new_names = NewNames::parse(&self.labels, &run)?;
        require("strategy", self.baseline.as_slice(), &run.strategies())?;
        let mut run = run.narrowed(&self.workloads, &self.strategies)?;
        if let Some(baseline) = &self.baseline {
            let mut series =
                run.workloads.iter().filter_map(|workload| workload.series_of(baseline));
            if !series.any(Series::is_timed) {
                return Err(ReportError::BaselineNotTimed(baseline.clone()));
            }
            run.meta.settings.baseline = Some(baseline.clone());
        }
        self.versus.as_ref().map_or(Ok(()), |pair| check_met(&run, pair))?;
        if !self.highlight.is_empty() {
            self.highlight = run.strategies_named(&self.highlight)?;
        }
        new_names.apply(
            &mut run,
            self.versus.iter_mut().flatten().chain(&mut self.highlight).chain(&mut self.baseline),
        )?;
        Ok(run)
    }
}

fn check_met(run: &Run, pair @ [a, b]: &[String; 2]) -> Result<(), ReportError> {
    require("strategy", pair, &run.strategies())?;
    let met = run
        .workloads
        .iter()
        .any(|workload| workload.series_of(a).and(workload.series_of(b)).is_some());
    if met { Ok(()) } else { Err(ReportError::NeverMet(a.clone(), b.clone())) }
}
