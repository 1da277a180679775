//! The summary tables as LaTeX, for a document that loads `booktabs`.

use crate::compare::table::{KEY, Table};
use crate::run::Run;

/// The columns that fit the width of a page: rank, strategy, coverage, time, ratio, nodes and
/// time per node.
const COLUMNS: [usize; 7] = [0, 1, 2, 3, 4, 8, 9];
const PROMISE_COLUMNS: [usize; 7] = [0, 1, 2, 3, 4, 11, 12];

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '<' => r"\textless{}".to_owned(),
        '>' => r"\textgreater{}".to_owned(),
        '|' => r"\textbar{}".to_owned(),
        '×' => r"$\times$".to_owned(),
        'µ' => r"$\mu$".to_owned(),
        '±' => r"$\pm$".to_owned(),
        '“' => "``".to_owned(),
        '”' => "''".to_owned(),
        '–' => "--".to_owned(),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// `notes` are set below the table, where its reader sees them.
fn table(table: &Table, notes: &[String]) -> String {
    // Where promises differ, they take the place of the two columns on nodes.
    let columns = if table.headers.len() > PROMISE_COLUMNS[6] { PROMISE_COLUMNS } else { COLUMNS };
    let line =
        |cells: [&String; 7]| format!("{} \\\\\n", cells.map(|cell| escaped(cell)).join(" & "));
    let head = line(columns.map(|column| &table.headers[column]));
    let rows: String =
        table.rows.iter().map(|row| line(columns.map(|column| &row[column].text))).collect();
    let notes: Vec<String> = notes
        .iter()
        .map(|note| format!("\\par\\smallskip\\raggedright {}\n", escaped(note)))
        .collect();
    let notes = notes.concat();
    format!(
        "\\begin{{table}}\n\\centering\\footnotesize\\setlength{{\\tabcolsep}}{{3pt}}\n\\caption{{{}. {}}}\n\\begin{{tabular}}{{rlrrrrr}}\n\
         \\toprule\n{head}\\midrule\n{rows}\\bottomrule\n\\end{{tabular}}\n{notes}\\end{{table}}\n\n",
        escaped(&table.title),
        escaped(&table.note)
    )
}

pub fn latex_tables(run: &Run) -> String {
    let warnings = run.warnings().into_iter().map(|warning| format!("Warning: {warning}"));
    let notes: Vec<String> = warnings.chain([KEY.to_owned()]).collect();
    let tables = run
        .standings()
        .into_iter()
        .map(|standing| table(&standing.table(run.meta.settings.hot), &notes));
    std::iter::once("% Needs \\usepackage{booktabs}.\n".to_owned()).chain(tables).collect()
}
