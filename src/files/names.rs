//! Names that are safe for files and for terminals, and distinct.

use std::borrow::Cow;

/// Turns any name into one that is safe as a file name: letters, digits, `-` and `_`.
pub fn slug(name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || c == '_' { c } else { '-' };
    let slug: String = name.chars().take(50).map(safe).collect();
    match slug.trim_matches('-') {
        "" => "unnamed".to_owned(),
        trimmed if is_windows_device(trimmed) => format!("{trimmed}_"),
        trimmed => trimmed.to_owned(),
    }
}

/// Windows takes these names for devices, whatever extension follows. Files travel between systems,
/// so none gets such a name anywhere.
fn is_windows_device(name: &str) -> bool {
    let name = name.to_lowercase();
    let port = name.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    ["con", "prn", "aux", "nul"].contains(&name.as_str()) || matches!(port, Some("com" | "lpt"))
}

/// The text with every character that a terminal would obey replaced, except tabs and line ends.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_command = |c: char| c.is_control() && c != '\n' && c != '\t';
    if text.contains(is_command) {
        text.replace("\r\n", "\n").replace(is_command, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// Hands out names, adding `-2`, `-3` to any that is taken. Case is ignored, as some file
/// systems ignore it.
#[derive(Default)]
pub struct UniqueNames(hashbrown::HashMap<String, usize>);

impl UniqueNames {
    pub fn claim(&mut self, wanted: &str) -> String {
        let uses = self.0.entry(wanted.to_lowercase()).or_insert(0);
        *uses += 1;
        match *uses {
            1 => wanted.to_owned(),
            number => self.claim(&format!("{wanted}-{number}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_and_distinct() {
        assert_eq!(slug("../a b/미로"), "a-b-미로");
        assert_eq!(slug("..."), "unnamed");
        assert_eq!(
            ["aux", "NUL.", "Com1", "lpt²", "com10", "auxiliary"].map(slug),
            ["aux_", "NUL_", "Com1_", "lpt²_", "com10", "auxiliary"]
        );
        let mut names = UniqueNames::default();
        assert_eq!(
            ["a", "A", "a-2", "a"].map(|name| names.claim(name)),
            ["a", "A-2", "a-2-2", "a-3"]
        );
    }
}
