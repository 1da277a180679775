//! What `bench` prints of a run: the answer in one screen, and on request each workload's table.

use std::io;

use textwrap::core::display_width;

use super::advice;
use super::console::{self, WIDTH, print, wrapped};
use crate::compare::Standing;
use crate::compare::sweep::SweepResults;
use crate::report::tables::overview::Overview;
use crate::report::tables::{Column, Table, key};
use crate::report::{self, CoreAnswer, Lessons};
use crate::run::{Run, Status};

/// The lines that the summary and its notices keep to.
const SCREEN: usize = 45;
/// Those that the default suite's progress takes where it is logged, and not drawn as a bar.
const LOGGED_PROGRESS: usize = 7;
/// The notices may take this many of them.
const NOTICE_LINES: usize = 14;
/// The field has at least this many rows, whatever else is printed.
const FEWEST_ROWS: usize = 3;
/// The paragraphs on what to choose.
const MOST_ADVICE: usize = 2;

fn fits(text: &str) -> bool {
    text.lines().all(|line| display_width(line) <= WIDTH)
}

fn table_text(table: &Table) -> String {
    console::narrow_columns(&table.headers, table.texts(), table.names + 1)
        + &wrapped(&table.note)
        + "\n"
}

/// Each workload's table, and how to read them.
pub fn print_tables(run: &Run) -> io::Result<()> {
    let hot = run.meta.settings.hot;
    let laid_out = |table: &Table| console::columns(&table.headers, table.texts(), 2);
    for standing in run.standings() {
        let table =
            standing.table_of(&standing.columns_that_fit(hot, |table| fits(&laid_out(table))), hot);
        print(format!("\n{}\n{}", wrapped(&table.title), table_text(&table)))?;
    }
    if run.workloads.is_empty() {
        Ok(())
    } else {
        print(format!("\n{}\n", wrapped(&key(run.noun()))))
    }
}

const THE_REST: &str = " --verbose has the rest of this table.";

