//! `summary.csv`, and saving a run together with it.

use std::io;
use std::path::Path;

use crate::compare::{Standing, Summary};
use crate::files::FileError;
use crate::run::{Run, RunFolder, Sheet};
use crate::stats::{Estimate, Timing};

const COLUMNS: &str = "workload,strategy,boards,finished,ns_per_solve,ci_low_ns,ci_high_ns,\
    rounds,rank,baseline,common_boards,ratio,ratio_low,ratio_high,board_ratio,board_ratio_low,\
    board_ratio_high,noise_floor,mean_expanded,ns_per_node,mean_peak_bytes,max_peak_bytes,hot,\
    other_boards_low_ns,other_boards_high_ns,ratio_other_boards_low,ratio_other_boards_high,\
    rough,verdict,self_race,promise,mean_excess,missed";

impl Run {
    /// Writes the run's data into a new or empty folder.
    /// [`report::write`](crate::report::write) adds the page and the charts.
    ///
    /// # Errors
    /// When the folder is not empty, or cannot be written.
    pub fn save(&self, folder: impl AsRef<Path>) -> io::Result<()> {
        let folder = RunFolder::claim(folder.as_ref())?;
        self.write_plan(folder.path())?;
        Ok(self.save_results(&folder)?)
    }

    /// Saves what has been measured so far, in a folder that has the plan.
    pub(crate) fn save_results(&self, folder: &RunFolder) -> Result<(), FileError> {
        let (mut sheet, settings) =
            (Sheet::new(&self.header_with_settings(COLUMNS)), self.setting_names());
        for standing in self.standings() {
            for row in &standing.rows {
                add_figures(&mut sheet, &standing, row, self.meta.settings.hot);
                for name in &settings {
                    sheet.text(standing.workload.setting(row.series, name).unwrap_or(""));
                }
                sheet.end_row();
            }
        }
        self.write_results(folder.path(), &sheet.finish())
    }
}

fn add_figures(sheet: &mut Sheet, standing: &Standing, row: &Summary, hot: bool) {
    let value = |estimate: Option<Estimate>| estimate.map(|estimate| estimate.value);
    let timing = |estimate: Option<Estimate>| estimate?.timing_interval();
    let other_boards = |estimate: Option<Estimate>| estimate?.boards_interval();
    let (time, ratio, per_board) = (row.time, row.ratio(), row.per_board_ratio);

    sheet.text(standing.workload.name()).text(row.strategy());
    sheet.number(row.series.records.len()).number(row.finished);
    sheet.rounded(value(time)).interval(timing(time));
    sheet.number(row.series.timing.as_ref().map_or(0, Timing::rounds)).optional(row.rank);
    sheet.text(standing.baseline.unwrap_or(""));
    sheet.optional(row.against_baseline.map(|comparison| comparison.boards));
    sheet.rounded(value(ratio)).interval(timing(ratio));
    sheet.rounded(value(per_board)).interval(other_boards(per_board));
    sheet.rounded(standing.noise());
    sheet.rounded(row.mean_expanded).rounded(row.ns_per_node());
    sheet.rounded(row.mean_peak_bytes).optional(row.max_peak_bytes).number(u8::from(hot));
    sheet.interval(other_boards(time)).interval(other_boards(ratio));
    let widest =
        [time, ratio, per_board].into_iter().filter_map(|estimate| estimate?.widest_interval());
    sheet.optional(widest.map(|interval| u8::from(interval.rough)).max());
    sheet.optional(ratio.map(|ratio| ratio.verdict())).rounded(value(standing.self_race));
    sheet
        .text(&row.promise.to_string().replace('×', ""))
        .rounded(row.mean_excess)
        .number(row.missed);
}
