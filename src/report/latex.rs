//! The tables as LaTeX, for a document that loads `booktabs`.

use super::latex_text::{SHORT_NAME, breakable, ems, escaped, label};
use super::{PrintLength, ReportError, View};
use crate::compare::Standing;
use crate::compare::sweep::SweepResults;
use crate::files::UniqueNames;
use crate::report::tables::{Column, Table, TableKind, ratios_key};
use crate::run::Run;
use crate::stats::units;

/// The space between two columns, in points.
const GAP: f64 = 6.0;

pub struct TableOptions {
    pub kinds: Vec<TableKind>,
    /// `None` is one column of a paper, or whatever the chosen columns need.
    pub width: Option<PrintLength>,
    pub font_size: f64,
    /// Empty for as many as fit.
    pub columns: Vec<Column>,
    /// Whether the notes are set below a table. Warnings always are.
    pub notes: bool,
}

impl Default for TableOptions {
    fn default() -> Self {
        Self {
            kinds: vec![TableKind::Summary, TableKind::Sweep],
            width: None,
            font_size: 8.0,
            columns: Vec::new(),
            notes: true,
        }
    }
}

/// A header on two lines, so that it does not widen its column.
fn header_lines(header: &str) -> [&str; 2] {
    let (first, second) = header.split_at(header.find([' ', ':']).map_or(0, |at| at + 1));
    [first.trim_end(), second]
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

fn total_width(widths: &[f64]) -> f64 {
    widths.iter().sum::<f64>() + GAP * (widths.len() - 1) as f64
}

/// A `tabular` environment, and its width. Long names are broken if that brings it within `room`.
/// A rule is drawn above each of the rows `rules`.
fn tabular(
    table: &Table,
    rules: &[usize],
    font_size: f64,
    room: PrintLength,
) -> (String, PrintLength) {
    let (mut widths, names) = (column_widths(table, font_size), table.names);
    let mut kinds = vec!["r".to_owned(); widths.len()];
    let name_room =
        (widths[names] + room.0 - total_width(&widths)).floor().max(SHORT_NAME * font_size);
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
        let rule = if rules.contains(&index) { "\\midrule\n" } else { "" };
        rule.to_owned() + &line(row.iter().map(|cell| &*cell.text).collect())
    });
    let text = format!(
        "\\begin{{tabular}}{{@{{}}{}@{{}}}}\n\\toprule\n{head}\\midrule\n{}\\bottomrule\n\\end{{tabular}}\n",
        kinds.concat(),
        rows.collect::<String>()
    );
    (text, PrintLength(total_width(&widths)))
}

/// The chosen columns, with the name and whatever an interval needs.
fn with_needed_columns(chosen: &[Column]) -> Vec<Column> {
    let name = (!chosen.contains(&Column::Strategy)).then_some(Column::Strategy);
    let mut columns: Vec<Column> = name.into_iter().collect();
    for column in chosen.iter().flat_map(|&column| column.written_in().into_iter().chain([column]))
    {
        if !columns.contains(&column) {
            columns.push(column);
        }
    }
    columns
}

/// What the reader needs to know about these columns.
fn key(columns: &[Column], standing: &Standing) -> impl Iterator<Item = String> {
    let noun = standing.workload.noun();
    let has = |wanted: &[Column]| wanted.iter().any(|column| columns.contains(column));
    let sentences = [
        (has(&[Column::PerBoard]), ratios_key(noun)),
        (
            columns.iter().any(|column| column.is_interval()),
            format!("Ranges are 95% intervals, rough if marked ~: in round brackets for other {noun}s of \
             the same kind, in square ones for these {noun}s only."),
        ),
        (
            has(&[Column::Rank]) && standing.rows.iter().any(|row| standing.rank_label(row).starts_with('=')),
            "= marks a group that the run cannot split into ranks, though some pairs in it may differ.".to_owned(),
        ),
    ];
    sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence))
}

/// A table, and what its float says around it.
struct Float {
    table: Table,
    label: String,
    caption: String,
    /// What the columns mean. It goes before the table's own note.
    key: Vec<String>,
    rules: Vec<usize>,
}

impl TableOptions {
    fn room(&self) -> PrintLength {
        self.width.unwrap_or(PrintLength::COLUMN)
    }

    fn fits(&self, table: &Table, room: PrintLength) -> bool {
        total_width(&column_widths(table, self.font_size)) <= room.0
    }

    /// The columns that the user chose, if any.
    fn chosen(&self) -> Option<Vec<Column>> {
        self.columns.first().map(|_| with_needed_columns(&self.columns))
    }

    fn summary(&self, standing: &Standing, hot: bool) -> Float {
        let fitting = || standing.columns_that_fit(hot, |table| self.fits(table, self.room()));
        let columns = self.chosen().unwrap_or_else(fitting);
        let table = standing.table_of(&columns, hot);
        let subject =
            if columns.iter().any(|column| column.is_of_time()) { "Time" } else { "Work" };
        Float {
            label: label(standing.workload.name()),
            caption: format!("{subject} per solve on {}.", table.title),
            key: key(&columns, standing).collect(),
            rules: (1..standing.rows.len())
                .filter(|&at| standing.rows[at].promise != standing.rows[at - 1].promise)
                .collect(),
            table,
        }
    }

