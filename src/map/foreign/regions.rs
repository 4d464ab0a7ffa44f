//! Region JSON: rectangles on a field of 832 units.

use serde::Deserialize;

use super::{KINDS, Stage, json};
use crate::map::{CellRect, CellSet, Map, MapError, Note, Squad};
use crate::rules::{CELL_PX, RuleSet, Spot, Terrain};

const UNITS_PER_CELL: f32 = 16.0;
/// Those that may be left out, so that a slip in one would otherwise go unnoticed.
const OPTIONAL_KEYS: [&str; 9] = [
    "terrain",
    "terrain.regions",
    "spawn",
    "spawn.enemy",
    "spawn.enemy.list",
    "spawn.enemy.list.drop",
    "spawn.enemy.locations",
    "spawn.player",
    "spawn.player.locations",
];

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    terrain: Regions,
    #[serde(default)]
    spawn: Spawn,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Regions {
    regions: Vec<Region>,
}

#[derive(Deserialize)]
struct Region {
    r#type: Kind,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Brick,
    Steel,
    Jungle,
    Water,
    Ice,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Spawn {
    enemy: Enemies,
    player: Players,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Players {
    locations: Vec<Location>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Enemies {
    list: Vec<Enemy>,
    locations: Vec<Location>,
}

#[derive(Deserialize)]
struct Enemy {
    tier: Tier,
    drop: Option<bool>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tier {
    A,
    B,
    C,
    D,
}

#[derive(Deserialize)]
struct Location {
    x: f32,
    y: f32,
}

pub fn parse(text: &str) -> Result<Stage, MapError> {
    let (File { terrain, spawn }, mut notes) = json::parse_all(text, &OPTIONAL_KEYS)?;
    // The flag's wall is implied.
    let mut grid = Map::blank("", RuleSet::Campaign).grid;
    let mut unseen = 0;
    for region in &terrain.regions {
        let cells = region.cells();
        grid.fill(&cells, region.r#type.terrain());
        if CellSet::of(&cells).is_empty() {
            unseen += 1;
        }
    }
    if unseen > 0 {
        notes.push(Note::new(format!("{unseen} of the regions are off the field or too thin")));
    }
    let roster: Vec<Squad> = spawn.enemy.list.iter().map(Enemy::alone).collect();
    Ok(Stage {
        grid,
        players: spawn.player.locations.iter().map(Location::spot).collect(),
        spawns: spawn.enemy.locations.iter().map(Location::spot).collect(),
        enemies: Squad::grouped(&roster),
        notes,
        ..Stage::default()
    })
}

impl Region {
    fn cells(&self) -> CellRect {
        let cell = |units: f32| (units / UNITS_PER_CELL).round() as i32;
        CellRect {
            columns: cell(self.x)..cell(self.x + self.width),
            rows: cell(self.y)..cell(self.y + self.height),
        }
    }
}

impl Kind {
    fn terrain(self) -> Terrain {
        match self {
            Self::Brick => Terrain::Brick,
            Self::Steel => Terrain::Steel,
            Self::Jungle => Terrain::Bush,
            Self::Water => Terrain::Water,
            Self::Ice => Terrain::Ice,
        }
    }
}

impl Location {
    fn spot(&self) -> Spot {
        [self.x, self.y].map(|units| (units / UNITS_PER_CELL * CELL_PX as f32).round() as i16)
    }
}

impl Enemy {
    fn alone(&self) -> Squad {
        Squad { marked: self.drop == Some(true), ..Squad::of(1, KINDS[self.tier as usize]) }
    }
}
