//! Goes on with a run that was stopped.

use super::{BenchError, Contest, Job, Roster, machine};
use crate::monitor::Monitor;
use crate::question::Question;
use crate::run::{Instance, Meta, Run, Series, Workload};
use crate::search::Registry;

/// The jobs for a run's pending workloads. This starts the run's outside contestants.
pub fn pending_jobs(
    run: &Run,
    registry: &Registry,
    monitor: &dyn Monitor,
) -> Result<Vec<Job>, BenchError> {
    if run.pending.is_empty() {
        let too_old = "this run was saved by version 0.1.0, which did not record what was left to do; run it again";
        return BenchError::require(!run.meta.partial, too_old).map(|()| Vec::new());
    }
    let meta = &run.meta;
    let questions: Vec<Question> =
        run.planned().map(|workload| workload.plan.problem.question()).collect();
    let roster =
        Roster::start(registry, &meta.outside, &questions, meta.settings.timeout(), monitor)?;
    let job = |workload: &Workload| {
        let contestants = workload.series.iter().map(|series| roster.get(series.name()));
        let (plan, corpus) = (workload.plan.clone(), corpus_of(workload)?);
        let contest = Contest {
            contestants: contestants.collect::<Result<_, _>>()?,
            named: meta.named.iter().cloned().collect(),
            problem: plan.problem,
            budget: plan.budget,
        };
        Ok(Job { plan, corpus, contest })
    };
    let jobs: Vec<Job> = run.pending.iter().map(job).collect::<Result<_, BenchError>>()?;
    let now =
        machine::describe(&meta.command, meta.seed, meta.settings.clone(), &jobs, &meta.outside);
    match what_changed(meta, &now) {
        Some(change) => Err(BenchError::Invalid(format!(
            "{change} since this run began, so its parts would not belong together; start a new run"
        ))),
        None => Ok(jobs),
    }
}

/// A saved workload's boards, read again by their puzzle.
pub fn corpus_of(workload: &Workload) -> Result<crate::corpus::Corpus, BenchError> {
    let file = crate::run::instance::to_file(&workload.boards);
    let cases = crate::puzzle::marbles::Cases::new(&file).collect::<Result<_, _>>();
    Ok(crate::corpus::Corpus::new(&workload.plan.corpus, cases.map_err(BenchError::invalid)?))
}

/// Whether `earlier` is the start of the run that `planned` is about to be.
pub fn is_start_of(earlier: &Run, planned: &Run) -> bool {
    let same = |(a, b): (&Workload, &Workload)| {
        a.plan == b.plan
            && a.boards.iter().map(Instance::text).eq(b.boards.iter().map(Instance::text))
            && a.series.iter().map(Series::name).eq(b.series.iter().map(Series::name))
    };
    (earlier.meta.seed, &earlier.meta.settings, &earlier.meta.piece)
        == (planned.meta.seed, &planned.meta.settings, &planned.meta.piece)
        && what_changed(&earlier.meta, &planned.meta).is_none()
        && earlier.planned().count() == planned.planned().count()
        && earlier.planned().zip(planned.planned()).all(same)
}

fn what_changed(then: &Meta, now: &Meta) -> Option<String> {
    if (&then.cpu, &then.system) != (&now.cpu, &now.system) {
        return Some(format!("the machine has changed from {} to {}", then.cpu, now.cpu));
    }
    let hash_then = |name: &str| {
        then.contestants
            .iter()
            .find(|identity| identity.name == name)
            .map(|identity| &identity.sha256)
    };
    let changed = now
        .contestants
        .iter()
        .find(|identity| hash_then(&identity.name) != Some(&identity.sha256))?;
    Some(format!("the program of {} has changed", changed.name))
}
