//! Our own map format: TOML round a grid.

use std::fmt::Write;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use toml::{Spanned, Value};

use super::error::line_at;
use super::{Map, MapError, PlacedPickup, Wave, grid_text, plain_text};
use crate::rules::{PowerUp, RuleSet, Spot, Theme};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    name: Option<Spanned<String>>,
    author: Option<Spanned<String>>,
    rules: Option<RuleSet>,
    theme: Option<Theme>,
    tempo: Option<Spanned<u16>>,
    flag: Option<Spanned<Pair<i16>>>,
    players: Option<Pair<Pair<i16>>>,
    spawns: Option<Spanned<Vec<Pair<i16>>>>,
    pickups: Option<Spanned<Vec<Pickup>>>,
    waves: Option<Spanned<Vec<Spanned<Wave>>>>,
    grid: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pickup {
    kind: PowerUp,
    at: Pair<i16>,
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

/// Whether some line sets this key.
pub fn sets(text: &str, key: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.any(|found| found.eq_ignore_ascii_case(key))
}

pub fn parse(text: &str, file_stem: &str, game: Option<RuleSet>) -> Result<Map, MapError> {
    // Keywords may be in any case. Lowering keeps every offset, so spans still fit the original.
    let lowered = text.to_ascii_lowercase();
    let source = Source(text);
    let version: Version = toml::from_str(&lowered).map_err(|error| source.toml_error(&error))?;
    if let Some(format) = version.format.filter(|format| *format.get_ref() != FORMAT) {
        let cause = match *format.get_ref() {
            0 => "there is no format 0".to_owned(),
            newer => format!("format {newer} needs a newer tankade; this one reads {FORMAT}"),
        };
        return Err(source.error(format.span(), cause));
    }
    let file: File = toml::from_str(&lowered).map_err(|error| source.toml_error(&error))?;

    let (grid, side) = source.grid(&file.grid)?;
    let rule_set = file.rules.or(game).unwrap_or(super::foreign::usual_rules(side));
    let (rules, source) = (rule_set.rules(), &source);
    let only_if = |allowed: bool, key: &str, span: Option<Range<usize>>| match span {
        Some(span) if !allowed => Err(source.error(span, format!("a {rule_set} map has no {key}"))),
        _ => Ok(()),
    };
    only_if(rules.flag().is_some(), "`flag`", file.flag.as_ref().map(Spanned::span))?;
    only_if(rules.has_enemies(), "`spawns`", file.spawns.as_ref().map(Spanned::span))?;
    only_if(rules.has_waves(), "`tempo`", file.tempo.as_ref().map(Spanned::span))?;
    only_if(rules.has_waves(), "`pickups`", file.pickups.as_ref().map(Spanned::span))?;
    only_if(rules.has_waves(), "`waves`", file.waves.as_ref().map(Spanned::span))?;
    if let Some(tempo) = &file.tempo {
        source.within(tempo.span(), "`tempo`", *tempo.get_ref(), Map::TEMPOS)?;
    }
    let spawns = source.list(file.spawns, "spawns", Map::MAX_SPAWNS)?;
    let pickups = source.list(file.pickups, "pickups", Map::MAX_PICKUPS)?.unwrap_or_default();
    let waves = source.list(file.waves, "waves", Map::MAX_WAVES)?;
    let name = file.name.map(|name| source.original(name)).filter(|name| !name.is_empty());
    Ok(Map {
        author: file.author.map(|author| source.original(author)).filter(|a| !a.is_empty()),
        theme: file.theme,
        tempo_percent: file.tempo.map(Spanned::into_inner),
        flag: file.flag.map(|flag| flag.into_inner().0),
        players: file.players.map(|players| players.0.map(|spot| spot.0)),
        spawns: spawns.map(|spawns| spawns.iter().map(|spot| spot.0).collect()),
        pickups: pickups
            .iter()
            .map(|pickup| PlacedPickup { kind: pickup.kind, at: pickup.at.0 })
            .collect(),
        waves: waves
            .map(|waves| waves.into_iter().map(|w| source.wave(w)).collect())
            .transpose()?,
        ..Map::new(name.as_deref().unwrap_or(file_stem), rule_set, grid)
    })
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

    fn original(&self, lowered: Spanned<String>) -> String {
        let value = self.0[lowered.span()].parse::<Value>();
        plain_text(value.as_ref().ok().and_then(Value::as_str).unwrap_or(lowered.get_ref()))
    }

    fn grid(&self, grid: &Spanned<String>) -> Result<(super::Grid, usize), MapError> {
        let written = &self.0[grid.span()];
        let line = line_at(self.0, grid.span().start);
        // TOML drops a newline that follows the opening quotes.
        let dropped = written.trim_start_matches(['"', '\'']).starts_with(['\r', '\n']);
        grid_text::parse(grid_text::rows(grid.get_ref(), line + usize::from(dropped)))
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

impl Map {
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        let mut set = |key: &str, value: Option<String>| {
            if let Some(value) = value {
                _ = writeln!(text, "{key} = {value}");
            }
        };
        let quoted = |text: &str| Value::from(text).to_string();
        let lines = |items: Vec<String>| format!("[\n{}]", items.concat());
        let spots = |spots: &[Spot]| format!("{spots:?}");
        let pickup =
            |PlacedPickup { kind, at }: &_| format!("  {{ kind = \"{kind}\", at = {at:?} }},\n");
        let wave = |Wave { enemies, at_once, gap }: &_| {
            let enemies: Vec<String> = enemies.iter().map(ToString::to_string).collect();
            format!("  {{ at_once = {at_once}, gap = {gap}, enemies = {enemies:?} }},\n")
        };
        set("format", Some(FORMAT.to_string()));
        set("name", Some(quoted(&self.name)));
        set("author", self.author.as_deref().map(quoted));
        set("rules", Some(quoted(self.rule_set.into())));
        set("theme", self.theme.map(|theme| quoted(theme.into())));
        set("tempo", self.tempo_percent.map(|tempo| tempo.to_string()));
        set("flag", self.flag.map(|spot| format!("{spot:?}")));
        set("players", self.players.map(|players| spots(&players)));
        set("spawns", self.spawns.as_deref().map(spots));
        let pickups = Some(&self.pickups).filter(|pickups| !pickups.is_empty());
        set("pickups", pickups.map(|pickups| lines(pickups.iter().map(pickup).collect())));
        set("waves", self.waves.as_ref().map(|waves| lines(waves.iter().map(wave).collect())));
        set("grid", Some(format!("\"\"\"\n{}\"\"\"", grid_text::write(&self.grid))));
        text
    }
}
