//! Draws a chart with plotters. Legends and labels stay outside the plot, never over data.

mod annotations;
mod raster;
mod text;

use hashbrown::HashSet;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
pub use raster::png;
use text::{FAINT, INK, anchored, fitted, font, width};

use super::charts::{Chart, Layer, Style};

type Drawn<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Pixel = (i32, i32);

const WIDTH: i32 = 1000;
const TOP: i32 = 92;
const BELOW: i32 = 60;
const EDGE: i32 = 20;
/// The height of a row of the ranking, or of an entry of the legend.
const ROW: i32 = 38;
/// Only the strategies' lines have this width. See [`dashed`].
const LINE: u32 = 2;
const WIDEST_NAME: i32 = 260;

pub fn svg(chart: &Chart) -> Drawn<String> {
    let rows = ROW * i32::try_from(chart.layers.len())?;
    let height = TOP + BELOW + if chart.in_rows { rows.max(2 * ROW) } else { rows.max(12 * ROW) };
    let mut svg = String::new();
    {
        let canvas =
            SVGBackend::with_string(&mut svg, (u32::try_from(WIDTH)?, u32::try_from(height)?))
                .into_drawing_area();
        canvas.fill(&WHITE)?;
        for (text, size, colour, y) in
            [(&chart.title, 21, INK, 26), (&chart.subtitle, 14, FAINT, 53)]
        {
            canvas.draw_text(
                &fitted(text, size, WIDTH - 2 * EDGE),
                &anchored(size, colour, HPos::Left),
                (EDGE, y),
            )?;
        }
        plot(&canvas, chart)?;
        canvas.present()?;
    }
    Ok(chart.layers.iter().fold(svg, |svg, layer| dashed(&svg, layer.style)))
}

