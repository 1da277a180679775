//! The data of each layer: its band, line, whiskers, markers and squares.

use hashbrown::HashSet;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::picture::{Picture, dash_attribute, layer_attributes};
use super::scale::Plot;
use super::text::Pen;
use super::{Canvas, DrawResult, LINE, PX, Position};
use crate::report::charts::{Chart, Layer, Style};
use crate::sort::Sort;

pub fn colour(style: Style) -> RGBColor {
    let [_, red, green, blue] = style.rgb.to_be_bytes();
    RGBColor(red, green, blue)
}

/// The style's colour, pale enough to write on.
pub fn tint(style: Style) -> RGBColor {
    let RGBColor(red, green, blue) = colour(style);
    let pale = |channel: u8| 255 - (255 - channel) / 3;
    RGBColor(pale(red), pale(green), pale(blue))
}

pub fn stroke(style: Style, pixels: u32) -> ShapeStyle {
    colour(style).stroke_width(pixels * PX.unsigned_abs())
}

pub fn draw(picture: &mut Picture, chart: &Chart, plot: &Plot) -> DrawResult {
    // The first layers go on top, and faded ones below all others.
    let mut layers: Vec<(usize, &Layer)> = chart.layers.iter().enumerate().rev().collect();
    layers.order_by_key(|(_, layer)| !layer.is_faded);
    // Many bands on top of each other would hide the lines.
    let shade = if layers.len() > 5 { 0.07 } else { 0.16 };
    for &(index, layer) in layers.iter().filter(|(_, layer)| !layer.band.is_empty()) {
        let band = Polygon::new(plot.all_at(&layer.band), colour(layer.style).mix(shade));
        picture.group(&layer_attributes(index, layer, "data"), |canvas| Ok(canvas.draw(&band)?))?;
    }
    for (index, layer) in layers {
        let attributes = layer_attributes(index, layer, "data");
        if layer.line.len() > 1 {
            let line = PathElement::new(plot.all_at(&layer.line), stroke(layer.style, 2));
            let dashed = format!("{attributes}{}", dash_attribute(layer.style));
            picture.group(&dashed, |canvas| Ok(canvas.draw(&line)?))?;
        }
        picture.group(&attributes, |canvas| {
            squares(canvas, layer, plot)?;
            intervals(canvas, layer, plot, chart.in_rows)?;
            points(canvas, layer, plot)
        })?;
    }
    Ok(())
}

fn intervals(canvas: &Canvas, layer: &Layer, plot: &Plot, is_level: bool) -> DrawResult {
    let (across, up) = if is_level { (0, 8 * PX) } else { (5 * PX, 0) };
    let cap = |(x, y): Position| [(x, y), (x - across, y - up), (x + across, y + up), (x, y)];
    for whisker in &layer.whiskers {
        let path = whisker.map(|end| cap(plot.at(end))).concat();
        canvas.draw(&PathElement::new(path, stroke(layer.style, 1)))?;
    }
    for bar in &layer.bars {
        canvas.draw(&PathElement::new(plot.all_at(bar), stroke(layer.style, 5)))?;
    }
    Ok(())
}

fn points(canvas: &Canvas, layer: &Layer, plot: &Plot) -> DrawResult {
    // One point for each few pixels, so that the file's size does not follow the corpus's.
    let thinned = |points: &[(f64, f64)]| {
        let (mut places, mut taken) = (plot.all_at(points), HashSet::new());
        places.retain(|(x, y)| taken.insert((x / (3 * PX), y / (3 * PX))));
        places
    };
    for place in thinned(&layer.dots) {
        canvas.draw(&Circle::new(place, 3 * PX, colour(layer.style).mix(0.5).filled()))?;
    }
    for (points, filled) in [(&layer.markers, true), (&layer.hollow, false)] {
        thinned(points)
            .into_iter()
            .try_for_each(|place| marker(canvas, layer.style, place, filled))?;
    }
    Ok(())
}

pub fn marker(canvas: &Canvas, style: Style, (x, y): Position, filled: bool) -> DrawResult {
    let units = |pixels: f64| (0.9 * pixels * f64::from(PX)).round() as i32;
    let corner = |(right, down): (f64, f64)| (x + units(right), y + units(down));
    let mut outline: Vec<Position> = style.outline().into_iter().map(corner).collect();
    let fill = if filled { colour(style) } else { WHITE };
    let Some(&first) = outline.first() else {
        canvas.draw(&Circle::new((x, y), units(5.0), fill.filled()))?;
        return Ok(canvas.draw(&Circle::new((x, y), units(5.0), stroke(style, 1)))?);
    };
    canvas.draw(&Polygon::new(outline.clone(), fill))?;
    if !filled {
        outline.push(first);
        canvas.draw(&PathElement::new(outline, stroke(style, 1)))?;
    }
    Ok(())
}

fn squares(canvas: &Canvas, layer: &Layer, plot: &Plot) -> DrawResult {
    for square in &layer.squares {
        let (x, y) = square.centre;
        let ((left, top), (right, bottom)) =
            (plot.at((x - 0.5, y + 0.5)), plot.at((x + 0.5, y - 0.5)));
        let corners = [(left + PX, top + PX), (right - PX, bottom - PX)];
        canvas.draw(&Rectangle::new(corners, tint(layer.style).filled()))?;
        let (x, y) = plot.at(square.centre);
        let has_marker = layer.style != Style::NEUTRAL;
        let is_narrow_enough = |text: &str| Pen::PLAIN.width(text) < right - left;
        let text = if is_narrow_enough(&square.text) {
            &square.text
        } else {
            square.text.trim_end_matches('×')
        };
        let text_fits =
            is_narrow_enough(text) && bottom - top > if has_marker { 2 * LINE } else { LINE };
        let shift = if has_marker && text_fits { LINE / 2 } else { 0 };
        if has_marker {
            marker(canvas, layer.style, (x, y - shift), true)?;
        }
        if text_fits {
            Pen::PLAIN.aligned(HPos::Center).write(canvas, text, (x, y + shift))?;
        }
    }
    Ok(())
}
