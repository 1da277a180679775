//! `tiltbench census`

use std::path::PathBuf;

use super::Exit;
use super::console::{Bar, note, print_to};
use crate::discover::census::{self, Census};
use crate::puzzle::Case;
use crate::question::{Shortest, Size};
use crate::run::shard::Shard;
use crate::stats::units;
use crate::{files, report};

/// Count every legal marble board of a size by its shortest length, as CSV
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tiltbench census 6x6\n  tiltbench census 7x7 --shard 1/2 --out part-1.csv\n  \
    tiltbench census --merge part-1.csv part-2.csv"
)]
pub struct Args {
    /// Rows and columns, the outer wall included
    #[arg(value_name = "RxC", value_parser = Size::of_board, required_unless_present = "merge")]
    size: Option<Size>,
    /// Count only piece I of N, with I from 1 to N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Add up the files of all the shards
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["size", "shard"])]
    merge: Vec<PathBuf>,
    /// Write the CSV here rather than to stdout
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a board of the greatest length here rather than to stderr
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    witness: Option<PathBuf>,
    /// Draw the distribution here, as SVG
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    chart: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        files::check_outputs(self.out.iter().chain(&self.witness).chain(&self.chart), &self.merge)?;
        let (size, tally) = if let Some(size) = self.size {
            let census = Census::new(size, self.shard.unwrap_or(Shard::WHOLE))?;
            (size, census.run(&Bar::new()))
        } else {
            census::merge(&self.merge[0], &self.merge[1..])?
        };
        print_to(self.out.as_deref(), &tally.csv(size, self.shard))?;
        if let Some(path) = &self.chart {
            print_to(Some(path), &report::census_chart(size, &tally.boards)?)?;
        }
        let total = units::plural(tally.total(), "board");
        let Some((moves, board)) = tally.witness.filter(|_| self.shard.is_none()) else {
            return Ok(Exit::Fine);
        };
        note(format!("{size} has {total}. The longest needs {}.", units::plural(moves, "move")));
        let case = Case {
            name: size.to_string(),
            shortest: Some(Shortest::of_moves(Some(moves))),
            ..board.into()
        };
        match &self.witness {
            Some(path) => print_to(Some(path), &case.to_string())?,
            None => note(case.board),
        }
        Ok(Exit::Fine)
    }
}
