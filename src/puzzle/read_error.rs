//! Why a text could not be read.

use std::fmt;

const NOT_TEXT: &str = "it has zero bytes, so it is not text, or is UTF-16 with no byte order mark; \
    save it as UTF-8";

/// Why a text does not hold legal instances, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    /// An error on this line, counted from 1.
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// An error of the text as a whole.
    #[must_use]
    pub fn overall(cause: &str) -> Self {
        Self { line: None, cause: cause.to_owned() }
    }

    pub(crate) fn is_overall(&self) -> bool {
        self.line.is_none()
    }

    /// Each of the cases of `text`, or else the error alone.
    pub(crate) fn each<C>(
        text: &str,
        cases: Result<Vec<C>, Self>,
    ) -> impl Iterator<Item = Result<C, Self>> + use<C> {
        let (cases, error) = match cases {
            Ok(cases) => (cases, None),
            Err(error) => (Vec::new(), Some(Err(error.unless_binary(text)))),
        };
        cases.into_iter().map(Ok).chain(error)
    }

    /// This error, or the likelier cause if `text` is no text at all.
    pub(crate) fn unless_binary(self, text: &str) -> Self {
        if text.contains('\0') { Self::overall(NOT_TEXT) } else { self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}
