//! What one line of a board file is.

/// A line, by its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    Blank,
    /// Notes, headings and code fences.
    Prose,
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
    /// `output: 4`. It is the answer only if no other line gives one, because people also
    /// write this for what their wrong program printed.
    Output(i64),
    /// Looks like part of a board, so it must be read as one or refused.
    Row(&'a str),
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

/// The line without the spaces, comment marks and quote marks around it.
fn content(line: &str) -> &str {
    let mut text = line.trim_matches(is_space);
    while let Some(rest) = text.strip_prefix("//").or_else(|| text.strip_prefix('>')) {
        text = rest.trim_start_matches(is_space);
    }
    text
}

impl<'a> Line<'a> {
    pub fn of(line: &'a str) -> Self {
        let text = content(line);
        if text.is_empty() {
            return Self::Blank;
        }
        Self::labelled(text).or_else(|| Self::numbers(text)).unwrap_or(if looks_like_row(text) {
            Self::Row(text)
        } else {
            Self::Prose
        })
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
        match label.as_str() {
            "name" if marked.is_some() => Some(Self::Name(value)),
            "rule" if marked.is_some() => Some(Self::Rule(value)),
            "shortest" => Some(Self::Shortest(value.trim_matches(is_emphasis))),
            "output" | "출력" if marked.is_some() => number().map(Self::Output),
            label if ANSWER_LABELS.contains(&label) && (marked.is_some() || !label.is_empty()) => {
                number().map(Self::Answer)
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

fn looks_like_row(text: &str) -> bool {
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
