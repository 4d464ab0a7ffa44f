//! Ground that gives way: thin ice, which cracks, breaks and freezes again, and sinking.

use super::Battlefield;
use super::harm::{Hit, Source, Target};
use super::lattice::Lattice;
use super::units::Unit;
use crate::map::{Cell, CellRect, CellSet};
use crate::rules::{Band, CELLS, FIELD_PX, FixtureKind, Hazard, Terrain};
use crate::sim::event::Log;
use crate::sim::{Area, Crew, Happening, Tank, px};

/// Ice cracks in square patches of this many cells, and ages in steps of this length.
const PATCH_CELLS: i32 = 2;
const PATCHES_A_SIDE: usize = (CELLS / PATCH_CELLS) as usize;
const STEP_TICKS: u32 = 6;
const BREAKS_AT_STEP: u8 = 10;
const FREEZES_AT_STEP: u8 = 60;
/// To a boss, which climbs out again. Other enemies do not.
const DUCKING_DAMAGE: u8 = 9;
const DUCKED_TICKS: u16 = 90;

/// For each patch, how many steps ago it cracked, counted from 1. Sound ice has 0.
#[derive(Clone, Debug, Hash)]
pub(super) struct Cracks([[u8; PATCHES_A_SIDE]; PATCHES_A_SIDE]);

impl Default for Cracks {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

fn patch_at((x, y): Cell) -> CellRect {
    CellRect::square((x * PATCH_CELLS, y * PATCH_CELLS), PATCH_CELLS)
}

/// A boss spreads its weight until it charges or lands.
fn cracks_ice(unit: &Unit) -> bool {
    let tank = &unit.tank;
    if tank.crew.is_boss() {
        return unit.brain.is_charging() || unit.brain.is_dazed();
    }
    tank.area.width_px() >= Band::Large.rules().hull_px && !tank.is_asleep
}

impl Battlefield {
    pub(super) fn crack_ice(&mut self, area: Area, log: &mut Log) {
        let cells = area.cells();
        if !self.grid.thin_ice().any_in(&cells) {
            return;
        }
        let mut patches = CellSet::EMPTY;
        for (x, y) in (CellSet::of(&cells) & *self.grid.thin_ice()).iter() {
            let (column, row) = (x / PATCH_CELLS, y / PATCH_CELLS);
            self.cracks.0[row as usize][column as usize] = 1;
            patches.insert_rect(&patch_at((column, row)));
        }
        self.grid.paint(&(patches & *self.grid.thin_ice()), Terrain::Cracked);
        log.add(area, Happening::Cracked);
    }

    pub(super) fn run_ice(&mut self, log: &mut Log) {
        if !log.tick.is_multiple_of(STEP_TICKS) || self.given.map.grid.thin_ice().is_empty() {
            return;
        }
        let mut breaking = CellSet::EMPTY;
        let mut freezing = CellSet::EMPTY;
        for (y, row) in (0..).zip(&mut self.cracks.0) {
            for (x, age) in (0..).zip(row).filter(|(_, age)| **age > 0) {
                *age = (*age + 1) % FREEZES_AT_STEP;
                match *age {
                    0 => freezing.insert_rect(&patch_at((x, y))),
                    BREAKS_AT_STEP => breaking.insert_rect(&patch_at((x, y))),
                    _ => {}
                }
            }
        }
        let broken = (*self.grid.holes() | *self.grid.cracked()) & *self.given.map.grid.thin_ice();
        self.grid.paint(&(freezing & broken), Terrain::ThinIce);
        // All of the ice under a tank holds, or all of it goes, as that under its middle does.
        for tank in self.tanks() {
            if breaking.any_in(&tank.area.middle().cells()) {
                breaking.insert_rect(&tank.area.cells());
            } else {
                breaking.remove_rect(&tank.area.cells());
            }
        }
        self.flood(breaking & *self.grid.cracked(), Terrain::Cracked, Source::Field, log);
        for index in 0..self.units.len() {
            if cracks_ice(&self.units[index]) {
                self.crack_ice(self.units[index].tank.area, log);
            }
        }
    }

    /// Turns `cells` from `ground` into water, other than under what the objective needs.
    pub(super) fn flood(&mut self, cells: CellSet, ground: Terrain, by: Source, log: &mut Log) {
        let cells = cells - self.cells_under(|f| f.is_immovable() || f.kind == FixtureKind::Convoy);
        let Some(extent) = cells.extent_in(&Area::FIELD.cells()) else { return };
        self.grid.paint(&cells, Terrain::Hole);
        log.add(Area::of_cells(&extent), Happening::Flooded);
        let source = by.setting_off(Hazard::Water);
        for index in 0..self.units.len() {
            let tank = self.units[index].tank;
            if tank.hits_left == 0 || !cells.any_in(&tank.area.cells()) {
                continue;
            }
            if cells.any_in(&tank.area.middle().cells()) {
                self.sink(index, source, log);
            }
            if self.units[index].tank.hits_left > 0 && !self.put_ashore(index) {
                self.grid.paint(&(cells & CellSet::of(&tank.area.cells())), ground);
            }
        }
        for index in 0..self.fixtures.len() {
            if self.fixtures[index].is_loose() {
                self.sink_if_afloat(index, log);
            }
        }
    }

    fn sink(&mut self, index: usize, source: Source, log: &mut Log) {
        let unit = &mut self.units[index];
        log.add(unit.tank.area, Happening::Sank);
        let hit = match unit.tank.crew {
            Crew::Player(_) => Hit::blunt(source, 1),
            Crew::Enemy(kind) if kind.is_boss() => {
                unit.stun_ticks = DUCKED_TICKS;
                unit.brain.lose_track();
                Hit::piercing(source, DUCKING_DAMAGE)
            }
            Crew::Enemy(_) => Hit::piercing(source, u8::MAX),
        };
        self.hit(Target::Unit(index), hit, log);
    }

    /// Says whether there was anywhere to put it.
    fn put_ashore(&mut self, index: usize) -> bool {
        let tank = self.units[index].tank;
        let place = match tank.crew {
            Crew::Player(player) => self.room_near(tank.area, FIELD_PX, player, Some(tank.id)),
            Crew::Enemy(_) => self.footing_near(&tank, tank.area),
        };
        let Some(place) = place else { return false };
        self.units[index].tank.area = place;
        self.units[index].brain.forget_route();
        true
    }

    /// The sound, free place for an enemy that is nearest to `wanted`.
    pub(super) fn footing_near(&self, tank: &Tank, wanted: Area) -> Option<Area> {
        const FURTHEST_PX: i32 = 200;
        let lattice = Lattice::for_tank(tank.area);
        let sound = lattice.room(&(self.grid.solid() | *self.grid.cracked()));
        let near = sound & lattice.touching(wanted.grown(px(FURTHEST_PX)));
        let places = lattice.areas_at(&near).filter(|&area| self.is_vacant(area, Some(tank.id)));
        places.min_by_key(|area| area.distance(wanted))
    }
}
