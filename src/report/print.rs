//! Figures for a paper or a slide, at a chosen size.

use std::path::Path;

use super::charts::Chart;
use super::draw::{self, ChartLayout};
use super::sections::{Figure, sections};
use super::{PrintLength, ReportError, View, latex_text};
use crate::files;
use crate::run::{Run, narrow};
use crate::search::threads;
use crate::stats::units::sentence;

const DOTS_PER_INCH: u16 = 300;
/// Marks a `.tex` file as ours. One without it is never overwritten.
const MARK: &str = "% tiltbench report writes this file afresh each time. Copy it to edit it.";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum FigureFormat {
    Pdf,
    Svg,
    Png,
}

pub struct FigureOptions {
    pub formats: Vec<FigureFormat>,
    pub width: PrintLength,
    /// `None` is as high as each chart needs.
    pub height: Option<PrintLength>,
    /// In points.
    pub font_size: f64,
    pub titles: bool,
    /// Whether the line of explanation is drawn below a title, and goes into a caption.
    pub notes: bool,
    /// The kinds of chart to draw. Empty for all.
    pub kinds: Vec<String>,
}

pub struct Printed {
    pub figures: usize,
    /// Why each of the others could not be drawn.
    pub left_out: Vec<ReportError>,
}

/// Writes each figure in each format, with its data, and for a PDF the LaTeX that includes it.
pub fn write_figures(
    run: &Run,
    view: &View,
    options: &FigureOptions,
    folder: &Path,
) -> Result<Printed, ReportError> {
    let least = PrintLength(ChartLayout::LEAST_EMS * options.font_size);
    if options.width < least {
        return Err(ReportError::TooNarrow(options.font_size, least));
    }
    let figures = chosen_figures(run, view, options)?;
    let pixels = |points: f64| points * 96.0 / 72.0;
    let layout = ChartLayout {
        width: pixels(options.width.0),
        height: options.height.map(|height| pixels(height.0)),
        font_size: pixels(options.font_size),
        titles: options.titles,
    };
    let svgs = threads::map_on_all_cores(&figures, |figure| figure.svg(layout));
    let (mut drawn, mut left_out): (Vec<(&Figure, String)>, Vec<ReportError>) = Default::default();
    for (figure, svg) in figures.iter().zip(svgs) {
        match svg {
            Ok(svg) => drawn.push((figure, svg)),
            Err(error) => left_out.push(error),
        }
    }
    if options.formats.contains(&FigureFormat::Pdf) {
        for (figure, _) in &drawn {
            files::check_replaceable(&folder.join(format!("{}.tex", figure.stem)), MARK)?;
        }
    }
    threads::try_map_on_all_cores(&drawn, |(figure, svg)| {
        write_figure(figure, svg, options, folder)
    })?;
    Ok(Printed { figures: drawn.len(), left_out })
}

fn chosen_figures(
    run: &Run,
    view: &View,
    options: &FigureOptions,
) -> Result<Vec<Figure>, ReportError> {
    let sections = sections(run, &run.standings(), view);
    let mut figures: Vec<Figure> =
        sections.into_iter().flat_map(|section| section.figures).collect();
    let mut kinds: Vec<&str> = figures.iter().map(|figure| figure.chart.kind.as_str()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    narrow::require("chart", &options.kinds, &kinds)?;
    figures.retain(|figure| options.kinds.is_empty() || options.kinds.contains(&figure.chart.kind));
    for Figure { chart, .. } in &mut figures {
        if let Some(title) = &view.title {
            chart.title.clone_from(title);
        }
        if !options.notes {
            chart.subtitle.clear();
        }
    }
    Ok(figures)
}

fn write_figure(
    figure: &Figure,
    svg: &str,
    options: &FigureOptions,
    folder: &Path,
) -> Result<(), ReportError> {
    let write = |extension: &str, bytes: &[u8]| {
        files::write(&folder.join(format!("{}.{extension}", figure.stem)), bytes)
    };
    write("csv", &figure.chart.csv)?;
    for format in &options.formats {
        match format {
            FigureFormat::Svg => write("svg", svg.as_bytes())?,
            FigureFormat::Png => write("png", &figure.named(draw::png(svg, DOTS_PER_INCH))?)?,
            FigureFormat::Pdf => {
                write("pdf", &figure.named(draw::pdf(svg))?)?;
                write("tex", float(figure, options.width).as_bytes())?;
            }
        }
    }
    Ok(())
}

/// The titles are in the caption, so nothing is lost by leaving them out of the figure.
fn float(figure: &Figure, width: PrintLength) -> String {
    let kind = if width.spans_columns() { "figure*" } else { "figure" };
    let Chart { title, message, subtitle, .. } = &figure.chart;
    let title = sentence(title);
    let parts = [title.as_str(), message, subtitle];
    let caption = latex_text::breakable(
        &parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(" "),
    );
    format!(
        "{MARK}\n% Needs \\usepackage{{graphicx}}, and this folder in \\graphicspath.\n\
         \\begin{{{kind}}}\n\\centering\n\\includegraphics{{{}.pdf}}\n\\caption{{{caption}}}\n\
         \\label{{fig:{}}}\n\\end{{{kind}}}\n",
        figure.stem,
        latex_text::label(&figure.stem)
    )
}
