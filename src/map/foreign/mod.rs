//! Other games' stages: bare grids, token JSON and region JSON.

mod bare_grid;
mod json;
mod regions;
mod spreadsheet;
mod tokens;

use serde::Deserialize;
use serde::de::IgnoredAny;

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
    #[derive(Deserialize)]
    struct Outline {
        map: Option<IgnoredAny>,
        terrain: Option<IgnoredAny>,
        spawn: Option<IgnoredAny>,
    }
    #[derive(Deserialize)]
    struct Named {
        #[serde(alias = "Name", alias = "NAME")]
        name: Option<serde_json::Value>,
    }
    let text = json::strict(text)?;
    let lowered = text.to_ascii_lowercase();
    let stage = match json::parse(&lowered)? {
        Outline { map: Some(_), .. } => tokens::parse(&lowered)?,
        Outline { terrain: None, spawn: None, .. } => {
            let cause = "this JSON is not a stage: it has no `map` or `terrain`";
            return Err(MapError::other_file(cause));
        }
        Outline { .. } => regions::parse(&lowered)?,
    };
    let name = json::parse::<Named>(&text).ok().and_then(|named| named.name);
    let name = name.map(|name| name.as_str().map_or_else(|| name.to_string(), str::to_owned));
    Stage { name, ..stage }.into_reading(file_stem, game.unwrap_or(RuleSet::Campaign))
}

impl Stage {
    fn into_reading(mut self, file_stem: &str, rule_set: RuleSet) -> Result<Reading, MapError> {
        let name = self.name.take().filter(|name| !plain_text(name).is_empty());
        let name = name.as_deref().unwrap_or(file_stem);
        self.notes.extend(note_if_too_long("name", name).map(Note::new));
        let mut map = Map::new(name, rule_set, self.grid.clone());
        if map.rules().has_waves() {
            self.add_cast_to(&mut map)?;
        } else if self.has_cast() {
            self.notes.push(Note::new(format!(
                "a {rule_set} map takes only the terrain, not the enemies, entries, starts or flag"
            )));
        }
        if make_room(&mut map) {
            let note = "walls or water under the flag, a start or an entry were cleared";
            self.notes.push(Note::new(note));
        }
        Ok(Reading { map, notes: self.notes, is_native: false })
    }

    fn has_cast(&self) -> bool {
        let has_places = self.flag.is_some() || !self.players.is_empty() || !self.spawns.is_empty();
        has_places || !self.enemies.is_empty()
    }

    fn add_cast_to(&mut self, map: &mut Map) -> Result<(), MapError> {
        let wave = Wave::of(self.enemies.iter().copied().filter(|squad| squad.count > 0).collect());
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
        let mut starts = map.starts();
        if self.players.len() > starts.len() {
            self.notes.push(Note::new("only the first two players' starts are used"));
        }
        for (start, &given) in starts.iter_mut().zip(&self.players) {
            *start = given;
        }
        if !self.players.is_empty() {
            map.players = Some(starts);
        }
        if !self.spawns.is_empty() {
            map.spawns = Some(self.spawns.clone());
        }
        if self.flag != map.flag().map(|(spot, _)| spot) {
            map.flag = self.flag;
        }
        Ok(())
    }
}

/// Clears what stands on the flag, the starts and the entries. Says whether anything did.
fn make_room(map: &mut Map) -> bool {
    let berth_px = map.rules().berth_px;
    let berths = map.starts().into_iter().chain(map.spawns().iter().copied());
    let mut needed = CellSet::EMPTY;
    for (spot, size_px) in berths.map(|spot| (spot, berth_px)).chain(map.flag()) {
        needed.insert_rect(&CellRect::under(spot, size_px));
    }
    let in_the_way = needed & map.grid.solid();
    map.grid.paint(&in_the_way, Terrain::Empty);
    !in_the_way.is_empty()
}
