//! Other games' stages: bare grids, token JSON and region JSON.

mod regions;
mod tokens;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{CellRect, CellSet, Grid, Map, MapError, Squad, Wave, grid_text};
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
}

/// Our nearest to their basic, fast, power and armoured enemies.
const KINDS: [TankKind; 4] = [TankKind::Grunt, TankKind::Scout, TankKind::Gunner, TankKind::Brute];

/// The rules for a grid of `side` symbols when neither the file nor the command names any.
pub fn usual_rules(side: usize) -> RuleSet {
    if side == CELLS as usize { RuleSet::Classic } else { RuleSet::Campaign }
}

pub fn parse_grid(text: &str, file_stem: &str, game: Option<RuleSet>) -> Result<Map, MapError> {
    let rows = grid_text::rows(text, 1);
    let side = grid_text::side_of(rows.clone());
    let spare_lines = side.map_or(0, |side| rows.clone().count().saturating_sub(side));
    let is_title = |(index, (_, line)): &(usize, (usize, &str))| {
        let width = grid_text::symbols(line).count();
        let known = grid_text::symbols(line).filter(|&(_, c)| grid_text::terrain_of(c).is_some());
        let (known, fits_grid) = (known.count(), Some(width) == side);
        // Any two of these make a title; one alone is a row with a slip in it.
        let signs = [*index < spare_lines, !fits_grid, known * 2 <= width];
        known < width && signs.into_iter().filter(|&sign| sign).count() >= 2
    };
    let titles = rows.clone().enumerate().take_while(is_title).count();
    if titles > 0 && rows.clone().nth(titles).is_none() {
        return Err(MapError::new("this is not a map: it has no grid made of . # @ ~ % -"));
    }
    let (grid, side) = grid_text::parse(rows.clone().skip(titles))?;
    let title = rows.take(titles).next().map(|(_, line)| {
        line.trim_start_matches('#').trim_matches(grid_text::is_separator).to_owned()
    });
    Stage { name: title, grid, ..Stage::default() }
        .into_map(file_stem, game.unwrap_or(usual_rules(side)))
}

pub fn parse_json(text: &str, file_stem: &str, game: Option<RuleSet>) -> Result<Map, MapError> {
    #[derive(Deserialize)]
    struct Outline {
        map: Option<IgnoredAny>,
        terrain: Option<IgnoredAny>,
        spawn: Option<IgnoredAny>,
    }
    #[derive(Deserialize)]
    struct Named {
        #[serde(alias = "Name", alias = "NAME")]
        name: Option<String>,
    }
    let lowered = text.to_ascii_lowercase();
    let stage = match from_json(&lowered)? {
        Outline { map: Some(_), .. } => tokens::parse(&lowered)?,
        Outline { terrain: None, spawn: None, .. } => {
            return Err(MapError::new("this JSON is not a stage: it has no `map` or `terrain`"));
        }
        Outline { .. } => regions::parse(&lowered)?,
    };
    let name = from_json::<Named>(text).ok().and_then(|named| named.name);
    Stage { name, ..stage }.into_map(file_stem, game.unwrap_or(RuleSet::Campaign))
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, MapError> {
    serde_json::from_str(text).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        MapError::new(error.to_string().trim_end_matches(&place)).at(error.line(), error.column())
    })
}

impl Stage {
    fn into_map(self, file_stem: &str, rule_set: RuleSet) -> Result<Map, MapError> {
        let name = self.name.as_deref().filter(|name| !super::plain_text(name).is_empty());
        let mut map = Map::new(name.unwrap_or(file_stem), rule_set, self.grid);
        let rules = map.rules();
        if rules.has_waves() {
            let wave = Wave::of(self.enemies.into_iter().filter(|squad| squad.count > 0).collect());
            if wave.size() > Wave::MAX_ENEMIES || self.spawns.len() > Map::MAX_SPAWNS {
                let (enemies, entries) = (Wave::MAX_ENEMIES, Map::MAX_SPAWNS);
                let cause = format!("a stage has at most {enemies} enemies and {entries} entries");
                return Err(MapError::new(cause));
            }
            let start = |index| *self.players.get(index).unwrap_or(&rules.default_starts[index]);
            map.players = (!self.players.is_empty()).then(|| [start(0), start(1)]);
            map.spawns = Some(self.spawns).filter(|spawns| !spawns.is_empty());
            map.flag = self.flag.filter(|&spot| Some(spot) != map.flag().map(|flag| flag.0));
            map.waves = (wave.size() > 0).then(|| vec![wave]);
        }
        let mut needed = CellSet::EMPTY;
        let berths = map.starts().into_iter().chain(map.spawns().iter().copied());
        for (spot, size_px) in berths.map(|spot| (spot, rules.berth_px)).chain(map.flag()) {
            needed.insert_rect(&CellRect::under(spot, size_px));
        }
        map.grid.paint(&(needed & map.grid.solid()), Terrain::Empty);
        Ok(map)
    }
}
