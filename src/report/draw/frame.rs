//! Shares the picture out among the titles, the plot, its axes and the legend.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::legend::{Legend, Rows};
use super::scale::{Plot, Scale};
use super::text::{FAINT, Paragraph, Pen};
use super::{Canvas, ChartLayout, DrawResult, EM, LINE, PX, Position};
use crate::report::charts::{Axis, Chart};

/// From this width on, the legend is beside the plot and not below it.
const WIDE: i32 = 55 * EM;
/// The least height of a plot.
const LEAST_PLOT: i32 = 7 * EM;
/// The length of a tick. Plotters sets its label twice as far from the axis.
const TICK: i32 = 4 * PX;
/// The room below the plot for the ticks and their labels.
const BELOW_TICKS: i32 = 2 * TICK + LINE;

pub struct ChartFrame {
    pub size: (i32, i32),
    pub plot: Plot,
    pub legend: Legend,
    /// The titles and the axes' labels.
    texts: Vec<(Paragraph, Position)>,
}

/// One way to arrange a chart.
#[derive(Clone, Copy)]
struct Arrangement {
    is_legend_beside: bool,
    with_notes: bool,
    /// What is added to the usual height of the plot. It may be negative.
    stretch: i32,
}

/// What is left of the picture as it is filled from the top.
struct FreeSpace {
    left: i32,
    right: i32,
    top: i32,
    is_wide: bool,
    texts: Vec<(Paragraph, Position)>,
}

fn widest_tick(axis: &Axis) -> i32 {
    axis.ticks.iter().map(|tick| Pen::PLAIN.width(&tick.1)).max().unwrap_or(0)
}

fn rows(chart: &Chart) -> i32 {
    i32::try_from(chart.layers.len().max(1)).unwrap_or(i32::MAX)
}

impl FreeSpace {
    fn width(&self) -> i32 {
        self.right - self.left
    }

    fn add_line(&mut self, pen: Pen, text: &str) {
        let paragraph = pen.paragraph(text, self.width());
        let height = paragraph.height();
        self.texts.push((paragraph, (self.left, self.top)));
        self.top += height + if height > 0 { EM / 4 } else { 0 };
    }

    /// Adds the horizontal axis, below a plot that lies between `left` and `right`.
    fn add_x_axis(&mut self, axis: &Axis, (left, right): (i32, i32)) -> Scale {
        let label = Pen::PLAIN.aligned(HPos::Center).paragraph(&axis.label, self.width());
        let half = label.width() / 2;
        let middle = i32::midpoint(left, right).min(self.right - half).max(self.left + half);
        let mut scale =
            Scale::new(axis, (left, right), |label| Pen::PLAIN.width(label) + EM * 2 / 3);
        if axis.is_of_names && scale.tick_count() < axis.ticks.len() {
            let ticks = axis.ticks.iter().map(|tick| (tick.0, String::new())).collect();
            scale = Scale::new(&Axis { ticks, ..axis.clone() }, (left, right), |_| 0);
            self.add_names(axis, &scale);
        } else {
            self.top += if axis.ticks.is_empty() { TICK } else { BELOW_TICKS };
        }
        let height = label.height();
        self.texts.push((label, (middle, self.top)));
        self.top += height;
        scale
    }

    /// Names that do not fit side by side take turns on two lines.
    fn add_names(&mut self, axis: &Axis, scale: &Scale) {
        let room = 2 * (scale.place(axis.ticks[1].0) - scale.place(axis.ticks[0].0)) - EM / 2;
        self.top += 2 * TICK;
        for line in 0..2 {
            let mut height = 0;
            for (value, name) in axis.ticks.iter().skip(line).step_by(2) {
                let name = Pen::PLAIN.aligned(HPos::Center).paragraph(name, room);
                let middle =
                    scale.place(*value).min(self.right - name.width() / 2).max(name.width() / 2);
                height = height.max(name.height());
                self.texts.push((name, (middle, self.top)));
            }
            self.top += height;
        }
    }

    fn add_rows(&mut self, chart: &Chart, stretch: i32) -> (Plot, Legend) {
        let spacing =
            (if self.is_wide { EM } else { EM / 3 } + stretch.div_euclid(rows(chart))).max(-2 * PX);
        let Rows { legend, sides, middles } =
            Legend::around_rows(&chart.layers, self.width(), spacing);
        let top = self.top;
        self.top += legend.height.max(LINE);
        let y =
            Scale::of_rows(&chart.y, (self.top, top), middles.iter().map(|y| top + y).collect());
        let overhang = widest_tick(&chart.x) / 2;
        let ends = (self.left + sides.0.max(overhang), self.right - sides.1.max(overhang));
        (Plot { x: self.add_x_axis(&chart.x, ends), y }, legend.moved((self.left, top)))
    }

