//! Other games' stages: bare grids, token JSON and region JSON.

mod bare_grid;
mod json;
mod regions;
mod spreadsheet;
mod tokens;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::text::note_if_too_long;
use super::{CellRect, CellSet, Grid, Map, MapError, Note, Reading, Squad, Wave, plain_text};
use crate::rules::{CELLS, RuleSet, Spot, TankKind, Terrain};

/// What another game's file says. All but the name and grid applies only in the campaign.
#[derive(Default)]
struct Stage {
    name: Option<String>,
    grid: Grid,
    flag: Option<Spot>,
    players: Vec<Spot>,
    spawns: Vec<Spot>,
    enemies: Vec<Squad>,
    notes: Vec<Note>,
}

/// Our nearest to their basic, fast, power and armoured enemies.
const KINDS: [TankKind; 4] = [TankKind::Grunt, TankKind::Scout, TankKind::Gunner, TankKind::Brute];

/// The rules for a grid of `side` symbols when neither the file nor the command names any.
pub fn usual_rules(side: usize) -> RuleSet {
    if side == CELLS as usize { RuleSet::Classic } else { RuleSet::Campaign }
}

pub fn read_grid(text: &str, file_stem: &str, game: Option<RuleSet>) -> Result<Reading, MapError> {
    let (stage, side) = bare_grid::parse(text)?;
    stage.into_reading(file_stem, game.unwrap_or(usual_rules(side)))
}

pub fn read_json(text: &str, file_stem: &str, game: Option<RuleSet>) -> Result<Reading, MapError> {
    /// The keys that tell one kind of JSON from another.
    #[derive(Deserialize)]
    struct Outline {
        map: Option<IgnoredAny>,
        terrain: Option<IgnoredAny>,
        spawn: Option<IgnoredAny>,
    }
    let text = json::strict(text)?;
    let lowered = text.to_ascii_lowercase();
    let outline: Outline = json::parse(&lowered)?;
    let mut stage = if outline.map.is_some() {
        tokens::parse(&lowered)?
    } else if outline.terrain.is_some() || outline.spawn.is_some() {
        regions::parse(&lowered)?
    } else {
        let cause = "this JSON is not a stage: it has no `map` or `terrain`";
        return Err(MapError::other_file(cause));
    };
    stage.name = name_in_json(&text);
    stage.into_reading(file_stem, game.unwrap_or(RuleSet::Campaign))
}

/// In its own letter case. It may also be a number.
fn name_in_json(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        #[serde(alias = "Name", alias = "NAME")]
        name: Option<Value>,
    }
    let named: Named = json::parse(text).ok()?;
    match named.name? {
        Value::String(name) => Some(name),
        other => Some(other.to_string()),
    }
}

impl Stage {
    fn into_reading(mut self, file_stem: &str, rule_set: RuleSet) -> Result<Reading, MapError> {
        let name = self.name.take().filter(|name| !plain_text(name).is_empty());
        let name = name.as_deref().unwrap_or(file_stem);
        if let Some(note) = note_if_too_long("name", name) {
            self.notes.push(Note::new(note));
        }
        let mut map = Map::new(name, rule_set, self.grid.clone());
        if map.rules().has_waves() {
            self.add_enemies_to(&mut map)?;
            self.add_places_to(&mut map);
        } else if self.has_more_than_terrain() {
            self.notes.push(Note::new(format!(
                "a {rule_set} map takes only the terrain, not the enemies, entries, starts or flag"
            )));
        }
        let was_in_the_way = make_room(&mut map);
        if was_in_the_way {
            let note = "walls or water under the flag, a start or an entry were cleared";
            self.notes.push(Note::new(note));
        }
        Ok(Reading { map, notes: self.notes, is_native: false })
    }

    fn has_more_than_terrain(&self) -> bool {
        let has_places = self.flag.is_some() || !self.players.is_empty() || !self.spawns.is_empty();
        has_places || !self.enemies.is_empty()
    }

    /// The enemies and their entries.
    fn add_enemies_to(&self, map: &mut Map) -> Result<(), MapError> {
        let squads = self.enemies.iter().copied().filter(|squad| squad.count > 0);
        let wave = Wave::of(squads.collect());
        if wave.size() > Wave::MAX_ENEMIES || self.spawns.len() > Map::MAX_SPAWNS {
            return Err(MapError::new(format!(
                "a stage has at most {} enemies and {} entries",
                Wave::MAX_ENEMIES,
                Map::MAX_SPAWNS
            )));
        }
        if wave.size() > 0 {
            map.waves = Some(vec![wave]);
        }
        if !self.spawns.is_empty() {
            map.spawns = Some(self.spawns.clone());
        }
        Ok(())
    }

    /// The players' starts and the flag.
    fn add_places_to(&mut self, map: &mut Map) {
        let mut starts = map.starts().to_vec();
        if self.players.len() > starts.len() {
            let count = if starts.len() == 2 { "two" } else { "four" };
            self.notes.push(Note::new(format!("only the first {count} players' starts are used")));
        }
        for (start, &given) in starts.iter_mut().zip(&self.players) {
            *start = given;
        }
        if !self.players.is_empty() {
            map.players = Some(starts);
        }
        let usual_flag = map.flag().map(|(spot, _)| spot);
        if self.flag != usual_flag {
            map.flag = self.flag;
        }
    }
}

/// Clears what stands on the flag, the starts and the entries. Says whether anything did.
fn make_room(map: &mut Map) -> bool {
    let mut needed = CellSet::EMPTY;
    for &spot in map.starts().iter().chain(map.spawns()) {
        needed.insert_rect(&CellRect::under(spot, map.rules().berth_px));
    }
    if let Some((spot, size_px)) = map.flag() {
        needed.insert_rect(&CellRect::under(spot, size_px));
    }
    let in_the_way = needed & map.grid.solid();
    map.grid.paint(&in_the_way, Terrain::Empty);
    !in_the_way.is_empty()
}
