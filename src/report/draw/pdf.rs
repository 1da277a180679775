//! SVG to PDF, with the fonts embedded.

use svg2pdf::{ConversionOptions, PageOptions};

use super::{Drawn, fonts};

pub fn pdf(svg: &str) -> Drawn<Vec<u8>> {
    let (tree, page) = (fonts::typeset(svg)?, PageOptions { dpi: 96.0 });
    Ok(svg2pdf::to_pdf(&tree, ConversionOptions::default(), page)
        .map_err(|error| error.to_string())?)
}
