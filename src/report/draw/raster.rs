//! SVG to PNG, with a font that is compiled in.

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::sync::{Arc, LazyLock};

use hashbrown::HashMap;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{Options, Tree};

use super::Drawn;

/// Enough for a slide. For print, the SVG is the one to use.
const SCALE: f32 = 1.5;

fn fonts(with_system: bool) -> Database {
    let mut fonts = Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    if with_system {
        fonts.load_system_fonts();
    }
    fonts
}

pub fn png(svg: &str) -> Drawn<Vec<u8>> {
    static OWN: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(fonts(false)));
    static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(fonts(true)));
    // The system's fonts are slow to list, and are needed only for scripts such as Hangul.
    let covered = svg.chars().all(|c| c < '\u{500}' || "–…".contains(c));
    let fontdb = Arc::clone(if covered { &OWN } else { &ALL });
    let tree = Tree::from_str(svg, &Options { fontdb, ..Options::default() })?;
    let size = tree.size().to_int_size().scale_by(SCALE).ok_or("the chart is empty")?;
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or("the chart is too large")?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());

    let (palette, indices) = indexed(&pixmap);
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_filter(png::FilterType::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(bytes)
}

/// The 256 commonest colours, and for each pixel the nearest of them. This halves the file.
/// Unlike a photo quantiser it keeps every flat colour exact, and moves only the rarer shades
/// along edges.
fn indexed(pixmap: &Pixmap) -> (Vec<[u8; 3]>, Vec<u8>) {
    let runs = || {
        let runs = pixmap.pixels().chunk_by(|a, b| a == b);
        runs.map(|run| ([run[0].red(), run[0].green(), run[0].blue()], run.len()))
    };
    let mut areas: HashMap<[u8; 3], usize> = HashMap::new();
    runs().for_each(|(colour, length)| *areas.entry(colour).or_default() += length);
    let mut palette: Vec<[u8; 3]> = areas.keys().copied().collect();
    palette.sort_unstable_by_key(|colour| Reverse((areas[colour], *colour)));
    palette.truncate(256);

    let nearest = |colour: [u8; 3]| {
        let distance = |other: &[u8; 3]| -> u32 {
            colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
        };
        (0..=u8::MAX)
            .zip(&palette)
            .min_by_key(|(_, other)| distance(other))
            .map_or(0, |(index, _)| index)
    };
    let index_of: HashMap<[u8; 3], u8> =
        areas.keys().map(|&colour| (colour, nearest(colour))).collect();
    let indices = runs().flat_map(|(colour, length)| repeat_n(index_of[&colour], length)).collect();
    (palette, indices)
}
