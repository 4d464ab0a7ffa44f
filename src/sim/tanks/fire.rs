//! Fire. It smoulders as a warning, blazes, spreads through bushes and leaves ash,
//! out of which they grow again.

use super::Battlefield;
use super::harm::{Hit, Source, Target};
use crate::map::CellSet;
use crate::rules::{FixtureKind, Hazard, Terrain};
use crate::sim::event::Log;
use crate::sim::{Area, Fire, Happening, Player, px};

/// A fire ages, spreads and harms in steps of this length.
const STEP_TICKS: u32 = 13;
const SMOULDERING_STEPS: usize = 3;
const BLAZING_STEPS: usize = 8;
const CELLS_SPREAD_A_STEP: usize = 2;
/// A bush is gone at this age, when its flames are highest.
const CONSUMED_STEP: usize = SMOULDERING_STEPS + 2;
/// Bushes begin to grow back once nothing has burnt for this long, so many cells each way a step.
const FALLOW_STEPS: u8 = 18;
const REGROWN_CELLS: i32 = 7;
/// A tank may overlap the flames by this much unharmed.
const SINGE_PX: i32 = 7;

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Flames {
    /// The cells of each age in steps, youngest first.
    by_age: [CellSet; SMOULDERING_STEPS + BLAZING_STEPS],
    pub shown: Fire,
    /// Since anything burnt.
    cold_steps: u8,
    /// Who last started a fire.
    by: Option<Player>,
}

impl Flames {
    fn burning(&self) -> CellSet {
        self.shown.smouldering | self.shown.blazing
    }
}

fn union(sets: &[CellSet]) -> CellSet {
    sets.iter().fold(CellSet::EMPTY, |all, &set| all | set)
}

impl Battlefield {
    pub(super) fn light_bushes(&mut self, area: Area, source: Source, log: &mut Log) {
        self.ignite(CellSet::of(&area.cells()) & self.grid.fuel(), source, log);
    }

    /// Burning oil needs no fuel.
    pub(super) fn light_ground(&mut self, area: Area, source: Source, log: &mut Log) {
        self.ignite(CellSet::of(&area.cells()) - self.grid.solid(), source, log);
    }

    /// With no warning, because it cannot harm whoever laid it.
    pub(super) fn blaze(&mut self, area: Area, source: Source, log: &mut Log) {
        self.light_bushes(area, source, log);
        let flames = &mut self.flames;
        let cells = CellSet::of(&area.cells()) - self.grid.solid() - flames.shown.blazing;
        flames.by_age[SMOULDERING_STEPS] = flames.by_age[SMOULDERING_STEPS] | cells;
        flames.shown.blazing = flames.shown.blazing | cells;
        flames.by = source.player();
        log.add(area, Happening::Ignited);
    }

    fn ignite(&mut self, cells: CellSet, source: Source, log: &mut Log) {
        let flames = &mut self.flames;
        let fresh = cells - flames.burning();
        let Some(extent) = fresh.extent_in(&Area::FIELD.cells()) else { return };
        if flames.shown.smouldering.is_empty() {
            log.add(Area::of_cells(&extent), Happening::Ignited);
        }
        flames.by_age[0] = flames.by_age[0] | fresh;
        flames.shown.smouldering = flames.shown.smouldering | fresh;
        flames.by = source.player();
    }

    pub(super) fn run_fire(&mut self, log: &mut Log) {
        if !log.tick.is_multiple_of(STEP_TICKS) {
            return;
        }
        if self.flames.burning().is_empty() {
            self.flames.cold_steps = self.flames.cold_steps.saturating_add(1);
            self.regrow();
            return;
        }
        self.flames.cold_steps = 0;
        self.age_flames();
        self.burn_what_stands_in_flames(log);
    }

    /// A patch at a time.
    fn regrow(&mut self) {
        let flames = &mut self.flames;
        if flames.cold_steps < FALLOW_STEPS {
            return;
        }
        let Some(seed) = self.chance.cell(&flames.shown.ash) else { return };
        let mut patch = CellSet::from_iter([seed]);
        for _ in 0..REGROWN_CELLS {
            patch = patch.with_neighbours() & flames.shown.ash;
        }
        flames.shown.ash = flames.shown.ash - patch;
        self.grid.paint(&(patch & self.grid.cells_of(Terrain::Empty)), Terrain::Bush);
    }

    fn age_flames(&mut self) {
        let flames = &mut self.flames;
        let unlit = self.grid.fuel() - flames.burning();
        let mut caught = flames.by_age[0];
        for _ in 0..CELLS_SPREAD_A_STEP {
            caught = caught | (caught.with_neighbours() & unlit);
        }
        flames.by_age.rotate_right(1);
        flames.by_age[0] = caught & unlit;
        let (smouldering, blazing) = flames.by_age.split_at(SMOULDERING_STEPS);
        flames.shown.smouldering = union(smouldering);
        flames.shown.blazing = union(blazing);
        let consumed = flames.by_age[CONSUMED_STEP] & self.grid.fuel();
        flames.shown.ash = flames.shown.ash | consumed;
        self.grid.paint(&consumed, Terrain::Empty);
    }

    fn burn_what_stands_in_flames(&mut self, log: &mut Log) {
        let blazing = self.flames.shown.blazing;
        let hit = Hit::blunt(Source::Hazard { hazard: Hazard::Fire, by: self.flames.by }, 1);
        for index in 0..self.units.len() {
            let tank = self.units[index].tank;
            let is_proof = || tank.crew.player().is_some_and(|player| self.is_fireproof(player));
            if blazing.any_in(&tank.area.grown(-px(SINGE_PX)).cells()) && !is_proof() {
                self.hit(Target::Unit(index), hit, log);
            }
        }
        for index in 0..self.fixtures.len() {
            let fixture = self.fixtures[index].fixture;
            let is_near = blazing.any_in(&fixture.area.cells().grown(1));
            if fixture.kind == FixtureKind::Barrel && is_near {
                self.hit(Target::Fixture(index), hit, log);
            }
        }
    }
}
