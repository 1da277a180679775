//! The colour, marker and dash of a curve.

use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub rgb: u32,
    pub marker: Marker,
    pub dash: Dash,
}

/// The lengths of strokes and gaps in turn, in pixels. A solid line has none.
pub type Dash = &'static [u8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Disc,
    /// A regular polygon: its corners, and the degrees it is turned by from pointing up.
    Polygon(u8, u8),
    /// A star: its points, and its turn.
    Star(u8, u8),
    /// A cross with square ends, and its turn.
    Cross(u8),
    /// Two triangles tip to tip, and their turn.
    Bow(u8),
}

use Marker::{Bow, Cross, Disc, Polygon, Star};

pub const fn style(rgb: u32, marker: Marker, dash: Dash) -> Style {
    Style { rgb, marker, dash }
}

impl Style {
    pub const PLAIN: Self = style(0x0033_3333, Disc, &[]);
    pub const NEUTRAL: Self = style(0x0099_9999, Disc, &[]);
    pub const EDGE: Self = style(0x0044_4444, Cross(45), &[]);

    /// The corners of the marker, in pixels from its centre. A disc has none.
    pub fn outline(self) -> Vec<(f64, f64)> {
        // Each corner as a share of a full turn, and a distance.
        let around = |count: u8, distance: &dyn Fn(u8) -> f64| -> Vec<(f64, f64)> {
            (0..count)
                .map(|corner| (f64::from(corner) / f64::from(count), distance(corner)))
                .collect()
        };
        let (turn, corners) = match self.marker {
            Disc => (0, Vec::new()),
            Polygon(count, turn) => (turn, around(count, &|_| 4.4 + 10.0 / f64::from(count))),
            Star(points, turn) => {
                (turn, around(2 * points, &|corner| [8.5, 3.4][usize::from(corner % 2)]))
            }
            Cross(turn) => {
                let arm = |arm: u8| {
                    [(-0.04, 7.3), (0.04, 7.3), (0.125, 2.6)]
                        .map(|(at, far)| (at + f64::from(arm) / 4.0, far))
                };
                (turn, (0..4).flat_map(arm).collect())
            }
            Bow(turn) => (turn, [-0.11, 0.11, 0.61, 0.39].map(|at| (at, 7.8)).into()),
        };
        let corner = |(share, distance): (f64, f64)| {
            let (sin, cos) = ((share + f64::from(turn) / 360.0) * TAU).sin_cos();
            (distance * sin, -distance * cos)
        };
        corners.into_iter().map(corner).collect()
    }
}
