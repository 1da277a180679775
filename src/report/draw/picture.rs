//! An SVG file, put together from groups that plotters draws one at a time.

use std::fmt::Write;

use plotters::prelude::*;

use super::scale::Plot;
use super::{Canvas, DrawResult, PX};
use crate::report::charts::{Layer, Style};

pub struct Picture {
    size: (i32, i32),
    groups: String,
}

impl Picture {
    pub fn new(size: (i32, i32)) -> Self {
        Self { size, groups: String::new() }
    }

    /// Plotters has no groups, so each is drawn as a file of its own, and taken out of that.
    pub fn group(
        &mut self,
        attributes: &str,
        draw: impl FnOnce(&Canvas) -> DrawResult,
    ) -> DrawResult {
        let mut file = String::new();
        let size = (u32::try_from(self.size.0)?, u32::try_from(self.size.1)?);
        {
            let canvas = SVGBackend::with_string(&mut file, size).into_drawing_area();
            draw(&canvas)?;
            canvas.present()?;
        }
        let inside = file.split_once('\n').and_then(|(_, rest)| rest.strip_suffix("</svg>\n"));
        let inside = inside.ok_or("plotters wrote SVG in an unknown form")?;
        if !inside.is_empty() {
            let inside = inside.replace(r#" opacity="1""#, "");
            writeln!(self.groups, "<g{attributes}>\n{inside}</g>")?;
        }
        Ok(())
    }

    /// The file, to be shown `shown_width` pixels wide.
    pub fn finish(self, shown_width: f64, plot: &Plot) -> String {
        let (width, height) = self.size;
        let shown_height =
            (100.0 * shown_width * f64::from(height) / f64::from(width)).round() / 100.0;
        let [left, top, right, bottom] = plot.edges();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" height=\"{shown_height}\" \
             viewBox=\"0 0 {width} {height}\" data-plot=\"{left} {top} {} {}\" stroke-linejoin=\"round\">\n\
             <rect x=\"-1%\" y=\"-1%\" width=\"102%\" height=\"102%\" fill=\"#FFFFFF\"/>\n{}</svg>\n",
            right - left,
            bottom - top,
            self.groups
        )
    }
}

/// The attributes of a group of the layer at `index`. `part` is `data` or `key`.
pub fn layer_attributes(index: usize, layer: &Layer, part: &str) -> String {
    let opacity = match (layer.is_faded, part) {
        (false, _) => "",
        (true, "key") => r#" opacity="0.6""#,
        (true, _) => r#" opacity="0.2""#,
    };
    format!(r#" class="{part}" data-layer="{index}"{opacity}"#)
}

/// Plotters draws a dashed line as one element for each dash. As an attribute it stays whole, for a
/// smaller file and for anyone who edits it.
pub fn dash_attribute(style: Style) -> String {
    let lengths: Vec<String> =
        style.dash.iter().map(|&length| (i32::from(length) * PX).to_string()).collect();
    if lengths.is_empty() {
        String::new()
    } else {
        format!(r#" stroke-dasharray="{}""#, lengths.join(" "))
    }
}
