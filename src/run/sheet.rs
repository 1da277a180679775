//! CSV that is safe to open in a spreadsheet, and that reads back after one has saved it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use csv::{ReaderBuilder, StringRecord, Writer};

use crate::files::decode;
use crate::question::PrintedCost;
use crate::stats::Interval;

/// A spreadsheet would run a cell that starts with one of these. The apostrophe is among
/// them so that removing a guard is never ambiguous.
const GUARDED: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

/// A spreadsheet that expects semicolons or tabs starts a cell after each of these, quoted or not.
const SEPARATORS: [char; 3] = [';', '\t', '\n'];

/// The most rows above the header, such as a title or Excel's `sep=;`.
const MAX_TITLE_ROWS: usize = 10;
/// How R, pandas and spreadsheets write a figure that is not there.
const MISSING: [&str; 6] = ["", "NA", "N/A", "#N/A", "NaN", "nan"];

/// A CSV file being written.
pub struct Sheet(Writer<Vec<u8>>);

impl Sheet {
    /// `header` is the column names, separated by commas.
    pub fn new(header: &str) -> Self {
        let mut sheet = Self(Writer::from_writer(Vec::new()));
        header.split(',').fold(&mut sheet, Self::text).end_row();
        sheet
    }

    /// Adds a cell of text, behind an apostrophe if a spreadsheet would take it for a formula.
    pub fn text(&mut self, text: &str) -> &mut Self {
        let risky = text.starts_with(GUARDED) || text.trim_start().starts_with(GUARDED);
        self.number(format_args!("{}{}", if risky { "'" } else { "" }, inert(text)))
    }

    pub fn number(&mut self, value: impl Display) -> &mut Self {
        self.0.write_field(value.to_string()).expect("writing to memory succeeds");
        self
    }

    /// Adds a number, or an empty cell.
    pub fn optional(&mut self, value: Option<impl Display>) -> &mut Self {
        self.number(value.map(|value| value.to_string()).unwrap_or_default())
    }

    /// Adds a derived number to six significant digits, or an empty cell.
    pub fn rounded(&mut self, value: Option<f64>) -> &mut Self {
        self.optional(value.and_then(|value| format!("{value:.5e}").parse::<f64>().ok()))
    }

    /// Adds two cells: the ends of the interval.
    pub fn interval(&mut self, interval: Option<Interval>) -> &mut Self {
        self.rounded(interval.map(|interval| interval.low))
            .rounded(interval.map(|interval| interval.high))
    }

    pub fn end_row(&mut self) {
        self.0.write_record(None::<&[u8]>).expect("every row has the header's width");
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.into_inner().expect("writing to memory succeeds")
    }

    /// With a byte order mark if it needs one: without, Excel takes UTF-8 for the system's code page.
    pub fn finish_for_excel(self) -> Vec<u8> {
        let bytes = self.finish();
        if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() }
    }
}

/// The text with its control characters spelled out, and an apostrophe before any formula that
/// follows a separator. Doing this twice changes nothing more.
pub fn inert(text: &str) -> String {
    let mut inert = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if SEPARATORS.contains(&c) {
            inert.push(c);
            let next = text[at + 1..].trim_start_matches([' ', '"']);
            inert.extend(next.starts_with(['=', '+', '-', '@']).then_some('\''));
        } else if c.is_control() {
            inert.extend(c.escape_default());
        } else {
            inert.push(c);
        }
    }
    inert
}

#[derive(Debug, thiserror::Error)]
#[error("{}: line {line}: {cause}", path.display())]
pub struct SheetError {
    path: PathBuf,
    line: u64,
    cause: String,
}

/// One row of a CSV file being read.
pub struct Row<'a> {
    path: &'a Path,
    line: u64,
    columns: &'a [(&'a str, usize)],
    record: &'a StringRecord,
}

