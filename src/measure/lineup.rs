//! Who races whom on a workload.

use std::sync::Arc;

use super::sweep::Sweep;
use super::{BenchError, Benchmark, Contest, Roster, WorkloadSpec};
use crate::search::{Budget, Domain, Variant};
use crate::strategies::NAMES;

/// Contestants whose times can be compared.
pub struct Lineup<'a> {
    pub spec: &'a WorkloadSpec,
    pub contest: Contest,
    /// The swept parameters that any of them has.
    pub parameters: Vec<String>,
    /// What tells its workload's name from that of the other lineup on the same boards.
    pub suffix: &'static str,
}

impl Benchmark {
    /// The time of a whole process includes its start-up. So programs race apart from the rest, and
    /// no rank, ratio or chart can mix the two.
    pub(super) fn lineups<'a>(
        &self,
        spec: &'a WorkloadSpec,
        sweep: &Sweep,
        roster: &Roster,
    ) -> Result<Vec<Lineup<'a>>, BenchError> {
        let domain = spec.domain(&self.domains)?;
        let (mut inside, parameters) = self.contest_of(spec, domain, sweep, roster)?;
        let contestants =
            inside.contestants.extract_if(.., |contestant| contestant.is_program()).collect();
        let programs =
            Contest { contestants, budget: self.budget_of(spec, domain, true)?, ..inside.clone() };
        let suffix = if inside.contestants.is_empty() { "" } else { "-programs" };
        let mut lineups = vec![
            Lineup { spec, contest: inside, parameters, suffix: "" },
            Lineup { spec, contest: programs, parameters: Vec::new(), suffix },
        ];
        lineups.retain(|lineup| !lineup.contest.contestants.is_empty());
        Ok(lineups)
    }

    pub(super) fn budget_of(
        &self,
        spec: &WorkloadSpec,
        domain: &Domain,
        has_programs: bool,
    ) -> Result<Budget, BenchError> {
        let budget =
            self.budget.over(spec.budget.over(self.suite.budget.for_domain(domain, has_programs)));
        let too_deep = format!("`max_depth` can be at most {}", Budget::DEEPEST);
        BenchError::require(budget.max_depth <= Budget::DEEPEST, &too_deep).map(|()| budget)
    }

    /// The contest of a workload, and the swept parameters that any of its contestants has.
    fn contest_of(
        &self,
        spec: &WorkloadSpec,
        domain: &Arc<Domain>,
        sweep: &Sweep,
        roster: &Roster,
    ) -> Result<(Contest, Vec<String>), BenchError> {
        let (problem, budget) = (spec.problem(domain)?, self.budget_of(spec, domain, false)?);
        let ladder: Vec<String> = spec.ladder.iter().map(|step| step.strategy.clone()).collect();
        let chosen = [&spec.strategies, &ladder]
            .into_iter()
            .find(|list| !list.is_empty())
            .unwrap_or(&self.suite.strategies);
        let mut variants = roster.variants(domain, chosen)?;
        let is_swept = |variant: &Variant| sweep.parameters().any(|name| variant.has(name));
        // With no strategy named, a sweep of parameters is about those that have them.
        if chosen.is_empty() && variants.iter().any(is_swept) {
            let baseline = self.suite.baseline.as_deref().unwrap_or(domain.defaults.baseline);
            variants.retain(|variant| is_swept(variant) || variant.name() == baseline);
        } else if chosen.is_empty() {
            let is_on_request = |variant: &Variant| {
                self.suite.on_request.iter().any(|name| name == variant.name())
                    && self.suite.baseline.as_deref() != Some(variant.name())
            };
            variants.retain(|variant| !variant.is_built_in || !is_on_request(variant));
        }
        // A user's puzzle has no suite to leave these out.
        if chosen.is_empty() && domain.defaults.is_users_puzzle {
            variants.retain(|variant| !variant.about.needs_limit || problem.limit.is_some());
        }
        variants.retain(|variant| spec.skip.iter().all(|name| name != variant.name()));
        let parameters = sweep
            .parameters()
            .filter(|name| variants.iter().any(|variant| variant.leaves_open(name)));
        let parameters: Vec<String> = parameters.map(String::from).collect();
        let variants = sweep.expand(variants)?;
        let named = roster.named(&variants, !chosen.is_empty());
        let mut contestants = roster.with_outside(domain, &variants);
        contestants.retain(|contestant| spec.skip.iter().all(|name| name != contestant.name()));

        // A registry of one's own may lack the built-in strategies that a built-in suite skips.
        for name in spec.skip.iter().filter(|name| !NAMES.contains(&name.as_str())) {
            roster.get(domain, name)?;
        }
        Ok((
            Contest { domain: Arc::clone(domain), contestants, named, problem, budget },
            parameters,
        ))
    }
}
