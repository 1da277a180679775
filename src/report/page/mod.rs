//! `index.html`: one file that needs nothing else.

pub mod featured;

use askama::Template;

use self::featured::{Featured, featured};
use super::draw::Layout;
use super::sections::{Figure, Section};
use super::{Report, ReportError};
use crate::compare::table::KEY;

/// Tells a page that may be replaced from somebody's own.
pub const MARK: &str = r#"<meta name="generator" content="tiltbench report">"#;
/// Charts beyond this many bytes are shown from `charts/`, to keep the page under 10 MB.
const INLINE_BYTES: usize = 7_000_000;
/// A chart's CSV is inside the page up to this size. A larger one has a row for each board.
const INLINE_CSV_BYTES: usize = 32_000;

struct Shown<'a> {
    figure: &'a Figure,
    svg: String,
    csv: String,
    inline_svg: bool,
    inline_csv: bool,
}

#[derive(Template)]
#[template(path = "report/page/page.html")]
struct Page<'a> {
    report: &'a Report<'a>,
    warnings: Vec<String>,
    sections: Vec<(&'a Section, Vec<Shown<'a>>)>,
    featured: Vec<Featured<'a>>,
    all_inline: bool,
}

/// The charts that a finished page shows.
pub fn chart_stems(page: &str) -> impl Iterator<Item = &str> {
    let stems = page
        .split(r#"<a download=""#)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once(r#".csv""#)?.0));
    stems.filter(|stem| !stem.contains(['/', '\\', '.', ':']))
}

pub fn html(
    report: &Report,
    _: Option<&[String; 2]>,
    _: Option<&str>,
) -> Result<String, ReportError> {
    let mut used: usize = 0;
    let mut sections: Vec<(&Section, Vec<Shown>)> = Vec::new();
    for section in &report.sections {
        let shown = section.figures.iter().map(|figure| {
            let (svg, csv) = (
                figure.svg(Layout::SCREEN)?,
                String::from_utf8_lossy(&figure.chart.csv).into_owned(),
            );
            let small = csv.len() <= INLINE_CSV_BYTES;
            // Percent-encoding can triple the CSV.
            used += svg.len() + if small { 3 * csv.len() } else { 0 };
            Ok(Shown {
                figure,
                svg,
                csv,
                inline_svg: used <= INLINE_BYTES,
                inline_csv: small && used <= INLINE_BYTES,
            })
        });
        sections.push((section, shown.collect::<Result<_, ReportError>>()?));
    }
    let (warnings, featured) = (report.run.warnings(), featured(report.run));
    let page = Page { report, warnings, sections, featured, all_inline: used <= INLINE_BYTES };
    Ok(page.render().expect("rendering to a string succeeds"))
}
