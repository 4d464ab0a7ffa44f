//! Region JSON: rectangles on a field of 832 units.

use serde::Deserialize;

use super::{KINDS, Stage, from_json};
use crate::map::{CellRect, Map, MapError, Squad};
use crate::rules::{CELL_PX, RuleSet, Spot, Terrain};

const UNITS_PER_CELL: f32 = 16.0;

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
    enemy: Side,
    player: Side,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Side {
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
    let File { terrain, spawn } = from_json(text)?;
    // The flag's wall is implied.
    let mut stage = Stage { grid: Map::blank("", RuleSet::Campaign).grid, ..Stage::default() };
    let cell = |units: f32| (units / UNITS_PER_CELL).round() as i32;
    for Region { r#type, x, y, width, height } in terrain.regions {
        let terrain = match r#type {
            Kind::Brick => Terrain::Brick,
            Kind::Steel => Terrain::Steel,
            Kind::Jungle => Terrain::Bush,
            Kind::Water => Terrain::Water,
            Kind::Ice => Terrain::Ice,
        };
        let cells = CellRect { columns: cell(x)..cell(x + width), rows: cell(y)..cell(y + height) };
        stage.grid.fill(&cells, terrain);
    }
    let spots = |side: &Side| -> Vec<Spot> {
        let px = |units: f32| (units / UNITS_PER_CELL * CELL_PX as f32).round() as i16;
        side.locations.iter().map(|location| [px(location.x), px(location.y)]).collect()
    };
    (stage.players, stage.spawns) = (spots(&spawn.player), spots(&spawn.enemy));
    let alone = |Enemy { tier, drop }| Squad {
        count: 1,
        kind: KINDS[tier as usize],
        marked: drop == Some(true),
    };
    stage.enemies = Squad::grouped(&spawn.enemy.list.into_iter().map(alone).collect::<Vec<_>>());
    Ok(stage)
}
