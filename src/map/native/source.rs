//! A map's text as it was written, for what depends on letter case or position.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use crate::map::error::line_at;
use crate::map::text::note_if_too_long;
use crate::map::{Grid, MapError, Note, Wave, grid_text, plain_text};

pub struct Source<'a> {
    written: &'a str,
    /// Keywords may be in any case. Lowering keeps every offset, so spans fit both texts.
    lowered: String,
}

impl<'a> Source<'a> {
    pub fn new(written: &'a str) -> Self {
        Self { written, lowered: written.to_ascii_lowercase() }
    }

    /// Every string in the result is in lower case.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, MapError> {
        toml::from_str(&self.lowered).map_err(|error| match error.span() {
            Some(span) if span != (0..0) => self.error(span, error.message()),
            _ => MapError::new(error.message()),
        })
    }

    pub fn error(&self, span: Range<usize>, cause: impl Display) -> MapError {
        MapError::new(cause).on_line(line_at(self.written, span.start))
    }

    /// A name or an author in its own letter case, unless it is empty.
    pub fn label(
        &self,
        what: &str,
        lowered: Spanned<String>,
        notes: &mut Vec<Note>,
    ) -> Option<String> {
        let text = match self.written[lowered.span()].parse() {
            Ok(Value::String(text)) => text,
            _ => lowered.get_ref().clone(),
        };
        if let Some(note) = note_if_too_long(what, &text) {
            notes.push(self.error(lowered.span(), note));
        }
        let label = plain_text(&text);
        if label.is_empty() { None } else { Some(label) }
    }

    /// With the number of symbols along its side.
    pub fn grid(&self, grid: &Spanned<String>) -> Result<(Grid, usize), MapError> {
        let key_line = line_at(self.written, grid.span().start);
        // TOML drops a newline that follows the opening quotes.
        let after_quotes = self.written[grid.span()].trim_start_matches(['"', '\'']);
        let starts_on_next_line = after_quotes.starts_with(['\r', '\n']);
        let first_line = if starts_on_next_line { key_line + 1 } else { key_line };
        let lines = grid_text::lines(grid.get_ref(), first_line);
        grid_text::parse(lines).map_err(|error| {
            let line = error.line.unwrap_or(key_line);
            error.on_line(line)
        })
    }

    pub fn ensure_within<T: PartialOrd + Display>(
        &self,
        span: Range<usize>,
        what: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), MapError> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(self.error(span, format!("{what} is {value}, but must be {least} to {most}")))
    }

    pub fn list<T>(
        &self,
        list: Option<Spanned<Vec<T>>>,
        what: &str,
        most: usize,
    ) -> Result<Option<Vec<T>>, MapError> {
        let Some(list) = list else { return Ok(None) };
        let count = list.get_ref().len();
        self.ensure_within(list.span(), &format!("the number of {what}"), count, 0..=most)?;
        Ok(Some(list.into_inner()))
    }

    pub fn waves(&self, waves: Vec<Spanned<Wave>>) -> Result<Vec<Wave>, MapError> {
        waves.into_iter().map(|wave| self.wave(wave)).collect()
    }

    fn wave(&self, wave: Spanned<Wave>) -> Result<Wave, MapError> {
        let span = wave.span();
        let mut wave = wave.into_inner();
        wave.enemies.retain(|squad| squad.count > 0);
        self.ensure_within(span.clone(), "`at_once`", wave.at_once, Wave::AT_ONCE)?;
        self.ensure_within(span.clone(), "`gap`", wave.gap, Wave::GAPS)?;
        self.ensure_within(span, "the number of enemies", wave.size(), 0..=Wave::MAX_ENEMIES)?;
        Ok(wave)
    }
}
