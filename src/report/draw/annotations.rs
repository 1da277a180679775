//! Guide lines, and labels beside them and beside points.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::marks::stroke;
use super::picture::{Picture, layer_attributes};
use super::scale::Plot;
use super::text::Pen;
use super::{Canvas, DrawResult, EM, PX, Position};
use crate::report::charts::{Chart, Style};

/// What a label must not cover: boxes, each as its centre and half its width.
struct Obstacles(Vec<(Position, i32)>);

impl Obstacles {
    fn by_points(chart: &Chart, plot: &Plot) -> Self {
        let points =
            chart.layers.iter().flat_map(|layer| layer.markers.iter().chain(&layer.hollow));
        Self(points.map(|&point| (plot.at(point), EM / 2)).collect())
    }

    /// Writes the text at the first of these centres that is free. If none is, it is left out.
    fn write(
        &mut self,
        canvas: &Canvas,
        pen: Pen,
        text: &str,
        centres: impl IntoIterator<Item = Position>,
    ) -> DrawResult {
        let half = pen.width(text) / 2;
        let is_free = |&(x, y): &Position| {
            self.0.iter().all(|&((other_x, other_y), wide)| {
                (x - other_x).abs() > half + wide || (y - other_y).abs() > EM
            })
        };
        let Some(centre) = centres.into_iter().find(is_free) else { return Ok(()) };
        self.0.push((centre, half + PX));
        pen.aligned(HPos::Center).write(canvas, text, centre)
    }
}

pub fn guides(canvas: &Canvas, chart: &Chart, plot: &Plot) -> DrawResult {
    let [_, top, right, _] = plot.edges();
    // Outside the plot there are only the other guides' labels to keep clear of.
    let (mut inside, mut outside) = (Obstacles::by_points(chart, plot), Obstacles(Vec::new()));
    for guide in &chart.guides {
        let ends @ [_, (x, y)] = guide.ends.map(|end| plot.at(end));
        canvas.draw(&PathElement::new(ends, stroke(Style::NEUTRAL, 1)))?;
        let beside = x + 5 * PX + Pen::NOTE.width(&guide.label) / 2;
        let (taken, centre) = if y <= top + PX {
            (&mut outside, (x, y - EM))
        } else if x >= right - PX {
            (&mut outside, (beside, y))
        } else {
            // It ends among the ticks, so its label goes just inside.
            (&mut inside, (beside, y - 11 * PX))
        };
        taken.write(canvas, Pen::NOTE, &guide.label, [centre])?;
    }
    Ok(())
}

/// Sets each label on a side of its point where it covers no point and no other label.
pub fn labels(picture: &mut Picture, chart: &Chart, plot: &Plot) -> DrawResult {
    let [left, _, right, _] = plot.edges();
    let mut taken = Obstacles::by_points(chart, plot);
    for (index, layer) in chart.layers.iter().enumerate() {
        picture.group(&layer_attributes(index, layer, "data"), |canvas| {
            for (point, text) in &layer.labels {
                let ((x, y), half) = (plot.at(*point), Pen::PLAIN.width(text) / 2);
                let (sideways, shift) = (half + 10 * PX, 9 * PX);
                let sides = [
                    (x + sideways, y - shift),
                    (x - sideways, y - shift),
                    (x, y - 2 * shift),
                    (x + sideways, y + shift),
                    (x - sideways, y + shift),
                ];
                let within = sides.into_iter().filter(|(x, _)| left < x - half && x + half < right);
                taken.write(canvas, Pen::PLAIN, text, within)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}
