//! Text in charts: its font, its width, and cutting it to fit.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Verdana has nearly the widths of the first, so the layout holds where that is missing.
const FONT: &str = "DejaVu Sans, Verdana, sans-serif";
pub const INK: RGBColor = RGBColor(0x1a, 0x1a, 0x1a);
pub const FAINT: RGBColor = RGBColor(0x55, 0x55, 0x55);

/// `size` is in pixels. Plotters divides font sizes by 1.24 when it writes SVG.
pub fn font(size: u8, colour: RGBColor) -> TextStyle<'static> {
    (FONT, f64::from(size) * 1.24).into_font().color(&colour)
}

pub fn anchored(size: u8, colour: RGBColor, align: HPos) -> TextStyle<'static> {
    font(size, colour).pos(Pos::new(align, VPos::Center))
}

/// An estimate that errs on the wide side, in pixels.
pub fn width(text: &str, size: u8) -> i32 {
    let hundredths = |c: char| match c {
        ' ' | '.' | ',' | ':' | ';' | 'i' | 'l' | 'j' | '/' => 34,
        '-' | '(' | ')' | 'f' | 'r' | 't' => 42,
        'a'..='z' | '0'..='9' if c != 'm' && c != 'w' => 64,
        'A'..='Z' if c != 'M' && c != 'W' => 78,
        _ => 100,
    };
    text.chars().take(10_000).map(hundredths).sum::<i32>() * i32::from(size) / 100
}

/// The text without the characters that XML forbids, cut with `…` if it is wider than `room`.
pub fn fitted(text: &str, size: u8, room: i32) -> String {
    let legal =
        |c: char| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c };
    let mut text: String = text.chars().take(300).map(legal).collect();
    if width(&text, size) > room {
        while width(&text, size) + i32::from(size) > room && text.pop().is_some() {}
        text.push('…');
    }
    text
}
