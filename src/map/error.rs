use std::fmt;

use super::text::one_line;

/// A cause may quote the file, which must not reach a terminal by the page.
const LONGEST_CAUSE: usize = 300;

/// Why a map cannot be read or played, and where in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapError {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: String,
    /// The file is something else altogether, not a map with a mistake in it.
    pub is_other_file: bool,
}

/// Something that a file holds and its map does not.
pub type Note = MapError;

impl MapError {
    pub fn new(cause: impl fmt::Display) -> Self {
        let cause = one_line(&cause.to_string()).chars().take(LONGEST_CAUSE).collect();
        Self { line: None, column: None, cause, is_other_file: false }
    }

    pub(super) fn other_file(cause: impl fmt::Display) -> Self {
        Self { is_other_file: true, ..Self::new(cause) }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(super) fn at(self, line: usize, column: usize) -> Self {
        Self { column: Some(column), ..self.on_line(line) }
    }
}

/// The number of the line that holds byte `offset` of `text`.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for MapError {}
