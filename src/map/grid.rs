use strum::VariantArray;

use super::{Cell, CellRect, CellSet};
use crate::rules::{Power, Terrain, TerrainRules};

/// Every terrain but the first, `Empty`, which is whatever these leave.
const LAID: &[Terrain] = Terrain::VARIANTS.split_at(1).1;

/// The field's 52×52 cells, as one set for each terrain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([CellSet; LAID.len()]);

/// By what the terrain does. Rules ask these.
impl Grid {
    #[inline]
    fn layers_where(&self, holds: impl Fn(TerrainRules) -> bool) -> impl Iterator<Item = &CellSet> {
        let layers = LAID.iter().zip(&self.0);
        layers.filter(move |(terrain, _)| holds(terrain.rules())).map(|(_, layer)| layer)
    }

    #[inline]
    fn cells_where(&self, holds: impl Fn(TerrainRules) -> bool) -> CellSet {
        self.layers_where(holds).fold(CellSet::EMPTY, |all, &layer| all | layer)
    }

    #[inline]
    fn has_in(&self, rect: &CellRect, holds: impl Fn(TerrainRules) -> bool) -> bool {
        self.layers_where(holds).any(|layer| layer.any_in(rect))
    }

    #[inline]
    fn extents_in(
        &self,
        rect: CellRect,
        holds: impl Fn(TerrainRules) -> bool,
    ) -> impl Iterator<Item = CellRect> {
        // Most rects are clear, and `any_in` is the quicker way to learn that.
        self.layers_where(holds).filter_map(move |layer| {
            if layer.any_in(&rect) { layer.extent_in(&rect) } else { None }
        })
    }

    /// What stops shells.
    pub fn walls(&self) -> CellSet {
        self.cells_where(|terrain| terrain.stops_shells)
    }

    /// What stops tanks.
    pub fn solid(&self) -> CellSet {
        self.cells_where(|terrain| terrain.stops_tanks)
    }

    pub fn breakable(&self, power: Power) -> CellSet {
        self.cells_where(|terrain| terrain.gives_way_to(power))
    }

    /// What stops tanks for good.
    pub fn impassable(&self, power: Power) -> CellSet {
        self.cells_where(|terrain| {
            terrain.stops_tanks && !terrain.is_passing && !terrain.gives_way_to(power)
        })
    }

    /// What stops shells and cannot be shot away.
    pub fn cover(&self, power: Power) -> CellSet {
        self.cells_where(|terrain| terrain.stops_shells && !terrain.gives_way_to(power))
    }

    pub fn fuel(&self) -> CellSet {
        self.cells_where(|terrain| terrain.burns)
    }

    pub fn meltable(&self) -> CellSet {
        self.cells_where(|terrain| terrain.melts)
    }

    pub fn hiding_places(&self) -> CellSet {
        self.cells_where(|terrain| terrain.hides)
    }

    #[inline]
    pub fn is_solid_in(&self, rect: &CellRect) -> bool {
        self.has_in(rect, |terrain| terrain.stops_tanks)
    }

    #[inline]
    pub fn is_breakable_in(&self, rect: &CellRect, power: Power) -> bool {
        self.has_in(rect, |terrain| terrain.gives_way_to(power))
    }

    #[inline]
    pub fn is_slippery_in(&self, rect: &CellRect) -> bool {
        self.has_in(rect, |terrain| terrain.is_slippery)
    }

    pub fn hides(&self, rect: &CellRect) -> bool {
        self.layers_where(|terrain| terrain.hides).any(|layer| layer.all_in(rect))
    }

    /// For each terrain in `rect` that stops tanks, the smallest rectangle round it.
    #[inline]
    pub fn solids_in(&self, rect: CellRect) -> impl Iterator<Item = CellRect> {
        self.extents_in(rect, |terrain| terrain.stops_tanks)
    }

    /// For each terrain in `rect` that stops shells, the smallest rectangle round it.
    #[inline]
    pub fn walls_in(&self, rect: CellRect) -> impl Iterator<Item = CellRect> {
        self.extents_in(rect, |terrain| terrain.stops_shells)
    }
}

/// By name. Art, files and the editor ask these.
impl Grid {
    pub fn brick(&self) -> &CellSet {
        self.layer(Terrain::Brick)
    }

    pub fn steel(&self) -> &CellSet {
        self.layer(Terrain::Steel)
    }

    pub fn water(&self) -> &CellSet {
        self.layer(Terrain::Water)
    }

    pub fn bush(&self) -> &CellSet {
        self.layer(Terrain::Bush)
    }

    pub fn ice(&self) -> &CellSet {
        self.layer(Terrain::Ice)
    }

    pub fn bedrock(&self) -> &CellSet {
        self.layer(Terrain::Bedrock)
    }

    pub fn thin_ice(&self) -> &CellSet {
        self.layer(Terrain::ThinIce)
    }

    pub fn cracked(&self) -> &CellSet {
        self.layer(Terrain::Cracked)
    }

    pub fn holes(&self) -> &CellSet {
        self.layer(Terrain::Hole)
    }

    pub fn barriers(&self) -> &CellSet {
        self.layer(Terrain::Barrier)
    }

    fn layer(&self, laid: Terrain) -> &CellSet {
        &self.0[laid as usize - 1]
    }

    pub fn get(&self, cell: Cell) -> Terrain {
        let found = LAID.iter().find(|&&terrain| self.layer(terrain).contains(cell));
        found.copied().unwrap_or(Terrain::Empty)
    }

    pub fn cells_of(&self, terrain: Terrain) -> CellSet {
        match terrain {
            Terrain::Empty => CellSet::ALL - self.cells_where(|_| true),
            laid => *self.layer(laid),
        }
    }

    pub fn paint(&mut self, cells: &CellSet, terrain: Terrain) {
        for (layer, &laid) in self.0.iter_mut().zip(LAID) {
            *layer = if laid == terrain { *layer | *cells } else { *layer - *cells };
        }
    }

    pub fn fill(&mut self, rect: &CellRect, terrain: Terrain) {
        for (layer, &laid) in self.0.iter_mut().zip(LAID) {
            if laid == terrain {
                layer.insert_rect(rect);
            } else {
                layer.remove_rect(rect);
            }
        }
    }

    pub fn differences(&self, other: &Self) -> CellSet {
        let pairs = self.0.iter().zip(&other.0);
        pairs.fold(CellSet::EMPTY, |all, (&ours, &theirs)| all | (ours ^ theirs))
    }
}
