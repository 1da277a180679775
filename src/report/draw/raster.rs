//! SVG to PNG.

use std::cmp::Reverse;
use std::iter::repeat_n;

use hashbrown::HashMap;
use resvg::tiny_skia::{Pixmap, Transform};

use super::{DrawResult, fonts};
use crate::sort::Sort;

pub fn png(svg: &str, dots_per_inch: u16) -> DrawResult<Vec<u8>> {
    let (tree, scale) = (fonts::typeset(svg)?, f32::from(dots_per_inch) / 96.0);
    let size = tree.size().to_int_size().scale_by(scale).ok_or("the chart is empty")?;
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or("the chart is too large")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());

    let (palette, indices) = indexed(&pixmap);
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
    encoder.set_color(png::ColorType::Indexed);
    let per_metre = u32::from(dots_per_inch) * 10_000 / 254;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    encoder.set_palette(palette.concat());
    encoder.set_compression(png::Compression::Default);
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
    palette.order_by_key(|colour| Reverse((areas[colour], *colour)));
    palette.truncate(256);

    let nearest = |colour: [u8; 3]| {
        let distance = |other: &[u8; 3]| -> u32 {
            colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
        };
        // The index rides in the low byte, so that the least is found without a branch.
        let ranked = palette.iter().zip(0u32..).map(|(other, index)| distance(other) << 8 | index);
        ranked.min().unwrap_or(0) as u8
    };
    let index_of: HashMap<[u8; 3], u8> =
        areas.keys().map(|&colour| (colour, nearest(colour))).collect();
    let mut indices: Vec<u8> = Vec::new();
    runs().for_each(|(colour, length)| indices.extend(repeat_n(index_of[&colour], length)));
    (palette, indices)
}
