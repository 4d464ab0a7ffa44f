//! From bytes in any of the forms we know to a [`Map`].

use super::{Map, MapError, Note, decode, foreign, grid_text, native};
use crate::rules::RuleSet;

/// All that reading a file found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub map: Map,
    pub notes: Vec<Note>,
    /// The file is text in our own format, so the editor may save to it.
    pub is_native: bool,
}

impl Map {
    /// Reads a map without checking that it can be played.
    ///
    /// A map with no name takes `file_stem`, and one with no rules takes those of `game`.
    pub fn read(bytes: &[u8], file_stem: &str, game: Option<RuleSet>) -> Result<Reading, MapError> {
        if decode::is_png(bytes) {
            let text = decode::text_in_png(bytes)?;
            let reading = native::read(&text, file_stem, game)?;
            return Ok(Reading { is_native: false, ..reading });
        }
        let text = decode::text(bytes)?;
        if native::is_meant(&text) {
            native::read(&text, file_stem, game)
        } else if is_json(&text) {
            foreign::read_json(&text, file_stem, game)
        } else {
            foreign::read_grid(&text, file_stem, game)
        }
    }

    /// Like [`Self::read`], for text that the game itself wrote.
    pub fn parse(bytes: &[u8], file_stem: &str, game: Option<RuleSet>) -> Result<Self, MapError> {
        Ok(Self::read(bytes, file_stem, game)?.map)
    }
}

/// A title above a bare grid may say anything, so it is the rows that tell.
fn is_json(text: &str) -> bool {
    let opens_object = |line: &str| line.trim_start().starts_with('{') || line.contains("*/ {");
    !grid_text::has_rows(text) && text.lines().any(opens_object)
}
