//! Joins the shards of a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::shard::{Shard, missing};
use super::{Meta, Piece, Run};
use crate::sort::Sort;

#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error("there is no run to merge")]
    Nothing,
    #[error("{0} is not a shard; `bench --shard` makes those")]
    NotAShard(PathBuf),
    #[error(
        "{0} belongs to another experiment than {1}: their workloads, strategies, settings, number of shards or version differ"
    )]
    Foreign(PathBuf, PathBuf),
    #[error("shard {0} is repeated, in {1} and {2}")]
    Repeated(Shard, PathBuf, PathBuf),
    #[error("{0} is partial; finish it with `bench --resume`")]
    Partial(PathBuf),
    #[error("these of the {1} shards are missing: number {0}")]
    Missing(String, u32),
    #[error("the shards hold {0} workloads, but the experiment has {1}; one has been edited")]
    WrongTotal(usize, usize),
}

/// The run that the shards would have been on one machine. They must be all the pieces of one
/// experiment, once each.
pub fn merge(mut shards: Vec<(&Path, Run)>) -> Result<Run, MergeError> {
    let piece = check(&shards)?;
    shards.order_by_key(|(_, run)| run.meta.piece.as_ref().map(|piece| piece.shard.index));
    let metas: Vec<&Meta> = shards.iter().map(|(_, run)| &run.meta).collect();
    let mut merged = Run::new(merged_meta(&metas, piece.shard.count));
    merged.workloads = shards.into_iter().flat_map(|(_, run)| run.workloads).collect();
    merged.workloads.order_by_key(|workload| workload.plan.position);
    if merged.workloads.len() != piece.workloads {
        return Err(MergeError::WrongTotal(merged.workloads.len(), piece.workloads));
    }
    Ok(merged)
}

/// Returns the piece that most of the shards agree with.
fn check(shards: &[(&Path, Run)]) -> Result<Piece, MergeError> {
    let mut pieces: Vec<(&Path, &Piece, &Meta)> = Vec::new();
    for (path, run) in shards {
        let piece = run.meta.piece.as_ref().ok_or_else(|| MergeError::NotAShard(path.into()))?;
        pieces.push((path, piece, &run.meta));
    }
    let experiment = |(_, piece, meta): &(&Path, &Piece, &Meta)| {
        (
            piece.experiment.clone(),
            piece.shard.count,
            meta.program_version.clone(),
            meta.build_profile.clone(),
        )
    };
    let experiments: Vec<_> = pieces.iter().map(experiment).collect();
    let support =
        |&index: &usize| experiments.iter().filter(|other| **other == experiments[index]).count();
    let majority = (0..pieces.len()).rev().max_by_key(support).ok_or(MergeError::Nothing)?;

    let mut seen: BTreeMap<u32, &Path> = BTreeMap::new();
    for (&(path, piece, meta), experiment) in pieces.iter().zip(&experiments) {
        if *experiment != experiments[majority] {
            return Err(MergeError::Foreign(path.into(), pieces[majority].0.into()));
        }
        if let Some(earlier) = seen.insert(piece.shard.index, path) {
            return Err(MergeError::Repeated(piece.shard, earlier.into(), path.into()));
        }
        if meta.partial {
            return Err(MergeError::Partial(path.into()));
        }
    }
    let piece = pieces[majority].1;
    let gaps = missing(seen.into_keys(), piece.shard.count);
    if gaps.is_empty() {
        Ok(piece.clone())
    } else {
        Err(MergeError::Missing(gaps.join(", "), piece.shard.count))
    }
}

/// That of the first shard, with what the others add to it.
fn merged_meta(metas: &[&Meta], count: u32) -> Meta {
    let all = |fact: fn(&Meta) -> &str| {
        let mut facts: Vec<&str> = metas.iter().map(|meta| fact(meta)).collect();
        facts.sort_unstable();
        facts.dedup();
        facts.join("; ")
    };
    let mut meta = Meta {
        cpu: all(|meta| &meta.cpu),
        system: all(|meta| &meta.system),
        compiler: all(|meta| &meta.compiler),
        checked_independently: metas.iter().all(|meta| meta.checked_independently),
        piece: None,
        ..metas[0].clone()
    };
    for flag in [format!(" --shard 1/{count}"), format!(" --shard=1/{count}")] {
        for command in [&mut meta.command].into_iter().chain(&mut meta.shareable_command) {
            *command = command.replace(&flag, "");
        }
    }
    for other in &metas[1..] {
        meta.started = meta.started.min(other.started.clone());
        let new: Vec<_> = other
            .contestants
            .iter()
            .filter(|identity| !meta.contestants.contains(identity))
            .cloned()
            .collect();
        meta.contestants.extend(new);
        meta.named.extend(other.named.iter().cloned());
    }
    meta
}
