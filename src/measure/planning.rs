//! Turns a suite into jobs.

use std::sync::Arc;

use super::{BenchError, BudgetSpec, Job, Panel, Roster, Suite, WorkloadSpec, require_support};
use crate::contestant::Contestant;
use crate::files::{UniqueNames, slug};
use crate::monitor::Monitor;
use crate::puzzle::{Problem, Question};
use crate::run::{Plan, Settings};
use crate::search::{Budget, Registry};
use crate::strategies;

impl Suite {
    /// Loads the corpora and starts the contestants. `budget` overrides the suite's own.
    pub fn jobs(
        &self,
        registry: &Registry,
        budget: BudgetSpec,
        settings: &Settings,
        monitor: &dyn Monitor,
    ) -> Result<Vec<Job>, BenchError> {
        let question = |spec: &WorkloadSpec| spec.problem().map(Problem::question);
        let questions: Vec<Question> =
            self.workloads.iter().map(question).collect::<Result<_, _>>()?;
        let roster =
            Roster::start(registry, &self.contestants, &questions, settings.timeout(), monitor)?;
        let (mut names, mut files) = (UniqueNames::default(), UniqueNames::default());
        let mut jobs: Vec<Job> = Vec::new();
        for spec in &self.workloads {
            let (contestants, problem) = (self.contestants_of(spec, &roster)?, spec.problem()?);
            let corpus = spec.boards()?;
            let name = spec.name.clone().unwrap_or_else(|| format!("{}-{problem}", corpus.name()));
            BenchError::require(
                !name.trim().is_empty() && !name.contains(char::is_control),
                "a workload's `name` must be one line of text",
            )?;
            let budget = budget.over(spec.budget.over(self.budget.over(Budget::default())));
            BenchError::require(
                budget.max_depth <= Budget::DEEPEST,
                &format!("`max_depth` can be at most {}", Budget::DEEPEST),
            )?;
            let plan = Plan {
                boards_file: format!("{}.txt", files.claim(&slug(&name))),
                name: names.claim(name.trim()),
                corpus: corpus.name().to_owned(),
                problem,
                budget,
                few_boards: spec.few_boards,
            };
            if !contestants.is_empty() {
                jobs.push(Job { plan, corpus, panel: Panel { contestants, problem, budget } });
            }
        }
        BenchError::require(!jobs.is_empty(), "there is no workload for these strategies")?;
        require_support(jobs.iter().map(|job| &job.panel))?;
        if let Some(baseline) = &self.baseline {
            let name = roster.get(baseline)?.name().to_owned();
            let mut contestants = jobs.iter().flat_map(|job| &job.panel.contestants);
            BenchError::require(
                contestants.any(|contestant| contestant.name() == name),
                &format!("the baseline {name} is not among the strategies; add it to them"),
            )?;
        }
        Ok(jobs)
    }

    fn contestants_of(
        &self,
        spec: &WorkloadSpec,
        roster: &Roster,
    ) -> Result<Vec<Arc<dyn Contestant>>, BenchError> {
        let names = if spec.strategies.is_empty() { &self.strategies } else { &spec.strategies };
        let mut entries = roster.entries(names)?;
        entries.retain(|entry| spec.skip.iter().all(|name| name != entry.name()));
        let mut contestants = roster.with_outside(&entries);
        contestants.retain(|contestant| spec.skip.iter().all(|name| name != contestant.name()));
        // A registry of one's own may lack the built-in strategies that a built-in suite skips.
        let builtin = strategies::registry();
        for name in spec.skip.iter().filter(|name| builtin.get(name).is_err()) {
            roster.get(name)?;
        }
        Ok(contestants)
    }
}
