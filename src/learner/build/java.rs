//! Java's rules on names: a public class must be in a file of its name, and is started by its
//! package and name.

use std::path::Path;
use std::{fs, io};

use crate::files;

/// The code without its comments and literals.
fn bare_code(source: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut code, mut rest) = (String::new(), source);
    while let Some(letter) = rest.chars().next() {
        let Some(&(opening, closing)) =
            SKIPPED.iter().find(|(opening, _)| rest.starts_with(opening))
        else {
            code.push(letter);
            rest = &rest[letter.len_utf8()..];
            continue;
        };
        rest = &rest[opening.len()..];
        while !rest.is_empty() && !rest.starts_with(closing) {
            let is_escape = rest.starts_with('\\') && !opening.starts_with('/');
            let mut letters = rest.chars();
            letters.nth(usize::from(is_escape));
            rest = letters.as_str();
        }
        rest = rest.strip_prefix(closing).unwrap_or(rest);
        code.push(' ');
    }
    code
}

/// The name that the file must have.
pub fn file_name(source: &str) -> String {
    let mut depth: usize = 0;
    let outside_braces = |letter: char| {
        depth += usize::from(letter == '{');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(letter == '}'));
        if is_outside { letter } else { ' ' }
    };
    let top_level: String = bare_code(source).chars().map(outside_braces).collect();
    let words = top_level
        .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$')
        .filter(|word| !word.is_empty());
    let from_public = words.skip_while(|&word| word != "public");
    let name = from_public
        .skip_while(|word| !["class", "enum", "interface", "record"].contains(word))
        .nth(1);
    format!("{}.java", name.unwrap_or("Main"))
}

/// The full name of a compiled class that has a `main`: the one called `preferred` if that has.
pub fn main_class(classes: &Path, preferred: &str) -> io::Result<Option<String>> {
    // A class file lists each name that it uses after its length.
    const MAIN: [&[u8]; 2] = [b"\x00\x04main", b"\x00\x16([Ljava/lang/String;)V"];
    let mut found: Vec<String> = Vec::new();
    // A file with no class leaves no folder.
    for entry in
        files::walk(classes).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let bytes = fs::read(entry.path())?;
        if MAIN.iter().all(|part| bytes.windows(part.len()).any(|window| window == *part)) {
            let path = entry.path().strip_prefix(classes).unwrap_or(entry.path());
            found.push(
                path.with_extension("").to_string_lossy().replace(std::path::is_separator, "."),
            );
        }
    }
    Ok(found
        .into_iter()
        .min_by_key(|name| (name.rsplit('.').next() != Some(preferred), name.clone())))
}

#[test]
fn the_file_is_named_after_the_public_class_at_the_top() {
    for (source, name) in [
        ("class Solution { public static class Pair {} }", "Main"),
        (
            "package a.b;\n// public class Old {\nclass P { char c = '{'; String s = \"}\\\"{\"; }\npublic final class 구슬_2 {}",
            "구슬_2",
        ),
        ("/* public class A */ @SuppressWarnings(\"all\") public\nclass B<T>{}", "B"),
        ("public class \"", "Main"),
    ] {
        assert_eq!(file_name(source), format!("{name}.java"), "{source}");
    }
}
