//! SVG to PDF, with the fonts embedded.

use svg2pdf::{ConversionOptions, PageOptions};

use super::{DrawResult, fonts};

pub fn pdf(svg: &str) -> DrawResult<Vec<u8>> {
    let (tree, page) = (fonts::typeset(svg)?, PageOptions { dpi: 96.0 });
    let mut pdf = svg2pdf::to_pdf(&tree, ConversionOptions::default(), page)
        .map_err(|error| error.to_string())?;
    // A chart needs nothing later, and pdflatex warns of each figure that says it might.
    if pdf.starts_with(b"%PDF-1.7") {
        pdf[..8].copy_from_slice(b"%PDF-1.5");
    }
    Ok(pdf)
}
