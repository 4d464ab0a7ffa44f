//! Our own map format: TOML round a grid.

mod devices;
mod revise;
mod source;
mod typing;
mod write;

use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::number::Whole;
use super::{
    Grid, Map, MapError, Placed, Prop, PropKind, Reading, Road, Things, Wave, foreign, grid_text,
};
use crate::rules::{Feat, ObjectiveKind, PowerUp, RuleSet, Special, Spot, TankKind, Theme};
use devices::DeviceTable;
use source::Source;

/// Format 2 adds roads, props, bedrock, thin ice, night, objectives, things and Party.
const FORMAT: u32 = 2;
/// A map that has none of those is written in this, so that every release can open it.
const PLAIN_FORMAT: u32 = 1;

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
    night: Option<Spanned<bool>>,
    tempo: Option<Spanned<Whole<u16>>>,
    objective: Option<Spanned<ObjectiveKind>>,
    feat: Option<Spanned<Feat>>,
    flag: Option<Spanned<Position>>,
    factories: Option<Spanned<Vec<Position>>>,
    route: Option<Spanned<Vec<Position>>>,
    exit: Option<Spanned<Position>>,
    seconds: Option<Spanned<Whole<u16>>>,
    players: Option<Spanned<Vec<Position>>>,
    spawns: Option<Spanned<Vec<Position>>>,
    pickups: Option<Spanned<Vec<PlacedTable<PowerUp>>>>,
    barrels: Option<Spanned<Vec<Position>>>,
    crates: Option<Spanned<Vec<PlacedTable<Special>>>>,
    guards: Option<Spanned<Vec<PlacedTable<TankKind>>>>,
    devices: Option<Spanned<Vec<DeviceTable>>>,
    waves: Option<Spanned<Vec<Spanned<Wave>>>>,
    roads: Option<Spanned<Vec<Spanned<RoadTable>>>>,
    props: Option<Spanned<Vec<PropTable>>>,
    grid: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoadTable {
    from: Position,
    to: Position,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PropTable {
    kind: PropKind,
    at: Position,
}

impl PropTable {
    fn placed(&self) -> Prop {
        Prop { kind: self.kind, at: self.at.spot() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacedTable<Kind> {
    kind: Kind,
    at: Position,
}

impl<Kind: Copy> PlacedTable<Kind> {
    fn placed(&self) -> Placed<Kind> {
        Placed { kind: self.kind, at: self.at.spot() }
    }
}

/// Exactly two: an array would let a third pass unnoticed.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<T>")]
struct Pair<T>([T; 2]);

impl<T> TryFrom<Vec<T>> for Pair<T> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        let count = items.len();
        match items.try_into() {
            Ok(pair) => Ok(Self(pair)),
            Err(_) => Err(format!("expected two items, found {count}")),
        }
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
    let any_map = Map::new("", RuleSet::Campaign, Grid::default());
    let own_keys = any_map.fields().map(|(key, _)| key);
    let has_rows = grid_text::has_rows(text);
    text.lines().any(|line| is_own_line(line, &own_keys, has_rows))
}

/// `has_rows` is whether the text has a grid, above which any line may be a title.
fn is_own_line(line: &str, own_keys: &[&str], has_rows: bool) -> bool {
    let Some((key, value)) = line.split_once(['=', ':']) else { return false };
    let has_equals = line[key.len()..].starts_with('=');
    let key = key.trim().to_ascii_lowercase();
    let value = typing::straighten(value).trim().to_ascii_lowercase();
    let opens_long_string = value.starts_with("\"\"\"") || value.starts_with("'''");
    if opens_long_string {
        return true;
    }
    if !has_equals {
        return key == "rules" && value.trim_matches('"').parse::<RuleSet>().is_ok();
    }
    if key == "grid" {
        return true;
    }
    // A title such as "Rules = none" has no value that TOML knows.
    let has_toml_value = value.starts_with(['"', '\'', '[']) || value.parse::<f32>().is_ok();
    let may_be_title = has_rows && !has_toml_value;
    own_keys.contains(&key.as_str()) && !may_be_title
}

/// Why a tankade whose own format is `own` cannot read `format`.
fn refusal_of(format: u32, own: u32) -> Option<String> {
    if format == 0 {
        Some("there is no format 0".to_owned())
    } else if format > own {
        Some(format!("format {format} needs a newer tankade; this one reads up to {own}"))
    } else {
        None
    }
}

pub fn read(text: &str, file_stem: &str, game: Option<RuleSet>) -> Result<Reading, MapError> {
    let text = typing::straighten(text);
    let source = Source::new(&text);
    ensure_known_format(&source)?;
    let mut file: File = source.parse()?;

    let (grid, side) = source.grid(&file.grid)?;
    let rule_set = file.rules.or(game).unwrap_or(foreign::usual_rules(side));
    file.ensure_keys_suit(rule_set, &source)?;
    let tempo_percent = file.tempo_percent(&source)?;
    let players = file.starts(rule_set, &source)?;
    let things = file.take_things(&source)?;
    let spawns = source.list(file.spawns, "spawns", Map::MAX_SPAWNS)?;
    let pickups = source.list(file.pickups, "pickups", Map::MAX_PICKUPS)?.unwrap_or_default();
    let waves = match source.list(file.waves, "waves", Map::MAX_WAVES)? {
        Some(waves) => Some(source.waves(waves)?),
        None => None,
    };
    let roads = match source.list(file.roads, "roads", Map::MAX_ROADS)? {
        Some(roads) => Some(roads_of(&roads, &source)?),
        None => None,
    };
    let props = source.list(file.props, "props", Map::MAX_PROPS)?.unwrap_or_default();
    let mut notes = Vec::new();
    let name = file.name.and_then(|name| source.label("name", name, &mut notes));
    let author = file.author.and_then(|author| source.label("author", author, &mut notes));
    let map = Map {
        author,
        theme: file.theme,
        is_night: file.night.is_some_and(Spanned::into_inner),
        tempo_percent,
        objective_kind: file.objective.map(Spanned::into_inner),
        feat: file.feat.map(Spanned::into_inner),
        things,
        flag: file.flag.map(|flag| flag.get_ref().spot()),
        players,
        spawns: spawns.map(|spawns| spawns.into_iter().map(Position::spot).collect()),
        pickups: pickups.iter().map(PlacedTable::placed).collect(),
        waves,
        roads,
        props: props.iter().map(PropTable::placed).collect(),
        ..Map::new(name.as_deref().unwrap_or(file_stem), rule_set, grid)
    };
    Ok(Reading { map, notes, is_native: true })
}

fn roads_of(tables: &[Spanned<RoadTable>], source: &Source) -> Result<Vec<Road>, MapError> {
    let mut roads = Vec::new();
    for table in tables {
        let road = Road { from: table.get_ref().from.spot(), to: table.get_ref().to.spot() };
        for px in road.from.into_iter().chain(road.to) {
            source.ensure_within(table.span(), "a road's position", px, 0..=Road::LAST_PX)?;
        }
        roads.push(road);
    }
    Ok(roads)
}

/// This comes first, because a newer format may have keys that would be taken for mistakes.
fn ensure_known_format(source: &Source) -> Result<(), MapError> {
    let version: Version = source.parse()?;
    if let Some(format) = version.format
        && let Some(cause) = refusal_of(format.get_ref().0, FORMAT)
    {
        return Err(source.error(format.span(), cause));
    }
    Ok(())
}

impl File {
    /// Refuses a key that means nothing under these rules.
    fn ensure_keys_suit(&self, rule_set: RuleSet, source: &Source) -> Result<(), MapError> {
        let refuse = |key: &str, span: Option<Range<usize>>| match span {
            Some(span) => Err(source.error(span, format!("a {rule_set} map has no `{key}`"))),
            None => Ok(()),
        };
        let rules = rule_set.rules();
        if rules.flag().is_none() {
            refuse("flag", span_of(&self.flag))?;
        }
        if !rules.has_enemies() {
            refuse("spawns", span_of(&self.spawns))?;
        }
        if !rules.is_tunable {
            refuse("tempo", span_of(&self.tempo))?;
        }
        if !rules.has_placed_pickups() {
            refuse("pickups", span_of(&self.pickups))?;
        }
        if !rules.has_waves() {
            refuse("waves", span_of(&self.waves))?;
            refuse("objective", span_of(&self.objective))?;
            refuse("feat", span_of(&self.feat))?;
            refuse("guards", span_of(&self.guards))?;
        }
        if !rules.has_things {
            refuse("barrels", span_of(&self.barrels))?;
            refuse("crates", span_of(&self.crates))?;
            refuse("devices", span_of(&self.devices))?;
            refuse("night", span_of(&self.night))?;
        }
        self.ensure_keys_suit_objective(source)
    }

    fn ensure_keys_suit_objective(&self, source: &Source) -> Result<(), MapError> {
        let objective = self.objective.as_ref().map(|kind| *kind.get_ref()).unwrap_or_default();
        let keys = [
            ("flag", span_of(&self.flag), ObjectiveKind::Defend),
            ("factories", span_of(&self.factories), ObjectiveKind::Assault),
            ("route", span_of(&self.route), ObjectiveKind::Escort),
            ("exit", span_of(&self.exit), ObjectiveKind::Survive),
            ("seconds", span_of(&self.seconds), ObjectiveKind::Survive),
        ];
        for (key, span, needed) in keys {
            if let Some(span) = span
                && objective != needed
            {
                return Err(source.error(span, format!("`{key}` needs `objective = \"{needed}\"`")));
            }
        }
        Ok(())
    }

    fn take_things(&mut self, source: &Source) -> Result<Things, MapError> {
        let spots = |list, what, most| -> Result<Vec<Spot>, MapError> {
            let positions = source.list(list, what, most)?.unwrap_or_default();
            Ok(positions.into_iter().map(Position::spot).collect())
        };
        if let Some(seconds) = &self.seconds {
            let Whole(count) = *seconds.get_ref();
            source.ensure_within(seconds.span(), "`seconds`", count, Things::SECONDS)?;
        }
        if let Some(guards) = &self.guards
            && guards.get_ref().iter().any(|guard| guard.kind.is_boss())
        {
            return Err(source.error(guards.span(), "a boss comes in a wave, and is no guard"));
        }
        let crates = source.list(self.crates.take(), "crates", Things::MAX_CRATES)?;
        let guards = source.list(self.guards.take(), "guards", Things::MAX_GUARDS)?;
        let devices = source.list(self.devices.take(), "devices", Things::MAX_DEVICES)?;
        Ok(Things {
            devices: devices.iter().flatten().map(|table| table.0).collect(),
            barrels: spots(self.barrels.take(), "barrels", Things::MAX_BARRELS)?,
            crates: crates.iter().flatten().map(PlacedTable::placed).collect(),
            guards: guards.iter().flatten().map(PlacedTable::placed).collect(),
            factories: spots(self.factories.take(), "factories", Things::MAX_FACTORIES)?,
            route: spots(self.route.take(), "places in `route`", Things::MAX_STOPS)?,
            exit: self.exit.as_ref().map(|exit| exit.get_ref().spot()),
            seconds: self.seconds.as_ref().map(|seconds| seconds.get_ref().0),
        })
    }

    fn starts(&self, rule_set: RuleSet, source: &Source) -> Result<Option<Vec<Spot>>, MapError> {
        let Some(players) = &self.players else { return Ok(None) };
        let found = players.get_ref().len();
        let needed = rule_set.rules().default_starts.len();
        if found != needed {
            let cause = format!("a {rule_set} map has {needed} `players`, and this has {found}");
            return Err(source.error(players.span(), cause));
        }
        Ok(Some(players.get_ref().iter().map(|start| start.spot()).collect()))
    }

    fn tempo_percent(&self, source: &Source) -> Result<Option<u16>, MapError> {
        let Some(tempo) = &self.tempo else { return Ok(None) };
        let Whole(percent) = *tempo.get_ref();
        source.ensure_within(tempo.span(), "`tempo`", percent, Map::TEMPOS)?;
        Ok(Some(percent))
    }
}

fn span_of<T>(value: &Option<Spanned<T>>) -> Option<Range<usize>> {
    value.as_ref().map(Spanned::span)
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
