//! The languages that a learner's program may be in, and what its text says of other files.

use std::path::Path;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

const EXTENSIONS: [(&str, Language); 11] = [
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("c++", Language::Cpp),
    ("java", Language::Java),
    ("py", Language::Python),
    ("js", Language::JavaScript),
    ("mjs", Language::JavaScript),
    ("cjs", Language::JavaScript),
    ("rs", Language::Rust),
];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).filter(|word| !word.is_empty())
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        EXTENSIONS
            .iter()
            .find(|(known, _)| extension.eq_ignore_ascii_case(known))
            .map(|&(_, language)| language)
    }

    pub fn name(self) -> &'static str {
        ["C", "C++", "Java", "Python", "JavaScript", "Rust"][self as usize]
    }

    /// Whether a file can be a part of a program in this language.
    pub(super) fn takes(self, path: &Path) -> bool {
        let is_header = path.extension().is_some_and(|end| {
            ["h", "hpp", "hh"].iter().any(|header| end.eq_ignore_ascii_case(header))
        });
        Self::of(path) == Some(self) || is_header && matches!(self, Self::C | Self::Cpp)
    }

    /// Whether the text has a function `main`. `None` in a language that needs none.
    pub(super) fn has_main(self, text: &str) -> Option<bool> {
        let code = text.lines().filter_map(|line| line.split("//").next());
        let mut before_brackets = code.flat_map(|line| line.rsplit('(').skip(1));
        let has_main = before_brackets.any(|part| words(part).last() == Some("main"));
        (!matches!(self, Self::Python | Self::JavaScript)).then_some(has_main)
    }

    /// The words of the lines that bring in other files. Java needs no such line.
    pub(super) fn imports(self, text: &str) -> Vec<String> {
        let is_import = |line: &&str| match self {
            Self::C | Self::Cpp => line.contains("include") && line.contains('"'),
            Self::Python => {
                words(line).any(|word| word == "import") && !line.trim_start().starts_with('#')
            }
            Self::JavaScript => {
                line.contains("require(")
                    || words(line).any(|word| ["import", "from"].contains(&word))
            }
            Self::Rust => words(line).any(|word| word == "mod"),
            Self::Java => false,
        };
        text.lines().filter(is_import).flat_map(words).map(String::from).collect()
    }
}
