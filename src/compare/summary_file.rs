//! `summary.csv`, and saving a run together with it.

use std::path::Path;

use super::Standing;
use crate::files::FileError;
use crate::run::{Run, Sheet};

const SUMMARY_COLUMNS: &str = "workload,strategy,boards,finished,ns_per_solve,ci_low_ns,ci_high_ns,\
    rounds,rank,baseline,common_boards,ratio,ratio_low,ratio_high,board_ratio,board_ratio_low,\
    board_ratio_high,noise_floor,mean_expanded,ns_per_node,mean_peak_bytes,max_peak_bytes,hot";

impl Run {
    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        self.write_files(folder, &summary_csv(&self.standings(), self.meta.settings.hot))
    }
}

fn summary_csv(standings: &[Standing], hot: bool) -> Vec<u8> {
    let mut sheet = Sheet::new(SUMMARY_COLUMNS);
    for standing in standings {
        for row in &standing.rows {
            sheet.text(standing.workload.name()).text(row.strategy());
            sheet.number(row.series.records.len()).number(row.finished);
            sheet.estimate(row.time);
            sheet
                .number(row.series.samples.len())
                .optional(row.rank)
                .text(standing.baseline.unwrap_or(""));
            sheet.optional(row.against_baseline.map(|comparison| comparison.boards));
            sheet.estimate(row.against_baseline.map(|comparison| comparison.time));
            sheet.estimate(row.per_board_ratio);
            sheet.rounded(standing.self_race.map(|_| standing.noise()));
            sheet
                .rounded(row.mean_expanded)
                .rounded(row.ns_per_node())
                .rounded(row.mean_peak_bytes);
            sheet.optional(row.max_peak_bytes).number(u8::from(hot)).end_row();
        }
    }
    sheet.finish()
}
