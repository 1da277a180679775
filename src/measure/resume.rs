//! Goes on with a run that was stopped.

use std::path::{Path, PathBuf};

use super::recording::{corpus_of, files_of};
use super::{BenchError, Contest, Job, Roster, machine};
use crate::contestant::Launcher;
use crate::files::FileError;
use crate::monitor::Monitor;
use crate::process::Limits;
use crate::question::Question;
use crate::run::{Instance, Meta, Run, RunError, RunFolder, Series, Workload};
use crate::search::Domains;

#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Load(#[from] RunError),
    #[error(
        "{0} is not empty: it holds an unfinished run whose boards, settings or programs differ; choose a new folder"
    )]
    AnotherRun(PathBuf),
}

/// The run so far, and the jobs that are left.
pub struct Start {
    pub run: Run,
    pub jobs: Vec<Job>,
    /// Whether the folder already held the start of the run.
    pub is_resumed: bool,
}

/// Takes the folder of a saved run, and reads the run.
pub fn reopen(path: &Path) -> Result<(RunFolder, Run), ResumeError> {
    Run::load(path)?;
    // Read again under the lock, in case another run was still adding to it.
    Ok((RunFolder::lock(path)?, Run::load(path)?))
}

/// Goes on with the start of `planned` if `folder` holds it, and otherwise saves the plan there.
///
/// `lacks_report` says that a report is wanted and the folder has none. Then a whole run of the
/// same command is unfinished too.
pub fn start_in(
    folder: &RunFolder,
    planned: Run,
    mut jobs: Vec<Job>,
    lacks_report: bool,
) -> Result<Start, ResumeError> {
    folder.discard_unstarted_run();
    let is_unfinished = |earlier: &Run| {
        earlier.meta.partial || lacks_report && earlier.meta.command == planned.meta.command
    };
    if let Some(earlier) = Run::load(folder.path()).ok().filter(is_unfinished) {
        if !is_start_of(&earlier, &planned) {
            return Err(ResumeError::AnotherRun(folder.path().to_owned()));
        }
        let jobs = jobs.split_off(earlier.workloads.len());
        return Ok(Start { run: earlier, jobs, is_resumed: true });
    }
    folder.require_empty()?;
    planned.write_plan(folder.path()).inspect_err(|_| folder.discard_unstarted_run())?;
    Ok(Start { run: planned, jobs, is_resumed: false })
}

/// The jobs for a run's pending workloads. This starts the run's outside contestants.
pub fn pending_jobs(
    run: &Run,
    domains: &Domains,
    monitor: &dyn Monitor,
) -> Result<Vec<Job>, BenchError> {
    if run.pending.is_empty() {
        let too_old = "this run was saved by version 0.1.0, which did not record what was left to do; run it again";
        return BenchError::require(!run.meta.partial, too_old).map(|()| Vec::new());
    }
    let meta = &run.meta;
    let questions: Vec<Question> =
        run.planned().map(|workload| workload.plan.problem.question()).collect();
    let memory = run.planned().map(|workload| workload.plan.budget.max_memory).max().unwrap_or(0);
    let limits = Limits { processor_time: meta.settings.timeout(), memory };
    let roster =
        Roster::start(domains, &meta.outside, &Launcher::new(&questions, limits, monitor))?;
    let job = |workload: &Workload| {
        let domain = domains.get(Some(workload.puzzle())).map_err(BenchError::Invalid)?;
        let contestants = workload.series.iter().map(|series| roster.get(domain, series.name()));
        let (plan, origin) = (workload.plan.clone(), meta.origins.get(workload.name()));
        let corpus = origin.map_or_else(
            || corpus_of(workload, domain),
            |origin| files_of(workload, domain, origin),
        )?;
        let contest = Contest {
            domain: domain.clone(),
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

/// Whether `earlier` is the start of the run that `planned` is about to be.
fn is_start_of(earlier: &Run, planned: &Run) -> bool {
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
