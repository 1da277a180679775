//! Commands that are shown to be copied into a shell.

/// Quotes a word for a POSIX shell, for commands that are shown to be copied.
pub fn shell_word(word: &str) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_./,=:".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        return word.to_owned();
    }
    shlex::try_quote(word).map_or_else(|_| word.replace('\0', ""), Into::into)
}
