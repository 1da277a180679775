//! The style of each strategy, the same in every chart.
//!
//! The colours are from the colour-blind safe sets of Okabe and Ito, and of Paul Tol. No two
//! built-in strategies share a marker, so greyscale loses nothing.

use super::charts::style::Marker::{self, Bow, Cross, Disc, Polygon, Star};
use super::charts::style::{Style, style};

/// Dashes go by family: solid for the core four and `tuned`, long for the other breadth-first
/// searches, short for the other depth-first ones.
const PINNED: [(&str, Style); 16] = [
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
    ("bfs-stops", style(0x0044_aa99, Polygon(6, 0), "14 3 2 3")),
    ("bfs-axis", style(0x0000_4488, Star(4, 45), "6 2")),
    ("astar-weighted", style(0x0099_7700, Star(3, 180), "10 3 3 3")),
    ("beam", style(0x00cc_6677, Bow(45), "4 4")),
];

/// A user's strategy gets one of each, by its name, and no built-in strategy has any of them.
const SPARE_COLOURS: [u32; 5] = [0x00cc_3311, 0x0011_7733, 0x00ee_3377, 0x0066_3300, 0x0022_5555];
const SPARE_MARKERS: [Marker; 4] = [Polygon(5, 0), Bow(0), Star(6, 0), Star(3, 0)];
const SPARE_DASHES: [&str; 3] = ["20 3 6 3", "3 7", "8 2"];

/// A strategy with parameters, such as `beam:width=8`, keeps the colour of its family.
pub fn style_of(label: &str) -> Style {
    let hash = label.bytes().fold(0usize, |hash, byte| (hash * 31 + usize::from(byte)) % 65_521);
    let spare = style(SPARE_COLOURS[hash % 5], SPARE_MARKERS[hash % 4], SPARE_DASHES[hash % 3]);
    match label.split_once(':') {
        Some((family, _)) => Style { rgb: style_of(family).rgb, ..spare },
        None => PINNED.iter().find(|(name, _)| *name == label).map_or(spare, |(_, style)| *style),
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