impl Row<'_> {
    fn find(&self, column: &str) -> usize {
        self.columns.iter().find(|(name, _)| *name == column).expect("the column was asked for").1
    }

    /// Blames one cell of this row.
    pub fn error(&self, column: &str, cause: impl Display) -> SheetError {
        let cause = format!("column {} ({column}): {cause}", self.find(column) + 1);
        SheetError { path: self.path.to_owned(), line: self.line, cause }
    }

    pub fn text(&self, column: &str) -> &str {
        let text = self.record[self.find(column)].trim();
        text.strip_prefix('\'').unwrap_or(text)
    }

    /// The cell as it compares with a name that is made [`inert`].
    pub fn name(&self, column: &str) -> String {
        inert(self.text(column))
    }

    pub fn is_missing(&self, column: &str) -> bool {
        MISSING.contains(&self.text(column))
    }

    /// A number from 0 up, with a decimal point or comma. `None` for an empty cell.
    pub fn optional(&self, column: &str) -> Result<Option<f64>, SheetError> {
        let text = self.record[self.find(column)].trim();
        match text.replacen(',', ".", 1).parse::<f64>() {
            _ if self.is_missing(column) => Ok(None),
            // `1,000` may be one or a thousand. Refuse it rather than guess.
            _ if text.rsplit_once([',', '.']).is_some_and(|(_, digits)| digits.len() == 3) => {
                Err(self.error(
                    column,
                    format!("{text:?} may have a thousands separator; save plain numbers"),
                ))
            }
            Ok(value) if (0.0..1e19).contains(&value) => Ok(Some(value)),
            _ => Err(self.error(column, format!("{text:?} is not a number from 0 up"))),
        }
    }

    /// `None` for an empty cell. Three decimals are common in a cost, and are taken as that.
    pub fn cost(&self, column: &str) -> Result<Option<PrintedCost>, SheetError> {
        let cost =
            (!self.is_missing(column)).then(|| self.text(column).replacen(',', ".", 1).parse());
        cost.transpose().map_err(|cause: String| self.error(column, cause))
    }

    /// `None` for an empty cell.
    pub fn optional_whole(&self, column: &str) -> Result<Option<u64>, SheetError> {
        // Through a float, a number of more than 15 digits would lose its last ones.
        if let Ok(exact) = self.text(column).parse() {
            return Ok(Some(exact));
        }
        match self.optional(column)? {
            None => Ok(None),
            #[expect(clippy::cast_sign_loss, reason = "`optional` refuses negative numbers")]
            Some(value) if value.fract() == 0.0 => Ok(Some(value as u64)),
            Some(_) => Err(self.not_whole(column)),
        }
    }

    pub fn whole(&self, column: &str) -> Result<u64, SheetError> {
        self.optional_whole(column)?.ok_or_else(|| self.not_whole(column))
    }

    /// A cell of 1 or 0.
    pub fn flag(&self, column: &str) -> Result<bool, SheetError> {
        match self.whole(column)? {
            number @ (0 | 1) => Ok(number == 1),
            _ => Err(self.error(column, "it must be 1 or 0")),
        }
    }

    fn not_whole(&self, column: &str) -> SheetError {
        self.error(column, format!("{:?} is not a whole number", self.text(column)))
    }
}

/// Shows `visit` each row. The file must have the `wanted` columns, in any order and among
/// any others, separated by commas, semicolons or tabs.
pub fn read<'w>(
    path: &Path,
    bytes: &[u8],
    wanted: &'w str,
    visit: &mut dyn FnMut(&Row) -> Result<(), SheetError>,
) -> Result<(), SheetError> {
    let error = |line: u64, cause: String| SheetError { path: path.to_owned(), line, cause };
    // With one kind of line end, the reader's line numbers are the editor's.
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let head: String = text.lines().take(MAX_TITLE_ROWS + 1).collect::<Vec<&str>>().join("\n");
    let delimiter = [b'\t', b';', b','].into_iter().max_by_key(|&delimiter| {
        let cells =
            head.split([char::from(delimiter), '\n']).map(|cell| cell.trim_matches([' ', '"']));
        cells.filter(|cell| wanted.split(',').any(|name| name.eq_ignore_ascii_case(cell))).count()
    });
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter.unwrap_or(b',')).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut records = reader.records().map(|record| record.expect("decoded text in memory reads"));
    let is_header = |record: &StringRecord| {
        record
            .iter()
            .filter(|cell| wanted.split(',').any(|name| name.eq_ignore_ascii_case(cell.trim())))
            .count()
            > 1
    };
    let header = records.by_ref().take(MAX_TITLE_ROWS + 1).find(is_header).unwrap_or_default();
    let line_of = |record: &StringRecord| record.position().map_or(1, csv::Position::line);

    let locate = |name: &'w str| {
        let mut places =
            (0..header.len()).filter(|&at| header[at].trim().eq_ignore_ascii_case(name));
        match (places.next(), places.next()) {
            (Some(at), None) => Ok((name, at)),
            (None, _) => Err(error(line_of(&header), format!("the column `{name}` is missing"))),
            _ => Err(error(line_of(&header), format!("the column `{name}` appears twice"))),
        }
    };
    let columns = wanted.split(',').map(locate).collect::<Result<Vec<_>, _>>()?;
    for record in records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty())) {
        let line = line_of(&record);
        if record.len() != header.len() {
            let (found, width) = (record.len(), header.len());
            let cause = format!(
                "column {}: the row has {found} cells, the header {width}",
                found.min(width) + 1
            );
            return Err(error(line, cause));
        }
        visit(&Row { path, line, columns: &columns, record: &record })?;
    }
    Ok(())
}

#[test]
fn no_part_of_a_text_becomes_a_formula_or_a_command() {
    let written = |text: &str| {
        let mut sheet = Sheet::new("a");
        sheet.text(text).end_row();
        String::from_utf8(sheet.finish_for_excel()).unwrap()
    };
    assert_eq!(written("x;=1+1\t @a;b"), "a\nx;'=1+1\t' @a;b\n");
    assert_eq!(written("=a\n\"-1"), "a\n\"'=a\n'\"\"-1\"\n");
    assert_eq!(written("김\x1b[2J"), "\u{feff}a\n김\\u{1b}[2J\n");
    assert_eq!(inert(&inert("x;=1\x07")), inert("x;=1\x07"));
}