/// Plotters draws a dashed line as one element for each dash. Setting the attribute on the
/// finished line keeps it whole, for a smaller file and for anyone who edits it.
fn dashed(svg: &str, style: Style) -> String {
    let RGBColor(red, green, blue) = style.colour();
    let stroke = format!(r##"stroke="#{red:02X}{green:02X}{blue:02X}" stroke-width="{LINE}""##);
    let lengths: Vec<String> = style.dash.iter().map(u8::to_string).collect();
    svg.replace(
        &format!("{stroke} points"),
        &format!(r#"{stroke} stroke-dasharray="{}" points"#, lengths.join(" ")),
    )
}

fn plot(canvas: &Canvas, chart: &Chart) -> Drawn {
    let widest = |text: fn(&Layer) -> &String, size: u8| {
        chart
            .layers
            .iter()
            .map(|layer| width(text(layer), size))
            .max()
            .unwrap_or(0)
            .min(WIDEST_NAME)
    };
    let (names, notes) = (widest(|layer| &layer.name, 15), widest(|layer| &layer.note, 13));
    // Between the plot and the legend: room for the last tick's label, or a guide's.
    let gutter = if chart.guides.is_empty() { 24 } else { 58 };
    let (left, right) =
        if chart.in_rows { (names + 14, notes + 16) } else { (84, gutter + 52 + names.max(notes)) };

    let mut builder = ChartBuilder::on(canvas);
    builder.margin_top(TOP).margin_left(EDGE).margin_right(right + EDGE).margin_bottom(10);
    builder.x_label_area_size(BELOW - 10).y_label_area_size(left);
    let mut context = builder.build_cartesian_2d(chart.x.clone(), chart.y.clone())?;
    context
        .configure_mesh()
        .bold_line_style(RGBColor(0xe4, 0xe4, 0xe4))
        .axis_style(FAINT)
        .label_style(font(14, INK))
        .axis_desc_style(font(15, INK))
        .x_desc(fitted(&chart.x.label, 15, 540))
        .y_desc(fitted(&chart.y.label, 15, 12 * ROW))
        .draw()?;
    let at = |point: &(f64, f64)| context.backend_coord(point);
    let (right_edge, top_edge) = at(&(chart.x.high, chart.y.high));

    for guide in &chart.guides {
        let ends @ [_, (x, y)] = guide.ends.each_ref().map(at);
        canvas.draw(&PathElement::new(ends, RGBColor(0x99, 0x99, 0x99)))?;
        let mut points =
            chart.layers.iter().flat_map(|layer| layer.markers.iter().chain(&layer.hollow)).map(at);
        let (side, place) = match (y <= top_edge + 1, x >= right_edge - 1) {
            (true, _) => (HPos::Center, (x, y - 14)),
            (_, true) => (HPos::Left, (x + 5, y)),
            // It ends among the ticks, so its label goes just inside, unless data is there.
            _ if points.any(|point| (point.0 - x - 28).abs() < 36 && point.1 > y - 28) => continue,
            _ => (HPos::Left, (x + 4, y - 11)),
        };
        canvas.draw_text(&guide.label, &anchored(12, FAINT, side), place)?;
    }
    // Many bands on top of each other would hide the lines.
    let shade = if chart.layers.len() > 5 { 0.07 } else { 0.16 };
    for layer in chart.layers.iter().filter(|layer| !layer.band.is_empty()) {
        let outline: Vec<Pixel> = layer.band.iter().map(at).collect();
        canvas.draw(&Polygon::new(outline, layer.style.colour().mix(shade)))?;
    }
    for layer in chart.layers.iter().rev() {
        annotations::tiles(canvas, layer, &at)?;
        data(canvas, layer, &at)?;
    }
    annotations::labels(canvas, chart, &at)?;
    for (row, layer) in (0..).zip(&chart.layers) {
        let (name, note) =
            (fitted(&layer.name, 15, WIDEST_NAME), fitted(&layer.note, 13, WIDEST_NAME));
        if chart.in_rows {
            let (x, y) = at(&(chart.x.low, row.into()));
            canvas.draw_text(&name, &anchored(15, INK, HPos::Right), (x - 12, y))?;
            canvas.draw_text(&note, &anchored(13, FAINT, HPos::Left), (right_edge + 14, y))?;
        } else {
            let (x, y) = (right_edge + gutter, TOP + 8 + row * ROW);
            swatch(canvas, layer, (x, y))?;
            canvas.draw_text(&name, &anchored(15, INK, HPos::Left), (x + 52, y))?;
            canvas.draw_text(&note, &anchored(13, FAINT, HPos::Left), (x + 52, y + 17))?;
        }
    }
    Ok(())
}

fn data(canvas: &Canvas, layer: &Layer, at: &dyn Fn(&(f64, f64)) -> Pixel) -> Drawn {
    let colour = layer.style.colour();
    if layer.line.len() > 1 {
        let line: Vec<Pixel> = layer.line.iter().map(at).collect();
        canvas.draw(&PathElement::new(line, colour.stroke_width(LINE)))?;
    }
    for whisker in &layer.whiskers {
        let [from, to] = whisker.each_ref().map(at);
        let (dx, dy) = if from.1 == to.1 && from.0 != to.0 || layer.line.is_empty() && from == to {
            (0, 11)
        } else {
            (5, 0)
        };
        let cap = |(x, y): Pixel| [(x - dx, y - dy), (x + dx, y + dy), (x, y)];
        canvas.draw(&PathElement::new(
            [cap(from), cap(to)].map(|[a, b, middle]| [middle, a, b, middle]).concat(),
            colour,
        ))?;
    }
    for bar in &layer.bars {
        canvas.draw(&PathElement::new(bar.each_ref().map(at), colour.stroke_width(5)))?;
    }
    // One point for each few pixels, so that the file's size does not follow the corpus's.
    let thinned = |points: &[(f64, f64)]| {
        let mut taken: HashSet<Pixel> = HashSet::new();
        points.iter().map(at).filter(|(x, y)| taken.insert((x / 3, y / 3))).collect::<Vec<Pixel>>()
    };
    for pixel in thinned(&layer.dots) {
        canvas.draw(&Circle::new(pixel, 3, colour.mix(0.5).filled()))?;
    }
    thinned(&layer.markers)
        .into_iter()
        .try_for_each(|pixel| marker(canvas, layer.style, pixel, true))?;
    thinned(&layer.hollow)
        .into_iter()
        .try_for_each(|pixel| marker(canvas, layer.style, pixel, false))
}

fn marker(canvas: &Canvas, style: Style, centre: Pixel, filled: bool) -> Drawn {
    let (mut outline, fill) = (style.outline(centre), if filled { style.colour() } else { WHITE });
    let Some(&first) = outline.first() else {
        canvas.draw(&Circle::new(centre, 5, fill.filled()))?;
        return Ok(canvas.draw(&Circle::new(centre, 5, style.colour()))?);
    };
    canvas.draw(&Polygon::new(outline.clone(), fill))?;
    if !filled {
        outline.push(first);
        canvas.draw(&PathElement::new(outline, style.colour()))?;
    }
    Ok(())
}

fn swatch(canvas: &Canvas, layer: &Layer, (x, y): Pixel) -> Drawn {
    let colour = layer.style.colour();
    if layer.line.len() > 1 {
        canvas.draw(&PathElement::new([(x, y), (x + 44, y)], colour.stroke_width(LINE)))?;
    }
    if !layer.tiles.is_empty() {
        canvas.draw(&Rectangle::new(
            [(x + 6, y - 11), (x + 38, y + 11)],
            annotations::tint(layer.style).filled(),
        ))?;
    }
    if layer.style == Style::NEUTRAL && layer.dots.is_empty() {
        Ok(())
    } else if layer.dots.is_empty() {
        marker(
            canvas,
            layer.style,
            (x + 22, y),
            layer.hollow.is_empty() || !layer.markers.is_empty(),
        )
    } else {
        Ok(canvas.draw(&Circle::new((x + 22, y), 4, colour.filled()))?)
    }
}
