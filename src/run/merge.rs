//! Joins the shards of a run.

use std::path::{Path, PathBuf};

use super::shard::{SavedShard, ShardSetError, check_set};
use super::{Meta, Piece, Run};
use crate::sort::Sort;

#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error("{0} is not a shard; `bench --shard` makes those")]
    NotAShard(PathBuf),
    #[error(transparent)]
    Set(#[from] ShardSetError),
    #[error("{0} is partial; finish it with `bench --resume`")]
    Partial(PathBuf),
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

/// Returns the first shard's piece.
fn check(shards: &[(&Path, Run)]) -> Result<Piece, MergeError> {
    let (mut pieces, mut saved) = (Vec::new(), Vec::new());
    for (path, Run { meta, .. }) in shards {
        let piece = meta.piece.as_ref().ok_or_else(|| MergeError::NotAShard(path.into()))?;
        let job = (&piece.experiment, &meta.program_version, &meta.build_profile);
        saved.push(SavedShard { path, shard: piece.shard, job });
        pieces.push(piece);
    }
    check_set(&saved, "workloads, strategies, settings, versions")?;
    match shards.iter().find(|(_, run)| run.meta.partial) {
        Some((path, _)) => Err(MergeError::Partial(path.into())),
        None => Ok(pieces[0].clone()),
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
