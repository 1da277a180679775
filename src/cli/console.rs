//! The terminal: results, notes, progress bars and tables.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use comfy_table::{CellAlignment, ContentArrangement, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use textwrap::WordSplitter;

use super::interrupts;
use crate::files::{self, printable};
use crate::monitor::Monitor;
use crate::report::font_warning;
use crate::report::tables::Table;
use crate::run::Run;

static STDOUT_CLOSED: AtomicBool = AtomicBool::new(false);

/// Standard output, which discards what is written once its reader has gone. So a command piped
/// into `head` still writes its files, and still ends with the status of what it found.
pub struct Stdout;

impl Stdout {
    /// Whether nobody is reading any more.
    pub fn is_closed() -> bool {
        STDOUT_CLOSED.load(Ordering::Relaxed)
    }

    fn unless_closed(action: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        if Self::is_closed() {
            return Ok(());
        }
        action().or_else(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => {
                STDOUT_CLOSED.store(true, Ordering::Relaxed);
                Ok(())
            }
            _ => Err(error),
        })
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Self::unless_closed(|| io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Self::unless_closed(|| io::stdout().flush())
    }
}

/// Writes results to stdout.
pub fn print(text: impl Display) -> io::Result<()> {
    Stdout.write_all(printable(&text.to_string()).as_bytes())?;
    Stdout.flush()
}

/// Writes results to a file if one is named, and otherwise to stdout.
pub fn print_to(out: Option<&Path>, text: &str) -> anyhow::Result<()> {
    match out.filter(|path| *path != Path::new("-")) {
        Some(path) => files::write(path, text)?,
        None => print(text)?,
    }
    Ok(())
}

/// Writes a line of progress or a warning to stderr, if anyone is listening.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

/// Says what the program is waiting for, when it is about to read a keyboard.
pub fn hint_if_typing(source: &Path) {
    if source == Path::new("-") && io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and then Enter" } else { "Ctrl-D" };
        note(format!("Reading boards from standard input. End with {keys}."));
    }
}

/// For a command that has drawn a PNG or a PDF.
pub fn warn_of_fonts(run: &Run, title: Option<&str>) {
    font_warning(run, title).into_iter().for_each(note);
}

/// Shows a page in the user's browser. Failing to is no reason to fail the command.
pub fn open_page(page: &Path) {
    if let Err(error) = open::that_detached(page) {
        note(format!("warning: cannot open a browser ({error}); open {} yourself", page.display()));
    }
}

/// A progress bar on a terminal, and elsewhere one line for each stage.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta:>4} left");
        Self(
            ProgressBar::no_length()
                .with_style(style.expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear),
        )
    }

    pub fn begun(stage: &str, steps: u64) -> Self {
        let bar = Self::new();
        bar.begin(stage, steps);
        bar
    }
}

impl Monitor for Bar {
    fn announce(&self, text: &str) {
        self.0.suspend(|| note(text));
    }

    fn begin(&self, stage: &str, steps: u64) {
        if self.0.is_hidden() {
            note(stage);
        }
        self.0.set_message(printable(stage).into_owned());
        self.0.set_length(steps);
        self.0.reset();
    }

    fn advance(&self, steps: u64) {
        self.0.inc(steps);
    }

    fn is_interrupted(&self) -> bool {
        interrupts::is_pending()
    }
}

/// The columns of the terminal that a run's summary keeps to.
pub const WIDTH: usize = 100;

/// Breaks sentences at spaces, so that no line is wider than [`WIDTH`].
pub fn wrapped(text: &str) -> String {
    textwrap::fill(text, textwrap::Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation))
}

fn grid(
    headers: &[impl Display],
    rows: impl IntoIterator<Item = Vec<String>>,
    first_number: usize,
) -> comfy_table::Table {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING).set_header(headers).add_rows(rows);
    for column in table.column_iter_mut().skip(first_number) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table
}

/// Lays rows out in columns. Those from `first_number` on are set to the right.
pub fn columns(
    headers: &[impl Display],
    rows: impl IntoIterator<Item = Vec<String>>,
    first_number: usize,
) -> String {
    grid(headers, rows, first_number).trim_fmt() + "\n"
}

/// The same within [`WIDTH`], with long cells broken over lines.
pub fn narrow_columns(
    headers: &[impl Display],
    rows: impl IntoIterator<Item = Vec<String>>,
    first_number: usize,
) -> String {
    let mut table = grid(headers, rows, first_number);
    // The last column's padding is trimmed off.
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH as u16 + 1);
    table.trim_fmt() + "\n"
}

pub fn table(table: &Table, first_number: usize) -> String {
    format!(
        "{}\n{} {}\n\n",
        table.title,
        columns(&table.headers, table.texts(), first_number),
        table.note
    )
}
