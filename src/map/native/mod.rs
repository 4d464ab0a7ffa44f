//! Our own map format: TOML round a grid.

mod revise;
mod typing;
mod write;

use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

use super::error::line_at;
use super::number::Whole;
use super::text::note_if_too_long;
use super::{Map, MapError, Note, PlacedPickup, Reading, Wave, grid_text, plain_text};
use crate::rules::{PowerUp, RuleSet, Spot, Theme};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<Whole<u32>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    name: Option<Spanned<String>>,
    author: Option<Spanned<String>>,
    rules: Option<RuleSet>,
    theme: Option<Theme>,
    tempo: Option<Spanned<Whole<u16>>>,
    flag: Option<Spanned<Position>>,
    players: Option<Pair<Position>>,
    spawns: Option<Spanned<Vec<Position>>>,
    pickups: Option<Spanned<Vec<Pickup>>>,
    waves: Option<Spanned<Vec<Spanned<Wave>>>>,
    grid: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pickup {
    kind: PowerUp,
    at: Position,
}

/// Exactly two: an array would let a third pass unnoticed.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<T>")]
struct Pair<T>([T; 2]);

impl<T> TryFrom<Vec<T>> for Pair<T> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        let count = items.len();
        items.try_into().map(Self).map_err(|_| format!("expected two items, found {count}"))
    }
}

type Position = Pair<Whole<i16>>;

impl Position {
    fn spot(self) -> Spot {
        self.0.map(|Whole(pixels)| pixels)
    }
}

/// Whether the text is meant to be in our format, even if it has a mistake in it. If it were taken
/// for a bare grid under a title, all but its grid would be lost.
pub fn is_meant(text: &str) -> bool {
    let keys = Map::new("", RuleSet::Campaign, super::Grid::default()).fields().map(|(key, _)| key);
    let has_rows = grid_text::has_rows(text);
    text.lines().any(|line| {
        let Some((key, value)) = line.split_once(['=', ':']) else { return false };
        let has_equals = line[key.len()..].starts_with('=');
        let key = key.trim().to_ascii_lowercase();
        let value = typing::straighten(value).trim().to_ascii_lowercase();
        if value.starts_with("\"\"\"") || value.starts_with("'''") {
            return true;
        }
        if !has_equals {
            return key == "rules" && value.trim_matches('"').parse::<RuleSet>().is_ok();
        }
        // A title such as "Rules = none" has no value that TOML knows.
        let has_value = value.starts_with(['"', '\'', '[']) || value.parse::<f32>().is_ok();
        key == "grid" || keys.contains(&key.as_str()) && (has_value || !has_rows)
    })
}

/// Why a tankade whose own format is `own` cannot read `format`.
fn refusal_of(format: u32, own: u32) -> Option<String> {
    match format {
        0 => Some("there is no format 0".to_owned()),
        _ if format <= own => None,
        _ => Some(format!("format {format} needs a newer tankade; this one reads up to {own}")),
    }
}

pub fn read(text: &str, file_stem: &str, game: Option<RuleSet>) -> Result<Reading, MapError> {
    let text = typing::straighten(text);
    // Keywords may be in any case. Lowering keeps every offset, so spans still fit the original.
    let lowered = text.to_ascii_lowercase();
    let source = Source(&text);
    let version: Version = toml::from_str(&lowered).map_err(|error| source.toml_error(&error))?;
    if let Some(format) = version.format
        && let Some(cause) = refusal_of(format.get_ref().0, FORMAT)
    {
        return Err(source.error(format.span(), cause));
    }
    let file: File = toml::from_str(&lowered).map_err(|error| source.toml_error(&error))?;

    let (grid, side) = source.grid(&file.grid)?;
    let rule_set = file.rules.or(game).unwrap_or(super::foreign::usual_rules(side));
    let rules = rule_set.rules();
    let only_if = |allowed: bool, key: &str, span: Option<Range<usize>>| match span {
        Some(span) if !allowed => Err(source.error(span, format!("a {rule_set} map has no {key}"))),
        _ => Ok(()),
    };
    only_if(rules.flag().is_some(), "`flag`", file.flag.as_ref().map(Spanned::span))?;
    only_if(rules.has_enemies(), "`spawns`", file.spawns.as_ref().map(Spanned::span))?;
    only_if(rules.is_tunable, "`tempo`", file.tempo.as_ref().map(Spanned::span))?;
    only_if(rules.has_placed_pickups(), "`pickups`", file.pickups.as_ref().map(Spanned::span))?;
    only_if(rules.has_waves(), "`waves`", file.waves.as_ref().map(Spanned::span))?;
    if let Some(tempo) = &file.tempo {
        source.within(tempo.span(), "`tempo`", tempo.get_ref().0, Map::TEMPOS)?;
    }
    let spawns = source.list(file.spawns, "spawns", Map::MAX_SPAWNS)?;
    let pickups = source.list(file.pickups, "pickups", Map::MAX_PICKUPS)?.unwrap_or_default();
    let waves = source.list(file.waves, "waves", Map::MAX_WAVES)?;
    let waves = waves.map(|waves| waves.into_iter().map(|wave| source.wave(wave)).collect());
    let mut notes = Vec::new();
    let name = file.name.and_then(|name| source.label("name", name, &mut notes));
    let author = file.author.and_then(|author| source.label("author", author, &mut notes));
    let placed = |pickup: &Pickup| PlacedPickup { kind: pickup.kind, at: pickup.at.spot() };
    let map = Map {
        author,
        theme: file.theme,
        tempo_percent: file.tempo.map(|tempo| tempo.get_ref().0),
        flag: file.flag.map(|flag| flag.get_ref().spot()),
        players: file.players.map(|players| players.0.map(Position::spot)),
        spawns: spawns.map(|spawns| spawns.into_iter().map(Position::spot).collect()),
        pickups: pickups.iter().map(placed).collect(),
        waves: waves.transpose()?,
        ..Map::new(name.as_deref().unwrap_or(file_stem), rule_set, grid)
    };
    Ok(Reading { map, notes, is_native: true })
}

