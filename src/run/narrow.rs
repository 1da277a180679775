//! Cuts a run down to some of its workloads and strategies.

use super::{Run, Workload};
use crate::search::closest;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NotInRun(String);

/// Fails, with a suggestion, unless every `wanted` name is `known`.
pub fn require(kind: &str, wanted: &[String], known: &[&str]) -> Result<(), NotInRun> {
    wanted.iter().find(|name| !known.contains(&name.as_str())).map_or(Ok(()), |name| {
        Err(NotInRun(format!(
            "the run has no {kind} `{name}` here; {}",
            closest(name, known.iter().copied())
        )))
    })
}

impl Run {
    /// An empty list keeps everything. The noise floor stays, whoever ran the control.
    pub(crate) fn narrowed(
        mut self,
        workloads: &[String],
        strategies: &[String],
    ) -> Result<Self, NotInRun> {
        // A name that has a comma in it arrives in pieces.
        let whole = [workloads.join(",")];
        let is_one_name = self.workloads.iter().any(|workload| workload.name() == whole[0]);
        let workloads = if is_one_name { &whole } else { workloads };
        let keeps = |wanted: &[String], name: &str| {
            wanted.is_empty() || wanted.iter().any(|other| other == name)
        };
        require(
            "workload",
            workloads,
            &self.workloads.iter().map(Workload::name).collect::<Vec<&str>>(),
        )?;
        let (all_workloads, all_strategies) = (self.workloads.len(), self.strategies().len());
        self.workloads.retain(|workload| keeps(workloads, workload.name()));
        require("strategy", strategies, &self.strategies())?;
        for workload in &mut self.workloads {
            workload.series.retain(|series| keeps(strategies, &series.strategy));
        }
        self.workloads.retain(|workload| !workload.series.is_empty());
        for (kind, kept, all) in [
            ("workloads", self.workloads.len(), all_workloads),
            ("strategies", self.strategies().len(), all_strategies),
        ] {
            self.narrowed_to.extend((kept < all).then(|| format!("{kept} of its {all} {kind}")));
        }
        Ok(self)
    }
}
