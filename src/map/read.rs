//! From bytes in any of the forms we know to a [`Map`].

use std::io::Cursor;

use super::{Map, MapError, foreign, grid_text, native};
use crate::rules::RuleSet;

pub const MAX_TEXT_BYTES: usize = 1 << 20;
/// The name of the text chunk in which a preview carries its map.
pub const PNG_KEYWORD: &str = "tankade map";

impl Map {
    pub fn is_png(bytes: &[u8]) -> bool {
        bytes.starts_with(b"\x89PNG")
    }

    /// Reads a map without checking that it can be played. Of a PNG, the first
    /// [`MAX_TEXT_BYTES`] are enough.
    ///
    /// A map with no name takes `file_stem`, and one with no rules takes those of `game`.
    pub fn parse(bytes: &[u8], file_stem: &str, game: Option<RuleSet>) -> Result<Self, MapError> {
        Ok(Self::parse_any(bytes, file_stem, game)?.0)
    }

    /// Like [`Self::parse`], and also says whether the bytes were our own text format.
    pub fn parse_any(
        bytes: &[u8],
        file_stem: &str,
        game: Option<RuleSet>,
    ) -> Result<(Self, bool), MapError> {
        if Self::is_png(bytes) {
            return Ok((native::parse(&text_in_png(bytes)?, file_stem, game)?, false));
        }
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(MapError::too_large());
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed || text.contains('\0') {
            let offset = text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0);
            let error = MapError::new("this is not UTF-8 text; save the map as UTF-8");
            return Err(error.on_line(super::error::line_at(&text, offset)));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // A title above a bare grid may say anything, so it is the rows that tell.
        let has_rows = grid_text::has_rows(&text);
        let sets = |key| native::sets(&text, key);
        if sets("grid") || !has_rows && (sets("format") || sets("rules")) {
            Ok((native::parse(&text, file_stem, game)?, true))
        } else if !has_rows && text.lines().any(|line| line.trim_start().starts_with('{')) {
            Ok((foreign::parse_json(&text, file_stem, game)?, false))
        } else {
            Ok((foreign::parse_grid(&text, file_stem, game)?, false))
        }
    }
}

/// Reads only the chunks that come before the pixels.
fn text_in_png(bytes: &[u8]) -> Result<String, MapError> {
    let damaged = |error| MapError::new(format!("this PNG cannot be read: {error}"));
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    let chunk = reader.info().utf8_text.iter().find(|chunk| chunk.keyword == PNG_KEYWORD);
    let mut chunk = chunk.cloned().ok_or_else(|| {
        MapError::new("this PNG carries no map; only unedited previews made by tankade do")
    })?;
    chunk.decompress_text_with_limit(MAX_TEXT_BYTES).map_err(damaged)?;
    chunk.get_text().map_err(damaged)
}
