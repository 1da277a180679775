//! SVG to PNG, with a font that is compiled in.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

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
    static OWN: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(|| fonts(false)));
    static ALL: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(|| fonts(true)));
    // The system's fonts are slow to list, and are needed only for scripts such as Hangul.
    let covered = svg.chars().all(|c| c < '\u{500}' || "–…".contains(c));
    let resolvers = Resolvers { font: if covered { &*OWN } else { &*ALL }, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)?;
    let size = tree.size().to_int_size().scale_by(SCALE).ok_or("the chart is empty")?;
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or("the chart is too large")?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());

    // Without the alpha channel and the row filters, flat drawings take half the space.
    let rgb: Vec<u8> = pixmap
        .pixels()
        .iter()
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect();
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}
