//! Pieces of a census: which blocks each takes, its CSV form, and putting them together.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::CensusCounts;
use crate::files::{self, FileError};
use crate::puzzle::marbles::exhaustive;
use crate::puzzle::{Board, Moves};
use crate::question::Size;
use crate::run::shard::{SavedShard, Shard, ShardSetError, check_set};
use crate::run::sheet::{self, SheetError};

impl Shard {
    /// Blocks are scattered by a multiplicative hash, since their cost follows their bits.
    pub(super) fn owns(self, block: u64) -> bool {
        let scattered = u128::from(block.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        (scattered * u128::from(self.count)) >> 64 == u128::from(self.index - 1)
    }
}

impl CensusCounts {
    /// `rows,cols,moves,boards`. A shard adds which it is, and its witness on its last row.
    pub fn csv(&self, size: Size, shard: Option<Shard>) -> String {
        let mut csv = String::from("rows,cols,moves,boards");
        csv += if shard.is_some() { ",shard,shards,witness\n" } else { "\n" };
        for (&moves, boards) in &self.boards {
            let witness = self.witness.iter().find(|(longest, _)| Some(*longest) == moves);
            let tiles = witness.map(|(_, board)| board.tiles()).unwrap_or_default();
            let piece = shard.map_or_else(String::new, |Shard { index, count }| {
                format!(",{index},{count},{}", String::from_utf8_lossy(&tiles))
            });
            let moves = moves.map_or(-1, |moves| i64::from(moves.0));
            writeln!(csv, "{},{},{moves},{boards}{piece}", size.rows, size.cols)
                .expect("a string takes any text");
        }
        csv
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ShardError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}; is it a shard that `census --shard` wrote?")]
    Sheet(SheetError),
    #[error("{0} is not a shard written by `census --shard`: it has no rows")]
    Empty(PathBuf),
    #[error(transparent)]
    Set(#[from] ShardSetError),
    #[error(
        "the shards hold {0} boards, but {1} has {2}; one has been edited, cut short, or rounded by a spreadsheet"
    )]
    WrongTotal(u64, Size, u64),
}

fn read(path: &Path) -> Result<(Size, Shard, CensusCounts), ShardError> {
    let mut piece: Option<(Size, Shard)> = None;
    let mut tally = CensusCounts::default();
    sheet::read(
        path,
        &files::read(path)?,
        "rows,cols,moves,boards,shard,shards,witness",
        &mut |row| {
            let size =
                Size { rows: row.whole("rows")? as usize, cols: row.whole("cols")? as usize }
                    .checked();
            let size = size.map_err(|cause| row.error("rows", cause))?;
            let shard =
                format!("{}/{}", row.whole("shard")?, row.whole("shards")?).parse::<Shard>();
            let shard = shard.map_err(|cause| row.error("shard", cause))?;
            let moves = match row.text("moves").replace(',', ".").parse::<f64>() {
                Ok(-1.0) => None,
                _ => Some(Moves(
                    u32::try_from(row.whole("moves")?)
                        .map_err(|cause| row.error("moves", cause))?,
                )),
            };
            if *piece.get_or_insert((size, shard)) != (size, shard)
                || tally.boards.insert(moves, row.whole("boards")?).is_some()
            {
                return Err(row.error("shard", "the file holds rows of more than one shard"));
            }
            if let Some(moves) = moves.filter(|_| !row.is_missing("witness")) {
                let board = Board::from_tiles(size.rows, size.cols, row.text("witness").as_bytes());
                tally.witness = Some((moves, board.map_err(|cause| row.error("witness", cause))?));
            }
            Ok(())
        },
    )
    .map_err(ShardError::Sheet)?;
    let (size, shard) = piece.ok_or_else(|| ShardError::Empty(path.to_owned()))?;
    Ok((size, shard, tally))
}

/// Adds up shard files, which must be all the pieces of one census, once each.
pub fn merge(first: &Path, others: &[PathBuf]) -> Result<(Size, CensusCounts), ShardError> {
    let (size, shard, mut tally) = read(first)?;
    let mut saved = vec![SavedShard { path: first, shard, job: size }];
    for path in others {
        let (its_size, shard, part) = read(path)?;
        saved.push(SavedShard { path, shard, job: its_size });
        tally = tally.merged(part);
    }
    check_set(&saved, "board sizes")?;
    match exhaustive::count(size).unwrap_or(0) {
        total if total != tally.total() => Err(ShardError::WrongTotal(tally.total(), size, total)),
        _ => Ok((size, tally)),
    }
}
