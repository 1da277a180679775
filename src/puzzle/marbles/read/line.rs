//! What one line of a board file is.

/// A line, by its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    Blank,
    /// Notes, headings and code fences.
    Prose,
    /// A line of code that holds no board.
    Statement,
    /// `name: …`
    Name(&'a str),
    /// `rule: …`
    Rule(&'a str),
    /// `shortest: …`
    Shortest(&'a str),
    /// Two numbers: rows and columns.
    Header(usize, usize),
    /// One number: the count of boards at the top of a file, or an answer below a board.
    Number(i64),
    /// `ans: 4`, `답: 4`, `=> 4`.
    Answer(i64),
    /// `ans = 4`, which in a program is no answer.
    Assigned(i64),
    /// `#2 4`: the number of a board, and its answer.
    Numbered(usize, i64),
    /// `output: 4`. It is the answer only if no other line gives one, because people also
    /// write this for what their wrong program printed.
    Output(i64),
    /// Looks like part of a board, so it must be read as one or refused.
    Row(&'a str),
    /// `##### note`: the top or the bottom of a board, or else a heading. This is its walls.
    WallsAndNote(&'a str),
}

const ANSWER_LABELS: [&str; 9] =
    ["", "ans", "answer", "correct", "correct answer", "expected", "expected output", "답", "정답"];

/// Spaces of every kind, and the invisible characters that web pages and editors leave.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// The tile that a character stands for, in either case and at either width.
pub fn tile(c: char) -> Option<u8> {
    match c {
        '#' | '＃' => Some(b'#'),
        '.' | '．' => Some(b'.'),
        'O' | 'o' | '0' | 'Ｏ' => Some(b'O'),
        'R' | 'r' | 'Ｒ' => Some(b'R'),
        'B' | 'b' | 'Ｂ' => Some(b'B'),
        _ => None,
    }
}

/// The cells of a row. In a list they stand between quotes, with commas.
pub fn cells(row: &str) -> impl Iterator<Item = (usize, char)> {
    let is_list = row.starts_with(['"', '\'', '`']);
    let letters = row.chars().enumerate().filter(|&(_, c)| !is_space(c));
    letters.skip(is_list.into()).step_by(if is_list { 4 } else { 1 })
}

pub fn width(row: &str) -> usize {
    cells(row).count()
}

pub fn is_all_wall(row: &str) -> bool {
    cells(row).all(|(_, c)| tile(c) == Some(b'#'))
}

/// Whether a word is nothing but tiles, from wall to wall.
pub fn is_tidy_row(word: &str) -> bool {
    let is_wall = |c: char| tile(c) == Some(b'#');
    word.starts_with(is_wall)
        && word.ends_with(is_wall)
        && word.chars().all(|c| tile(c).is_some())
        && word.chars().count() > 2
}

impl<'a> Line<'a> {
    /// `text` is without the marks of comments.
    pub fn of(text: &'a str) -> Self {
        if text.is_empty() {
            return Self::Blank;
        }
        if is_tidy_row(text) {
            return Self::Row(text);
        }
        if let Some(line) =
            Self::numbered(text).or_else(|| Self::labelled(text)).or_else(|| Self::numbers(text))
        {
            return line;
        }
        match before_note(text) {
            Some(row) if is_all_wall(row) => Self::WallsAndNote(row),
            Some(row) => Self::Row(row),
            None if is_statement(text) => Self::Statement,
            None if looks_like_row(text) => Self::Row(text),
            None => Self::Prose,
        }
    }

    /// Of what was found in a string or a list.
    pub fn of_piece(text: &'a str) -> Self {
        if text.is_empty() { Self::Blank } else { Self::numbers(text).unwrap_or(Self::Row(text)) }
    }

    pub fn is_stated_answer(text: &str) -> bool {
        matches!(
            Line::labelled(text),
            Some(Line::Answer(_) | Line::Assigned(_) | Line::Shortest(_))
        )
    }

    /// `#2 4` or `Case #2: 4`.
    fn numbered(text: &str) -> Option<Self> {
        let (number, answer) =
            text.strip_prefix("Case ").unwrap_or(text).strip_prefix('#')?.split_once(is_space)?;
        Some(Self::Numbered(
            number.trim_end_matches(':').parse().ok()?,
            integer(answer.trim_matches(is_space))?,
        ))
    }

    fn labelled(text: &'a str) -> Option<Self> {
        const MARKS: [char; 5] = [':', '：', '=', '>', '→'];
        let is_emphasis = |c: char| is_space(c) || "*`_".contains(c);
        // `answer 5` has no mark. Such a line counts only if the rest is one number.
        let bare = || text.rsplit_once(is_space).filter(|(_, last)| integer(last).is_some());
        let marked = text.split_once(MARKS);
        let (label, value) = marked.or_else(bare)?;
        let label = label.trim_matches(|c| is_emphasis(c) || c == '-').to_lowercase();
        let value = value.trim_matches(is_space);
        let number = || {
            let mut words = value.split(|c| is_emphasis(c) || ">(,.".contains(c));
            let first = words.find(|word| !word.is_empty())?;
            if first.eq_ignore_ascii_case("none") { Some(-1) } else { integer(first) }
        };
        let is_assignment = marked
            .is_some_and(|(label, _)| text[label.len()..].starts_with('=') && !label.is_empty());
        match label.as_str() {
            "name" | "rule" | "shortest"
                if is_assignment && text.contains(['(', '"', '\'', '[', ';']) =>
            {
                None
            }
            "name" if marked.is_some() => Some(Self::Name(value)),
            "rule" if marked.is_some() => Some(Self::Rule(value)),
            "shortest" => Some(Self::Shortest(value.trim_matches(is_emphasis))),
            "output" | "출력" if marked.is_some() => number().map(Self::Output),
            label if ANSWER_LABELS.contains(&label) && (marked.is_some() || !label.is_empty()) => {
                number().map(if is_assignment { Self::Assigned } else { Self::Answer })
            }
            _ => None,
        }
    }

    fn numbers(text: &str) -> Option<Self> {
        let mut words = text.split(is_space).filter(|word| !word.is_empty());
        // Too many digits is still a size, and is refused as one.
        let side = |word: &str| {
            let digits = word.bytes().all(|byte| byte.is_ascii_digit());
            digits.then(|| word.parse().unwrap_or(usize::MAX))
        };
        match (words.next()?, words.next(), words.next()) {
            (number, None, _) => integer(number).map(Self::Number),
            (rows, Some(cols), None) => Some(Self::Header(side(rows)?, side(cols)?)),
            _ => None,
        }
    }
}

/// Word processors turn the hyphen of `-1` into a minus sign or a dash.
fn integer(word: &str) -> Option<i64> {
    match word.strip_prefix(['−', '–']) {
        Some(digits) => digits.parse::<i64>().ok()?.checked_neg(),
        None => word.parse().ok(),
    }
}

pub fn looks_like_row(text: &str) -> bool {
    let is_wall = |c: char| tile(c) == Some(b'#');
    if !text.contains(is_wall) {
        return false;
    }
    if text.chars().all(|c| tile(c).is_some() || is_space(c)) {
        // A lone `#` is an empty comment, and `# Bob` a heading.
        let word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        return text.len() > 2 && !text.split(is_space).any(word);
    }
    // Something else is mixed in. Set a heading's marks aside, then look for a walled stretch.
    let heading = text.trim_start_matches('#').strip_prefix(' ').filter(|_| text.starts_with('#'));
    let has_words = |rest: &&str| rest.split(is_space).any(|word| word.chars().count() > 1);
    match heading.filter(has_words) {
        Some(rest) => rest.split(is_space).any(|word| word.matches('#').count() > 3),
        None => {
            text.starts_with(is_wall) && text.ends_with(is_wall)
                || text.split(is_space).any(|word| word.matches(is_wall).count() > 1)
                || text.matches(is_wall).count() > 2
        }
    }
}

/// The row at the start of a line that goes on with a note, as in `#ROB# <- red drops`.
fn before_note(text: &str) -> Option<&str> {
    let first = text.split(is_space).next()?;
    let row = if is_tidy_row(first) {
        first
    } else {
        // Cells with spaces between them, up to the last wall that stands alone.
        let is_cell =
            |word: &&str| word.chars().count() == 1 && word.chars().all(|c| tile(c).is_some());
        let cells: Vec<&str> = text.split(' ').take_while(is_cell).collect();
        let count = cells
            .iter()
            .rposition(|&cell| cell == "#")
            .filter(|&last| last > 1 && cells[0] == "#")?
            + 1;
        &text[..cells[..count].join(" ").len()]
    };
    let note = &text[row.len()..];
    let has_words = note.chars().any(|c| !is_space(c) && tile(c).is_none());
    (has_words && note.matches('#').count() < 2).then_some(row)
}

/// Whether a line that holds no board is a statement, after which a number is no answer.
fn is_statement(text: &str) -> bool {
    const OPENINGS: [&str; 7] =
        ["import ", "def ", "#include", "package ", "using ", "class ", "fn "];
    let is_import = text.starts_with("from ") && text.contains(" import ");
    let walls_are_literals = text.contains("'#'") || text.contains("\"#\"");
    text.ends_with(';') && text.contains(['(', '='])
        || text.ends_with('{')
        || text == "}"
        || is_import
        || OPENINGS.iter().any(|opening| text.starts_with(opening))
        || walls_are_literals && !looks_like_row(&text.replace("'#'", "").replace("\"#\"", ""))
}
