use std::fmt;

/// Why a map cannot be read or played, and where in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapError {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: String,
}

impl MapError {
    pub fn new(cause: impl fmt::Display) -> Self {
        const LONGEST: usize = 300;
        // A cause may quote the file, which must not reach a terminal as escapes or by the page.
        let cause = cause.to_string();
        let cause = cause.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        Self { line: None, column: None, cause: cause.take(LONGEST).collect() }
    }

    pub fn too_large() -> Self {
        Self::new("a map can be at most 1 MiB")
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