    fn add_plot(&mut self, chart: &Chart, arrangement: Arrangement) -> (Plot, Legend) {
        let Arrangement { is_legend_beside, with_notes, stretch } = arrangement;
        // To the right of the plot: half of the last tick's label, or a guide's.
        let guides = chart.guides.iter().map(|guide| Pen::NOTE.width(&guide.label) + EM / 2);
        let gutter = guides.fold(widest_tick(&chart.x) / 2, i32::max).max(EM / 2);
        let (legend, beside, height) = if is_legend_beside {
            let legend = Legend::beside(&chart.layers, self.width() * 33 / 100, with_notes);
            let height = (self.width() * 45 / 100 + stretch).max(legend.height - BELOW_TICKS);
            let beside = legend.width + EM / 2;
            (legend, beside, height)
        } else {
            (
                Legend::below(&chart.layers, self.width(), with_notes),
                0,
                self.width() * 58 / 100 + stretch,
            )
        };
        let height = height.max(LEAST_PLOT);
        let (top, bottom) = (self.top, self.top + height);
        let label =
            Pen::PLAIN.aligned(HPos::Center).upward().paragraph(&chart.y.label, height + EM);
        let left = self.left + label.height() + EM / 4 + widest_tick(&chart.y) + 2 * TICK;
        self.texts.push((label, (self.left, i32::midpoint(top, bottom))));
        let y = Scale::new(&chart.y, (bottom, top), |_| LINE);

        self.top = bottom;
        self.right -= beside;
        let x = self.add_x_axis(&chart.x, (left, (self.right - gutter).max(left + EM)));
        let corner = if is_legend_beside {
            (self.right + EM / 2, top - LINE / 2)
        } else {
            self.top += EM / 3 + legend.height;
            (self.left, self.top - legend.height)
        };
        (Plot { x, y }, legend.moved(corner))
    }
}

impl ChartFrame {
    /// To fit a height, the legend moves and then loses its notes. `None` if that is not enough.
    pub fn of(chart: &Chart, layout: ChartLayout) -> Option<Self> {
        let width = layout.units(layout.width);
        let Some(height) = layout.height.map(|height| layout.units(height)) else {
            let usual =
                Arrangement { is_legend_beside: width >= WIDE, with_notes: true, stretch: 0 };
            return Some(Self::arranged(chart, layout, usual));
        };
        let fitted = |(is_legend_beside, with_notes): (bool, bool)| {
            // Lay it out once far too high, and take the excess off the stretch. Rows share the
            // stretch in whole units, so the first one is a multiple of their number.
            let stretch = height - height % rows(chart);
            let mut arrangement = Arrangement { is_legend_beside, with_notes, stretch };
            arrangement.stretch += height - Self::arranged(chart, layout, arrangement).size.1;
            let frame = Self::arranged(chart, layout, arrangement);
            (frame.size.1 <= height).then_some(Self { size: (width, height), ..frame })
        };
        let choices = [(true, true), (false, true), (true, false), (false, false)];
        choices
            .into_iter()
            .filter(|&(is_beside, _)| !is_beside || 4 * width >= 3 * WIDE)
            .find_map(fitted)
    }

    fn arranged(chart: &Chart, layout: ChartLayout, arrangement: Arrangement) -> Self {
        let width = layout.units(layout.width);
        let is_wide = width >= WIDE;
        let margin = if is_wide && layout.titles { EM } else { EM / 4 };
        let mut page = FreeSpace {
            left: margin,
            right: width - margin,
            top: margin,
            is_wide,
            texts: Vec::new(),
        };
        if layout.titles {
            page.add_line(
                Pen::PLAIN.sized(if is_wide { EM * 3 / 2 } else { EM * 7 / 6 }),
                &chart.title,
            );
            page.add_line(Pen::PLAIN.sized(EM * 8 / 7), &chart.message);
            page.add_line(Pen::NOTE, &chart.subtitle);
        }
        page.add_line(Pen::WARNING, &chart.warnings);
        page.top += if chart.guides.is_empty() { EM / 2 } else { LINE + EM / 4 };
        let (plot, legend) = if chart.in_rows {
            page.add_rows(chart, arrangement.stretch)
        } else {
            page.add_plot(chart, arrangement)
        };
        Self { size: (width, page.top + margin), plot, legend, texts: page.texts }
    }

    pub fn draw(&self, canvas: &Canvas, chart: &Chart) -> DrawResult {
        let [left, top, right, bottom] = self.plot.edges();
        let mut builder = ChartBuilder::on(canvas);
        builder.margin_top(top).margin_right(self.size.0 - right);
        builder.y_label_area_size(left).x_label_area_size(self.size.1 - bottom);
        let mut context = builder.build_cartesian_2d(self.plot.x.clone(), self.plot.y.clone())?;
        let mut mesh = context.configure_mesh();
        if chart.in_rows {
            mesh.disable_y_axis();
        }
        mesh.bold_line_style(RGBColor(0xe4, 0xe4, 0xe4).stroke_width(PX.unsigned_abs()))
            .axis_style(FAINT.stroke_width(PX.unsigned_abs()))
            .set_all_tick_mark_size(TICK)
            .label_style(Pen::PLAIN.style())
            .draw()?;
        self.texts.iter().try_for_each(|(text, place)| text.write(canvas, *place))
    }
}
