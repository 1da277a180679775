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

/// The names of `members` that are `wanted`, or all if nothing is. Each member is its own name and
/// that of its group, and a group's name stands for all its members unless one has that very name.
fn members_named(
    kind: &str,
    wanted: &[String],
    members: &[(&str, String)],
) -> Result<Vec<String>, NotInRun> {
    let mut known: Vec<&str> = Vec::new();
    for name in members.iter().flat_map(|(name, group)| [*name, group]) {
        if !known.contains(&name) {
            known.push(name);
        }
    }
    require(kind, wanted, &known)?;
    let is_group = |name: &String| members.iter().all(|(own, _)| own != name);
    let is_wanted = |(own, group): &&(&str, String)| {
        wanted.is_empty()
            || wanted.iter().any(|name| name == own || name == group && is_group(name))
    };
    Ok(members.iter().filter(is_wanted).map(|(name, _)| (*name).to_owned()).collect())
}

impl Run {
    /// The workloads that these names mean. That of a sweep means all of its workloads.
    fn workloads_named(&self, wanted: &[String]) -> Result<Vec<String>, NotInRun> {
        let group = |workload: &Workload| {
            workload.plan.sweep.as_ref().map_or(&workload.plan.name, |cell| &cell.name).clone()
        };
        let members: Vec<_> =
            self.workloads.iter().map(|workload| (workload.name(), group(workload))).collect();
        members_named("workload", wanted, &members)
    }

    /// The contestants that these names mean. `beam` means `beam` with any parameters.
    pub(crate) fn strategies_named(&self, wanted: &[String]) -> Result<Vec<String>, NotInRun> {
        let series = self.workloads.iter().flat_map(|workload| &workload.series);
        let members: Vec<_> =
            series.map(|series| (series.name(), series.label.name.clone())).collect();
        members_named("strategy", wanted, &members)
    }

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
        let all_workloads = self.workloads.len();
        let workloads = self.workloads_named(workloads)?;
        self.workloads.retain(|workload| workloads.contains(&workload.plan.name));
        let all_strategies = self.strategies().len();
        let strategies = self.strategies_named(strategies)?;
        for workload in &mut self.workloads {
            workload.series.retain(|series| strategies.contains(&series.strategy));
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
