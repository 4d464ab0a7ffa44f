use serde::{Deserialize, Serialize};

use super::{Cell, CellRect, CellSet};
use crate::rules::Terrain;

/// The field's 52×52 cells, as one set for each terrain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Grid {
    brick: CellSet,
    steel: CellSet,
    water: CellSet,
    bush: CellSet,
    ice: CellSet,
}

const LAYERS: [Terrain; 5] =
    [Terrain::Brick, Terrain::Steel, Terrain::Water, Terrain::Bush, Terrain::Ice];

impl Grid {
    pub fn brick(&self) -> &CellSet {
        &self.brick
    }

    pub fn steel(&self) -> &CellSet {
        &self.steel
    }

    pub fn water(&self) -> &CellSet {
        &self.water
    }

    pub fn bush(&self) -> &CellSet {
        &self.bush
    }

    pub fn ice(&self) -> &CellSet {
        &self.ice
    }

    fn layers(&self) -> [&CellSet; 5] {
        [&self.brick, &self.steel, &self.water, &self.bush, &self.ice]
    }

    /// What stops shells.
    pub fn walls(&self) -> CellSet {
        self.brick | self.steel
    }

    /// What stops tanks.
    pub fn solid(&self) -> CellSet {
        self.brick | self.steel | self.water
    }

    /// What stops tanks and cannot be shot away.
    pub fn impassable(&self, breaks_steel: bool) -> CellSet {
        if breaks_steel { self.water } else { self.water | self.steel }
    }

    #[inline]
    pub fn is_solid_in(&self, rect: &CellRect) -> bool {
        self.brick.any_in(rect) || self.steel.any_in(rect) || self.water.any_in(rect)
    }

    pub fn get(&self, cell: Cell) -> Terrain {
        let layer = self.layers().iter().position(|layer| layer.contains(cell));
        layer.map_or(Terrain::Empty, |index| LAYERS[index])
    }

    pub fn cells_of(&self, terrain: Terrain) -> CellSet {
        match LAYERS.iter().position(|&layer| layer == terrain) {
            Some(index) => *self.layers()[index],
            None => CellSet::ALL - self.solid() - self.bush - self.ice,
        }
    }

    pub fn paint(&mut self, cells: &CellSet, terrain: Terrain) {
        let Self { brick, steel, water, bush, ice } = self;
        for (layer, kind) in [brick, steel, water, bush, ice].into_iter().zip(LAYERS) {
            *layer = if kind == terrain { *layer | *cells } else { *layer - *cells };
        }
    }

    pub fn fill(&mut self, rect: &CellRect, terrain: Terrain) {
        let Self { brick, steel, water, bush, ice } = self;
        for (layer, kind) in [brick, steel, water, bush, ice].into_iter().zip(LAYERS) {
            if kind == terrain { layer.insert_rect(rect) } else { layer.remove_rect(rect) }
        }
    }

    pub fn differences(&self, other: &Self) -> CellSet {
        let pairs = self.layers().into_iter().zip(other.layers());
        pairs.fold(CellSet::EMPTY, |all, (&ours, &theirs)| all | (ours ^ theirs))
    }
}
