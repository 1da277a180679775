//! The run's `README.md`, and its tables as Markdown.

use super::facts::facts;
use super::sections::Subject;
use super::{CoreAnswer, Leaderboard, Lessons, Report, ReportError, View, findings};
use crate::compare::Standing;
use crate::compare::sweep::SweepResults;
use crate::report::tables::overview::Overview;
use crate::report::tables::{self, Table, TableKind};
use crate::run::Run;

/// Marks a README as ours. One without it is never overwritten.
pub const MARK: &str =
    "<!-- tiltbench report writes this file afresh each time. Keep notes elsewhere. -->";

pub(super) fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if r"\`*_[]<>&|#~$".contains(c) {
            out.push('\\');
        }
        out.push(if c.is_control() { ' ' } else { c });
    }
    out
}

/// The first row is the headings. The column at `names` is set to the left.
fn grid(rows: &[Vec<String>], names: usize) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rule =
        (0..rows[0].len()).map(|column| if column == names { ":--" } else { "--:" }.to_owned());
    let mut lines: Vec<String> =
        rows.iter().map(|row| line(row.iter().map(|cell| escaped(cell)).collect())).collect();
    lines.insert(1, line(rule.collect()));
    lines.concat()
}

fn table_and_note(table: &Table) -> String {
    let rows: Vec<Vec<String>> = [table.headers.clone()].into_iter().chain(table.texts()).collect();
    format!("{}\n{}\n\n", grid(&rows, table.names), escaped(&table.note))
}

pub fn table(table: &Table) -> String {
    format!("## {}\n\n{}", escaped(&table.title), table_and_note(table))
}

fn key(run: &Run) -> String {
    escaped(&tables::key(run.noun())) + "\n\n"
}

pub fn bullets(lines: &[String], prefix: &str) -> String {
    lines
        .iter()
        .flat_map(|line| ["- ".to_owned(), prefix.to_owned(), escaped(line), "\n".to_owned()])
        .collect()
}

pub(super) fn warnings(run: &Run) -> String {
    bullets(&run.warnings(), "**Warning.** ")
}

fn core_answer(core: &CoreAnswer) -> String {
    let (headline, method) = (escaped(&core.headline), escaped(&core.method));
    format!(
        "**{headline}**\n\n{}{method}\n\n{}\n",
        table_and_note(&core.table),
        bullets(&core.reasons, "")
    )
}

pub fn markdown_tables(run: &Run, view: &View, kinds: &[TableKind]) -> Result<String, ReportError> {
    let has_summaries = kinds.contains(&TableKind::Summary);
    if let Some(leaderboard) = Leaderboard::of(run, view).filter(|_| has_summaries) {
        return Ok(leaderboard.markdown());
    }
    let (standings, hot) = (run.standings(), run.meta.settings.hot);
    let of_kind = |kind: &TableKind| -> Vec<Table> {
        match kind {
            TableKind::Summary => standings.iter().map(|standing| standing.table(hot)).collect(),
            TableKind::Sweep => {
                SweepResults::all(&standings).iter().map(|sweep| sweep.table(hot)).collect()
            }
            TableKind::ByLength => standings.iter().filter_map(Standing::by_length_table).collect(),
        }
    };
    let tables: String = kinds.iter().flat_map(of_kind).map(|each| table(&each)).collect();
    if tables.is_empty() && !standings.is_empty() {
        return Err(ReportError::NoSuchTable);
    }
    let core = CoreAnswer::of(run).filter(|_| has_summaries);
    let core = core.as_ref().map(core_answer).unwrap_or_default();
    let title = view.title.as_ref().map(|title| format!("# {}\n\n", escaped(title)));
    Ok(title.unwrap_or_default() + &core + &tables + &key(run) + &warnings(run))
}

/// What the run was checked by, and the reasons to doubt it.
fn checks(run: &Run) -> String {
    run.verified().map(|sentence| format!("{sentence}\n\n")).unwrap_or_default() + &warnings(run)
}

fn lessons(report: &Report, lessons: &Lessons) -> String {
    let each: Vec<String> =
        lessons.each.iter().map(|(title, sentence)| format!("{title}. {sentence}")).collect();
    format!("**{}**\n\n{}\n{}\n", lessons.headline, bullets(&each, ""), checks(report.run))
}

/// Who is fastest where, and the findings.
fn field(report: &Report) -> String {
    let overview = Overview::of(&report.standings);
    [
        report
            .core
            .as_ref()
            .map(|core| core_answer(core) + "## The whole field\n\n")
            .unwrap_or_default(),
        format!("**{}**\n\n", escaped(&findings::headline(&report.standings))),
        checks(report.run),
        format!("\n{}\n{}\n\n", grid(&overview.grid(), 0), escaped(&overview.note())),
        format!(
            "## Findings\n\n{}\n`index.html` has every chart.\n\n",
            bullets(&report.findings, "")
        ),
        match report.claims.len() {
            0 => String::new(),
            _ => format!("## Claims, tested\n\n{}\n", bullets(&report.claims, "")),
        },
    ]
    .concat()
}

pub(super) fn readme(report: &Report) -> String {
    let meta = &report.run.meta;
    let mut parts = vec![
        format!(
            "{MARK}\n\n# {}\n\n",
            escaped(report.view.title.as_deref().unwrap_or("tiltbench run"))
        ),
        report.lessons.as_ref().map_or_else(|| field(report), |own| lessons(report, own)),
        format!("## How to read the tables\n\n{}", key(report.run)),
    ];
    let sweeps = SweepResults::all(&report.standings);
    for section in &report.sections {
        parts.push(format!("## {}\n\n", escaped(&section.title())));
        match section.subject(&report.standings, &sweeps) {
            Subject::Workload(standing) => parts.extend([
                format!("{}\n\n", escaped(&findings::outcome(standing))),
                table_and_note(&standing.table(meta.settings.hot)),
            ]),
            Subject::Sweep(sweep) => parts.push(table_and_note(&sweep.table(meta.settings.hot))),
        }
        parts.extend(section.figures.first().map(|figure| {
            format!("![{}](charts/{}.svg)\n\n", escaped(&figure.chart.title), figure.stem)
        }));
    }
    let facts = bullets(
        &facts(report.run)
            .iter()
            .map(|(label, value)| format!("{label}: {value}"))
            .collect::<Vec<String>>(),
        "",
    );
    parts.push(format!("## This run\n\n{facts}"));
    parts.extend(meta.shareable_command.as_ref().map(|command| {
        // An indented block, which no text inside it can close.
        let command = command.replace('\r', "\n").replace('\n', "\n    ");
        format!("\nTo repeat it:\n\n    {command}\n")
    }));
    parts.concat()
}
