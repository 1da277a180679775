//! What a copy of a Python program needs, to run as the original would on the online judge.

use std::path::Path;

use super::{WorkingCopy, folder_of};
use crate::files::{self, FileError};

/// Python runs this file at its start. The folders come last, so that a stray `bisect.py` does not
/// hide the library's.
const SITE_FILE: &str = "sitecustomize.py";

/// The text without a comment that could declare the encoding which it is no longer in.
pub fn undeclared(text: &str) -> String {
    let may_declare = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(number, line)| if number < 2 && may_declare(line) { "\n" } else { line }).collect()
}

/// Lets the program import from `copies`, and then from the folder of the `original`.
pub fn add_module_folders(
    staged: &WorkingCopy,
    copies: &Path,
    original: &Path,
) -> Result<(), FileError> {
    let original = std::path::absolute(original).map_err(files::failed("read", original))?;
    let folders = [&staged.folder().join(copies), folder_of(&original)]
        .map(|folder| folder.to_string_lossy().into_owned());
    // A list of strings in JSON is one in Python too.
    let folders = serde_json::Value::from(folders.to_vec());
    staged.write(SITE_FILE, &format!("import sys\nFOLDERS = {folders}\nsys.path += FOLDERS\n"))?;
    Ok(())
}

#[test]
fn only_a_declaration_is_taken_out() {
    assert_eq!(undeclared("#!python\r\n# coding: cp949\r\n# coding\r\n"), "#!python\n\n# coding\n");
    assert_eq!(undeclared("coding = 1\n"), "coding = 1\n");
}
