//! The run's `README.md`, and its summary tables as Markdown.

use super::Report;
use crate::compare::table::{KEY, Table};
use crate::run::Run;

/// Tells a README that may be replaced from somebody's own.
pub const MARK: &str =
    "<!-- tiltbench report writes this file afresh each time. Keep notes elsewhere. -->";

fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if r"\`*_[]<>&|#~$".contains(c) {
            out.push('\\');
        }
        out.push(if c.is_control() { ' ' } else { c });
    }
    out
}

pub fn table(table: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rule =
        (0..table.headers.len()).map(|column| if column == 1 { ":--" } else { "--:" }.to_owned());
    let rows =
        table.rows.iter().map(|row| line(row.iter().map(|cell| escaped(&cell.text)).collect()));
    let (head, rule, rows) =
        (line(table.headers.clone()), line(rule.collect()), rows.collect::<String>());
    format!("## {}\n\n{head}{rule}{rows}\n{}\n\n", escaped(&table.title), escaped(&table.note))
}

pub fn bullets(lines: &[String], prefix: &str) -> String {
    lines
        .iter()
        .flat_map(|line| ["- ".to_owned(), prefix.to_owned(), escaped(line), "\n".to_owned()])
        .collect()
}

pub fn markdown_tables(run: &Run) -> String {
    let tables: String = run
        .standings()
        .iter()
        .map(|standing| table(&standing.table(run.meta.settings.hot)))
        .collect();
    tables + &escaped(KEY) + "\n\n" + &bullets(&run.warnings(), "**Warning.** ")
}

pub(super) fn readme(report: &Report) -> String {
    let meta = &report.run.meta;
    let mut parts = vec![
        format!("{MARK}\n\n# tiltbench run\n\n`index.html` has every chart.\n\n## Findings\n\n"),
        bullets(&report.run.warnings(), "**Warning.** "),
        bullets(&report.findings, ""),
        format!("\n{}\n", escaped(KEY)),
        format!("\n## Two claims, tested\n\n{}\n", bullets(&report.claims, "")),
    ];
    for section in &report.sections {
        parts.push(
            section
                .table
                .as_ref()
                .map_or_else(|| format!("## {}\n\n", escaped(&section.title)), table),
        );
        parts.extend(section.figures.first().map(|figure| {
            format!("![{}](charts/{}.svg)\n\n", escaped(&figure.title), figure.stem)
        }));
    }
    let facts = bullets(
        &report
            .facts()
            .iter()
            .map(|(label, value)| format!("{label}: {value}"))
            .collect::<Vec<String>>(),
        "",
    );
    // An indented block, which no text inside it can close.
    let command = meta.command.replace('\r', "\n").replace('\n', "\n    ");
    parts.push(format!("## This run\n\n{facts}\nTo repeat it:\n\n    {command}\n"));
    parts.concat()
}
