//! The names and notes of the layers: beside the plot, below it, or on either side of its rows.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::marks::{self, stroke};
use super::picture::{Picture, dash_attribute, layer_attributes};
use super::text::{Paragraph, Pen};
use super::{Canvas, DrawResult, EM, LINE, PX, Position};
use crate::report::charts::{Chart, Layer, Style};

/// The length of the line that shows a style, or the room for a marker where no layer has a line.
fn sample_width(layers: &[Layer]) -> i32 {
    let is_long = layers.iter().any(|layer| layer.line.len() > 1 || !layer.squares.is_empty());
    if is_long { 36 * PX } else { 16 * PX }
}

/// Its positions are from its own top left, until it is [`Self::moved`].
pub struct Legend {
    /// One for each layer.
    entries: Vec<LegendEntry>,
    pub width: i32,
    pub height: i32,
}

struct LegendEntry {
    /// The left end of the sample of its style. A row has none.
    sample: Option<Position>,
    texts: [(Paragraph, Position); 2],
}

/// A legend whose entries are rows of the plot.
pub struct Rows {
    pub legend: Legend,
    /// The room that it takes to the left of the plot, and to the right.
    pub sides: (i32, i32),
    pub middles: Vec<i32>,
}

fn name_and_note(layer: &Layer, room: i32, with_note: bool) -> (Paragraph, Paragraph) {
    (
        Pen::PLAIN.paragraph(&layer.name, room),
        Pen::NOTE.paragraph(if with_note { &layer.note } else { "" }, room),
    )
}

impl Legend {
    /// One entry below the other, each with its note below its name.
    pub fn beside(layers: &[Layer], room: i32, with_notes: bool) -> Self {
        let indent = sample_width(layers) + EM / 2;
        let mut legend = Self { entries: Vec::new(), width: 0, height: 0 };
        for layer in layers {
            let (name, note) = name_and_note(layer, room - indent, with_notes);
            let (top, below_name) = (legend.height, legend.height + name.height());
            legend.width = legend.width.max(indent + name.width().max(note.width()));
            legend.height = below_name + note.height() + 3 * PX;
            let texts = [(name, (indent, top)), (note, (indent, below_name))];
            legend.entries.push(LegendEntry { sample: Some((0, top + LINE / 2)), texts });
        }
        legend
    }

    /// In columns as wide as the longest name. An entry with a note takes as many as it needs.
    pub fn below(layers: &[Layer], room: i32, with_notes: bool) -> Self {
        let indent = sample_width(layers) + EM / 2;
        let texts: Vec<_> =
            layers.iter().map(|layer| name_and_note(layer, room - indent, with_notes)).collect();
        let column = indent + texts.iter().map(|(name, _)| name.width()).max().unwrap_or(0) + EM;
        let mut legend = Self { entries: Vec::new(), width: room, height: 0 };
        let (mut x, mut y) = (0, 0);
        for (name, note) in texts {
            let after_name = indent + name.width() + if note.width() > 0 { EM / 2 } else { 0 };
            let (right, down) = if after_name + note.width() <= room {
                (after_name, 0)
            } else {
                (indent, name.height())
            };
            let width = after_name.max(right + note.width());
            if x > 0 && x + width > room {
                (x, y) = (0, legend.height);
            }
            legend.height = legend.height.max(y + name.height().max(down + note.height()) + PX);
            let texts = [(name, (x + indent, y)), (note, (x + right, y + down))];
            legend.entries.push(LegendEntry { sample: Some((x, y + LINE / 2)), texts });
            x += column * ((width + EM / 2) / column + 1);
        }
        legend
    }

    /// Names to the left and notes to the right, within `width` in all.
    pub fn around_rows(layers: &[Layer], width: i32, spacing: i32) -> Rows {
        let paragraphs = |pen: Pen, text: fn(&Layer) -> &String, percent: i32| -> Vec<Paragraph> {
            layers.iter().map(|layer| pen.paragraph(text(layer), width * percent / 100)).collect()
        };
        let names = paragraphs(Pen::PLAIN.aligned(HPos::Right), |layer| &layer.name, 39);
        let notes = paragraphs(Pen::NOTE, |layer| &layer.note, 27);
        let widest = |texts: &[Paragraph]| texts.iter().map(Paragraph::width).max().unwrap_or(0);
        let (left, right) = (widest(&names), widest(&notes));

        let mut legend = Self { entries: Vec::new(), width, height: 0 };
        let mut middles: Vec<i32> = Vec::new();
        for (name, note) in names.into_iter().zip(notes) {
            let height = name.height().max(note.height()) + spacing;
            let middle = legend.height + height / 2;
            let texts = [(name, left), (note, width - right)].map(|(text, x)| {
                let top = middle - text.height() / 2;
                (text, (x, top))
            });
            legend.entries.push(LegendEntry { sample: None, texts });
            legend.height += height;
            middles.push(middle);
        }
        Rows { legend, sides: (left + EM * 2 / 3, right + EM * 2 / 3), middles }
    }

    pub fn moved(mut self, (right, down): Position) -> Self {
        for LegendEntry { sample, texts } in &mut self.entries {
            for (x, y) in sample.iter_mut().chain(texts.iter_mut().map(|(_, place)| place)) {
                (*x, *y) = (*x + right, *y + down);
            }
        }
        self
    }

    pub fn draw(&self, picture: &mut Picture, chart: &Chart) -> DrawResult {
        let length = sample_width(&chart.layers);
        for (index, (entry, layer)) in self.entries.iter().zip(&chart.layers).enumerate() {
            let attributes = layer_attributes(index, layer, "key");
            if let Some((x, y)) = entry.sample.filter(|_| layer.line.len() > 1) {
                let line = PathElement::new([(x, y), (x + length, y)], stroke(layer.style, 2));
                let dashed = format!("{attributes}{}", dash_attribute(layer.style));
                picture.group(&dashed, |canvas| Ok(canvas.draw(&line)?))?;
            }
            picture.group(&attributes, |canvas| {
                entry.sample.map_or(Ok(()), |(x, y)| sample(canvas, layer, (x + length / 2, y)))?;
                entry.texts.iter().try_for_each(|(text, place)| text.write(canvas, *place))
            })?;
        }
        Ok(())
    }
}

fn sample(canvas: &Canvas, layer: &Layer, centre @ (x, y): Position) -> DrawResult {
    if !layer.squares.is_empty() {
        let corners = [(x - 14 * PX, y - 9 * PX), (x + 14 * PX, y + 9 * PX)];
        canvas.draw(&Rectangle::new(corners, marks::tint(layer.style).filled()))?;
    }
    if !layer.dots.is_empty() {
        Ok(canvas.draw(&Circle::new(centre, 4 * PX, marks::colour(layer.style).filled()))?)
    } else if layer.style == Style::NEUTRAL {
        Ok(())
    } else {
        let filled = layer.hollow.is_empty() || !layer.markers.is_empty();
        marks::marker(canvas, layer.style, centre, filled)
    }
}
