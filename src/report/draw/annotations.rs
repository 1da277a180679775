//! Text inside the plot: the cells of a map, and labels beside points.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::text::{INK, anchored, fitted, width};
use super::{Canvas, Drawn, Pixel, Style, marker};
use crate::report::charts::{Chart, Layer};

const SIZE: u8 = 13;

/// The style's colour, pale enough to write on.
pub fn tint(style: Style) -> RGBColor {
    let RGBColor(red, green, blue) = style.colour();
    let pale = |channel: u8| 255 - (255 - channel) / 3;
    RGBColor(pale(red), pale(green), pale(blue))
}

pub fn tiles(canvas: &Canvas, layer: &Layer, at: &dyn Fn(&(f64, f64)) -> Pixel) -> Drawn {
    for tile in &layer.tiles {
        let (x, y) = tile.centre;
        let ((left, top), (right, bottom)) = (at(&(x - 0.5, y + 0.5)), at(&(x + 0.5, y - 0.5)));
        canvas.draw(&Rectangle::new(
            [(left + 1, top + 1), (right - 1, bottom - 1)],
            tint(layer.style).filled(),
        ))?;
        let (x, y) = at(&tile.centre);
        let has_marker = layer.style != Style::NEUTRAL;
        let text_fits = width(&tile.text, SIZE) < right - left
            && bottom - top > if has_marker { 38 } else { 16 };
        let shift = if has_marker && text_fits { 10 } else { 0 };
        if has_marker {
            marker(canvas, layer.style, (x, y - shift), true)?;
        }
        if text_fits {
            canvas.draw_text(&tile.text, &anchored(SIZE, INK, HPos::Center), (x, y + shift))?;
        }
    }
    Ok(())
}

/// Sets each label on a side of its point where it covers no point and no other label. One that
/// has no such side is left out.
pub fn labels(canvas: &Canvas, chart: &Chart, at: &dyn Fn(&(f64, f64)) -> Pixel) -> Drawn {
    let points =
        chart.layers.iter().flat_map(|layer| layer.markers.iter().chain(&layer.hollow)).map(at);
    // Each box is its centre, half its width and half its height.
    let mut taken: Vec<(Pixel, i32, i32)> = points.map(|centre| (centre, 7, 7)).collect();
    let (left, right) = (at(&(chart.x.low, chart.y.low)).0, at(&(chart.x.high, chart.y.low)).0);
    for (point, text) in chart.layers.iter().flat_map(|layer| &layer.labels) {
        let ((x, y), text) = (at(point), fitted(text, SIZE, 200));
        let half = width(&text, SIZE) / 2;
        let is_free = |&(x, y): &Pixel| {
            let is_clear_of = |&((other_x, other_y), wide, high): &(Pixel, i32, i32)| {
                (x - other_x).abs() > half + wide || (y - other_y).abs() > 7 + high
            };
            left < x - half && x + half < right && taken.iter().all(is_clear_of)
        };
        let sides = [
            (x + half + 10, y - 9),
            (x - half - 10, y - 9),
            (x, y - 17),
            (x + half + 10, y + 9),
            (x - half - 10, y + 9),
        ];
        if let Some(centre) = sides.into_iter().find(is_free) {
            canvas.draw_text(&text, &anchored(SIZE, INK, HPos::Center), centre)?;
            taken.push((centre, half, 7));
        }
    }
    Ok(())
}
