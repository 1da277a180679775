//! The names and notes of the layers: beside the plot, below it, or on either side of its rows.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::marks::{self, stroke};
use super::picture::{Picture, dash_attribute, layer_attributes};
use super::text::{Paragraph, Pen};
use super::{Canvas, Drawn, EM, LINE, PX, Position};
use crate::report::charts::{Chart, Layer, Style};

/// The length of the line that shows a style, and the room for it with the gap after.
const SAMPLE: i32 = 36 * PX;
const INDENT: i32 = SAMPLE + 7 * PX;

/// Its positions are from its own top left, until it is [`Self::moved`].
pub struct Legend {
    /// One for each layer.
    entries: Vec<Entry>,
    pub width: i32,
    pub height: i32,
}

struct Entry {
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

impl Legend {
    /// In columns of at most `room`, as many as `across` takes. A note is beside its name if
    /// `compact` and all of them fit there.
    fn in_columns(layers: &[Layer], room: i32, across: i32, compact: bool) -> Self {
        let texts = |layer: &Layer| {
            [(Pen::PLAIN, &layer.name), (Pen::NOTE, &layer.note)]
                .map(|(pen, text)| pen.paragraph(text, room - INDENT))
        };
        let texts: Vec<[Paragraph; 2]> = layers.iter().map(texts).collect();
        let in_one_line = |[name, note]: &[Paragraph; 2]| name.width() + EM / 2 + note.width();
        let is_inline = |texts: &[Paragraph; 2]| compact && INDENT + in_one_line(texts) <= room;
        let width_of = |texts: &[Paragraph; 2]| {
            if is_inline(texts) {
                in_one_line(texts)
            } else {
                texts[0].width().max(texts[1].width())
            }
        };
        let column = INDENT + texts.iter().map(width_of).max().unwrap_or(0);
        let gap = if compact { PX } else { 3 * PX };

        let mut legend = Self { entries: Vec::new(), width: column, height: 0 };
        let (mut x, mut y) = (0, 0);
        for texts in texts {
            if x > 0 && x + column > across {
                (x, y) = (0, legend.height);
            }
            let inline = is_inline(&texts);
            let [name, note] = texts;
            let note_at = if inline {
                (x + INDENT + name.width() + EM / 2, y)
            } else {
                (x + INDENT, y + name.height())
            };
            legend.height = legend.height.max((y + LINE).max(note_at.1 + note.height()) + gap);
            let texts = [(name, (x + INDENT, y)), (note, note_at)];
            legend.entries.push(Entry { sample: Some((x, y + LINE / 2)), texts });
            x += column + EM / 2;
        }
        legend
    }

    pub fn beside(layers: &[Layer], room: i32) -> Self {
        Self::in_columns(layers, room, 0, false)
    }

    pub fn below(layers: &[Layer], room: i32) -> Self {
        Self::in_columns(layers, room, room, true)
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
            legend.entries.push(Entry { sample: None, texts });
            legend.height += height;
            middles.push(middle);
        }
        Rows { legend, sides: (left + EM * 2 / 3, right + EM * 2 / 3), middles }
    }

    pub fn moved(mut self, (right, down): Position) -> Self {
        for Entry { sample, texts } in &mut self.entries {
            for (x, y) in sample.iter_mut().chain(texts.iter_mut().map(|(_, place)| place)) {
                (*x, *y) = (*x + right, *y + down);
            }
        }
        self
    }

    pub fn draw(&self, picture: &mut Picture, chart: &Chart) -> Drawn {
        for (index, (entry, layer)) in self.entries.iter().zip(&chart.layers).enumerate() {
            let attributes = layer_attributes(index, layer, "key");
            if let Some((x, y)) = entry.sample.filter(|_| layer.line.len() > 1) {
                let line = PathElement::new([(x, y), (x + SAMPLE, y)], stroke(layer.style, 2));
                let dashed = format!("{attributes}{}", dash_attribute(layer.style));
                picture.group(&dashed, |canvas| Ok(canvas.draw(&line)?))?;
            }
            picture.group(&attributes, |canvas| {
                entry.sample.map_or(Ok(()), |(x, y)| sample(canvas, layer, (x + SAMPLE / 2, y)))?;
                entry.texts.iter().try_for_each(|(text, place)| text.write(canvas, *place))
            })?;
        }
        Ok(())
    }
}

fn sample(canvas: &Canvas, layer: &Layer, centre @ (x, y): Position) -> Drawn {
    if !layer.tiles.is_empty() {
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
