//! The summary tables as LaTeX, for a document that loads `booktabs`.

use super::latex_text::{SHORT_NAME, breakable, ems, escaped, label};
use super::{PrintLength, ReportError};
use crate::compare::Standing;
use crate::files::UniqueNames;
use crate::report::tables::{Column, Table, ratios_key};
use crate::run::Run;

/// The space between two columns, in points.
const GAP: f64 = 6.0;

pub struct TableOptions {
    /// `None` is one column of a paper, or whatever the chosen columns need.
    pub width: Option<PrintLength>,
    pub font_size: f64,
    /// Empty for as many as fit.
    pub columns: Vec<Column>,
}

impl Default for TableOptions {
    fn default() -> Self {
        Self { width: None, font_size: 8.0, columns: Vec::new() }
    }
}

/// A header on two lines, so that it does not widen its column.
fn header_lines(header: &str) -> [&str; 2] {
    header.split_once(' ').map_or(["", header], <[&str; 2]>::from)
}

/// The width of each column, in points.
fn column_widths(table: &Table, font_size: f64) -> Vec<f64> {
    // Computer Modern is drawn wider for smaller sizes.
    let em = font_size * (8.0 / font_size).sqrt().max(1.0);
    let width = |(column, header): (usize, &String)| {
        let cells = table.rows.iter().map(|row| row[column].text.as_str());
        em * cells.chain(header_lines(header)).map(ems).fold(0.0, f64::max)
    };
    table.headers.iter().enumerate().map(width).collect()
}

fn total(widths: &[f64]) -> f64 {
    widths.iter().sum::<f64>() + GAP * (widths.len() - 1) as f64
}

/// A `tabular` environment, and its width. Long names are broken if that brings it within `room`.
/// A rule is drawn above the row at `rule_at`.
fn tabular(
    table: &Table,
    names: usize,
    rule_at: Option<usize>,
    font_size: f64,
    room: PrintLength,
) -> (String, PrintLength) {
    let mut widths = column_widths(table, font_size);
    let mut kinds = vec!["r".to_owned(); widths.len()];
    let name_room = (widths[names] + room.0 - total(&widths)).floor().max(SHORT_NAME * font_size);
    let breaks_names = name_room < widths[names].floor();
    kinds[names] = if breaks_names { format!("p{{{name_room}pt}}") } else { "l".to_owned() };
    if breaks_names {
        widths[names] = name_room;
    }
    let line = |cells: Vec<&str>| {
        let cell = |(column, text): (usize, &str)| {
            if breaks_names && column == names {
                format!(r"\parbox[t]{{{name_room}pt}}{{\raggedright {}\strut}}", breakable(text))
            } else {
                escaped(text)
            }
        };
        cells.into_iter().enumerate().map(cell).collect::<Vec<String>>().join(" & ") + " \\\\\n"
    };
    let head: String = (0..2)
        .map(|half| line(table.headers.iter().map(|header| header_lines(header)[half]).collect()))
        .collect();
    let rows = table.rows.iter().enumerate().map(|(index, row)| {
        let rule = if rule_at == Some(index) { "\\midrule\n" } else { "" };
        rule.to_owned() + &line(row.iter().map(|cell| &*cell.text).collect())
    });
    let text = format!(
        "\\begin{{tabular}}{{@{{}}{}@{{}}}}\n\\toprule\n{head}\\midrule\n{}\\bottomrule\n\\end{{tabular}}\n",
        kinds.concat(),
        rows.collect::<String>()
    );
    (text, PrintLength(total(&widths)))
}

/// The chosen columns, with the name and whatever an interval needs.
fn completed(chosen: &[Column]) -> Vec<Column> {
    let name = (!chosen.contains(&Column::Strategy)).then_some(Column::Strategy);
    let mut columns: Vec<Column> = name.into_iter().collect();
    for column in chosen.iter().flat_map(|&column| column.host().into_iter().chain([column])) {
        if !columns.contains(&column) {
            columns.push(column);
        }
    }
    columns
}

/// What the reader needs to know about these columns.
fn key(columns: &[Column], noun: &str) -> impl Iterator<Item = String> {
    let has = |wanted: &[Column]| wanted.iter().any(|column| columns.contains(column));
    let sentences = [
        (has(&[Column::Ratio, Column::PerBoard]), ratios_key(noun)),
        (
            columns.iter().any(|column| column.host().is_some()),
            format!("Ranges are 95% intervals, rough if marked ~: in round brackets for other {noun}s of \
             the same kind, in square ones for these {noun}s only."),
        ),
        (
            has(&[Column::Rank]),
            "= marks a group that the run cannot split into ranks, though some pairs in it may differ.".to_owned(),
        ),
    ];
    sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence))
}

fn float(
    standing: &Standing,
    label: &str,
    run: &Run,
    options: &TableOptions,
    warnings: &str,
) -> Result<String, ReportError> {
    let (hot, size) = (run.meta.settings.hot, options.font_size);
    let room = options.width.unwrap_or(PrintLength::COLUMN);
    let columns = if options.columns.is_empty() {
        standing.columns_that_fit(hot, |table| total(&column_widths(table, size)) <= room.0)
    } else {
        completed(&options.columns)
    };
    let table = standing.table_of(&columns, hot);
    let before_names = columns.iter().take_while(|&&column| column != Column::Strategy);
    let names = before_names.filter(|column| column.host().is_none()).count();
    let first_inexact =
        standing.rows.iter().position(|row| standing.is_inexact(row)).filter(|&at| at > 0);
    let (tabular, width) = tabular(&table, names, first_inexact, size, room);
    if options.width.is_some() && width.0 > room.0 + 1.0 {
        return Err(ReportError::TableTooWide(table.title, width));
    }
    let is_wide = room.spans_columns() || width.0 > room.0 + 1.0;
    let kind = if is_wide { "table*" } else { "table" };
    let mut notes: Vec<String> = key(&columns, standing.workload.noun()).collect();
    notes.push(table.note.clone());
    Ok(format!(
        "% About {width} wide.\n\\begin{{{kind}}}\n\\setlength{{\\belowcaptionskip}}{{4pt}}\n\\caption{{Time per solve on {}.}}\n\\label{{tab:{label}}}\n\
         \\centering\\fontsize{{{size}}}{{{:.1}}}\\selectfont\\setlength{{\\tabcolsep}}{{{}pt}}\n\
         {tabular}\\par\\smallskip\\raggedright {}\\par\n{warnings}\\end{{{kind}}}\n\n",
        breakable(&table.title),
        1.2 * size,
        GAP / 2.0,
        breakable(&notes.join(" ")),
    ))
}

pub fn latex_tables(run: &Run, options: &TableOptions) -> Result<String, ReportError> {
    let mut text = "% Needs \\usepackage{booktabs}.\n".to_owned();
    // Below each table, where its reader sees them. That it shows part of a run is no fault.
    let faults = run.faults().into_iter().map(|warning| format!("Warning: {warning}"));
    let warnings: String = run
        .narrowing_note()
        .into_iter()
        .chain(faults)
        .map(|line| breakable(&line) + "\\par\n")
        .collect();
    let mut labels = UniqueNames::default();
    for standing in run.standings() {
        let label = labels.claim(&label(standing.workload.name()));
        text += &float(&standing, &label, run, options, &warnings)?;
    }
    Ok(text)
}
