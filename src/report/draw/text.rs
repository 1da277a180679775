//! Text in charts: its width, breaking it into lines, and writing it.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Canvas, DrawResult, EM, LINE, Position, fonts};

const INK: RGBColor = RGBColor(0x1a, 0x1a, 0x1a);
pub const FAINT: RGBColor = RGBColor(0x55, 0x55, 0x55);
/// Longer text loses its middle.
const MOST_LETTERS: usize = 400;

#[derive(Clone, Copy)]
pub struct Pen {
    size: i32,
    colour: RGBColor,
    align: HPos,
    /// Whether it writes from the bottom to the top.
    upward: bool,
}

/// Text that has been broken into lines.
pub struct Paragraph {
    pen: Pen,
    lines: Vec<String>,
}

/// The text without the characters that XML forbids, and of a bounded length.
fn legal(text: &str) -> Vec<char> {
    let legal =
        |c: char| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c };
    let mut letters: Vec<char> = text.chars().map(legal).collect();
    if letters.len() > MOST_LETTERS {
        letters.splice(MOST_LETTERS / 2..letters.len() - MOST_LETTERS / 2, ['…']);
    }
    letters
}

impl Pen {
    pub const PLAIN: Self = Self { size: EM, colour: INK, align: HPos::Left, upward: false };
    pub const NOTE: Self = Self { colour: FAINT, ..Self::PLAIN };
    pub const WARNING: Self = Self { colour: RGBColor(0xb0, 0x20, 0x00), ..Self::PLAIN };

    pub fn sized(self, size: i32) -> Self {
        Self { size, ..self }
    }

    pub fn aligned(self, align: HPos) -> Self {
        Self { align, ..self }
    }

    pub fn upward(self) -> Self {
        Self { upward: true, ..self }
    }

    /// Plotters divides font sizes by 1.24 when it writes SVG.
    pub fn style(self) -> TextStyle<'static> {
        let turn = if self.upward { FontTransform::Rotate270 } else { FontTransform::None };
        let font = (fonts::FAMILY, f64::from(self.size) * 1.24).into_font().transform(turn);
        font.color(&self.colour)
    }

    /// A letter that the font lacks counts as a square, as most are.
    fn width_of(self, letters: &[char]) -> i32 {
        let ems: f64 = letters.iter().map(|&letter| fonts::advance(letter).unwrap_or(1.0)).sum();
        (ems * f64::from(self.size)).ceil() as i32
    }

    pub fn width(self, text: &str) -> i32 {
        self.width_of(&legal(text))
    }

    /// Breaks text into lines of at most `room`: between words if it can, else within a name.
    pub fn paragraph(self, text: &str, room: i32) -> Paragraph {
        let letters = legal(text);
        let (mut rest, mut lines) = (letters.as_slice(), Vec::new());
        while !rest.is_empty() {
            let fitting =
                (2..=rest.len()).take_while(|&count| self.width_of(&rest[..count]) <= room);
            let fitting = fitting.last().unwrap_or(1);
            // A number stays with the unit or the noun after it.
            let ends_word = |&at: &usize| {
                rest.get(at).is_none_or(|&next| next == ' ' && !rest[at - 1].is_ascii_digit())
            };
            let at_space = (1..=fitting).rfind(ends_word);
            let at_joint = (1..=fitting).rfind(|&at| " -_:/".contains(rest[at - 1]));
            let (line, after) = rest.split_at(at_space.or(at_joint).unwrap_or(fitting));
            lines.push(line.iter().collect::<String>().trim().to_owned());
            rest = after.strip_prefix(&[' ']).unwrap_or(after);
        }
        Paragraph { pen: self, lines }
    }

    /// Writes one line, with its middle at the height of the position.
    ///
    /// Letters that the font lacks are written apart. Within one piece of text, a PNG or a PDF
    /// would take all the others from the stand-in font too.
    pub fn write(self, canvas: &Canvas, text: &str, (x, y): Position) -> DrawResult {
        let letters = legal(text);
        let has = |letter: &char| fonts::advance(*letter).is_some();
        let style = |align: HPos| self.style().pos(Pos::new(align, VPos::Center));
        if letters.iter().all(has) {
            return Ok(canvas.draw_text(
                &String::from_iter(letters),
                &style(self.align),
                (x, y),
            )?);
        }
        let mut along = match self.align {
            HPos::Left => 0,
            HPos::Center => -self.width_of(&letters) / 2,
            HPos::Right => -self.width_of(&letters),
        };
        for run in letters.chunk_by(|a, b| has(a) == has(b)) {
            let spaces = run.iter().take_while(|&&letter| letter == ' ').count();
            let start = along + self.width_of(&run[..spaces]);
            let place = if self.upward { (x, y - start) } else { (x + start, y) };
            canvas.draw_text(String::from_iter(run).trim(), &style(HPos::Left), place)?;
            along += self.width_of(run);
        }
        Ok(())
    }
}

impl Paragraph {
    fn line_height(&self) -> i32 {
        LINE * self.pen.size / EM
    }

    pub fn height(&self) -> i32 {
        self.lines.iter().map(|_| self.line_height()).sum()
    }

    pub fn width(&self) -> i32 {
        self.lines.iter().map(|line| self.pen.width(line)).max().unwrap_or(0)
    }

    /// The position is at the edge of the first line: its top, or its left if it is written upward.
    pub fn write(&self, canvas: &Canvas, (x, y): Position) -> DrawResult {
        for (index, line) in (0..).zip(&self.lines) {
            let offset = index * self.line_height() + self.line_height() / 2;
            let place = if self.pen.upward { (x + offset, y) } else { (x, y + offset) };
            self.pen.write(canvas, line, place)?;
        }
        Ok(())
    }
}

#[test]
fn a_paragraph_loses_no_letter_and_keeps_to_its_room() {
    for text in
        ["a few short words", "a-long-name-without-any-space-in-it", "미로미로미로미로미로 x", "W"]
    {
        for room in [EM, 3 * EM, 8 * EM] {
            let paragraph = Pen::PLAIN.paragraph(text, room);
            assert_eq!(paragraph.lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(paragraph.width() <= room, "{:?}", paragraph.lines);
        }
    }
    assert_eq!(Pen::PLAIN.paragraph("time of bfs-hash", 7 * EM).lines, ["time of", "bfs-hash"]);
}
