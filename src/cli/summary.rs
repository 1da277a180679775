//! What `bench` prints of a run: a table for each workload, and last a summary of one screen.

use std::io;

use textwrap::core::display_width;

use super::advice;
use super::console::{self, WIDTH, note, print, wrapped};
use crate::compare::overview::Overview;
use crate::compare::table::{KEY, RATIOS_KEY, Table};
use crate::report;
use crate::run::{Run, Status};

/// The most rows of the overview, below its headings.
const MOST_ROWS: usize = 16;

fn fits(text: &str) -> bool {
    text.lines().all(|line| display_width(line) <= WIDTH)
}

pub fn print_tables(run: &Run) -> io::Result<()> {
    let hot = run.meta.settings.hot;
    let laid_out = |table: &Table| console::columns(&table.headers, table.texts(), 2);
    for standing in run.standings() {
        let table =
            standing.table_of(&standing.columns_that_fit(hot, |table| fits(&laid_out(table))), hot);
        let first_number =
            table.headers.iter().position(|header| header == "strategy").map_or(0, |at| at + 1);
        let rows = console::narrow_columns(&table.headers, table.texts(), first_number);
        print(format!("{}\n{rows}{}\n\n", wrapped(&table.title), wrapped(&table.note)))?;
    }
    if run.workloads.is_empty() {
        Ok(())
    } else {
        print(wrapped(&format!("{RATIOS_KEY} {KEY}")) + "\n\n")
    }
}

/// The overview as it stands, or turned if more of it then fits. It says what it leaves out.
fn overview_text(overview: &Overview) -> String {
    let upright = overview.grid();
    let mut turned: Vec<Vec<String>> = (0..upright[0].len())
        .map(|column| upright.iter().map(|row| row[column].clone()).collect())
        .collect();
    "workload".clone_into(&mut turned[0][0]);

    let corner = |grid: &[Vec<String>]| {
        let rows = &grid[1..grid.len().min(1 + MOST_ROWS)];
        let part = |columns: usize| rows.iter().map(move |row| row[..columns].to_vec());
        // Headings are broken at their last hyphen, to take less room.
        let broken = |text: &String| {
            text.rsplit_once('-').map_or(text.clone(), |(start, end)| format!("{start}-\n{end}"))
        };
        let choices = [grid[0].clone(), grid[0].iter().map(broken).collect()];
        let layouts = (3..=grid[0].len())
            .rev()
            .flat_map(|columns| choices.iter().map(move |heads| &heads[..columns]));
        let mut fitting =
            layouts.filter(|heads| fits(&console::columns(heads, part(heads.len()), 1)));
        let heads = fitting.next().unwrap_or(&grid[0][..2]);
        (rows.len() * (heads.len() - 1), console::narrow_columns(heads, part(heads.len()), 1))
    };
    let (upright, turned) = (corner(&upright), corner(&turned));
    let (cells, text) = if turned.0 > upright.0 { turned } else { upright };
    let is_whole = cells == overview.rows.len() * overview.workloads.len();
    let rest = if is_whole { "" } else { " The report has the rest of this table." };
    format!("{text}{}\n", wrapped(&format!("{}{rest}", overview.note())))
}

/// The answer, and how far to trust it. It leaves out the failures.
pub fn print_summary(run: &Run) -> io::Result<()> {
    let has = |status: Status| {
        run.workloads
            .iter()
            .flat_map(|workload| &workload.series)
            .any(|series| series.count(status) > 0)
    };
    if has(Status::GaveUp) {
        note(
            "gave-up: a budget ran out. `tiltbench verify` on the same boards says which to raise.",
        );
    }
    if has(Status::Unsupported) {
        note(wrapped(&format!("unsupported: {}", advice::IF_UNSUPPORTED)));
    }
    if has(Status::TimedOut) {
        note(format!("timed-out: {}", advice::IF_TIMED_OUT));
    }
    let standings = run.standings();
    let mut text = wrapped(&report::headline(&standings)) + "\n";
    if !standings.is_empty() {
        text += &overview_text(&Overview::of(&standings));
    }
    text.extend(run.verified().map(|sentence| sentence + "\n"));
    let printed = print(text);
    for warning in run.doubts() {
        note(wrapped(&format!("warning: {warning}")));
    }
    printed
}

#[test]
fn any_overview_fits_one_screen() {
    use crate::run::fixture::{run, series, workload};
    for (workloads, strategies, padding) in [(6, 16, 0), (40, 2, 0), (40, 40, 0), (2, 2, 150)] {
        let name = |kind: &str, number: usize| format!("{kind}-{}{number}", "x".repeat(padding));
        let field =
            || (0..strategies).map(|number| series(&name("strategy", number), &[Some(5.0)]));
        let run = run((0..workloads)
            .map(|number| workload(&name("by-depth", number), field().collect()))
            .collect());
        let text = overview_text(&Overview::of(&run.standings()));
        assert!(fits(&text) && text.lines().count() <= 20, "{text}");
        assert_eq!(text.contains("the rest"), workloads == 40 || padding > 0, "{text}");
    }
}
