//! Text as LaTeX sets it: escaped, and its width.

/// A name longer than this many ems may be broken over lines.
pub const SHORT_NAME: f64 = 9.0;

/// Letters and signs that the usual text fonts lack, and what sets each of them in a formula.
const IN_FORMULA: [(&str, &str); 3] = [
    (
        "αβγδεϵζηθικλμµνξοπρςστυφχψω",
        r"\alpha \beta \gamma \delta \varepsilon \epsilon \zeta \eta \theta \iota \kappa \lambda \mu
          \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega",
    ),
    (
        "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        r"A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P \Sigma T \Upsilon \Phi X \Psi
          \Omega",
    ),
    (
        "~×±†−≤≥≠≈∞→←↔√∗′₀₁₂₃₄₅₆₇₈₉",
        r"\sim \times \pm \dagger - \leq \geq \neq \approx \infty \to \gets \leftrightarrow \surd
          \ast ' _0 _1 _2 _3 _4 _5 _6 _7 _8 _9",
    ),
];

fn in_formula(letter: char) -> Option<String> {
    let mut all = IN_FORMULA
        .iter()
        .flat_map(|(letters, codes)| letters.chars().zip(codes.split_whitespace()));
    all.find(|&(other, _)| other == letter).map(|(_, code)| format!("${code}$"))
}

fn escaped_letter(letter: char) -> String {
    match letter {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
        // After `\\`, either would be taken for its argument.
        '[' | '*' => format!("{{{letter}}}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '<' => r"\textless{}".to_owned(),
        '>' => r"\textgreater{}".to_owned(),
        '|' => r"\textbar{}".to_owned(),
        // In TeX's default encoding only the typewriter font has a straight one.
        '"' => r"\texttt{\char34}".to_owned(),
        '`' => r"\`{}".to_owned(),
        '“' => "``".to_owned(),
        '”' => "''".to_owned(),
        '–' => "--".to_owned(),
        _ if letter.is_control() => " ".to_owned(),
        _ => in_formula(letter).unwrap_or_else(|| letter.to_string()),
    }
}

/// The escaped letters, with `between` after each but the last.
fn joined(text: &str, between: &str) -> String {
    let mut whole = String::new();
    for piece in text.chars().map(escaped_letter) {
        match (whole.chars().last(), piece.chars().next()) {
            (None, _) => {}
            // A font would make one sign of these two, such as a dash of `--`.
            (Some('-'), Some('-'))
            | (Some('\''), Some('\''))
            | (Some(','), Some(','))
            | (Some('!' | '?' | '`'), Some('`')) => whole.extend([r"{\kern0pt}", between]),
            _ => whole += between,
        }
        whole += &piece;
    }
    whole
}

pub fn escaped(text: &str) -> String {
    joined(text, "")
}

/// Escaped text in which no word is too long for a narrow line. A name breaks at its joints if it can.
pub fn breakable(text: &str) -> String {
    const BREAK: &str = r"\allowbreak{}";
    let part = |part: &str| joined(part, if ems(part) > SHORT_NAME { BREAK } else { "" });
    let word = |word: &str| {
        let parts = word.split_inclusive(['-', ':', '=', '_', '/']).map(part);
        if ems(word) > SHORT_NAME {
            parts.collect::<Vec<String>>().join(BREAK)
        } else {
            escaped(word)
        }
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

#[test]
fn a_name_reads_as_typed() {
    assert_eq!(escaped("A*ε"), r"A{*}$\varepsilon$");
    assert_eq!(escaped(r#"a"b"--c"#), r"a\texttt{\char34}b\texttt{\char34}-{\kern0pt}-c");
    assert_eq!(breakable("--hot 1–2 h₂ Ω"), r"-{\kern0pt}-hot 1--2 h$_2$ $\Omega$");
    for (letters, codes) in IN_FORMULA {
        assert_eq!(letters.chars().count(), codes.split_whitespace().count(), "{letters}");
    }
}