/// The text as it was written, for what depends on case or position.
struct Source<'a>(&'a str);

impl Source<'_> {
    fn error(&self, span: Range<usize>, cause: impl std::fmt::Display) -> MapError {
        MapError::new(cause).on_line(line_at(self.0, span.start))
    }

    fn toml_error(&self, error: &toml::de::Error) -> MapError {
        match error.span() {
            Some(span) if span != (0..0) => self.error(span, error.message()),
            _ => MapError::new(error.message()),
        }
    }

    /// A name or an author in its own letter case, unless it is empty.
    fn label(&self, what: &str, lowered: Spanned<String>, notes: &mut Vec<Note>) -> Option<String> {
        let value = self.0[lowered.span()].parse::<Value>();
        let text = value.as_ref().ok().and_then(Value::as_str).unwrap_or(lowered.get_ref());
        notes.extend(note_if_too_long(what, text).map(|note| self.error(lowered.span(), note)));
        Some(plain_text(text)).filter(|text| !text.is_empty())
    }

    fn grid(&self, grid: &Spanned<String>) -> Result<(super::Grid, usize), MapError> {
        let written = &self.0[grid.span()];
        let line = line_at(self.0, grid.span().start);
        // TOML drops a newline that follows the opening quotes.
        let dropped = written.trim_start_matches(['"', '\'']).starts_with(['\r', '\n']);
        grid_text::parse(grid_text::lines(grid.get_ref(), line + usize::from(dropped)))
            .map_err(|error| MapError { line: error.line.or(Some(line)), ..error })
    }

    fn within<T: PartialOrd + std::fmt::Display>(
        &self,
        span: Range<usize>,
        what: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), MapError> {
        let cause =
            || format!("{what} is {value}, but must be {} to {}", range.start(), range.end());
        if range.contains(&value) { Ok(()) } else { Err(self.error(span, cause())) }
    }

    fn list<T>(
        &self,
        list: Option<Spanned<Vec<T>>>,
        what: &str,
        most: usize,
    ) -> Result<Option<Vec<T>>, MapError> {
        let Some(list) = list else { return Ok(None) };
        self.within(list.span(), &format!("the number of {what}"), list.get_ref().len(), 0..=most)?;
        Ok(Some(list.into_inner()))
    }

    fn wave(&self, wave: Spanned<Wave>) -> Result<Wave, MapError> {
        let (span, mut wave) = (wave.span(), wave.into_inner());
        wave.enemies.retain(|squad| squad.count > 0);
        self.within(span.clone(), "`at_once`", wave.at_once, Wave::AT_ONCE)?;
        self.within(span.clone(), "`gap`", wave.gap, Wave::GAPS)?;
        self.within(span, "the number of enemies", wave.size(), 0..=Wave::MAX_ENEMIES)?;
        Ok(wave)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_tankade_reads_every_earlier_format() {
        let refused = [0, 1, 2, 3, 4].map(|format| refusal_of(format, 3).is_some());
        assert_eq!(refused, [true, false, false, false, true]);
    }
}