    fn sweep(&self, sweep: &SweepResults, hot: bool) -> Vec<Float> {
        let label = format!("{}-sweep", label(sweep.name));
        let [only] = sweep.standings[..] else {
            let chosen = self.chosen().unwrap_or(vec![Column::Time]);
            let figures = chosen
                .iter()
                .filter(|&&column| column != Column::Strategy && !column.is_interval());
            let table = |&figure: &Column| sweep.table_of(&[&[figure], &chosen[..]].concat(), hot);
            return figures.flat_map(|figure| self.split(&table(figure), &label)).collect();
        };
        let fitting = || sweep.columns_that_fit(hot, |table| self.fits(table, self.room()));
        let columns = self.chosen().unwrap_or_else(fitting);
        let table = sweep.table_of(&columns, hot);
        let key = key(&columns, only).collect();
        vec![Float { label, caption: format!("{}.", table.title), key, rules: Vec::new(), table }]
    }

    /// A table with a column for each strategy may need several floats.
    fn split(&self, table: &Table, label: &str) -> Vec<Float> {
        let room = self.width.unwrap_or(PrintLength::PAGE);
        let float = |(place, table): (usize, Table)| Float {
            label: label.to_owned(),
            caption: format!("{}{}.", table.title, if place > 0 { ", continued" } else { "" }),
            key: Vec::new(),
            rules: Vec::new(),
            table,
        };
        table.split(|part| self.fits(part, room)).into_iter().enumerate().map(float).collect()
    }

    fn floats(&self, run: &Run) -> Vec<Float> {
        let (standings, hot) = (run.standings(), run.meta.settings.hot);
        let by_length = |standing: &Standing| {
            let label = format!("{}-by-length", label(standing.workload.name()));
            standing.by_length_table().map_or_else(Vec::new, |table| self.split(&table, &label))
        };
        let of_kind = |kind: &TableKind| -> Vec<Float> {
            match kind {
                TableKind::Summary => {
                    standings.iter().map(|each| self.summary(each, hot)).collect()
                }
                TableKind::Sweep => SweepResults::all(&standings)
                    .iter()
                    .flat_map(|each| self.sweep(each, hot))
                    .collect(),
                TableKind::ByLength => standings.iter().flat_map(by_length).collect(),
            }
        };
        self.kinds.iter().flat_map(of_kind).collect()
    }
}

impl Float {
    fn latex(self, options: &TableOptions, warnings: &str) -> Result<String, ReportError> {
        let Self { table, label, caption, mut key, rules } = self;
        let (size, room) = (options.font_size, options.room());
        let (tabular, width) = tabular(&table, &rules, size, room);
        let is_too_wide = width.0 > room.0 + 1.0;
        if options.width.is_some() && is_too_wide {
            return Err(ReportError::TableTooWide(table.title, width));
        }
        let kind = if room.spans_columns() || is_too_wide { "table*" } else { "table" };
        key.push(table.note);
        let notes = if options.notes { breakable(&key.join(" ")) } else { String::new() };
        Ok(format!(
            "% About {width} wide.\n\\begin{{{kind}}}\n\\setlength{{\\belowcaptionskip}}{{4pt}}\n\\caption{{{}}}\n\\label{{tab:{label}}}\n\
             \\centering\\fontsize{{{size}}}{{{:.1}}}\\selectfont\\setlength{{\\tabcolsep}}{{{}pt}}\n\
             {tabular}\\par\\smallskip\\raggedright {notes}\\par\n{warnings}\\end{{{kind}}}\n\n",
            breakable(&caption),
            1.2 * size,
            GAP / 2.0,
        ))
    }
}

pub fn latex_tables(run: &Run, view: &View, options: &TableOptions) -> Result<String, ReportError> {
    let mut text = "% Needs \\usepackage{booktabs}.\n".to_owned();
    // Below each table, where its reader sees them. That it shows part of a run is no fault.
    let faults = run.faults().into_iter().map(|warning| format!("Warning: {warning}"));
    let warnings: String = run
        .narrowing_note()
        .filter(|_| options.notes)
        .into_iter()
        .chain(faults)
        .map(|line| breakable(&line) + "\\par\n")
        .collect();
    let (floats, mut labels) = (options.floats(run), UniqueNames::default());
    if floats.is_empty() && !run.workloads.is_empty() {
        return Err(ReportError::NoSuchTable);
    }
    for float in floats {
        let caption = view.title.as_deref().map_or(float.caption, units::sentence);
        text += &Float { label: labels.claim(&float.label), caption, ..float }
            .latex(options, &warnings)?;
    }
    Ok(text)
}
