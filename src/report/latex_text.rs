//! Text as LaTeX sets it: escaped, and its width.

/// A name longer than this many ems may be broken over lines.
pub const SHORT_NAME: f64 = 9.0;

pub fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        // After `\\`, either would be taken for its argument.
        '[' | '*' => format!("{{{c}}}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '~' => r"$\sim$".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '<' => r"\textless{}".to_owned(),
        '>' => r"\textgreater{}".to_owned(),
        '|' => r"\textbar{}".to_owned(),
        '×' => r"$\times$".to_owned(),
        'µ' => r"$\mu$".to_owned(),
        '±' => r"$\pm$".to_owned(),
        '†' => r"$\dagger$".to_owned(),
        '“' => "``".to_owned(),
        '”' => "''".to_owned(),
        '–' => "--".to_owned(),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// Escaped text in which no word is too long for a narrow line.
pub fn breakable(text: &str) -> String {
    let word = |word: &str| {
        let letters: Vec<String> = word.chars().map(|c| escaped(&c.to_string())).collect();
        letters.join(if ems(word) > SHORT_NAME { r"\allowbreak{}" } else { "" })
    };
    text.split(' ').map(word).collect::<Vec<String>>().join(" ")
}

/// A name that `\label` takes.
pub fn label(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}

/// The width of text in 8-point Computer Modern, or a little more. Times and Libertine are
/// narrower.
pub fn ems(text: &str) -> f64 {
    let em = |c: char| match c {
        '.' | ',' | ':' | 'i' | 'l' | '[' | ']' => 0.3,
        ' ' | '-' | 'f' | 'j' => 0.36,
        '(' | ')' | 'r' | 's' | 't' => 0.42,
        'c' | 'e' | 'z' => 0.48,
        '0'..='9' | 'a' | 'g' | 'o' | '/' | '–' | '*' | '†' => 0.54,
        'm' | 'w' | '×' | '±' | '~' | '=' | '%' => 0.89,
        'a'..='z' | 'µ' => 0.64,
        'A'..='Z' if c != 'M' && c != 'W' => 0.84,
        _ => 1.1,
    };
    text.chars().map(em).sum()
}
