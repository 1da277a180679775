//! The colour, marker and dash of each strategy, the same in every chart.
//!
//! The colours are from the colour-blind safe sets of Okabe and Ito, and of Paul Tol. No two
//! built-in strategies share a marker, so greyscale loses nothing.

use std::f64::consts::TAU;

use plotters::style::RGBColor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    rgb: u32,
    marker: Marker,
    /// An SVG `stroke-dasharray`.
    pub dash: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Marker {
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

const fn style(rgb: u32, marker: Marker, dash: &'static str) -> Style {
    Style { rgb, marker, dash }
}

/// Dashes go by family: solid for the core four and `tuned`, long for the other breadth-first
/// searches, short for the other depth-first ones.
const PINNED: [(&str, Style); 12] = [
    ("dfs-copy", style(0x00d5_5e00, Polygon(4, 45), "none")),
    ("bfs-hash", style(0x0000_72b2, Disc, "none")),
    ("bfs-bitset", style(0x0000_9e73, Polygon(3, 0), "none")),
    ("iddfs-bound", style(0x00cc_79a7, Polygon(4, 0), "none")),
    ("dfs-positions", style(0x00e6_9f00, Polygon(3, 180), "5 3")),
    ("bfs-tree", style(0x0088_2255, Cross(45), "12 4")),
    ("bfs-siphash", style(0x0056_b4e9, Polygon(3, 90), "12 4 3 4")),
    ("iddfs", style(0x0099_9933, Cross(0), "2 3")),
    ("bfs-bidirectional", style(0x0033_2288, Bow(90), "18 7")),
    ("astar", style(0x00aa_4499, Star(4, 0), "7 3 2 3 2 3")),
    ("bfs-pathfinding", style(0x0077_7777, Polygon(3, 30), "9 8")),
    ("tuned", style(0x0000_0000, Star(5, 0), "none")),
];

/// A user's strategy gets one of each, by its name, and no built-in strategy has any of them.
const SPARE_COLOURS: [u32; 5] = [0x00cc_3311, 0x0011_7733, 0x00ee_3377, 0x0066_3300, 0x0022_5555];
const SPARE_MARKERS: [Marker; 4] = [Polygon(5, 0), Bow(0), Star(6, 0), Star(3, 0)];
const SPARE_DASHES: [&str; 3] = ["20 3 6 3", "3 7", "8 2"];

impl Style {
    pub const PLAIN: Self = style(0x0033_3333, Disc, "none");
    pub const NEUTRAL: Self = style(0x0099_9999, Disc, "none");
    pub const EDGE: Self = style(0x0044_4444, Cross(45), "none");

    pub fn of(strategy: &str) -> Self {
        PINNED.iter().find(|(name, _)| *name == strategy).map_or_else(
            || {
                let hash = strategy
                    .bytes()
                    .fold(0usize, |hash, byte| (hash * 31 + usize::from(byte)) % 65_521);
                style(SPARE_COLOURS[hash % 5], SPARE_MARKERS[hash % 4], SPARE_DASHES[hash % 3])
            },
            |(_, style)| *style,
        )
    }

    pub fn colour(self) -> RGBColor {
        let [_, red, green, blue] = self.rgb.to_be_bytes();
        RGBColor(red, green, blue)
    }

    /// The corners of the marker around a pixel. A disc has none.
    pub fn outline(self, (x, y): (i32, i32)) -> Vec<(i32, i32)> {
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
        let pixel = |(share, distance): (f64, f64)| {
            let (sin, cos) = ((share + f64::from(turn) / 360.0) * TAU).sin_cos();
            (x + (distance * sin).round() as i32, y - (distance * cos).round() as i32)
        };
        corners.into_iter().map(pixel).collect()
    }
}

#[test]
fn every_built_in_strategy_has_its_own_colour_and_marker() {
    let registry = crate::strategies::registry();
    assert!(
        registry.entries().iter().map(crate::search::Entry::name).eq(PINNED.map(|(name, _)| name))
    );
    for (index, (_, a)) in PINNED.iter().enumerate() {
        assert!(PINNED[..index].iter().all(|(_, b)| a.rgb != b.rgb && a.marker != b.marker));
    }
}
