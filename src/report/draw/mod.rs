//! Draws a chart with plotters, laid out for the size that it will be seen at. Legends and labels
//! stay outside the plot, never over data.

mod annotations;
mod fonts;
mod frame;
mod legend;
mod marks;
mod pdf;
mod picture;
mod raster;
mod scale;
mod text;

pub use fonts::undrawable;
pub use pdf::pdf;
use plotters::prelude::{DrawingArea, SVGBackend};
pub use raster::png;

use self::frame::ChartFrame;
use self::picture::Picture;
use super::charts::Chart;

pub type DrawResult<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
type Canvas<'a> = DrawingArea<SVGBackend<'a>, plotters::coord::Shift>;
/// A place in the picture, in its own units.
type Position = (i32, i32);

/// A pixel of the usual chart, in the picture's units. Plotters takes only whole numbers, and
/// whole pixels would bend the markers.
const PX: i32 = 3;
/// The size of the smallest text. Every other size follows it.
const EM: i32 = 14 * PX;
/// From one line of text to the next.
const LINE: i32 = 18 * PX;

/// The size that a chart is laid out for.
#[derive(Clone, Copy)]
pub struct ChartLayout {
    /// In CSS pixels, 96 to the inch.
    pub width: f64,
    /// `None` is as high as the chart needs.
    pub height: Option<f64>,
    /// Of the smallest text, in the same pixels.
    pub font_size: f64,
    pub titles: bool,
}

impl ChartLayout {
    pub const SCREEN: Self = Self { width: 1000.0, height: None, font_size: 14.0, titles: true };
    pub const PHONE: Self = Self { width: 360.0, height: None, font_size: 12.0, titles: true };
    /// 16 to 9, with text of 15 points on a slide 13⅓ inches wide.
    pub const SLIDE: Self =
        Self { width: 1280.0, height: Some(720.0), font_size: 20.0, titles: true };
    /// The narrowest chart that has room for a plot, as a multiple of the font's size.
    pub const LEAST_EMS: f64 = 20.0;

    /// So many pixels, in the picture's units.
    fn units(self, pixels: f64) -> i32 {
        (pixels / self.font_size * f64::from(EM)).floor() as i32
    }
}

/// Each layer is in groups marked `data-layer`, and the root's `data-plot` is the plot's left, top,
/// width and height. The report's page works by those.
pub fn svg(chart: &Chart, layout: ChartLayout) -> DrawResult<String> {
    let frame = ChartFrame::of(chart, layout)
        .ok_or("it does not fit that height; give more, a smaller font or fewer strategies")?;
    let mut picture = Picture::new(frame.size);
    picture.group("", |canvas| frame.draw(canvas, chart))?;
    picture.group("", |canvas| annotations::guides(canvas, chart, &frame.plot))?;
    marks::draw(&mut picture, chart, &frame.plot)?;
    annotations::labels(&mut picture, chart, &frame.plot)?;
    frame.legend.draw(&mut picture, chart)?;
    Ok(picture.finish(layout.width, &frame.plot))
}
