//! The font that is compiled in, and the system's fonts for the scripts that it lacks.

use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, FaceInfo, Style};
use resvg::usvg::{Options, Tree};
use ttf_parser::Face;

use super::DrawResult;
use crate::sort::Sort;

/// Verdana has nearly the widths of the first, so the layout holds where that is missing.
pub const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the font is valid"));
static OWN: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(own()));
/// The system's fonts are slow to list, and are needed only for scripts such as Hangul.
static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(own_and_system()));

fn own() -> Database {
    let mut fonts = Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts
}

/// A missing letter comes from the first font that has it, so plain sans-serif ones go first.
fn own_and_system() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    let mut faces: Vec<FaceInfo> = system.faces().cloned().collect();
    faces.order_by_key(|face| {
        let name = face.post_script_name.clone();
        let is_sans = ["Sans", "Gothic", "Hei"].iter().any(|word| name.contains(word));
        (!is_sans, face.style != Style::Normal, face.weight.0.abs_diff(400), face.monospaced, name)
    });
    let mut fonts = own();
    for face in faces {
        fonts.push_face_info(face);
    }
    fonts
}

/// How far a letter advances, as a share of the font's size. `None` if the font lacks it.
pub fn advance(letter: char) -> Option<f64> {
    // Laying out a chart measures its words many times over.
    static ASCII: LazyLock<Vec<Option<f64>>> =
        LazyLock::new(|| ('\0'..='\x7f').map(advance_in_font).collect());
    ASCII.get(letter as usize).copied().unwrap_or_else(|| advance_in_font(letter))
}

fn advance_in_font(letter: char) -> Option<f64> {
    let units = FACE.glyph_hor_advance(FACE.glyph_index(letter)?)?;
    Some(f64::from(units) / f64::from(FACE.units_per_em()))
}

fn needs_system_font(letter: char) -> bool {
    !letter.is_ascii() && advance(letter).is_none()
}

/// A letter of the text that no font on this machine has.
pub fn undrawable(text: &str) -> Option<char> {
    let is_in = |face: &FaceInfo, letter: char| {
        let glyph = |data: &[u8], index: u32| Face::parse(data, index).ok()?.glyph_index(letter);
        ALL.with_face_data(face.id, glyph).flatten().is_some()
    };
    let mut letters =
        text.chars().filter(|&letter| !letter.is_control() && needs_system_font(letter));
    letters.find(|&letter| !ALL.faces().any(|face| is_in(face, letter)))
}

/// A chart with its text set, ready to be turned into another format.
pub fn typeset(svg: &str) -> DrawResult<Tree> {
    let fontdb = Arc::clone(if svg.contains(needs_system_font) { &ALL } else { &OWN });
    Ok(Tree::from_str(svg, &Options { fontdb, ..Options::default() })?)
}