/// The overview as it stands, or turned if more of it then fits. It says what it leaves out.
fn overview_text(overview: &Overview, most_rows: usize) -> String {
    let upright = overview.grid();
    let mut turned: Vec<Vec<String>> = (0..upright[0].len())
        .map(|column| upright.iter().map(|row| row[column].clone()).collect())
        .collect();
    "workload".clone_into(&mut turned[0][0]);

    let corner = |grid: &[Vec<String>]| {
        let rows = &grid[1..grid.len().min(1 + most_rows)];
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
    let rest = if is_whole { "" } else { THE_REST };
    format!("{text}{}\n", wrapped(&format!("{}{rest}", overview.note())))
}

/// The table of a run's only workload, or else the overview, cut to so many rows.
fn field_text(standings: &[Standing], hot: bool, most_rows: usize) -> String {
    let [only] = standings else { return overview_text(&Overview::of(standings), most_rows) };
    let mut table = only.table_of(&Column::BRIEF, hot);
    if table.rows.len() > most_rows {
        table.rows.truncate(most_rows);
        table.note += THE_REST;
    }
    format!("{}\n{}", wrapped(&table.title), table_text(&table))
}

fn core_text(core: &CoreAnswer) -> String {
    let reasons: String =
        core.reasons.iter().map(|reason| format!("  {reason}\n")).collect::<Vec<String>>().concat();
    format!("{}\n{}{}\n{reasons}", wrapped(&core.headline), table_text(&core.table), core.method)
}

fn lessons_text(lessons: &Lessons) -> String {
    let each = (1usize..).zip(&lessons.each);
    each.map(|(number, (title, sentence))| {
        wrapped(&format!("{number}. {title}. {sentence}")) + "\n"
    })
    .collect()
}

/// The core four, then the rest of the field, in what room the `notices` leave.
pub fn summary(run: &Run, notices: &str, is_progress_logged: bool) -> String {
    let (standings, core) = (run.standings(), CoreAnswer::of(run));
    let verified = run.verified().map(|sentence| wrapped(&sentence) + "\n").unwrap_or_default();
    if let Some(lessons) = Lessons::of(&standings) {
        return lessons_text(&lessons) + &verified;
    }
    let mut text = core.as_ref().map(core_text).unwrap_or_default();
    if standings.len() == 1
        && core.as_ref().is_some_and(|core| core.strategies == run.strategies().len())
    {
        return text + &verified;
    }
    let opening = if core.is_some() { "\nThe whole field: " } else { "" };
    text += &(wrapped(&format!("{opening}{}", report::headline(&standings))) + "\n");
    let sweeps = SweepResults::all(&standings);
    let mut advice: Vec<String> = sweeps.iter().flat_map(report::advice).collect();
    let more = advice.split_off(advice.len().min(MOST_ADVICE)).len();
    advice.extend((more > 0).then(|| format!("The report advises on {more} more.")));
    text.extend(advice.iter().map(|paragraph| wrapped(paragraph) + "\n"));
    if !standings.is_empty() {
        let taken: usize =
            [&text, &verified, notices].map(|part| part.lines().count()).iter().sum();
        let progress = if is_progress_logged { LOGGED_PROGRESS } else { 0 };
        let room = SCREEN.saturating_sub(progress + taken);
        let with_rows = |rows: usize| field_text(&standings, run.meta.settings.hot, rows);
        let mut fitting =
            (FEWEST_ROWS..room).rev().map(with_rows).filter(|field| field.lines().count() <= room);
        text += &fitting.next().unwrap_or_else(|| with_rows(FEWEST_ROWS));
    }
    text + &verified
}

/// Reasons to doubt the run, and what to do about the boards that were left.
pub fn warnings(run: &Run) -> Vec<String> {
    let has = |status: Status| {
        run.workloads
            .iter()
            .flat_map(|workload| &workload.series)
            .any(|series| series.count(status) > 0)
    };
    let is_of_marbles = run.workloads.iter().any(|workload| workload.problem().is_numbered());
    let hints = [
        (Status::GaveUp, advice::if_gave_up(run)),
        (Status::Unsupported, advice::if_unsupported(is_of_marbles)),
        (Status::TimedOut, advice::IF_TIMED_OUT.to_owned()),
    ];
    let hints = hints
        .into_iter()
        .filter(|(status, _)| has(*status))
        .map(|(status, hint)| format!("{status}: {hint}"));
    let doubts = run.doubts().into_iter().map(|doubt| format!("warning: {doubt}"));
    doubts.chain(hints).map(|text| wrapped(&text)).collect()
}

/// The warnings, then `saved`, and last the failures, where they cannot scroll out of sight. Unless
/// `is_verbose`, it leaves out what a screen has no room for, but never the first of either kind.
pub fn notices(warnings: &[String], saved: &str, failures: &[String], is_verbose: bool) -> String {
    let mut room = if is_verbose { usize::MAX } else { NOTICE_LINES };
    let mut fitting = |texts: &[String]| {
        let fits = |&(index, text): &(usize, &String)| {
            let lines = text.lines().count();
            let has_room = index == 0 || lines <= room;
            room = room.saturating_sub(lines);
            has_room
        };
        texts
            .iter()
            .enumerate()
            .take_while(fits)
            .map(|(_, text)| text.clone())
            .collect::<Vec<String>>()
    };
    let (shown_failures, mut lines) = (fitting(failures), fitting(warnings));
    let more = warnings.len() + failures.len() - lines.len() - shown_failures.len();
    lines
        .extend((more > 0).then(|| {
            format!("Not shown: {more} more. The report has them, and so has --verbose.")
        }));
    lines.push(saved.to_owned());
    lines.extend(shown_failures);
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixture::{run, series, workload};
    use crate::strategies::CORE;

    #[test]
    fn any_summary_fits_one_screen_and_opens_with_the_core_four() {
        for (workloads, others, padding) in
            [(6, 12, 0), (1, 12, 0), (1, 60, 0), (40, 2, 0), (40, 40, 0), (2, 2, 150)]
        {
            let name =
                |kind: &str, number: usize| format!("{kind}-{}{number}", "x".repeat(padding));
            let field = || {
                let names = CORE
                    .map(String::from)
                    .into_iter()
                    .chain((0..others).map(|number| name("strategy", number)));
                names
                    .zip(1..)
                    .map(|(name, place)| series(&name, &[Some(2f64.powi(place % 9))]))
                    .collect()
            };
            let run = run((0..workloads)
                .map(|number| workload(&name("by-depth", number), field()))
                .collect());
            let text = summary(&run, "", true);
            assert!(fits(&text) && text.lines().count() <= SCREEN - LOGGED_PROGRESS, "{text}");
            assert!(
                text.starts_with("The core four agree") && text.contains("The whole field"),
                "{text}"
            );
            assert_eq!(
                text.replace('\n', " ").contains(THE_REST),
                workloads == 40 || others == 60 || padding > 0,
                "{text}"
            );

            let many = vec!["two\nlines".to_owned(); 30];
            let notices = notices(&many, "saved", &many, false);
            assert!(notices.contains("Not shown: 52 more"), "{notices}");
            assert!(summary(&run, &notices, false).lines().count() + notices.lines().count() <= 45);
        }
    }
}
